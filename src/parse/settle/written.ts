import { columnIs, ignoring } from '../../common/answers.js';
import type { Draft, Place } from '../../common/diagnostic.js';
import type { NotBowled, TableRow } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import type { WrittenBalls } from '../notation/frames.js';
import type { Role } from '../notation/headings.js';
import type { Occasion } from '../time/occasion.js';

/** The figures that a file records beside the balls. */
export interface Recorded {
  readonly scores: readonly (number | undefined)[];
  readonly total: number | undefined;
  /** Frame 0 is the total. */
  readonly placeOf: (frame: number) => Place;
}

export interface WrittenTotal {
  readonly kind: 'total';
  readonly text: string;
  readonly place: () => Place;
  /** Whether a 0 is a game of no pins, as it is in bowl-card's own export. */
  readonly meansZero?: boolean;
}

/** What a reader found in a player's place. A class game is bowled as its lines are dealt out. */
export type WrittenResult =
  | {
      readonly kind: 'balls';
      readonly balls: WrittenBalls;
      readonly recorded?: Recorded | undefined;
    }
  | { readonly kind: 'bowled'; readonly player: Player; readonly recorded?: Recorded | undefined }
  | WrittenTotal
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
  readonly row?: TableRow | undefined;
  /** For a league, where they are on a table's row. */
  readonly booking?: Booking | undefined;
}

/** What a league's row may say beside its scores. Each is as typed, or `""`. */
export interface Booking {
  /** The file or tab that the row is in, which for an export is not its games' source. */
  readonly source: string;
  readonly team: string;
  readonly lane: string;
  readonly opponent: string;
  readonly average: string;
  readonly handicap: string;
  /** Without the word "checked". */
  readonly status: string;
  readonly isChecked: boolean;
  /** Of the row's cell in a column, if there is such a column. */
  readonly placeOf: (role: Role, ...numbers: number[]) => Place | undefined;
  readonly override: string;
  /** In the row's own cell. */
  readonly typedDate: string;
  /** A cell outside Status that says forfeit or roll-off, or the heading of such a column that is ticked. */
  readonly strayStatus: string;
  /** The team's Baker games. One in a column of its own has that column's number. */
  readonly baker: readonly { readonly number: number | undefined; readonly text: string }[];
}

/** A row with no game in it. Its name is `""` where it names no player or team. */
export interface BookedRow extends Occasion {
  readonly who: Who;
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
    code: 'series-differs',
    message: `are ${name}'s games right? They make ${sum}, and the series is recorded as ${recorded}`,
    hint: 'Correct the game or the series that is wrong.',
    proposes: 'the games are right',
    cause: place.text,
    place,
  };
}

export function exportedAs(game: WrittenGame, isExported: boolean): WrittenGame {
  const { result } = game;
  return isExported && result.kind === 'total'
    ? { ...game, result: { ...result, meansZero: true } }
    : game;
}

/** For games that name nobody, where `column` differs from one to the next as a name would. */
export function whoseGames(column: string, standIn: string, mayNameThem: boolean = true): Draft {
  const asNames = columnIs(column, 'player', `"${column}" names the bowlers`);
  return {
    code: 'unknown-player',
    message: `do these games all belong to "${standIn}"? No column is headed Player, and "${column}" differs as a name would`,
    hint: "Give the bowlers' names under the heading Player.",
    answers: [...(mayNameThem ? [asNames] : []), ignoring(column)],
    cause: column,
  };
}

/** A game on a row that is right as it is typed, whatever its series says, and even if it is 0. */
export function asChecked(game: WrittenGame): WrittenGame {
  const diagnostics = game.diagnostics?.filter(({ code }) => code !== 'series-differs');
  return { ...exportedAs(game, true), diagnostics };
}
