import type { Header } from '../notation/header.js';
import { cellAt, type Row } from '../notation/row.js';
import type { Occasions } from './when.js';

/** Fills in the words that are written once for a night, beside its date, such as Match or Varsity. */
export class LabelsAbove {
  /** By column, its latest word. */
  private readonly latest: Map<number, string>;

  /** Such a column has a word on each row that starts a night, and on few of the others. */
  constructor(
    header: Header,
    sample: readonly Row[],
    private readonly occasions: Occasions,
  ) {
    const starts = sample.filter((row) => occasions.isWrittenIn(row));
    const others = sample.filter((row) => !starts.includes(row));
    const columns = header.columns.filter(
      ({ role, index }) =>
        /^(unknown|other|team|group|opponent)$/.test(role) &&
        starts.length > 0 &&
        starts.every((row) => /\p{L}/u.test(cellAt(row, index))) &&
        others.filter((row) => cellAt(row, index) !== '').length * 2 < others.length,
    );
    this.latest = new Map(columns.map(({ index }) => [index, '']));
  }

  /** Is given each row in turn. */
  cellsOf(row: Row): readonly string[] {
    if (this.latest.size === 0) return row.cells;
    const cells = [...row.cells];
    for (const [column, above] of this.latest) {
      cells[column] = cellAt(row, column) || (this.occasions.isWrittenIn(row) ? '' : above);
      this.latest.set(column, cells[column]);
    }
    return cells;
  }
}
