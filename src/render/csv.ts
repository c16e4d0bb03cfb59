import { stringify } from 'csv-stringify/sync';
import { guard, guardMarks } from '../common/guard.js';
import type { Cell, Column } from './table.js';

export interface ExcelOption {
  /** Add the byte-order mark and CRLF line ends that Excel wants, and keep marks as text. */
  readonly excel?: boolean;
}

function lines(rows: Cell[][], { excel }: ExcelOption): string {
  // `guard` has taken every line break out of the user's text, and looking for them again is slow.
  const text = {
    record_delimiter: excel ? 'windows' : 'unix',
    quote_record_delimiter: false,
  } as const;
  // Testing every cell for a semicolon is slow, and few reports have one.
  const hasSemicolon = rows.some((row) =>
    row.some((cell) => typeof cell === 'string' && cell.includes(';')),
  );
  return stringify(rows, hasSemicolon ? { ...text, quoted_match: ';' } : text);
}

export function csvHeader<Row>(columns: readonly Column<Row>[], options: ExcelOption): string {
  return (options.excel ? '\ufeff' : '') + lines([columns.map(({ name }) => name)], options);
}

export function csvRows<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  options: ExcelOption,
): string {
  const cellOf = ({ value, holds }: Column<Row>, row: Row): Cell => {
    const cell = value(row);
    if (typeof cell !== 'string' || holds === undefined) return cell;
    return holds === 'text' ? guard(cell) : options.excel ? guardMarks(cell) : cell;
  };
  return lines(
    rows.map((row) => columns.map((column) => cellOf(column, row))),
    options,
  );
}

export function csvTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  options: ExcelOption,
): string {
  return csvHeader(columns, options) + csvRows(columns, rows, options);
}
