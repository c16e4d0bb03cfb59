import { highest, sumOf } from '../common/groups.js';
import { BallCounts } from './counts.js';
import { framesOf, type Played } from './played.js';

/** One player's row. A figure that cannot be known is undefined. docs/reports.md defines each. */
export interface Standing {
  readonly rank: number;
  readonly player: string;
  readonly games: number;
  readonly pins: number;
  readonly average: number;
  readonly highGame: number;
  readonly highSeries: number | undefined;
  readonly strikes: number | undefined;
  readonly strikeChances: number | undefined;
  readonly spares: number | undefined;
  readonly spareChances: number | undefined;
  readonly strikePercent: number | undefined;
  readonly sparePercent: number | undefined;
  readonly firstBallAverage: number | undefined;
  readonly singlePinSpares: number | undefined;
  readonly singlePinChances: number | undefined;
  readonly openFrames: number | undefined;
  readonly cleanGames: number | undefined;
  readonly splits: number | undefined;
  readonly splitChances: number | undefined;
  readonly splitsConverted: number | undefined;
  readonly fouls: number | undefined;
  readonly handicap: number | undefined;
  readonly trend: number | undefined;
  /** Only with `by`. */
  readonly group?: string;
}

/** A row of the report, where a player may have too few games for a rank. */
export type Listed = Omit<Standing, 'rank'> & { readonly rank: number | undefined };

export const MIN_GAMES_FOR_TREND = 6;

/** The average of the later half of the games, less that of the earlier half. Rounds .5 away from 0. */
export function trendOf(inOrder: readonly Played[]): number {
  const half = Math.floor(inOrder.length / 2);
  const gain = pinsIn(inOrder.slice(-half)) - pinsIn(inOrder.slice(0, half));
  return Math.sign(gain) * Math.round(Math.abs(gain) / half) || 0;
}

function pinsIn(games: readonly Played[]): number {
  return sumOf(games.map(({ total }) => total));
}

function ratio(part: number, whole: number, decimals: number): number | undefined {
  return whole === 0 ? undefined : Math.round((part * 10 ** decimals) / whole) / 10 ** decimals;
}

/** The figures that any set of games has. The rank, series, handicap and trend are the caller's to fill in. */
export function standingOf(player: string, games: readonly Played[]): Standing {
  const pins = pinsIn(games);
  const all = new BallCounts();
  for (const game of games) if (game.balls !== '') all.addGame(game.card.scoring, framesOf(game));
  const counts = all.games > 0 ? all : undefined;
  // Most files never mark a split, so none marked does not mean none left.
  const marked = counts?.splits ? counts : undefined;
  return {
    rank: 0,
    player,
    games: games.length,
    pins,
    average: Math.floor(pins / games.length),
    highGame: highest(games.map(({ total }) => total)) ?? 0,
    highSeries: undefined,
    strikes: counts?.strikes,
    strikeChances: counts?.freshRacks,
    spares: counts?.spares,
    spareChances: counts?.spareChances,
    strikePercent: counts && ratio(100 * counts.strikes, counts.freshRacks, 1),
    sparePercent: counts && ratio(100 * counts.spares, counts.spareChances, 1),
    firstBallAverage: counts && ratio(counts.firstBallPins, counts.freshRacks, 2),
    singlePinSpares: counts?.singlePinSpares,
    singlePinChances: counts?.singlePinChances,
    openFrames: counts?.openFrames,
    cleanGames: counts?.cleanGames,
    splits: marked?.splits,
    splitChances: marked?.splitChances,
    splitsConverted: marked?.splitsConverted,
    fouls: counts?.fouls,
    handicap: undefined,
    trend: undefined,
  };
}
