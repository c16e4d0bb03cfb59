import type { Place } from '../../common/diagnostic.js';
import { unguard } from '../../common/guard.js';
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
  /** For a part of a row, the cells of all of it. */
  readonly whole?: readonly string[];
  /**
   * For a cell that a merged one covers, the merged one's text. `cells` has that too below the merged
   * cell, but not beside it, where it would repeat a title or a strike.
   */
  mergedInto?(column: number): string | undefined;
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

const FIGURE_START = /^([\d０-９]|[-−–/x]{1,3}$|f[-/f]?$|[-x(][-/xf(\d)]{1,4}$)/i;

/** Like a ball, a frame or a total, whether or not a legal one. */
export function startsLikeFigure(cell: string): boolean {
  return startsWithDigit(cell) || FIGURE_START.test(cell);
}

export function cellsUnder(rows: readonly Row[], column: number | undefined): string[] {
  return rows.map((row) => cellAt(row, column));
}

export function columnLetters(column: number): string {
  return (
    (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) +
    String.fromCharCode(65 + (column % 26))
  );
}
