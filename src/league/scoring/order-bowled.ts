import { groupBy } from '../../common/groups.js';
import { WEEK } from '../../parse/time/day-numbers.js';
import type { Days } from '../../parse/time/season-days.js';
import type { Side, Spot } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';

/** The games that a team bowled on one day. */
export interface Turn {
  readonly week: Week;
  readonly side: Side;
  readonly spots: readonly Spot[];
  readonly day: number;
}

/** A tiny step, in days, that orders undated weeks without ever adding up to a whole day. */
const MOMENT = 1e-6;

/**
 * The nights in the order that they were bowled, each with one set of averages. A night is one week's
 * games, on a day or on days in a row. A week with no date, or with that of the week before, follows that week.
 */
export function nightsOf(weeks: readonly Week[], days: Days): Turn[][] {
  let latest = 0;
  const turns = weeks.flatMap((week, at) => {
    const ownDay = week.day === weeks[at - 1]?.day ? undefined : week.day;
    const usual = (latest = ownDay ?? latest + MOMENT);
    const turnsOf = (side: Side, delay: number): Turn[] => {
      const dayOf = (date: string | undefined): number => {
        const day = days.get(date) ?? days.get(side.date) ?? usual;
        return (day === week.day ? usual : day) + delay;
      };
      const { spots } = side;
      const byDay = [...groupBy(spots, ({ line }) => dayOf(line.date))];
      return byDay.length === 0
        ? [{ week, side, spots, day: dayOf(side.date) }]
        : byDay.map(([day, own]) => ({ week, side, spots: own, day }));
    };
    const early = week.waiting.flat().filter(({ hasResult }) => hasResult);
    return [
      ...[...week.finished.flat(), ...early].flatMap((side) => turnsOf(side, 0)),
      ...week.rollOffs.flatMap((side) => turnsOf(side, MOMENT / 2)),
    ];
  });
  const nights: Turn[][] = [];
  for (const own of groupBy(
    turns.sort((a, b) => a.day - b.day),
    ({ day, week }) => `${day} ${week.week}`,
  ).values()) {
    const [last, [{ week }]] = [nights.at(-1), own];
    const isOfWeek = (turn: Turn): boolean =>
      turn.week === week && !week.rollOffs.includes(turn.side);
    if (last?.every(isOfWeek) && own.every(isOfWeek)) last.push(...own);
    else nights.push(own);
  }
  return nights;
}

/**
 * Returns a test for "bowled out of turn". When two weeks' dates are in the wrong order, it blames
 * the one that is further from the season's seven-day pattern.
 */
export function turnJudge(
  weeks: readonly Week[],
): (week: number, day: number | undefined) => boolean {
  const dated = weeks.flatMap(({ week, day }) => (day === undefined ? [] : { week, day }));
  const starts = dated.map(({ week, day }) => day - WEEK * week).sort((a, b) => a - b);
  const usual = starts[(starts.length - 1) >> 1] ?? 0;
  const drift = (week: number, day: number): number => Math.abs(day - WEEK * week - usual);
  return (week, day) =>
    day !== undefined &&
    dated.some(
      (other) =>
        other.week !== week &&
        (other.week - week) * (other.day - day) <= 0 &&
        drift(week, day) > drift(other.week, other.day) &&
        // Two whole weeks may be bowled on one day.
        !(other.day === day && dated.some((own) => own.week === week && own.day === day)),
    );
}

/** Seven days on from `last`, for each week between. Undefined where `last` has no date. */
export function dueDay(week: number, last: Week | undefined): number | undefined {
  return last?.day === undefined ? undefined : last.day + WEEK * (week - last.week);
}

/** Whether the week has its date only from a few teams that bowled before it was due. */
export function isDatedByPreBowls(own: Week, due: number | undefined, teams: number): boolean {
  const sides = own.pairs.flat().filter(({ date }) => date === own.date);
  return (
    (own.day ?? Infinity) < (due ?? -Infinity) &&
    sides.length * 2 <= teams &&
    sides.every(({ hasResult }) => hasResult)
  );
}

/** The last week that was bowled in its turn. One that only a few teams have bowled, early, is still to come. */
export function lastInTurn(bowled: readonly Week[], days: Days, teams: number): Week | undefined {
  let last: Week | undefined;
  for (const own of bowled) {
    const sides = own.finished.flat();
    const due = dueDay(own.week, last) ?? -Infinity;
    const isEarly = sides.every(({ date }) => (days.get(date) ?? Infinity) < due);
    if (sides.length * 2 > teams || !isEarly) last = own;
  }
  return last;
}

/** Some leagues have a week 0. */
export function firstWeekOf(weeks: readonly Week[]): number {
  return Math.min(1, weeks[0]?.week ?? 1);
}
