import { printable, widthOf } from '../common/terminal-text.js';
import type { Column } from './table.js';
import type { TabToWrite } from './xlsx.js';

/** Below its header. */
export const MAX_TAB_ROWS = 1_048_575;
const [NARROWEST, WIDEST] = [5, 100];

const LONGEST_CELL = 32_767;

/** Within a cell's length, with only what XML allows, and with nothing that Excel takes for an escape. */
function storable(text: string): string {
  return printable(text)
    .slice(0, LONGEST_CELL)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

/** A tab that is filled a few rows at a time, with the columns that CSV has. */
export class TabReport<Row> {
  readonly rows: TabToWrite['rows'][number][] = [];
  private readonly widths: number[];

  constructor(
    private readonly name: string,
    private readonly columns: readonly Column<Row>[],
  ) {
    this.widths = columns.map((column) => column.name.length + 1);
  }

  add(rows: readonly Row[]): this {
    for (const row of rows) {
      const cells = this.columns.map(({ value }, at) => {
        const cell = value(row);
        const shown = typeof cell === 'string' ? storable(cell) || null : (cell ?? null);
        this.widths[at] = Math.max(this.widths[at] ?? 0, widthOf(String(shown ?? '')));
        return shown;
      });
      this.rows.push(cells);
    }
    return this;
  }

  toTab(): TabToWrite {
    const columns = this.columns.map(({ name, holds }, at) => ({
      heading: name,
      width: Math.min(WIDEST, Math.max(NARROWEST, (this.widths[at] ?? 0) + 2)),
      isText: holds !== undefined || typeof this.rows[0]?.[at] === 'string',
    }));
    return { name: this.name, columns, rows: this.rows };
  }
}

export function tabOf<Row>(
  name: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): TabToWrite {
  return new TabReport(name, columns).add(rows).toTab();
}
