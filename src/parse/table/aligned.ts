import { isAnyTotal } from '../guesses/columns.js';
import { readComment } from '../guesses/other-lines.js';
import { parseAbsence } from '../notation/absences.js';
import type { Renames } from '../notation/headings.js';
import { endOf, isCommentLine, type Line, placeIn, type Token } from '../notation/lines.js';
import type { Row } from '../notation/row.js';
import type { LineReader, Source } from '../settle/source.js';
import { fitPanels } from './panels.js';
import { TableReader } from './reader.js';

// A table of totals whose columns are lined up with spaces, as league software prints one.

/** Two spaces part cells, so that "Game 1" and "Ann Lee" stay whole. */
const CELL = /\S+(?: \S+)*/g;
/** In a narrow column, one space parts a figure from its neighbours. */
const CELL_OR_FIGURE = /[a-z]?[\d.,]+(?!\S)|\S+(?: (?![a-z]?[\d.,]+(?!\S))\S+)*/g;

function cellsIn(text: string, pattern: RegExp): Token[] {
  return [...text.matchAll(pattern)].map((match) => ({ text: match[0], start: match.index }));
}

/** A cell for each heading. In a row with gaps, a figure belongs to the heading that it stands under. */
function underHeadings(text: string, headings: readonly Token[]): Token[] {
  const [wide, narrow] = [cellsIn(text, CELL), cellsIn(text, CELL_OR_FIGURE)];
  if (wide.length >= headings.length) return wide;
  if (narrow.length >= headings.length) return narrow;
  const distance = (a: Token, b: Token): number =>
    Math.min(Math.abs(a.start - b.start), Math.abs(endOf(a) - endOf(b)));
  const columns = narrow.map((cell) => {
    const distances = headings.map((heading) => distance(cell, heading));
    return distances.indexOf(Math.min(...distances));
  });
  const isLinedUp = new Set(columns).size === columns.length && /\s\s\S*\d/.test(text);
  if (!isLinedUp) return [{ text: text.trim(), start: text.search(/\S|$/) }];
  return headings.map(
    ({ start }, column) => narrow[columns.indexOf(column)] ?? { text: '', start },
  );
}

function rowOf(line: Line, cells: readonly Token[]): Row {
  return {
    ...line,
    cells: cells.map(({ text }) => text),
    placeOf(first, last = first) {
      const [from, to] = [cells[first], cells[last]];
      return from && to
        ? placeIn(line, from.start, Math.max(from.start + 1, endOf(to)))
        : placeIn(line);
    },
  };
}

/** The columns of a header's totals. Balls under a header are left to the marks reader. */
function totalsUnder(text: string, renames: Renames): readonly number[] {
  const headings = cellsIn(text, CELL).map((cell) => cell.text);
  const { header, layout } = fitPanels(headings, [], renames)?.[0]?.fit ?? {};
  return layout && !layout.frames && !layout.error && !header?.has('marks') ? layout.figures : [];
}

/** Whether the first line is such a table's header, and the second has totals under it. */
export function startsAlignedTable(header: string, row: string, renames: Renames): boolean {
  if (!/\S {2,}\S/.test(header) || !/\d\d/.test(row)) return false;
  const headings = cellsIn(header, CELL);
  const cells = underHeadings(row, headings).map(({ text }) => text);
  const [first] = totalsUnder(header, renames).flatMap((column) => cells[column] || []);
  return (
    first !== undefined &&
    cells.length === headings.length &&
    (isAnyTotal(first) || parseAbsence(first) !== undefined)
  );
}

export class AlignedReader implements LineReader {
  private readonly tables: TableReader;
  private headings: readonly Token[] = [];

  constructor(
    source: Source,
    private readonly renames: Renames,
  ) {
    this.tables = new TableReader(source, renames);
  }

  line(line: Line): void {
    const [{ text }, { tables }] = [line, this];
    if (isCommentLine(text)) return tables.inTurn(() => readComment(tables.cards, line));
    if (!/\d\d\d/.test(text) && totalsUnder(text, this.renames).length > 0) {
      this.headings = cellsIn(text, CELL);
    }
    const row = rowOf(line, underHeadings(text, this.headings));
    if (this.headings.length > 0 && row.cells.length > 1) tables.row(row);
    else tables.title(row);
  }

  end(): void {
    this.tables.end();
  }
}
