import { type Diagnostic, type Draft, type Place, toDiagnostic } from '../../common/diagnostic.js';
import { placeIn } from '../notation/lines.js';
import { columnLetters, type Row } from '../notation/row.js';
import { cellText, isUnworked, type Merge, type Tab, type Value } from './tab.js';

const TALLEST_RECORD = 10;
const AS_TEXT = 'Format the column as text, and type the cell again.';
/** The codes for a cell that is not the ball, frame or total that it should be. */
const BAD_FIGURE = /ball|pins|mark|bad-total|bad-frame/;

/** What the spreadsheet itself did to a cell, where that is why it was refused. */
function causeIn(value: Value, code: string): Pick<Draft, 'message' | 'hint'> | undefined {
  if (isUnworked(value)) {
    return {
      message: 'this formula was saved without its result',
      hint: 'Open the workbook in a spreadsheet, let it calculate, and save it again.',
    };
  }
  if (!BAD_FIGURE.test(code)) return undefined;
  if (value instanceof Date) {
    return {
      message: 'this is a date, which is what a spreadsheet makes of typed marks such as 7/5',
      hint: AS_TEXT,
    };
  }
  return typeof value === 'number' && value < 0
    ? {
        message:
          'this is a negative number, which is what a spreadsheet makes of typed marks such as 9-',
        hint: AS_TEXT,
      }
    : undefined;
}

/** A tab as rows and as lines, in which a tab character parts the cells. Empty columns on the left are left out. */
export class Grid {
  /** How many empty columns are left out. */
  readonly left: number;
  private readonly width: number;
  /** By the rows that they cover. */
  private readonly merges: Map<number, Merge[]> = new Map();

  /** The rows that hold something, and one blank row for each gap between them. */
  readonly numbers: number[] = [];

  constructor(private readonly tab: Tab) {
    let [left, right] = [Infinity, 0];
    const filled = new Set<number>();
    const isFilled = (value: Value): boolean => cellText(value) !== '';
    tab.rows.forEach((values, row) => {
      const first = values?.findIndex(isFilled) ?? -1;
      if (first < 0) return;
      filled.add(row);
      left = Math.min(left, first);
      right = Math.max(right, 1 + (values?.findLastIndex(isFilled) ?? 0));
    });
    [this.left, this.width] = right > 0 ? [left, right - left] : [0, 0];
    for (const merge of tab.merges) {
      const { startRow, endRow } = merge;
      for (let row = startRow; row <= Math.min(endRow, tab.rows.length - 1); row++) {
        // Far below its start, a merge matters only to rows that hold something else.
        if (row - startRow < TALLEST_RECORD && right > 0) filled.add(row);
        if (filled.has(row) && !this.merges.get(row)?.push(merge)) this.merges.set(row, [merge]);
      }
    }
    for (const row of [...filled].sort((a, b) => a - b)) {
      if (row > (this.numbers.at(-1) ?? row)) this.numbers.push(row);
      this.numbers.push(row + 1);
    }
  }

  /** `number` counts from 1. */
  row(number: number): Row {
    const cells = Array.from({ length: this.width }, (_, column) =>
      cellText(this.valueAt(number, column)),
    );
    const line = { text: cells.join('\t').replace(/\t+$/, ''), number };
    const startOf = (column: number): number => cells.slice(0, column).join('').length + column;
    const covering = (column: number): Merge | undefined =>
      this.merges
        .get(number - 1)
        ?.find(
          ({ startCol, endCol }) => startCol <= this.left + column && this.left + column <= endCol,
        );
    return {
      ...line,
      cells,
      placeOf: (first, last = first) =>
        placeIn(line, startOf(first), Math.max(startOf(first) + 1, startOf(last + 1) - 1)),
      mergedInto: (column) => {
        const merge = covering(column);
        const isCovered =
          merge && (merge.startRow < number - 1 || merge.startCol < this.left + column);
        return isCovered ? cellText(this.tab.rows[merge.startRow]?.[merge.startCol]) : undefined;
      },
    };
  }

  /** Its rows, with places that name their cells. */
  rows(most: number = Infinity): Row[] {
    return this.numbers.slice(0, most).map((number) => {
      const row = this.row(number);
      return { ...row, placeOf: (first, last) => this.locate(row.placeOf(first, last)).place };
    });
  }

  locateIn(found: Diagnostic, written: Place): Diagnostic {
    const { cause, place } = this.locate(written, found.code);
    if (!cause) return { ...found, place };
    return toDiagnostic(
      { ...cause, code: found.code, cause: found.cause, place },
      found.source,
      true,
    );
  }

  /** Names the place's cell and shows its row as cells. Where the spreadsheet itself spoiled the cell, gives a message that says so. */
  locate(
    place: Place,
    code: string = '',
  ): { cause?: Pick<Draft, 'message' | 'hint'> | undefined; place: Place } {
    const { line, column, length } = place;
    const text = this.row(line).cells.join('\t');
    const [first = 0, last = 0] = [column - 1, column + length - 2].map(
      (at) => text.slice(0, at).split('\t').length - 1,
    );
    const isWholeRow = length >= place.text.length && last > first;
    const spanned = Array.from(
      { length: isWholeRow ? 0 : last - first + 1 },
      (_, at) => first + at,
    );
    const culprit = spanned.find((at) => causeIn(this.valueAt(line, at), code));
    const shown = text.split('\t').map((cell, at) => {
      const value = this.valueAt(line, at);
      return isUnworked(value) ? `=${value.formula}` : cell;
    });
    const [from, to] = [culprit ?? first, culprit ?? last];
    const start = shown.slice(0, from).reduce((sum, cell) => sum + cell.length + ' | '.length, 0);
    const whole = { text: shown.join(' | ').replace(/[ |]+$/, ''), number: line };
    const end = start + Math.max(1, shown.slice(from, to + 1).join(' | ').length);
    const cell = columnLetters(this.left + from) + String(line);
    const cause = culprit === undefined ? undefined : causeIn(this.valueAt(line, culprit), code);
    return {
      cause,
      place: { ...placeIn(whole, start, end), cell },
    };
  }

  /** A merged cell's value holds for the rows below it. */
  private valueAt(number: number, column: number): Value {
    const at = this.left + column;
    const row =
      this.merges.get(number - 1)?.find(({ startCol }) => startCol === at)?.startRow ?? number - 1;
    return this.tab.rows[row]?.[at];
  }
}
