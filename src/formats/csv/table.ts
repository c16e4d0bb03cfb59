import { stringify } from 'csv-stringify/sync';
import { printable } from '../../text/printable.js';

export type Cell = string | number | undefined;

export interface CsvOptions {
  /** Add the byte-order mark and CRLF line ends that Excel wants. */
  readonly excel?: boolean;
}

/** What makes a spreadsheet run a cell. Apostrophes before it count, so the guard can be undone. */
const FORMULA_START = /^'*\s*[=+\-@＝＋－＠]/;

/** A cell of the user's own text, which must stay text in a spreadsheet and on a terminal. */
export function guard(text: string): string {
  const safe = printable(text);
  return FORMULA_START.test(safe) ? `'${safe}` : safe;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}

export function csvRows(rows: Cell[][], { excel }: CsvOptions): string {
  return stringify(rows, { record_delimiter: excel ? 'windows' : 'unix' });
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
