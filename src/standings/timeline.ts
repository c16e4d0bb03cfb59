import { findDates, WEEK } from '../parse/notation/dates.js';
import { type Night, seasonOf } from './occasions.js';

/** Where a night falls in time, as far as that is known. */
export interface Moment {
  /** As YYYY-MM-DD. */
  readonly day: string | undefined;
  /** The week, after those of the seasons that were read before it. */
  readonly week: number | undefined;
}

const WEEKS_A_SEASON = 1000;

export function momentsOf(nights: readonly Night[]): Map<Night, Moment> {
  const seasons = new Map<string, number>();
  const weekOf = ({ week, source }: Night): number | undefined => {
    if (week === undefined) return undefined;
    const season = seasonOf(findDates(source).rest.replace(WEEK, ''));
    if (!seasons.has(season)) seasons.set(season, seasons.size);
    return (seasons.get(season) ?? 0) * WEEKS_A_SEASON + week;
  };
  return new Map(nights.map((night) => [night, { day: night.day, week: weekOf(night) }]));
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
