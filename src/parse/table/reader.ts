import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import {
  headsNoGames,
  isShapedLikeName,
  playerInTitle,
  surelyHeadsNoGames,
} from '../judge/labels.js';
import { asLine, leaveOut } from '../judge/leave-out.js';
import { likenessOf, likenessOfRow } from '../judge/likeness.js';
import {
  askOfStray,
  readComment,
  readOtherLine,
  readStrayLine,
  readTitle,
} from '../judge/other-lines.js';
import type { Column } from '../notation/header.js';
import type { Line } from '../notation/lines.js';
import type { Renames } from '../notation/renames.js';
import type { Row } from '../notation/row.js';
import { Cards } from '../settle/cards.js';
import type { Source } from '../settle/source.js';
import { either, isKnown, NO_OCCASION, type Occasion } from '../time/occasion.js';
import {
  type BlockReader,
  Blocks,
  hasFigure,
  type Head,
  type Item,
  type Setting,
  titleOf,
} from './blocks.js';
import { kindOfHashLine } from './comments.js';
import { hasRowInHeader } from './damage.js';
import { describeColumns } from './describe.js';
import type { Fit } from './layouts/fit.js';
import type { Panel } from './panels.js';
import { asideNameOf, type Plan, planOf } from './plan.js';
import { STRAY, Table } from './table.js';
import type { UnreadColumns } from './unread-columns.js';

/** Rows of several panels wait, so that each panel's rows are read together. */
const MAX_WAITING = 1000;

/** A block that is being read by its plan. */
interface Reading {
  readonly panels: readonly (Panel & { readonly table: Table })[];
  readonly unread: UnreadColumns;
  /** Its unread columns that have had nothing in them so far. */
  empty: readonly Column[];
  readonly waiting: Row[];
}

/** Reads the tables in rows from any source: cuts them into blocks, plans each, and reads its rows by the plan. */
export class TableReader implements BlockReader {
  private readonly cards: Cards;
  private readonly blocks: Blocks;
  /** Undefined above the first header. */
  private reading: Reading | 'skipping' | undefined;
  private hasTable: boolean = false;
  private earlierTitle: string | undefined;
  private readonly seasonFigures: (readonly [Row, Draft])[] = [];

  /** `occasion` holds for rows that give none, before any title's or the file's. */
  constructor(
    private readonly source: Source,
    private readonly renames: Renames,
    private readonly occasion: Occasion = NO_OCCASION,
  ) {
    this.cards = new Cards(source);
    this.blocks = new Blocks(renames, this);
  }

  /** Of the latest header, if it is understood. */
  get fit(): Fit | undefined {
    return this.blocks.fit;
  }

  add(item: Item): void {
    this.blocks.add(item);
  }

  /** Takes a line that starts like a comment, unless it is a row. Returns whether it did. */
  takesAsComment(line: Line | Row): boolean {
    const kind = kindOfHashLine(line, this.fit);
    if (kind !== 'row') this.add({ kind, line });
    return kind !== 'row';
  }

  end(): void {
    this.blocks.release();
    this.endBlock();
    const [first] = this.seasonFigures;
    if (first && !this.hasTable) return this.source.report([first[1]]);
    for (const [row] of this.seasonFigures) {
      leaveOut(this.source, 'season-figures', { ...asLine(row), kind: 'table' });
    }
  }

  start(head: Head): void {
    const { source, renames, cards } = this;
    const inner = head.panels?.flatMap(({ fit }) =>
      fit.header.columns.map(({ heading }) => heading),
    );
    renames.noteMet([...renames.lettered(head.header.cells), ...(inner ?? [])]);
    this.endBlock();
    const setting: Setting = {
      source,
      renames,
      isDated: isKnown(either(this.occasion, source.occasion)),
      isLater: this.hasTable,
      earlierTitle: this.earlierTitle,
    };
    const plan = planOf(head, setting);
    this.reading = 'skipping';
    if (plan.kind === 'season figures') {
      return void this.seasonFigures.push([head.header, plan.error]);
    }
    if (plan.kind === 'not read') return source.report(plan.diagnostics);
    this.hasTable = true;
    if (plan.kind === 'declared') {
      source.hasGames = true;
      return leaveOut(cards, 'declared', { kind: 'table', name: plan.name });
    }
    this.begin(head, plan, asideNameOf(head, setting));
  }

  take(item: Item): void {
    const { cards } = this;
    switch (item.kind) {
      case 'comment':
        return readComment(cards, item.line);
      case 'row made a comment':
        return leaveOut(cards, 'hash-row', asLine(item.line));
      case 'damaged':
        return cards.refuseLine(item.error);
      case 'row':
        return this.takeRow(item.row);
      case 'title':
      case 'unknown header':
        return this.takeTitle(item.row);
    }
  }

