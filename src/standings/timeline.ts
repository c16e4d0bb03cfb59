import { findDates, parseDate, WEEK } from '../parse/notation/dates.js';
import { Calendar, type DateOrder } from '../parse/time/calendar.js';
import { isoDateOf } from '../parse/time/day-numbers.js';
import { type Days, readDates } from '../parse/time/season-days.js';
import { type Night, seasonOf } from './occasions.js';

/** Where a night falls in time, as far as that is known. */
export interface Moment {
  /** As YYYY-MM-DD. */
  readonly day: string | undefined;
  /** The week, after those of the seasons that were read before it. */
  readonly week: number | undefined;
}

const WEEKS_A_SEASON = 1000;

/** The days of dates such as 3/4/2026, where the season as a whole shows their order, as it does for a league. */
function daysInDoubt(nights: readonly Night[], dateOrder: DateOrder | undefined): Days {
  const dated = nights
    .filter(({ label, date }) => date !== undefined && parseDate(label)?.monthFirst !== undefined)
    .map(({ label: date, source, week, day }) => ({ date, source, week, day }));
  if (dated.every(({ day }) => day !== undefined)) return new Map();
  const calendar = new Calendar(dateOrder);
  for (const { date, source } of dated) calendar.learn(date, source);
  const { days, isOrderKnown } = readDates(dated, calendar);
  return isOrderKnown ? days : new Map();
}

export function momentsOf(nights: readonly Night[], dateOrder?: DateOrder): Map<Night, Moment> {
  const days = daysInDoubt(nights, dateOrder);
  const dayFor = ({ day, label }: Night): string | undefined =>
    day ?? (days.has(label) ? isoDateOf(days.get(label) ?? 0) : undefined);
  const seasons = new Map<string, number>();
  const weekOf = ({ week, source }: Night): number | undefined => {
    if (week === undefined) return undefined;
    const season = seasonOf(findDates(source).rest.replace(WEEK, ''));
    if (!seasons.has(season)) seasons.set(season, seasons.size);
    return (seasons.get(season) ?? 0) * WEEKS_A_SEASON + week;
  };
  return new Map(nights.map((night) => [night, { day: dayFor(night), week: weekOf(night) }]));
}

/**
 * By day or by week, whichever more of the items have, and then by `numberOf`.
 * An item that has neither keeps its place in the reading order.
 */
export function inTimeOrder<Item>(
  items: readonly Item[],
  momentOf: (item: Item) => Moment,
  numberOf: (item: Item) => number,
): { by: keyof Moment | undefined; ordered: readonly Item[] } {
  const having = (part: keyof Moment): Item[] =>
    items.filter((item) => momentOf(item)[part] !== undefined);
  const [dated, weekly] = [having('day'), having('week')];
  const [by, placed] =
    dated.length >= weekly.length ? (['day', dated] as const) : (['week', weekly] as const);
  if (placed.length === 0) return { by: undefined, ordered: items };
  placed.sort((a, b) => {
    const [first = 0, second = 0] = [momentOf(a)[by], momentOf(b)[by]];
    return first === second ? numberOf(a) - numberOf(b) : first < second ? -1 : 1;
  });
  let next = 0;
  const ordered = items.map((item) =>
    momentOf(item)[by] === undefined ? item : (placed[next++] as Item),
  );
  return { by, ordered };
}

const MIN_GAMES_FOR_TREND = 6;

/** The average of the later half of the games, less that of the earlier half. Rounds .5 away from 0. */
export function trendOf<Item>(
  games: readonly Item[],
  totalOf: (game: Item) => number,
): number | undefined {
  if (games.length < MIN_GAMES_FOR_TREND) return undefined;
  const half = Math.floor(games.length / 2);
  let gain = 0;
  for (let at = 0; at < half; at++) {
    gain += totalOf(games.at(-1 - at) as Item) - totalOf(games[at] as Item);
  }
  return Math.sign(gain) * Math.round(Math.abs(gain) / half) || 0;
}
