import type { Draft } from '../../common/diagnostic.js';
import { asLine, leaveOut } from '../guesses/leave-out.js';
import { likenessOf, likenessOfRow } from '../guesses/likeness.js';
import { NO_OCCASION, type Occasion } from '../guesses/occasion.js';
import { readOtherLine, readStrayLine } from '../guesses/other-lines.js';
import { Header } from '../notation/header.js';
import type { Renames } from '../notation/headings.js';
import { placeIn } from '../notation/lines.js';
import { cellAt, type Row } from '../notation/row.js';
import { Cards } from '../settle/cards.js';
import type { Source } from '../settle/source.js';
import { holdsRow } from './damage.js';
import { describeColumns } from './describe.js';
import { HeaderWithRows } from './header-with-rows.js';
import type { Fit } from './layouts/fit.js';
import { fitPanels, type Panel } from './panels.js';
import { SameRows } from './same-rows.js';
import { hasTotalsForBalls, refusalOf } from './survey.js';
import { STRAY, Table } from './table.js';
import { Titles } from './titles.js';
import { judgeUnknown } from './unknown-header.js';
import { UnreadColumns } from './unread-columns.js';
import { Names } from './who.js';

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
  private pending: HeaderWithRows | undefined;
  /** Of the table that is being read. */
  private current: { readonly header: Row; readonly unread: UnreadColumns } | undefined;
  private readonly sameRows: SameRows = new SameRows();
  /** Under a header that was refused or left out. */
  private isSkipping: boolean = false;
  /** Tables with a row for each player. The first is an error if there is no other table. */
  private readonly figuresOnly: (readonly [Row, Draft])[] = [];

  /** `occasion` holds for rows that give none, before any title's or the file's. */
  constructor(
    private readonly source: Source,
    private readonly renames: Renames,
    private readonly occasion: Occasion = NO_OCCASION,
  ) {
    this.cards = new Cards(source);
    this.titles = new Titles(this.cards);
  }

  /** Of the latest header that is understood. */
  get fit(): Fit | undefined {
    return (this.pending?.panels ?? this.panels)[0]?.fit;
  }

  private get table(): Table | undefined {
    return this.panels[0]?.table;
  }

  /** Does it after the rows that are held, so that all is read in order. */
  inTurn(step: () => void): void {
    if (this.pending) this.postpone(() => this.inTurn(step));
    else step();
  }

  row(row: Row): void {
    if (this.pending) {
      this.pending.rows.push(row);
      return this.postpone(() => this.row(row));
    }
    const { panels, above } = this;
    const hasFigure = panels.some(({ table, of }) => table.shapes.hasFigure(of(row)));
    const isSingle = panels.length === 1;
    const mayBeHeader = hasFigure
      ? this.mayBeHeader(row)
      : !(isSingle && this.table?.shapes.isPlainlyRow(row));
    const found = mayBeHeader && fitPanels(row.cells, above?.cells ?? [], this.renames);
    this.above = row;
    if (found) this.pending = new HeaderWithRows(row, found);
    else if (this.isSkipping) {
      if (row.cells.filter(Boolean).length === 1 && !likenessOf(row.text)) this.title(row);
      else if (row.cells.some(Boolean)) leaveOut(this.cards, 'like-those-above', asLine(row));
    } else if (isSingle && this.table?.shapes.isRow(row, hasFigure)) {
      if (this.table.read(row)) this.current?.unread.watch(row);
    } else if (
      panels.length > 1 &&
      (hasFigure || row.cells.filter(Boolean).length > panels.length)
    ) {
      if (this.waiting.push(row) === MAX_WAITING) this.readWaiting();
    } else this.title(row);
  }

  /** A line that is no row of a table. Among rows, a total in a cell of its own is a row gone wrong. */
  title(row: Row): void {
    if (this.pending) return this.postpone(() => this.title(row));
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
      if (source.occasion !== before) panel.table.occasions.meetTitle(row);
      panel.table.summaries.endGroup();
    }
  }

  /** For a row that has the shape of a header, with headings that are not known. */
  unknownHeader(row: Row): void {
    this.pending = new HeaderWithRows(row, undefined);
  }

  end(): void {
    while (this.pending) this.settlePending();
    this.endTables();
    const [first] = this.figuresOnly;
    if (first && this.headerLine === 0) return this.source.report([first[1]]);
    for (const [row] of this.figuresOnly) {
      leaveOut(this.source, 'season-figures', { ...asLine(row), kind: 'table' });
    }
  }

  /** `again` is called once the header is settled, when a later one may be pending. */
  private postpone(again: () => void): void {
    this.pending?.steps.push(again);
    if (this.pending?.isFull) this.settlePending();
  }

  private settlePending(): void {
    const { pending, renames } = this;
    if (!pending) return;
    this.pending = undefined;
    const [{ header: row, panels }, sample] = [pending, pending.sample(renames)];
    const inner =
      panels?.flatMap(({ fit }) => fit.header.columns.map(({ heading }) => heading)) ?? [];
    renames.noteMet([...row.cells, ...inner]);
    this.endTables();
    const [first] = panels ?? [];
    const own = first ? sample.map(first.of) : [];
    if (!panels || !first || hasTotalsForBalls(first.fit, own)) this.startUnknown(row, sample);
    else {
      const refusal = refusalOf(first.fit, own, this.source.scoring);
      if (refusal) this.refuse(row, refusal);
      else this.start(panels, row, sample);
    }
    for (const step of pending.steps) step();
  }

  private startUnknown(row: Row, sample: readonly Row[]): void {
    const judged = judgeUnknown(row, sample, this.renames, this.source);
    if ('error' in judged) return this.refuse(row, judged.error);
    if (judged.warning) this.source.report([judged.warning]);
    this.start(judged.panels, row, sample);
  }

  private endTables(): void {
    const { current } = this;
    this.readWaiting();
    current?.unread.end();
    if (current) this.cards.hold(this.sameRows.endTable(current.header));
    this.current = undefined;
    for (const { table } of this.panels.splice(0)) table.end();
    this.cards.close();
  }

  private readWaiting(): void {
    const rows = this.waiting.splice(0);
    if (rows.length === 0) return;
    const scored = new Set<Row>();
    const cards = this.panels[0]?.isPlayer
      ? rows.map((row) => ({ panels: this.panels, rows: [row] }))
      : this.panels.map((panel) => ({ panels: [panel], rows }));
    for (const card of cards) {
      for (const { table, of } of card.panels) {
        for (const row of card.rows) if (table.read(of(row))) scored.add(row);
      }
      this.cards.close();
    }
    for (const row of scored) this.current?.unread.watch(row);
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

  private start(panels: readonly Panel[], row: Row, sample: readonly Row[]): void {
    const { cards, titles } = this;
    const [first] = panels;
    const bowler =
      first && sample[0] ? new Names(first.fit.header).playerIn(first.of(sample[0])) : '';
    this.isSkipping = this.headerLine > 0 && !titles.admit(row, bowler);
    if (first && !this.isSkipping) titles.startTable(first.fit.header);
    cards.close();
    if (this.isSkipping) return;
    this.panels = panels.map((panel) => ({
      ...panel,
      table: new Table(panel.fit, cards, this.occasion, sample.map(panel.of), this.sameRows),
    }));
    this.headerLine = row.number;
    const header =
      (panels.length === 1 ? panels[0]?.fit.header : undefined) ??
      new Header(row.cells, this.renames);
    this.current = { header: row, unread: new UnreadColumns(row, header, this.panels, cards) };
    for (const { fit, table } of this.panels) {
      if (holdsRow(fit)) leaveOut(cards, 'stray-line', asLine(row));
      this.source.explain(`a header; each row is ${fit.layout.description}`, row.number);
      for (const text of describeColumns(table)) this.source.explain(text, row.number);
    }
  }

  private refuse(row: Row, refusal: Draft): void {
    const error = { place: placeIn(row), ...refusal };
    this.isSkipping = true;
    if (error.code === 'season-figures') this.figuresOnly.push([row, error]);
    else this.source.report([error]);
  }
}
