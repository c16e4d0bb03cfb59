import type { Draft } from '../../../common/diagnostic.js';
import type { Scoring } from '../../../score/rules.js';
import { parseAbsence } from '../../notation/absences.js';
import { isDashes } from '../../notation/balls.js';
import type { Header } from '../../notation/header.js';
import type { Role } from '../../notation/headings.js';
import { parseTotal } from '../../notation/numbers.js';
import { figureAt, type Row } from '../../notation/row.js';
import type { Declared } from '../../settle/declared.js';
import type { WrittenGame } from '../../settle/written.js';

/** One way that people arrange games in rows, fitted to a header. */
export interface Layout {
  /** What a row holds, in the manual's words. */
  readonly description: string;
  /** The roles of the columns that it scores from, none of which may come twice. */
  readonly scored: readonly Role[];
  /** The columns that hold balls or totals. */
  readonly figures: readonly number[];
  /** For each game of a row, the column of its total and, in a row of several, its number. */
  readonly games: readonly { readonly column: number | undefined; readonly number?: number }[];
  /** The columns of each frame, where a row has them. */
  readonly frames?: readonly (readonly number[])[];
  /** Why no row under the header can be trusted. */
  readonly error?: Pick<Draft, 'message' | 'hint'> | undefined;
  /** Whether that error is only for want of a column for the fill ball. */
  readonly lacksOnlyFillBall?: boolean;
  /** A table of averages or a roster, which is an error only where a file has no other. */
  readonly holdsNoGames?: boolean;
  /** Nothing for a row with no game in it. */
  read(row: Row, name: string, scoring: Scoring): WrittenGame[];
  /** Itself, once the table's first rows have shown how its cells are spelt. */
  asShownBy?(sample: readonly Row[], declared: Declared): Layout;
}

/** Undefined when the header is not of its kind. */
export type FitLayout = (header: Header) => Layout | undefined;

/** A column of a panel. Its cells come from a column of the row, or are all one text. */
export interface PanelColumn {
  readonly heading: string;
  readonly from: number | string;
}

/** Cuts a header into the tables that stand side by side under it, or into none. */
export type Split = (header: Header, above: readonly string[]) => PanelColumn[][];

/** A cell for a whole game: its total, a sign that it was not bowled, or nothing. */
export function gameInCell(
  row: Row,
  column: number | undefined,
): WrittenGame['result'] | undefined {
  const text = figureAt(row, column) || (row.mergedInto?.(column ?? -1) ?? '');
  const isTotal = parseTotal(text) !== undefined;
  if (text === '' || (!isTotal && isDashes(text))) return undefined;
  const absence = !isTotal && /[a-z]/i.test(text) ? parseAbsence(text) : undefined;
  return absence ?? { kind: 'total', text, place: () => row.placeOf(column ?? 0) };
}

/** A row without its last cells may have lost one further up, and moved its total to the left. */
export function movedTotal(row: Row, where: string): Draft {
  return {
    code: 'bad-row',
    message: `this row is short of cells, and its total seems to stand in ${where}`,
    hint: 'Add the cell that is missing, even if it is empty.',
    place: row.placeOf(row.cells.length - 1),
  };
}
