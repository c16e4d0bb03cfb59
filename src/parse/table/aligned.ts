import { isAnyTotal } from '../judge/columns.js';
import { parseAbsence } from '../notation/absences.js';
import { meaningOf } from '../notation/headings.js';
import { endOf, isCommentLine, type Line, placeIn, type Token } from '../notation/lines.js';
import type { Renames } from '../notation/renames.js';
import type { Row } from '../notation/row.js';
import type { LineReader, Source } from '../settle/source.js';
import { fitPanels } from './panels.js';
import { TableReader } from './reader.js';

// A table of totals whose columns are lined up with spaces, as league software prints one.

/** Two spaces part cells, so that "Game 1" and "Ann Lee" stay whole. */
const CELL = /\S+(?: \S+)*/g;
/** In a narrow column, one space parts a figure from its neighbours. */
const CELL_OR_FIGURE = /[a-z]?[\d.,]+(?!\S)|\S+(?: (?![a-z]?[\d.,]+(?!\S))\S+)*/g;

/** With single spaces, each word is a heading, with its number. */
const WORD = /\S+(?: \d\d?(?!\S))?/g;

function cellsIn(text: string, pattern: RegExp): Token[] {
  return [...text.matchAll(pattern)].map((match) => ({ text: match[0], start: match.index }));
}

/** Each cell under the heading that it is nearest to. Undefined where two are under one. */
function linedUp(cells: readonly Token[], headings: readonly Token[]): Token[] | undefined {
  const distance = (a: Token, b: Token): number =>
    Math.min(Math.abs(a.start - b.start), Math.abs(endOf(a) - endOf(b)));
  const columns = cells.map((cell) => {
    const distances = headings.map((heading) => distance(cell, heading));
    return distances.indexOf(Math.min(...distances));
  });
  if (new Set(columns).size < columns.length) return undefined;
  return headings.map(({ start }, column) => cells[columns.indexOf(column)] ?? { text: '', start });
}

/** A cell for each heading. In a row with gaps, a figure belongs to the heading that it stands under. */
function underHeadings(text: string, headings: readonly Token[]): Token[] {
  const wide = cellsIn(text, CELL);
  if (wide.length >= headings.length) return wide;
  // The 2 of "Player 2" is no game.
  const narrow = wide.flatMap((cell) => {
    const name = /^\p{L}\D* \d(?!\S)/u.exec(cell.text)?.[0] ?? '';
    const rest = cellsIn(
      ' '.repeat(cell.start + name.length) + cell.text.slice(name.length),
      CELL_OR_FIGURE,
    );
    return name ? [{ text: name, start: cell.start }, ...rest] : rest;
  });
  if (narrow.length >= headings.length) return narrow;
  const hasGaps = /\S\s\s+\S*\d/.test(text);
  // Without gaps, a short row has lost its last games, if it has nothing else to lose.
  const endsInGames = headings.slice(1).every((heading) => meaningOf(heading.text).role === 'game');
  if (!hasGaps && endsInGames && narrow.slice(1).some((cell) => isAnyTotal(cell.text))) {
    return narrow;
  }
  return (
    (hasGaps ? linedUp(narrow, headings) : undefined) ?? [
      { text: text.trim(), start: text.search(/\S|$/) },
    ]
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

/** A header's headings, and the columns of its totals. Balls under a header are left to the marks reader. */
function headerIn(
  text: string,
  renames: Renames,
): { headings: Token[]; totals: readonly number[] } | undefined {
  const isWide = /\S {2,}\S/.test(text);
  if (!isWide && (!/^[^,;:]*\d[^,;:]*$/.test(text) || /\d\d\d|\/|\bX\b/.test(text))) {
    return undefined;
  }
  const headings = cellsIn(text, isWide ? CELL : WORD);
  const { header, layout } =
    fitPanels(
      headings.map((cell) => cell.text),
      [],
      renames,
    )?.[0]?.fit ?? {};
  if (!header || !layout || layout.frames || layout.error || header.has('marks')) return undefined;
  // A sentence may have "game 1" in it.
  const isHeader = isWide || (header.nameColumn === 0 && layout.games.length > 1);
  return isHeader ? { headings, totals: layout.figures } : undefined;
}

/** Whether the first line is such a table's header, and the second has totals under it. */
export function startsAlignedTable(header: string, row: string, renames: Renames): boolean {
  const found = /\d\d/.test(row) && headerIn(header, renames);
  if (!found) return false;
  const cells = underHeadings(row, found.headings).map(({ text }) => text);
  const [first] = found.totals.flatMap((column) => cells[column] || []);
  return (
    first !== undefined &&
    cells.length <= found.headings.length &&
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
    if (isCommentLine(text)) return tables.add({ kind: 'comment', line });
    const header = /\d\d\d/.test(text) ? undefined : headerIn(text, this.renames);
    this.headings = header?.headings ?? this.headings;
    const row = rowOf(line, header?.headings ?? underHeadings(text, this.headings));
    tables.add({ kind: this.headings.length > 0 && row.cells.length > 1 ? 'row' : 'title', row });
  }

  end(): void {
    this.tables.end();
  }
}
