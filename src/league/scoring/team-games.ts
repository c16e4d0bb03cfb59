import { handicapForDifference } from '../typed/rules.js';
import type { Rules } from '../typed/settings.js';
import type { PlaceScore } from './line-up-scores.js';

/** A team's line-up for each game of a night. */
export type LineUps = readonly (readonly PlaceScore[])[];

/** A team's figures in one game. A Baker game has no places. */
export interface TeamGame {
  readonly places: readonly PlaceScore[];
  readonly scratch: number;
  readonly handicap: number;
  /** The scratch score that earns a point with no opponent. */
  readonly target: number;
  /** Too few were present for it. It has no pins. */
  readonly isForfeit?: boolean | undefined;
}

function totalOf(
  places: readonly PlaceScore[],
  figure: 'scratch' | 'handicap' | 'average',
): number {
  return places.reduce((sum, place) => sum + place[figure], 0);
}

/** A team's night as it was scored. Its Baker games use the mean average and handicap of `bakers`. */
export interface Night {
  readonly lineUps: LineUps;
  readonly bakerGames: readonly number[];
  readonly bakers: readonly PlaceScore[];
  /** The games, from 0, that it forfeits by themselves. */
  readonly forfeits: readonly number[];
}

export function teamGamesOf(night: Night, rival: Night | undefined, rules: Rules): TeamGame[] {
  const gameOf = (places: readonly PlaceScore[], theirs: typeof places | undefined): TeamGame => {
    const average = totalOf(places, 'average');
    return {
      places,
      scratch: totalOf(places, 'scratch'),
      handicap:
        totalOf(places, 'handicap') +
        (theirs ? handicapForDifference(average, totalOf(theirs, 'average'), rules) : 0),
      target: average - places.length * rules.byeMargin,
    };
  };
  const games = night.lineUps.map((places, game): TeamGame => {
    if (!night.forfeits.includes(game)) {
      return gameOf(places, rival?.forfeits.includes(game) ? undefined : rival?.lineUps[game]);
    }
    const unbowled = places.map((place) => ({ ...place, scratch: 0, handicap: 0 }));
    return { ...gameOf(unbowled, undefined), isForfeit: true };
  });
  if (night.bakerGames.length === 0) return games;
  const { handicap, target } = gameOf(night.bakers, rival?.bakers);
  const mean = (figure: number): number => Math.trunc(figure / night.bakers.length) || 0;
  const baker = { places: [], handicap: mean(handicap), target: mean(target) };
  return [...games, ...night.bakerGames.map((scratch) => ({ ...baker, scratch }))];
}
