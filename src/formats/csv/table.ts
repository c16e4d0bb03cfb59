import { stringify } from 'csv-stringify/sync';
import { printable } from '../../text/printable.js';

export type Cell = string | number | undefined;

export interface CsvOptions {
  /** Add the byte-order mark and CRLF line ends that Excel wants. */
  readonly excel?: boolean;
}

/**
 * Where a spreadsheet would find a formula: at the start, or after a semicolon, since one that
 * splits on semicolons ignores our quotes. Apostrophes before it count, so the guard can be undone.
 */
const FORMULA = `(?='*["\\s]*[=+\\-@＝＋－＠])`;
const UNGUARDED = new RegExp(`(^|;)${FORMULA}`, 'g');
const GUARDED = new RegExp(`(^|;)'${FORMULA}`, 'g');

/** A cell of the user's own text, which must stay text in a spreadsheet and on a terminal. */
export function guard(text: string): string {
  return printable(text).replace(UNGUARDED, "$1'");
}

export function unguard(cell: string): string {
  return cell.includes("'") ? cell.replace(GUARDED, '$1') : cell;
}

/** Excel takes `-/` for a formula, and a few frames such as `9-` or `1/2` for a number or a date. */
export function guardMarks(marks: string, { excel }: CsvOptions): string {
  return excel && /^-|^[^XF]{1,11}$/.test(marks) ? `'${marks}` : marks;
}

export function csvRows(rows: Cell[][], { excel }: CsvOptions): string {
  return stringify(rows, { record_delimiter: excel ? 'windows' : 'unix', quoted_match: ';' });
}

export function csvHeader(names: readonly string[], options: CsvOptions): string {
  return (options.excel ? '\ufeff' : '') + csvRows([[...names]], options);
}

/** A column is its name and the way to get its value. */
export function csvTable<Row>(
  columns: Readonly<Record<string, (row: Row) => Cell>>,
  rows: readonly Row[],
  options: CsvOptions,
): string {
  const values = Object.values(columns);
  return (
    csvHeader(Object.keys(columns), options) +
    csvRows(
      rows.map((row) => values.map((value) => value(row))),
      options,
    )
  );
}
