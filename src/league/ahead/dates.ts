import { dayOf, isoDateOf, WEEK } from '../../parse/time/day-numbers.js';
import type { SeasonDates } from '../../parse/time/season-days.js';
import type { LeagueSeason } from '../scoring/season.js';
import type { Planning } from './draw-order.js';

interface Dated {
  readonly week: number;
  readonly date: string;
}

export function areKnown({ haveYears, isOrderKnown }: SeasonDates): boolean {
  return haveYears && isOrderKnown;
}

/** In a week to come, a team that has bowled did so early, and its date is not the week's. */
function typedDatesIn({ weeks, nextWeek }: LeagueSeason): Dated[] {
  return weeks.flatMap(({ week, date: usual, pairs, waiting }) => {
    const date =
      week < nextWeek || pairs.length === 0
        ? usual
        : waiting.flat().find((side) => !side.hasResult && side.date)?.date;
    return date === undefined ? [] : { week, date };
  });
}

/**
 * Dates go on by sevens from the last one typed, so a holiday moves the weeks after it. One night that was
 * bowled on another day of the week moves nothing. The rules' first date counts only until one is typed.
 */
export function dateOf(week: number, { season, rules, dates }: Planning): string | undefined {
  const { firstDate } = rules;
  const typed = typedDatesIn(season);
  const own = typed.find((one) => one.week === week);
  if (own) return own.date;
  const before = typed.flatMap(({ week: other, date }) => {
    const day = areKnown(dates) && other < week ? dates.days.get(date) : undefined;
    return day === undefined || season.isOutOfTurn(other, season.days.get(date))
      ? []
      : { week: other, day };
  });
  if (before.length === 0 && firstDate) before.push({ week: 1, day: dayOf(firstDate) });
  const from = before.findLast(
    (one, at) =>
      at === 0 ||
      one.week >= season.nextWeek ||
      before.slice(0, at).some(({ day }) => (one.day - day) % WEEK === 0),
  );
  const last = before.at(-1);
  if (!from || !last) return undefined;
  const weeksToLast = Math.max(last.week - from.week, Math.floor((last.day - from.day) / WEEK));
  return isoDateOf(from.day + WEEK * (weeksToLast + week - last.week));
}
