import type { Draft } from '../../common/diagnostic.js';
import { listOf } from '../../common/words.js';
import { likenessOf, likenessOfRow, POSSIBLE_SCORE } from '../guesses/likeness.js';
import { NO_OCCASION, type Occasion } from '../guesses/occasion.js';
import { passOver, readOtherLine, readStrayLine, type Stray } from '../guesses/other-lines.js';
import type { Renames } from '../notation/headings.js';
import { placeIn } from '../notation/lines.js';
import { cellAt, type Row } from '../notation/row.js';
import { Cards } from '../settle/cards.js';
import type { Source } from '../settle/source.js';
import { holdsRow } from './damage.js';
import { describeColumns } from './describe.js';
import { Header } from './header.js';
import { namesAcross } from './layouts/players-across.js';
import { fitPanels, type Panel, panelsOf } from './panels.js';
import { STRAY, Table } from './table.js';
import { Titles } from './titles.js';

const UNKNOWN_HEADINGS: Stray = {
  message: 'these headings do not say where the players and their scores are',
  hint: 'Rename the columns, as in "Player,Date,Score", or say what they are: --column THEIRS=player --column THEIRS=score.',
};
const COUNTS_UP = /\b1\W+2\W+3\W+4\W+5\W+6\b/;
/** Rows of several panels wait, so that each panel's rows are read together. */
const MAX_WAITING = 1000;

/** Finds the tables in rows from any source. They get pasted below each other, each with its header. */
export class TableReader {
  readonly cards: Cards;
  /** Empty above the first header, and under one that was refused. */
  private panels: (Panel & { readonly table: Table })[] = [];
  private readonly titles: Titles;
  private waiting: Row[] = [];
  private above: Row | undefined;
  private headerLine: number = 0;
  /** A header of unknown headings, until its first row shows what they are. */
  private unknown: Row | undefined;
  /** Why the rows under the latest header are not read. */
  private skipping: string | undefined;
  /** Reported at the end, if there was no other table. */
  private figuresOnly: Draft | undefined;

  /** `occasion` holds for rows that give none, before any title's or the file's. */
  constructor(
    private readonly source: Source,
    private readonly renames: Renames,
    private readonly occasion: Occasion = NO_OCCASION,
  ) {
    this.cards = new Cards(source);
    this.titles = new Titles(source);
  }

  get table(): Table | undefined {
    return this.panels[0]?.table;
  }

  row(row: Row): void {
    if (this.unknown && !row.cells.some(Boolean)) return;
    this.judgeUnknown(row);
    const { panels, above } = this;
    const hasFigure = panels.some(({ table, of }) => table.hasFigure(of(row)));
    const isSingle = panels.length === 1;
    const mayBeHeader = hasFigure
      ? this.mayBeHeader(row)
      : !(isSingle && this.table?.isPlainlyRow(row));
    const found = mayBeHeader && fitPanels(row.cells, above?.cells ?? [], this.renames);
    this.above = row;
    if (found) this.start(found, row);
    else if (this.skipping) {
      if (row.cells.filter(Boolean).length === 1 && !likenessOf(row.text)) this.title(row);
      else if (row.cells.some(Boolean)) passOver(this.cards, row, this.skipping);
    } else if (isSingle && this.table?.isRow(row, hasFigure)) this.table.read(row);
    else if (panels.length > 1 && (hasFigure || row.cells.filter(Boolean).length > panels.length)) {
      if (this.waiting.push(row) === MAX_WAITING) this.readWaiting();
    } else this.title(row);
  }

  /** A line that is no row of a table. Among rows, a total in a cell of its own is a row gone wrong. */
  title(row: Row): void {
    this.readWaiting();
    this.above = row;
    this.titles.read(row);
    const { source, table } = this;
    const before = source.occasion;
    const likeness = (table ? likenessOfRow : likenessOf)(row.text);
    if (!table) readOtherLine(this.cards, row, STRAY, likeness);
    else {
      readStrayLine(this.cards, row, STRAY, likeness, row.cells.filter(Boolean).length > 1 ? 0 : 1);
    }
    for (const panel of this.panels) {
      if (source.occasion !== before) panel.table.occasions.forget();
      panel.table.summaries.endGroup();
    }
  }

