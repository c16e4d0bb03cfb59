import { handicapFor, type HandicapRule } from '../score/handicap.js';
import type { BallCounts } from './counts.js';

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

/** Ranks those with enough games among themselves, and lists the others after them. */
export function withMinGames(rows: readonly Standing[], least: number): Listed[] {
  const ranked = rows.filter(({ games }) => games >= least);
  const inOrder = ranked.map(({ rank }) => rank).sort((a, b) => a - b);
  const ranks = new Map(inOrder.map((rank, at) => [rank, at + 1] as const).reverse());
  return [
    ...ranked.map((row) => ({ ...row, rank: ranks.get(row.rank) })),
    ...rows.filter(({ games }) => games < least).map((row) => ({ ...row, rank: undefined })),
  ];
}

export interface Totals {
  readonly name: string;
  readonly games: number;
  readonly pins: number;
  readonly highGame: number;
  readonly highSeries: number | undefined;
  readonly trend: number | undefined;
  readonly counts: BallCounts;
}

function ratio(part: number, whole: number, decimals: number): number | undefined {
  return whole === 0 ? undefined : Math.round((part * 10 ** decimals) / whole) / 10 ** decimals;
}

export function standingOf(totals: Totals, rank: number, rule: HandicapRule | undefined): Standing {
  const { name, games, pins, highGame, highSeries } = totals;
  const average = Math.floor(pins / games);
  const counts = totals.counts.games > 0 ? totals.counts : undefined;
  // Most files never mark a split, so none marked does not mean none left.
  const marked = counts?.splits ? counts : undefined;
  return {
    rank,
    player: name,
    games,
    pins,
    average,
    highGame,
    highSeries,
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
    handicap: rule && handicapFor(average, rule),
    trend: totals.trend,
  };
}
