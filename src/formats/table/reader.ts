import { parseAbsence } from '../../notation/absences.js';
import { DOUBTFUL, likenessOf, likenessOfRow } from '../../notation/likeness.js';
import { type Line, placeIn } from '../../notation/lines.js';
import { Cards } from '../../settle/cards.js';
import { passOver, readOtherLine } from '../../settle/other-lines.js';
import type { Source } from '../../settle/source.js';
import { tidyName } from '../../text/names.js';
import { listOf } from '../../text/words.js';
import { holdsRow } from './damage.js';
import type { Column } from './header.js';
import type { Renames } from './headings.js';
import { type Fit, fitHeader } from './layouts/fit.js';
import { cellAt, type Row, startsLikeFigure } from './row.js';
import { STRAY, Table } from './table.js';

const COUNTS_UP = /\b1\W+2\W+3\W+4\W+5\W+6\b/;

/** For `check --verbose`: which column serves as what, with the columns of one role together. */
function describeColumns({ fit, names, occasions, isExport }: Table): string[] {
  const { header, layout } = fit;
  const used = new Set([
    ...layout.figures,
    ...names.choices.flat(),
    names.team,
    occasions.date,
    occasions.week,
  ]);
  const isAlsoUsed = ({ role }: Column): boolean =>
    /^(game number|absent|present|status)$/.test(role) ||
    (layout.frames !== undefined && /^(split|running total)$/.test(role)) ||
    (isExport && !/^(unknown|other)/.test(role));
  const byUse = new Map<string, string[]>();
  for (const column of header.columns) {
    const isUsed =
      used.has(column.index) || (isAlsoUsed(column) && !header.repeats.includes(column));
    const use =
      column.index === names.corner
        ? 'player, unless it is a number'
        : isUsed
          ? column.role
          : 'ignored';
    byUse.set(use, [...(byUse.get(use) ?? []), `"${tidyName(column.heading)}"`]);
  }
  return [...byUse].map(([use, headings]) => {
    const isRun = headings.length > 3 && use !== 'ignored';
    return `  ${use}: ${isRun ? `${headings[0] ?? ''} to ${headings.at(-1) ?? ''}` : listOf(headings)}`;
  });
}

/** Finds the tables in rows from any source. They get pasted below each other, each with its header. */
export class TableReader {
  readonly cards: Cards;
  /** Undefined above the first header, and under one that was refused. */
  table: Table | undefined;
  private isRefused: boolean = false;

  constructor(
    private readonly source: Source,
    private readonly renames: Renames,
  ) {
    this.cards = new Cards(source);
  }

  row(row: Row): void {
    const { table } = this;
    const hasFigure =
      table?.fit.layout.figures.some((column) => startsLikeFigure(cellAt(row, column))) ?? false;
    const fit =
      !hasFigure || this.mayRepeatHeader(row) ? fitHeader(row.cells, this.renames) : undefined;
    if (fit) this.start(fit, row);
    else if (this.isRefused) {
      if (row.cells.some(Boolean)) passOver(this.cards, row, 'its header was refused');
    } else if (table && this.isGameRow(row, table, hasFigure)) table.read(row);
    else this.otherLine(row, row.cells.filter(Boolean).length);
  }

  /** A line that is no row of a table. Among rows, a total in a cell of its own is a row gone wrong. */
  otherLine(line: Line, cells: number = 1): void {
    const { source, table } = this;
    const before = source.occasion;
    const likeness = (table ? likenessOfRow : likenessOf)(line.text);
    readOtherLine(this.cards, line, STRAY, likeness, table && (cells > 1 ? 1 : 2));
    if (source.occasion !== before) table?.occasions.forget();
    table?.summaries.endGroup();
  }

  /** For a row that has the shape of a header, with headings that are not known. */
  refuseHeader(row: Row): void {
    this.refuse(row, {
      message: 'these headings do not say where the players and their scores are',
      hint: 'Rename the columns, as in "Player,Date,Score", or say what they are: --column THEIRS=player --column THEIRS=score.',
    });
  }

  end(): void {
    this.table?.end();
    this.cards.close();
  }

  /** Headings such as "1" and "1st Game" look like figures. */
  private mayRepeatHeader(row: Row): boolean {
    const name = this.table?.nameColumn;
    const isHeading =
      name !== undefined && cellAt(row, name) === this.table?.fit.header.columns[name]?.heading;
    return isHeading || (!this.table?.isExport && COUNTS_UP.test(row.text));
  }

  /** Titles are an empty row, a lone cell of text or a date, and a short row with no figure in it. */
  private isGameRow(row: Row, table: Table, hasFigure: boolean): boolean {
    const { cells } = row;
    const first = cells.findIndex(Boolean);
    const isLone = first === cells.findLastIndex(Boolean);
    if (hasFigure) return !isLone || !/\s|\d[-/.]\d+[-/.]\d/.test(cellAt(row, first));
    if (isLone && first >= 0 && first === table.occasions.week && cells.length > 1) return true;
    if (!isLone && cells.length >= table.fit.header.columns.length) return true;
    const { figures } = table.fit.layout;
    const isScore = (cell: string): boolean =>
      parseAbsence(cell) !== undefined || likenessOf(cell) !== undefined;
    return (
      table.marksAbsence(row) || (!isLone && figures.some((column) => isScore(cellAt(row, column))))
    );
  }

  private start(fit: Fit, row: Row): void {
    if (fit.layout.error) return this.refuse(row, fit.layout.error);
    this.end();
    this.table = new Table(fit, this.cards);
    this.isRefused = false;
    if (holdsRow(fit)) readOtherLine(this.cards, row, STRAY, DOUBTFUL);
    this.source.explain(`a header; each row is ${fit.layout.description}`, row.number);
    for (const text of describeColumns(this.table)) this.source.explain(text, row.number);
  }

  private refuse(row: Row, error: typeof STRAY): void {
    this.end();
    this.table = undefined;
    this.isRefused = true;
    this.source.report([{ code: 'bad-header', ...error, place: placeIn(row) }]);
  }
}
