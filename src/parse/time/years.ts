import { findDates } from '../notation/dates.js';
import type { Calendar } from './calendar.js';
import { dayOf, isoDateOf, WEEK } from './day-numbers.js';

// Gives a year to the dates that were typed without one.

const YEAR = 365;
/** Stands in where no year is written. The one before it has no leap day either. */
const ANY_YEAR = 2027;
/** A match is bowled at most this many days before its week, and may be made up much longer after it. */
const EARLIEST = 90;

export interface Typed {
  readonly date: string;
  readonly source: string;
  readonly week: number | undefined;
}

function withYear(date: string, year: number): string {
  const { dates, impossible } = findDates(date);
  // The "26-02" of 2026-02-30 is no date.
  if (impossible.length > 0) return date;
  const own = dates[0]?.text ?? /\d\d?[-/.]\d\d?/.exec(date)?.[0] ?? date;
  return `${own}${/(?<=\w)[-/.](?=\w)/.exec(own)?.[0] ?? ' '}${year}`;
}

/** With or without its year. */
export function isDay({ date, source }: Typed, calendar: Calendar): boolean {
  return [date, withYear(date, ANY_YEAR)].some((one) => calendar.daysOf(one, source).length > 0);
}

/** Dates with no year are one season, which starts after the longest gap between them. */
function asOneSeason(days: readonly number[]): number[] {
  const inOrder = days.toSorted((a, b) => a - b);
  const gaps = inOrder.map((day, at) => day - (inOrder[at - 1] ?? (inOrder.at(-1) ?? 0) - YEAR));
  const start = inOrder[gaps.indexOf(Math.max(...gaps))] ?? 0;
  return days.map((day) => (day >= start ? day - YEAR : day));
}

/**
 * Each date's day, or NaN, with the month first (0) or the day first (-1) where either may be. Among
 * dates that have years, one without is put near its week or, failing that, near the date above it.
 */
export function daysWithYears(
  typed: readonly Typed[],
  calendar: Calendar,
  order: 0 | -1,
): number[] {
  const dayFor = (date: string, source: string): number =>
    dayOf(calendar.daysOf(date, source).at(order) ?? '');
  const written = typed.map(({ date, source }) => dayFor(date, source));
  let above = written.find((day) => !isNaN(day));
  if (above === undefined) {
    return asOneSeason(typed.map(({ date, source }) => dayFor(withYear(date, ANY_YEAR), source)));
  }
  const starts = typed
    .map(({ week = NaN }, at) => (written[at] ?? NaN) - WEEK * week)
    .filter((day) => !isNaN(day))
    .sort((a, b) => a - b);
  const start = starts[(starts.length - 1) >> 1];
  const firstFrom = (earliest: number, { date, source }: Typed): number => {
    const year = Number(isoDateOf(earliest).slice(0, 4));
    const days = [year, year + 1].map((one) => dayFor(withYear(date, one), source));
    return days.find((day) => day >= earliest) ?? NaN;
  };
  const days: number[] = [];
  for (const [at, one] of typed.entries()) {
    const earliest: number =
      start === undefined || one.week === undefined
        ? above - YEAR / 2
        : start + WEEK * one.week - EARLIEST;
    const day: number = written[at] || firstFrom(earliest, one);
    above = day || above;
    days.push(day);
  }
  return days;
}
