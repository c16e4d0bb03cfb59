import type { Place } from '../../common/diagnostic.js';
import { unguard } from '../../common/guard.js';
import { tidyName } from '../../common/names.js';
import { isEmptyCell } from './balls.js';
import type { Line } from './lines.js';
import { startsWithDigit } from './numbers.js';

/** Cells with places, from any source. Its `text` is what a diagnostic shows. */
export interface Row extends Line {
  /** Trimmed. */
  readonly cells: readonly string[];
  placeOf(first: number, last?: number): Place;
  /** Whether its text may have the apostrophes that keep a spreadsheet from running CSV. */
  readonly isGuarded?: boolean;
  /** Whether the cell only repeats a merged one above it. */
  isMergedUp?(column: number): boolean;
}

export function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? '' : (cells[column] ?? '');
}

/** The user's own words, such as a name. */
export function textAt(row: Row, column: number | undefined): string {
  return row.isGuarded ? unguard(cellAt(row, column)) : cellAt(row, column);
}

/** A cell of balls or a total, where "NA" is nothing. */
export function figureAt(row: Row, column: number | undefined): string {
  const text = cellAt(row, column);
  return !startsWithDigit(text) && isEmptyCell(text) ? '' : text;
}

/** The cells of these columns as one name. */
export function nameAt(row: Row, columns: readonly (number | undefined)[]): string {
  if (columns.length === 1) return tidyName(textAt(row, columns[0]));
  return tidyName(columns.map((column) => textAt(row, column)).join(' '));
}

export function columnLetters(column: number): string {
  return (
    (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) +
    String.fromCharCode(65 + (column % 26))
  );
}
