import { dayOf, isoDateOf, WEEK } from '../../parse/time/day-numbers.js';
import type { SeasonDates } from '../../parse/time/season-days.js';
import type { LeagueSeason } from '../scoring/season.js';
import type { Rules } from '../typed/settings.js';

interface Dated {
  readonly week: number;
  readonly date: string;
  readonly day: number | undefined;
}

/** In a week to come, a team that has bowled did so early, and its date is not the week's. */
function typedDatesIn({ weeks, nextWeek, days }: LeagueSeason): Dated[] {
  return weeks.flatMap(({ week, date: usual, pairs, waiting }) => {
    const date =
      week < nextWeek || pairs.length === 0
        ? usual
        : waiting.flat().find((side) => !side.hasResult && side.date)?.date;
    return date === undefined ? [] : { week, date, day: days.get(date) };
  });
}

/**
 * Dates go on by sevens from the last one typed, so a holiday moves the weeks after it. One night that was
 * bowled on another day of the week moves nothing.
 */
export function dateOf(
  week: number,
  season: LeagueSeason,
  { firstDate }: Rules,
  { haveYears, isOrderKnown }: SeasonDates,
): string | undefined {
  const typed = typedDatesIn(season);
  const own = typed.find((one) => one.week === week);
  if (own) return own.date;
  const before = [
    ...(firstDate ? [{ week: 1, day: dayOf(firstDate) }] : []),
    ...typed.flatMap(({ week: other, day }) =>
      haveYears &&
      isOrderKnown &&
      other < week &&
      day !== undefined &&
      !season.isOutOfTurn(other, day)
        ? { week: other, day }
        : [],
    ),
  ];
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
