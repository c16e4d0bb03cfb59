import type { Draft } from '../../common/diagnostic.js';
import { unpairedQuotes } from '../../parse/notation/cells.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import type { Grid } from '../grid/grid.js';
import type { Table } from '../plan/cut.js';
import type { Panel } from '../plan/plan.js';
import { isComment, isGameSized, widthOf } from '../words/cells.js';

// Rows of text that have gained or lost a separator.

function cellTooMany(row: Row): Draft {
  return {
    code: 'bad-row',
    message: 'this row has more cells than the header, which moves its figures',
    hint: 'Put double quotes round a name that has a comma, or add the heading that is missing.',
    place: row.placeOf(0, row.cells.length - 1),
  };
}

/** The error for each row whose cells cannot be trusted. Where most rows are too long, it is the header that is short. */
export function damagedRows({ header, rows }: Table, { damaged }: Grid): Map<Row, Draft> {
  const width = header.cells.length;
  const overlong = rows.filter((row) => /^[\dx/-]+$/i.test(cellAt(row, width)) && !isComment(row));
  const areFew =
    overlong.length > 0 && overlong.length * 2 <= rows.filter((row) => widthOf(row) > 1).length;
  return new Map([
    ...(areFew ? overlong : []).map((row) => [row, cellTooMany(row)] as const),
    ...(damaged?.size ? rows : [])
      .filter((row) => damaged?.has(row))
      .map((row) => [row, unpairedQuotes(row)] as const),
  ]);
}

/** A row that stops just short of its sum may have lost a cell, so that its last game is the sum. */
export function shortRowQuestion(row: Row, { groups }: Panel): Draft | undefined {
  const sum = groups.at(-1)?.sums[0];
  if (row.cells.length !== sum || !isGameSized(cellAt(row, sum - 1))) return undefined;
  return {
    code: 'short-row',
    message: `is "${cellAt(row, sum - 1)}" in its column? The row is a cell short, so it may be the total`,
    hint: 'Add the cell that is missing, or a separator at the end.',
    proposes: 'it is in its column',
    place: row.placeOf(sum - 1),
  };
}
