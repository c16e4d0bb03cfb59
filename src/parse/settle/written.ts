import type { Draft, Place } from '../../common/diagnostic.js';
import type { NotBowled, TableRow } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import type { Column } from '../notation/columns.js';
import type { WrittenBalls } from '../notation/frames.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';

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
  /** The row's games as they are written, where it has other cells too. */
  readonly figures?: (() => string) | undefined;
  /** The title that they stand under in a table, such as "Varsity". */
  readonly section?: string | undefined;
  readonly row?: HeadedRow | undefined;
}

/** A table's row, with what its columns mean. */
export interface HeadedRow extends TableRow {
  /** The file or tab that it is in, which for an export is not its games' source. */
  readonly source: string;
  readonly row: Row;
  readonly columns: readonly Column[];
  /** Its own, or that of the team's first row. */
  readonly lane: string;
}

/** The figures in these columns, one for each frame, and the total beside them. */
export function recordedIn(
  row: Row,
  columns: readonly (number | undefined)[],
  total: number | undefined,
): Recorded {
  return {
    scores: columns.map((column) => parseTotal(cellAt(row, column))),
    total: parseTotal(cellAt(row, total)),
    placeOf: (frame) => row.placeOf(columns[frame - 1] ?? total ?? 0),
  };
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
