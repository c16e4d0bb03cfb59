import { groupBy } from '../../common/groups.js';
import { withRole } from '../../parse/notation/columns.js';
import { cellAt } from '../../parse/notation/row.js';
import { indexesOf } from '../plan/columns.js';
import type { Panel } from '../plan/plan.js';
import type { Entry } from './items.js';

// Text such as "Match", which is written once for all the rows of a night.

type PanelRow = Omit<Entry, 'kind'>;

function hasOwnDate({ row, panel: { at } }: PanelRow): boolean {
  return cellAt(row, at.date ?? at.week) !== '';
}

/** A column is the night's if only rows with a date fill it, and it stands before the names or every night has it. */
export function nightColumnsOf({ columns, names }: Panel, entries: readonly Entry[]): number[] {
  const byDating = groupBy(entries, hasOwnDate);
  const [dated = [], others = []] = [byDating.get(true), byDating.get(false)];
  return indexesOf(withRole(columns, 'other', 'unknown', 'opponent'))
    .filter((index) => others.every(({ row }) => cellAt(row, index) === ''))
    .filter(
      (index) =>
        index < (names[0] ?? Infinity) || dated.every(({ row }) => cellAt(row, index) !== ''),
    );
}

/** A row with no date of its own fills the night's columns from its night's first row. */
export function cellsWithNight(
  entry: PanelRow,
  nightColumns: readonly number[],
): readonly string[] {
  const { row, context } = entry;
  if (!context.first || hasOwnDate(entry)) return row.cells;
  const cells = [...row.cells];
  for (const index of nightColumns) cells[index] ||= cellAt(context.first, index);
  return cells;
}
