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
  /** Empty where a date is no day, or where the order of day and month is in doubt and matters. */
  readonly days: Days;
  readonly isInDoubt: boolean;
  readonly haveYears: boolean;
  /** False when the dates sort the same way with day or month first, but nothing shows which is meant. */
  readonly isOrderKnown: boolean;
}

function hasNoLongBreak(days: readonly number[]): boolean {
  return days
    .toSorted((a, b) => a - b)
    .every((day, at, inOrder) => day - (inOrder[at - 1] ?? day) <= LONGEST_BREAK_DAYS);
}

/**
 * Decides whether the day or the month comes first. It asks the calendar, then prefers the order
 * with no long break, then dates whole weeks apart, then dates that follow the week numbers.
 */
export function readDates(lines: readonly LeagueLine[], calendar: Calendar): LeagueDates {
  const dated = new Map<string, LeagueLine>();
  for (const line of lines) if (line.date !== undefined) dated.set(line.date, line);
  const daysWith = (year: (date: string) => string): string[][] =>
    [...dated].map(([date, { source }]) => calendar.daysOf(date + year(date), source));
  const written = daysWith(() => '');
  const haveYears = written.some(({ length }) => length > 0);
  const possible = haveYears
    ? written
    : daysWith((date) => `${/(?<=\w)[-/.](?=\w)/.exec(date)?.[0] ?? ' '}${ANY_YEAR}`);
  const all = [0, -1]
    .map((which) => possible.map((days) => dayOf(days.at(which) ?? '')))
    .filter((days) => !days.includes(NaN))
    .map((days) => (haveYears ? days : asOneSeason(days)));
  const readings = all.some(hasNoLongBreak) ? all.filter(hasNoLongBreak) : all;
  const weeks = [...dated.values()].map(({ week }) => week ?? NaN);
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
    days: new Map(days && [...dated.keys()].map((date, at) => [date, days[at] ?? 0])),
    isInDoubt: !days && readings.length > 0,
    haveYears,
    isOrderKnown: String(days) === String(other),
  };
}
