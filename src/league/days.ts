import type { Calendar } from '../parse/guesses/calendar.js';
import type { LeagueLine } from './input/lines.js';

/** The day of each date as it was typed, counted from 1970. */
export type Days = ReadonlyMap<string | undefined, number>;

export const WEEK = 7;
export const LONGEST_BREAK_DAYS = 200;
const [DAY_MS, YEAR] = [86_400_000, 365];
/** Stands in for a year that is not written. The one before it has no leap day either. */
const ANY_YEAR = 2027;

export function dayOf(isoDate: string): number {
  return Date.parse(isoDate) / DAY_MS;
}

export function isoDateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Dates with no year are one season, which starts after the longest gap between them. */
function asOneSeason(days: readonly number[]): number[] {
  const inOrder = days.toSorted((a, b) => a - b);
  const gaps = inOrder.map((day, at) => day - (inOrder[at - 1] ?? (inOrder.at(-1) ?? 0) - YEAR));
  const start = inOrder[gaps.indexOf(Math.max(...gaps))] ?? 0;
  return days.map((day) => (day >= start ? day - YEAR : day));
}

export interface LeagueDates {
  /** Without the dates that are no day. Empty where the order of day and month is in doubt and matters. */
  readonly days: Days;
  readonly isInDoubt: boolean;
  readonly haveYears: boolean;
  /** False when the dates sort the same way with day or month first, but nothing shows which is meant. */
  readonly isOrderKnown: boolean;
}

interface Dated {
  readonly date: string;
  readonly source: string;
}

function hasNoLongBreak(days: readonly number[]): boolean {
  return days
    .toSorted((a, b) => a - b)
    .every((day, at, inOrder) => day - (inOrder[at - 1] ?? day) <= LONGEST_BREAK_DAYS);
}

function withYear(date: string, year: number): string {
  return `${date}${/(?<=\w)[-/.](?=\w)/.exec(date)?.[0] ?? ' '}${year}`;
}

/** Each date's possible days. One with no year, among some that have it, is the nearest to the date typed above it. */
function possibleDays(dated: readonly Dated[], calendar: Calendar): [number[][], boolean] {
  const daysOf = (date: string, source: string): number[] =>
    calendar.daysOf(date, source).map(dayOf);
  const written = dated.map(({ date, source }) => daysOf(date, source));
  let [near] = written.flat();
  const haveYears = near !== undefined;
  const possible = dated.map(({ date, source }, at) => {
    const own = written[at] ?? [];
    const from = (near = own[0] ?? near);
    if (own.length > 0) return own;
    if (from === undefined) return daysOf(withYear(date, ANY_YEAR), source);
    const year = Number(isoDateOf(from).slice(0, 4));
    const [inYear = [], ...others] = [year, year - 1, year + 1].map((one) =>
      daysOf(withYear(date, one), source),
    );
    return inYear.map(
      (day, order) =>
        others
          .map((days) => days[order] ?? day)
          .find((other) => Math.abs(other - from) <= YEAR / 2) ?? day,
    );
  });
  return [possible, haveYears];
}

/**
 * Decides whether the day or the month comes first. It asks the calendar, then prefers the order
 * with no long break, then dates whole weeks apart, then dates that follow the week numbers.
 */
export function readDates(lines: readonly LeagueLine[], calendar: Calendar): LeagueDates {
  const lastLines = new Map<string, LeagueLine>();
  for (const line of lines) if (line.date !== undefined) lastLines.set(line.date, line);
  const typed = [...lastLines].map(([date, { source, week }]) => ({ date, source, week }));
  const [possible, haveYears] = possibleDays(typed, calendar);
  // A label such as "make-up" takes its week's day. With no week it has only the order of its file.
  const dated = typed
    .map((one, at) => ({ ...one, days: possible[at] ?? [] }))
    .filter(({ days, week }) => days.length > 0 || (week === undefined && !haveYears));
  const all = [0, -1]
    .map((which) => dated.map(({ days }) => days.at(which) ?? NaN))
    .filter((days) => !days.includes(NaN))
    .map((days) => (haveYears ? days : asOneSeason(days)));
  const readings = all.some(hasNoLongBreak) ? all.filter(hasNoLongBreak) : all;
  const weeks = dated.map(({ week }) => week ?? NaN);
  const isWeekly = (days: readonly number[]): boolean =>
    days.every((day) => (day - (days[0] ?? 0)) % WEEK === 0);
  const followsWeeks = (days: readonly number[]): boolean =>
    weeks.some(Boolean) &&
    !days.some((day, a) =>
      days.some((other, b) => day < other && (weeks[a] ?? 0) > (weeks[b] ?? 0)),
    );
  const orderOf = (days: readonly number[]): string =>
    String(days.map((day) => days.filter((other) => other < day).length));
  const [days, other = days] =
    [readings.filter(isWeekly), readings.filter(followsWeeks), readings].find(
      (some) => new Set(some.map(orderOf)).size === 1,
    ) ?? [];
  return {
    days: new Map(days && dated.map(({ date }, at) => [date, days[at] ?? 0])),
    isInDoubt: !days && readings.length > 0,
    haveYears,
    isOrderKnown: String(days) === String(other),
  };
}
