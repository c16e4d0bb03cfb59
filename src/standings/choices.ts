import { clip, listOf } from '../common/words.js';
import type { HandicapRule } from '../score/handicap.js';

/** Which games are ranked, and how. */
export interface StandingsChoices {
  readonly handicap?: HandicapRule | undefined;
  /** Each player's last so many games. */
  readonly last?: number | undefined;
  /**
   * Columns of the games' table, or `team`, `week`, `month`, `file`, `tab` and `title`, each with the
   * values to keep. A `*` in a value stands for any text.
   */
  readonly where?: Readonly<Record<string, string | readonly string[]>> | undefined;
  /** The same, for the games to leave out. */
  readonly whereNot?: StandingsChoices['where'];
  /** One of those but `title`, to rank each of its values apart. */
  readonly by?: string | undefined;
  /** The column of the standings to rank by. */
  readonly sort?: string | undefined;
  readonly player?: string | undefined;
  /** How many games make a series. */
  readonly series?: number | undefined;
}

/** For a name or value that matches nothing. Its message lists what there is. */
export class NoMatch extends RangeError {}

const MOST_LISTED = 20;

export function noMatch(what: string, there: Iterable<string>): NoMatch {
  const all = [...there].map((one) => `"${clip(one)}"`);
  const listed = all.length > MOST_LISTED ? [...all.slice(0, MOST_LISTED), 'others'] : all;
  return new NoMatch(`${what}. There ${all.length > 1 ? 'are' : 'is'} ${listOf(listed) || 'none'}`);
}

/** Whether some games may be left aside, so that each must be kept with its own figures. */
export function choosesGames({ last, where, whereNot, by, player }: StandingsChoices): boolean {
  return (last ?? by ?? player ?? Object.keys({ ...where, ...whereNot })[0]) !== undefined;
}
