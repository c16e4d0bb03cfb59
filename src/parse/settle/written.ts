import type { Draft, Place } from '../../common/diagnostic.js';
import type { NotBowled } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import type { Occasion } from '../guesses/occasion.js';
import type { WrittenBalls } from '../notation/frames.js';
import type { Header } from '../notation/header.js';
import type { Role } from '../notation/headings.js';

/** The figures that a file records beside the balls. */
export interface Recorded {
  readonly scores: readonly (number | undefined)[];
  readonly total: number | undefined;
  /** Frame 0 is the total. */
  readonly placeOf: (frame: number) => Place;
}

/** What a reader found in a player's place. A class game is bowled as its lines are dealt out. */
export type WrittenResult =
  | {
      readonly kind: 'balls';
      readonly balls: WrittenBalls;
      readonly recorded?: Recorded | undefined;
    }
  | { readonly kind: 'bowled'; readonly player: Player; readonly recorded?: Recorded | undefined }
  | { readonly kind: 'total'; readonly text: string; readonly place: () => Place }
  | NotBowled
  | { readonly kind: 'refused' };

/** One game of one player. A league recap's row has several, each with its `number`. */
export interface WrittenGame {
  readonly result: WrittenResult;
  readonly number?: number | undefined;
  /** What the reader itself assumed, or why it refuses the game. */
  readonly diagnostics?: readonly Draft[] | undefined;
}

/** Whose games they are. */
export interface Who {
  readonly name: string;
  readonly team?: string | undefined;
  /** Notes that an export carries from the first reading. */
  readonly notes?: string | undefined;
  readonly place: () => Place;
  /** Where the sink asks for rows, the one that names them. */
  readonly row?: TableRow | undefined;
}

/** A row under a header, for a job that needs more of it than its games. */
export interface TableRow extends Occasion {
  readonly source: string;
  /** The same for all the rows under one header. */
  readonly table: object;
  /** Its player, else its team. Undefined where it names neither. */
  readonly name: string | undefined;
  /** Whether its date or week differs from that of the row above. */
  readonly isNewNight: boolean;
  readonly hasGames: boolean;
  readonly place: () => Place;
  /** `""` where the table has no such column. */
  readonly cell: (role: Role) => string;
  /** For the columns that have no role. */
  readonly header: Header;
  readonly cells: readonly string[];
}

/** Named fields, as a JSON object has. */
export interface FlatRecord {
  readonly fields: ReadonlyMap<string, string>;
  readonly placeOf: (key: string | undefined) => Place;
}

export function refusal(error: Draft): WrittenGame {
  return { result: { kind: 'refused' }, diagnostics: [error] };
}

export function badName(errorValue: string, place: Place): Draft {
  return {
    code: 'bad-name',
    message: `"${errorValue}" is a spreadsheet's error, not a name`,
    hint: 'Mend the formula, or type the name.',
    place,
  };
}

/** For a night's recorded total that is not the sum of its games. */
export function seriesMismatch(
  name: string,
  recorded: number | string,
  sum: number,
  place: Place,
): Draft {
  return {
    code: 'total-mismatch',
    message: `${name}'s total is recorded as ${recorded}, but the games make ${sum}`,
    hint: 'The games were used. Correct the game or the total that is wrong.',
    place,
  };
}
