import { nameKey } from '../../common/names.js';
import { parseAbsence } from '../../parse/notation/absences.js';
import { meaningOf } from '../../parse/notation/headings.js';
import type { Renames } from '../../parse/notation/renames.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import type { Grid } from '../grid/grid.js';
import { filledCells, isComment, isFigure } from '../words/cells.js';
import { type Label, labelsIn, together } from '../words/labels.js';
import { isHeader, isNextHeader, unknownHeaderIn } from './header.js';

export interface Table {
  /** The titles between the last table and this header. */
  readonly above: readonly Row[];
  readonly header: Row;
  readonly rows: readonly Row[];
  /** In a tab, how many empty columns on the left are left out. */
  readonly firstColumn: number;
}

/** A row of words and dates, with nothing that a game's cell would hold. */
export function isWords(row: Row): boolean {
  const cells = filledCells(row);
  const isPlay = (cell: string, at: number): boolean =>
    isFigure(cell) ||
    /^(?!\d+\/\d+(\/\d+)?$)[\dxf/ -]*[x/][\dxf/ -]*$/i.test(cell) ||
    (at > 0 && !!parseAbsence(cell));
  return /:$|^week$/i.test(cells[0] ?? '') || !cells.some(isPlay);
}

/** How many of a table's rows are its own. The words after them head the next table, unless they name a team. */
function ownRows({ header, rows }: Table): number {
  const team = header.cells.findIndex((heading) => meaningOf(heading).role === 'team');
  const hasTeam = (row: Row): boolean => cellAt(row, team) !== '' && filledCells(row).length > 1;
  return 1 + rows.findLastIndex((row) => !isWords(row) || hasTeam(row));
}

/** Cuts a grid at each header. A header with no rows of its own is a title of the next. */
export function tablesIn({ rows, header, firstColumn = 0 }: Grid, renames: Renames): Table[] {
  if (header) return [{ above: [], header, rows, firstColumn }];
  const first =
    rows.find((row) => !isComment(row) && isHeader(row.cells, renames, firstColumn)) ??
    unknownHeaderIn(rows);
  if (!first) return [];
  const start = rows.indexOf(first);
  let table = { above: rows.slice(0, start), header: first, rows: [] as Row[], firstColumn };
  const tables = [table];
  for (const row of rows.slice(start + 1)) {
    if (row.cells.length === 0 || isComment(row) || !isNextHeader(row, table.header, renames)) {
      table.rows.push(row);
      continue;
    }
    const titles = table.rows.splice(ownRows(table));
    const isTitle = table.rows.length === 0;
    if (isTitle) tables.pop();
    const above = isTitle ? [...table.above, table.header, ...titles] : titles;
    // A header that is pasted again may lack headings that were added to the first.
    const isShortened = row.cells.every(
      (cell, at) => cell === '' || nameKey(cell) === nameKey(cellAt(first, at)),
    );
    table = { above, header: isShortened ? first : row, rows: [], firstColumn };
    tables.push(table);
  }
  return tables;
}

/**
 * What the titles say of each column. In each row, a date, week or name holds under and to the right
 * of its cell. The first of each kind also holds to its left.
 */
export function labelsOver({ above, header }: Table, width: number): Label[] {
  const labels = Array.from({ length: width }, (): Label => ({}));
  for (const row of above) {
    // A heading that is merged over two rows is no title.
    const own = labelsIn(row).map((label, at) => (row.cells[at] === header.cells[at] ? {} : label));
    let held = own.reduceRight(together, {});
    labels.forEach((label, at) => {
      held = together(held, own[at] ?? {});
      labels[at] = together(label, held);
    });
  }
  return labels;
}