  private begin(
    head: Head,
    { panels, unread }: Plan & { kind: 'read' },
    aside: string | undefined,
  ): void {
    const [{ source, cards }, title] = [this, titleOf(head)];
    // A team with such a name is not asked about when its bowlers come again.
    for (const name of [aside, title]) {
      if (name && headsNoGames(name) && !surelyHeadsNoGames(name)) source.suspects.clear(name);
    }
    if (title && isShapedLikeName(title) && !panels[0]?.fit.header.hasPlayer) {
      this.earlierTitle ??= title;
    }
    const { others, empty } = unread.judge(head.sample);
    const withTables = panels.map((panel) => ({
      ...panel,
      table: new Table(panel.fit, cards, this.occasion, head.sample.map(panel.of), title),
    }));
    this.reading = { panels: withTables, unread, empty, waiting: [] };
    for (const { fit } of panels) {
      if (hasRowInHeader(fit)) askOfStray(cards, head.header);
      source.explain(`a header; each row is ${fit.layout.description}`, head.header.number);
      for (const text of describeColumns(fit)) source.explain(text, head.header.number);
    }
    for (const column of others) leaveOut(cards, 'other-figures', column);
  }

  private takeRow(row: Row): void {
    const { reading } = this;
    const filled = (): number => row.cells.filter(Boolean).length;
    if (reading === 'skipping' && (filled() > 1 || likenessOf(row.text))) {
      return leaveOut(this.cards, 'like-those-above', asLine(row));
    }
    if (typeof reading !== 'object') return this.takeTitle(row);
    const { panels, waiting } = reading;
    const hasFigures = panels.some(({ fit, of }) => hasFigure(fit, of(row)));
    const table = panels.length === 1 ? panels[0]?.table : undefined;
    if (!(table ? table.isRow(row, hasFigures) : hasFigures || filled() > panels.length)) {
      return this.takeTitle(row);
    }
    if (hasFigures && reading.empty.some(({ index }) => row.cells[index])) {
      this.judgeLate(reading, row);
    }
    if (table) table.read(row);
    else if (waiting.push(row) === MAX_WAITING) this.readWaiting();
  }

  /** For a column that the plan's rows had nothing in. */
  private judgeLate(reading: Reading, row: Row): void {
    const { questions, others, empty } = reading.unread.judge([row], reading.empty);
    reading.empty = empty;
    this.cards.hold(questions);
    for (const column of others) leaveOut(this.cards, 'other-figures', column);
  }

  /** A line that is no row of a table. Among rows, a total in a cell of its own is a row gone wrong. */
  private takeTitle(row: Row): void {
    const { source, cards, reading } = this;
    this.readWaiting();
    const text = tidyName(row.cells.join(' '));
    const player = playerInTitle(text);
    source.defaultPlayerName = player ?? (source.isPlayer(text) ? text : source.defaultPlayerName);
    // "Name: Hawks" may be a team's.
    source.hasBowlerTitle ||= player !== undefined && !/^\W*name/i.test(text);
    const filled = row.cells.filter(Boolean);
    // Teams side by side may be called Triple X and 3 Amigos.
    const areNames =
      filled.length > 1 && filled.every((cell) => /^\d? ?\p{L}{3}\D*\d?$/u.test(cell));
    if (typeof reading !== 'object') {
      return areNames ? readTitle(cards, row) : readOtherLine(cards, row, STRAY);
    }
    const before = source.occasion;
    readStrayLine(
      cards,
      row,
      STRAY,
      areNames ? undefined : likenessOfRow(row.text),
      filled.length > 1 ? 0 : 1,
    );
    for (const { table } of reading.panels) {
      table.endGroup(row, source.occasion !== before);
    }
  }

  private endBlock(): void {
    this.readWaiting();
    if (typeof this.reading === 'object') {
      for (const { table } of this.reading.panels) table.endGroup();
    }
    this.cards.close();
  }

  private readWaiting(): void {
    if (typeof this.reading !== 'object' || this.reading.waiting.length === 0) return;
    const [{ panels }, rows] = [this.reading, this.reading.waiting.splice(0)];
    const cards = panels[0]?.isPlayer
      ? rows.map((row) => ({ panels, rows: [row] }))
      : panels.map((panel) => ({ panels: [panel], rows }));
    for (const card of cards) {
      for (const { table, of } of card.panels) for (const row of card.rows) table.read(of(row));
      this.cards.close();
    }
  }
}
