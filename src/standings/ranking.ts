import { groupBy, sumOf } from '../common/groups.js';
import { personKey } from '../common/names.js';
import { listOf } from '../common/words.js';
import type { Column } from '../render/table.js';
import { NoMatch } from './choices.js';
import { STANDINGS_COLUMNS } from './columns.js';
import { BallCounts } from './counts.js';
import { framesOf, type Played } from './played.js';
import type { Season } from './season.js';
import type { Chosen, Group } from './selection.js';
import { bestSeries } from './series.js';
import { type Listed, type Standing, standingOf, type Totals } from './standing.js';
import { MIN_GAMES_FOR_TREND, trendOf } from './trend.js';

const USUAL_SERIES = 3;

function countsOf(games: readonly Played[]): BallCounts {
  const counts = new BallCounts();
  for (const game of games) {
    if (game.balls !== '') counts.addGame(game.card.scoring, framesOf(game));
  }
  return counts;
}

function highSeriesOf(games: readonly Played[], length: number): number | undefined {
  let best: number | undefined;
  for (const own of groupBy(games, ({ card }) => card.night.series).values()) {
    const series = bestSeries(own, length);
    if (series !== undefined) best = Math.max(best ?? 0, series);
  }
  return best;
}

function totalsOf({ bowler, games }: Chosen, { timeline, choices }: Season): Totals {
  return {
    name: bowler.name,
    games: games.length,
    pins: games.reduce((pins, { total }) => pins + total, 0),
    highGame: games.reduce((high, { total }) => Math.max(high, total), 0),
    highSeries: highSeriesOf(games, choices.series ?? USUAL_SERIES),
    trend:
      games.length < MIN_GAMES_FOR_TREND
        ? undefined
        : trendOf(timeline.inOrder(games) ?? [], ({ total }) => total),
    counts: countsOf(games),
  };
}

/** Several players' figures as one row. */
export function together(name: string, players: readonly Chosen[], season: Season): Standing {
  const [all, counts] = [players.map((one) => totalsOf(one, season)), new BallCounts()];
  for (const one of all) counts.add(one.counts);
  const sum = (figure: 'games' | 'pins'): number => sumOf(all.map((one) => one[figure]));
  const best = (figure: 'highGame' | 'highSeries'): number =>
    all.reduce((high, one) => Math.max(high, one[figure] ?? 0), 0);
  const totals = { name, counts, games: sum('games'), pins: sum('pins'), trend: undefined };
  return standingOf(
    { ...totals, highGame: best('highGame'), highSeries: best('highSeries') || undefined },
    0,
    undefined,
  );
}

/** By its name in CSV or in a program, or by its heading. */
export function sortColumn(sort: string): Column<Listed> {
  const keyOf = (text: string = ''): string => text.toLowerCase().replace(/[^a-z%\d]/g, '');
  const column = STANDINGS_COLUMNS.find(
    ({ name, heading }) => [name, heading].map(keyOf).includes(keyOf(sort)) && keyOf(sort) !== '',
  );
  if (column) return column;
  throw new NoMatch(
    `the standings have no column "${sort}". They have ${listOf(STANDINGS_COLUMNS.map(({ name }) => name))}`,
  );
}

const FEWER_IS_BETTER = /^(open_frames|splits|fouls|handicap)$/;

/** Below 0 when a is the better. A figure that is not known comes last. */
function comparing(sort: string): (a: Standing, b: Standing) => number {
  const { name, value } = sortColumn(sort);
  // Cross-multiplying loses no fraction.
  if (/^(rank|average|player)$/.test(name)) return (a, b) => b.pins * a.games - a.pins * b.games;
  const figureOf = (row: Standing): number =>
    Number(value(row) ?? NaN) * (FEWER_IS_BETTER.test(name) ? 1 : -1);
  return (a, b) =>
    Number(isNaN(figureOf(a))) - Number(isNaN(figureOf(b))) || figureOf(a) - figureOf(b) || 0;
}

/** Best first, and ties share a rank. Names are no figure, so sorting by them keeps the ranks by average. */
export function rankedIn({ name: group, players }: Group, season: Season): Standing[] {
  const { sort = 'average', handicap } = season.choices;
  const [compare, byAverage] = [comparing(sort), comparing('average')];
  const byName = (a: Standing, b: Standing): number =>
    personKey(a.player) < personKey(b.player) ? -1 : 1;
  const rows = players
    .map((one) => standingOf(totalsOf(one, season), 0, handicap))
    .sort((a, b) => compare(a, b) || byAverage(a, b) || byName(a, b));
  let rank = 0;
  const ranked = rows.map((row, at) => {
    if (at === 0 || compare(rows[at - 1] as Standing, row) !== 0) rank = at + 1;
    return group === undefined ? { ...row, rank } : { ...row, rank, group };
  });
  return sortColumn(sort).name === 'player' ? ranked.sort(byName) : ranked;
}
