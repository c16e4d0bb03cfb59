import type { Calendar } from './calendar.js';
import { WEEK } from './day-numbers.js';
import { daysWithYears, isDay, type Typed } from './years.js';

/** The day of each date as it was typed, counted from 1970. */
export type Days = ReadonlyMap<string | undefined, number>;

export const LONGEST_BREAK_DAYS = 200;

export interface SeasonDates {
  /** Without the dates that are no day. Empty where the order of day and month is in doubt and matters. */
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
export function readDates(
  lines: readonly (Omit<Typed, 'date'> & { readonly date: string | undefined })[],
  calendar: Calendar,
): SeasonDates {
  const lastLines = new Map<string, Omit<Typed, 'date'>>();
  for (const line of lines) if (line.date !== undefined) lastLines.set(line.date, line);
  const typed = [...lastLines].map(([date, { source, week }]) => ({ date, source, week }));
  const haveYears = typed.some(({ date, source }) => calendar.daysOf(date, source).length > 0);
  // A label such as "make-up" takes its week's day.
  const dated = typed.filter(
    (one) => isDay(one, calendar) || (one.week === undefined && !haveYears),
  );
  const all = ([0, -1] as const)
    .map((order) => daysWithYears(dated, calendar, order))
    .filter((days) => !days.includes(NaN));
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