  /** For a row that has the shape of a header, with headings that are not known. */
  unknownHeader(row: Row): void {
    this.unknown = row;
    this.renames.noteMet(row.cells);
  }

  end(): void {
    this.judgeUnknown(undefined);
    this.endTables();
    if (this.figuresOnly && this.headerLine === 0) this.source.report([this.figuresOnly]);
  }

  /** Unknown headings over totals are taken for players, with a warning. Any others are refused. */
  private judgeUnknown(below: Row | undefined): void {
    const row = this.unknown;
    this.unknown = undefined;
    if (!row) return;
    const parts = below ? namesAcross(new Header(row.cells, this.renames), below) : [];
    const panels = panelsOf(parts, this.renames);
    if (!panels) return this.refuse(row, UNKNOWN_HEADINGS);
    const names = parts.map(([player]) => String(player?.from));
    const message = `the columns ${listOf(names.map((name) => `"${name}"`))} were taken for players`;
    const hint = `If they are, head them "${names[0] ?? ''}'s score" and so on. If not, say what they are with --column.`;
    this.source.report([{ code: 'unknown-player', message, hint, place: placeIn(row) }]);
    this.start(panels, row);
  }

  private endTables(): void {
    this.readWaiting();
    for (const { table } of this.panels.splice(0)) table.end();
    this.cards.close();
  }

  private readWaiting(): void {
    const rows = this.waiting.splice(0);
    if (rows.length === 0) return;
    const cards = this.panels[0]?.isPlayer
      ? rows.map((row) => ({ panels: this.panels, rows: [row] }))
      : this.panels.map((panel) => ({ panels: [panel], rows }));
    for (const card of cards) {
      for (const { table, of } of card.panels) for (const row of card.rows) table.read(of(row));
      this.cards.close();
    }
  }

  /** Headings such as "1" and "1st Game" look like figures. */
  private mayBeHeader(row: Row): boolean {
    const [panel] = this.panels;
    if (!panel) return true;
    const { nameColumn: name, fit, isExport } = panel.table;
    const isHeading =
      name !== undefined && cellAt(panel.of(row), name) === fit.header.columns[name]?.heading;
    const isSecondRow = this.panels.length > 1 && row.number === this.headerLine + 1;
    return isHeading || isSecondRow || (!isExport && COUNTS_UP.test(row.text));
  }

  private start(panels: readonly Panel[], row: Row): void {
    this.renames.noteMet([
      ...row.cells,
      ...panels.flatMap(({ fit }) => fit.header.columns.map(({ heading }) => heading)),
    ]);
    const { error, holdsNoGames } = panels[0]?.fit.layout ?? {};
    if (error) return this.refuse(row, error, holdsNoGames);
    this.endTables();
    const repeat = this.headerLine > 0 ? this.titles.repeatWarning() : undefined;
    this.source.report([
      ...(repeat ? [repeat] : []),
      ...panels.slice(0, 1).flatMap(({ fit, of }) => this.titles.startTable(fit.header, of(row))),
    ]);
    this.skipping = repeat && 'its title says that it holds no games';
    if (repeat) return;
    this.panels = panels.map((panel) => ({
      ...panel,
      table: new Table(panel.fit, this.cards, this.occasion),
    }));
    this.headerLine = row.number;
    for (const { fit, table } of this.panels) {
      if (holdsRow(fit)) readOtherLine(this.cards, row, STRAY, POSSIBLE_SCORE);
      this.source.explain(`a header; each row is ${fit.layout.description}`, row.number);
      for (const text of describeColumns(table)) this.source.explain(text, row.number);
    }
  }

  private refuse(row: Row, error: Stray, holdsNoGames: boolean = false): void {
    this.endTables();
    const draft = { ...error, place: placeIn(row) };
    this.skipping = holdsNoGames ? "a player's figures, not a game" : 'its header was refused';
    if (holdsNoGames) this.figuresOnly ??= { code: 'season-figures', ...draft };
    else this.source.report([{ code: 'bad-header', ...draft }]);
  }
}
