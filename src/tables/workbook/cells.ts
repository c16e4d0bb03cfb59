import { type Diagnostic, type Draft, type Place, toDiagnostic } from '../../common/diagnostic.js';
import { groupBy, sumOf } from '../../common/groups.js';
import { parseAbsence } from '../../parse/notation/absences.js';
import { HIGHEST_WEEK } from '../../parse/notation/dates.js';
import { placeIn } from '../../parse/notation/lines.js';
import { columnLetters, type Row } from '../../parse/notation/row.js';
import { PERFECT_GAME } from '../../score/rules.js';
import type { Grid } from '../grid/grid.js';
import { cellText, isUnworked, type Merge, type Tab, type Value } from './tab.js';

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
  if (!(value instanceof Date) || !BAD_FIGURE.test(code)) return undefined;
  return {
    message: 'this is a date, which is what a spreadsheet makes of typed marks such as 7/5',
    hint: 'Format the column as text, and type the cell again.',
  };
}

const BETWEEN_CELLS = ' | ';

/** A tab's row. As a line of text, a tab character parts its cells. */
class TabRow implements Row {
  readonly cells: readonly string[];

  constructor(
    private readonly values: readonly Value[],
    readonly number: number,
    private readonly firstColumn: number,
    private readonly mergedUp: readonly number[] = [],
  ) {
    this.cells = values.map(cellText);
  }

  get text(): string {
    return this.cells.join('\t').trimEnd();
  }

  isMergedUp(column: number): boolean {
    return this.mergedUp.includes(column);
  }

  placeOf(first: number, last: number = first): Place {
    const shown = this.values.map((value) =>
      isUnworked(value) ? `=${value.formula}` : cellText(value),
    );
    const start = sumOf(shown.slice(0, first).map((cell) => cell.length + BETWEEN_CELLS.length));
    const end = start + Math.max(1, shown.slice(first, last + 1).join(BETWEEN_CELLS).length);
    const whole = { text: shown.join(BETWEEN_CELLS).replace(/[ |]+$/, ''), number: this.number };
    return {
      ...placeIn(whole, start, end),
      cell: columnLetters(this.firstColumn + first) + String(this.number),
    };
  }

  /** The cells that a place spans, in the row as text or as it is shown. */
  private columnsAt({ text, column, length, cell }: Place): [first: number, last: number] {
    const columnAt = (at: number): number =>
      text.slice(0, at).split(cell ? BETWEEN_CELLS : '\t').length - 1;
    return [columnAt(column - 1), columnAt(column + length - 2)];
  }

  locate(place: Place): Place {
    return place.cell ? place : this.placeOf(...this.columnsAt(place));
  }

  /** Where the spreadsheet itself spoiled a cell of the place, the error that says so. */
  spoiled(place: Place, code: string): Pick<Draft, 'message' | 'hint' | 'place'> | undefined {
    const [first, last] = this.columnsAt(place);
    const isWholeRow = place.length >= place.text.length && last > first;
    const culprit = isWholeRow
      ? -1
      : this.values.findIndex((value, at) => at >= first && at <= last && causeIn(value, code));
    const cause = causeIn(this.values[culprit], code);
    return cause && { ...cause, place: this.placeOf(culprit) };
  }
}

function isFilled(value: Value): boolean {
  return cellText(value) !== '';
}

/** A merged cell's text holds for the rows below it. A merged score counts once. */
function mergedDown({ rows, merges }: Tab): Map<number, Merge[]> {
  const byRow = new Map<number, Merge[]>();
  for (const merge of merges) {
    const value = rows[merge.startRow]?.[merge.startCol];
    if (typeof value === 'number' && value > HIGHEST_WEEK && value <= PERFECT_GAME) continue;
    for (let row = merge.startRow + 1; row <= merge.endRow && row < rows.length; row++) {
      const own = byRow.get(row) ?? [];
      own.push(merge);
      byRow.set(row, own);
    }
  }
  return byRow;
}

/** A tab as a grid, without the empty columns on its left. One blank row stands for each gap. */
export class TabCells implements Grid {
  readonly rows: TabRow[] = [];
  readonly firstColumn: number;
  private readonly byNumber: Map<number, TabRow>;

  constructor(tab: Tab) {
    const filled = [...tab.rows.entries()].flatMap(([at, values]) =>
      values?.some(isFilled) ? { at, values } : [],
    );
    const left = filled.reduce(
      (least, { values }) => Math.min(least, values.findIndex(isFilled)),
      Infinity,
    );
    const right = filled.reduce(
      (most, { values }) => Math.max(most, 1 + values.findLastIndex(isFilled)),
      0,
    );
    const merged = mergedDown(tab);
    // "absent" may be merged across a bowler's games.
    const absences = groupBy(
      tab.merges.filter(({ startRow, startCol }) =>
        parseAbsence(cellText(tab.rows[startRow]?.[startCol])),
      ),
      ({ startRow }) => startRow,
    );
    this.firstColumn = filled.length > 0 ? left : 0;
    for (const { at, values } of filled) {
      const own = Array.from({ length: right - left }, (_, column) => values[left + column]);
      const above = (merged.get(at) ?? []).filter(
        ({ startCol }) => startCol >= left && startCol < right,
      );
      for (const { startRow, startCol } of above) {
        own[startCol - left] = tab.rows[startRow]?.[startCol];
      }
      for (const { startCol, endCol } of absences.get(at) ?? []) {
        own.fill(values[startCol], startCol - left, endCol - left + 1);
      }
      if (at > (this.rows.at(-1)?.number ?? at)) this.rows.push(new TabRow([], at, left));
      this.rows.push(
        new TabRow(
          own,
          at + 1,
          left,
          above.map(({ startCol }) => startCol - left),
        ),
      );
    }
    this.byNumber = new Map(this.rows.map((row) => [row.number, row]));
  }

  /** Names the place's cell, and shows its row as cells. */
  locate(place: Place): Place {
    return this.byNumber.get(place.line)?.locate(place) ?? place;
  }

  locateIn(found: Diagnostic): Diagnostic {
    const { place, code, cause, source } = found;
    const spoiled = place && this.byNumber.get(place.line)?.spoiled(place, code);
    if (spoiled) return toDiagnostic({ ...spoiled, code, cause }, source, true);
    return place ? { ...found, place: this.locate(place) } : found;
  }
}
