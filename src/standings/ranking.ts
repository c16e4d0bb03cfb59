import { personKey } from '../common/names.js';
import { listOf } from '../common/words.js';
import type { Column } from '../render/table.js';
import { handicapFor } from '../score/handicap.js';
import { NoMatch } from './choices.js';
import { STANDINGS_COLUMNS } from './columns.js';
import type { Season } from './season.js';
import type { Chosen, Group } from './selection.js';
import { highSeriesOf } from './series.js';
import {
  type Listed,
  MIN_GAMES_FOR_TREND,
  type Standing,
  standingOf,
  trendOf,
} from './standing.js';

function rowOf({ bowler, games }: Chosen, { timeline, choices }: Season): Standing {
  const row = standingOf(bowler.name, games);
  const inOrder = games.length < MIN_GAMES_FOR_TREND ? undefined : timeline.inOrder(games);
  return {
    ...row,
    highSeries: highSeriesOf(games, choices.series),
    handicap: choices.handicap && handicapFor(row.average, choices.handicap),
    trend: inOrder && trendOf(inOrder),
  };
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
  const { sort = 'average' } = season.choices;
  const [compare, byAverage] = [comparing(sort), comparing('average')];
  const byName = (a: Standing, b: Standing): number =>
    personKey(a.player) < personKey(b.player) ? -1 : 1;
  const rows = players
    .map((one) => rowOf(one, season))
    .sort((a, b) => compare(a, b) || byAverage(a, b) || byName(a, b));
  let rank = 0;
  const ranked = rows.map((row, at) => {
    if (at === 0 || compare(rows[at - 1] as Standing, row) !== 0) rank = at + 1;
    return group === undefined ? { ...row, rank } : { ...row, rank, group };
  });
  return sortColumn(sort).name === 'player' ? ranked.sort(byName) : ranked;
}
