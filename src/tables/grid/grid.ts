import type { Draft, Place } from '../../common/diagnostic.js';
import { type Line, placeIn } from '../../parse/notation/lines.js';
import type { Row } from '../../parse/notation/row.js';

/** A whole file or tab as rows of cells. A blank row has none. */
export interface Grid {
  readonly rows: readonly Row[];
  /** For the rows of a list, or of JSON records, whose header is not written among them. */
  readonly header?: Row;
  readonly isList?: boolean;
  /** While any is open, the rows are not read. */
  readonly questions?: readonly Draft[];
  /** In a tab, how many empty columns on the left are left out. */
  readonly firstColumn?: number;
  /** Rows whose quotes do not pair up. Each is one cell. */
  readonly damaged?: ReadonlySet<Row>;
}

/** A line that no separator cuts. A cell's place is where its text is found. */
export class CutLine implements Row {
  readonly text: string;
  readonly number: number;

  constructor(
    private readonly line: Line | Row,
    readonly cells: readonly string[],
  ) {
    this.text = line.text;
    this.number = line.number;
  }

  placeOf(column: number): Place {
    const cell = this.cells[column] ?? '';
    if ('cells' in this.line) return this.line.placeOf(Math.max(0, this.line.cells.indexOf(cell)));
    const start = cell === '' ? -1 : this.text.indexOf(cell);
    return start < 0 ? placeIn(this) : placeIn(this, start, start + cell.length);
  }
}
