import { isDashes, isEmptyCell } from '../../parse/notation/balls.js';
import { couldBeTotal, parseTotal } from '../../parse/notation/numbers.js';
import type { Row } from '../../parse/notation/row.js';

export function holdsNothing(cell: string): boolean {
  return isEmptyCell(cell) || isDashes(cell);
}

export function isFigure(cell: string): boolean {
  return parseTotal(cell) !== undefined || /^[-+]?\d+([.,]\d+)?$/.test(cell);
}

export function isGameSized(cell: string): boolean {
  return !cell.startsWith('0') && couldBeTotal(parseTotal(cell));
}

/** "#1 Pinheads" and a column headed "#" are no comments. */
export function isComment({ cells }: Row): boolean {
  return /^(#+ |\/\/)/.test(cells[0] ?? '');
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** How many cells there are, up to the last that has something in it. */
export function widthOf({ cells }: Row): number {
  return 1 + cells.findLastIndex((cell) => cell !== '');
}
