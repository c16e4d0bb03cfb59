import type { Draft } from '../../common/diagnostic.js';
import { mostly } from '../../common/groups.js';
import { onceFor } from '../../common/remember.js';
import { parseAbsence } from '../../parse/notation/absences.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt } from '../../parse/notation/row.js';
import type { Cards } from '../../parse/settle/cards.js';
import { leaveOut } from '../../parse/settle/sink.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { oddNames } from '../checks/odd-rows.js';
import { doubtfulTitle, headerAsTitle, isHeadedAsGames } from '../checks/titles.js';
import type { Grid } from '../grid/grid.js';
import { cellsOf } from '../plan/columns.js';
import { labelsOver, type Table, tablesIn } from '../plan/cut.js';
import { describe } from '../plan/describe.js';
import type { Group } from '../plan/groups.js';
import { hasBalls, type Panel, planOf } from '../plan/plan.js';
import { headerQuestion, questionsAbout } from '../plan/questions.js';
import { type Unread, unreadColumns } from '../plan/unread.js';
import { filledCells, holdsNothing, isFigure, isGameSized } from '../words/cells.js';
import { isDated, type Label, within } from '../words/labels.js';
import { damagedRows } from './damage.js';
import type { Reading } from './entry.js';
import type { Entry, Item } from './items.js';
import { nightColumnsOf } from './night-columns.js';
import { readPanel, readTitle } from './panel.js';
import { titlesOverColumns, titlesOverRows } from './titles.js';
import { itemsOf } from './rows.js';

/** What the names of a file or tab say, beside its occasion. */
export interface GridNames {
  /** What `--not-player` calls it. */
  readonly own: string;
  /** For games that name nobody. */
  readonly bowler: string;
  /** The file's name, if it was only found in a folder. One such as "dues" raises a question. */
  readonly inFolder?: string | undefined;
  /** Whether it is a text file that the user named, and so means to hold games. */
  readonly isAlone?: boolean;
  /** The tab's name, if there are several. It acts as a title over the whole tab. */
  readonly tab?: string | undefined;
}

/** One panel of one table, planned and gone through, and not yet scored. */
interface Part {
  readonly table: Table;
  readonly panel: Panel;
  readonly unread: readonly Unread[];
  readonly questions: readonly Draft[];
  readonly items: readonly Item[];
  readonly entries: readonly Entry[];
  /** What the titles of the tables above say. */
  readonly outer: Label;
}

/** With so many rows of which most hold no game, the header has been misread. */
const ROWS_TO_JUDGE = 5;

function hasGames({ row, panel }: Entry): boolean {
  return panel.played.some((column) => !holdsNothing(cellAt(row, column)));
}

function isMisread(entries: readonly Entry[], panel: Panel): boolean {
  const { played, at } = panel;
  if (at['frame number'] !== undefined && !hasBalls(panel)) return entries.length > 0;
  const isLike = hasBalls(panel) ? isMarksOrWord : isTotalOrWord;
  const odd = entries.filter(({ row }) => !played.every((column) => isLike(cellAt(row, column))));
  return odd.length >= ROWS_TO_JUDGE && odd.length * 2 > entries.filter(hasGames).length;
}

function isMarksOrWord(cell: string): boolean {
  return cell.length < 80 && !/^[^xX\d]{4}/.test(cell);
}

function isTotalOrWord(cell: string): boolean {
  return isFigure(cell)
    ? (parseTotal(cell) ?? Infinity) <= PERFECT_GAME
    : !/\d/.test(cell) || !!parseAbsence(cell);
}

function partsOf(grid: Grid, { declared }: Cards, name: string, around: Label): Part[] {
  let outer = around;
  return tablesIn(grid, declared.renames).flatMap((table) => {
    outer = within(outer, labelsOver(table, 1)[0] ?? {});
    const errors = damagedRows(table, grid);
    const sound =
      errors.size === 0 ? table : { ...table, rows: table.rows.filter((row) => !errors.has(row)) };
    const parts = planOf(sound, declared).map((panel): Part => {
      const unread = unreadColumns(sound, panel);
      const items = panel.groups.length > 0 ? itemsOf(table, panel, declared, errors) : [];
      const entries = items.filter((item) => item.kind === 'entry');
      const questions = isMisread(entries, panel)
        ? [headerQuestion(sound, panel, name)]
        : questionsAbout(sound, panel, unread, name);
      return { table, panel, unread, questions, items, entries, outer };
    });
    outer = within(outer, parts[0]?.entries.at(-1)?.context.titles ?? {});
    return parts;
  });
}

function namesAboveIn(entries: readonly Entry[]): Map<Entry, string> {
  const above = new Map<Entry, string>();
  let last = '';
  for (const entry of entries) {
    if (entry.name !== '') last = entry.name;
    else if (last !== '') above.set(entry, last);
  }
  return above;
}

function readingOf(
  { table, panel, entries }: Part,
  grid: Grid,
  { bowler, inFolder = '', tab = '' }: GridNames,
  cards: Cards,
): Omit<Reading, 'oddNames' | 'titlesOver'> {
  const sums = panel.groups.flatMap((group) => group.sums);
  const hasSums = entries.some(({ row }) => sums.some((column) => cellAt(row, column) !== ''));
  const isBare =
    !hasSums &&
    !isDated(cards.origin.occasion) &&
    !entries.some(({ context }) => isDated(context.when));
  const isHeaded = !grid.isList && isHeadedAsGames(panel);
  const names = [tab, headerAsTitle(panel)];
  return {
    cards,
    bowler,
    isList: grid.isList === true,
    hasOneTeam: entries.every(({ context }) => context.team === entries[0]?.context.team),
    headings: table.header.cells,
    nightColumns: cards.sink.keepsRows ? nightColumnsOf(panel, entries) : [],
    hasNames: entries.some((entry) => entry.name !== '' && hasGames(entry)),
    hasSums: hasSums && !grid.isList,
    namesAbove: namesAboveIn(entries),
    doubtfulTitle: onceFor((label) => {
      const isBareList =
        grid.isList === true && isBare && !isDated(label) && label.bowler === undefined;
      const listTitle = grid.isList ? (label.section ?? label.bowler) : undefined;
      const evidence = { isHeadedAsGames: isHeaded, listTitle, isBareList };
      return doubtfulTitle(inFolder, [...names, label.section ?? ''], evidence);
    }),
  };
}

function noteColumns({ table, panel, unread, questions }: Part, { sink, declared }: Cards): void {
  const line = table.header.number;
  declared.renames.noteMet(panel.columns.map(({ name }) => name));
  if (panel.groups.length > 0) {
    for (const text of sink.explain ? describe(panel) : []) sink.explain?.(text, line);
  } else if (questions.length === 0) {
    sink.explain?.('passed over: a table with no column of games', line);
  }
  for (const { column, holds } of questions.length > 0 ? [] : unread) {
    leaveOut(sink, holds === 'other names' ? 'names' : 'other-figures', {
      kind: 'column',
      name: column.name,
      line,
    });
  }
}

/** Plans each table of a grid, reads it as written, checks the whole, and gives the cards its games. */
export function readGrid(grid: Grid, cards: Cards, names: GridNames, around: Label = {}): void {
  if (grid.questions?.length) return cards.report(grid.questions);
  const parts = partsOf(grid, cards, names.own, around);
  const read = parts.filter(({ questions }) => questions.length === 0);
  const entries = read.flatMap((part) => part.entries);
  const overRows = titlesOverRows(cards.sink.keepsRows ? parts : []);
  const odd = oddNames(entries, grid.isList === true);
  const labels = read.flatMap(({ panel, outer }) => [
    outer,
    ...panel.groups.map(({ label }) => label),
  ]);
  const dates = new Set(labels.map(({ date }) => date));
  for (const { context } of entries) dates.add(context.when.date ?? context.titles.date);
  cards.sink.dates?.(
    [...dates].filter((date) => date !== undefined),
    cards.origin.source,
  );

  const [first] = parts;
  if (
    first &&
    names.isAlone &&
    parts.every(({ panel, questions }) => panel.groups.length + questions.length === 0)
  ) {
    const { table, panel } = first;
    const figures = panel.columns.filter((column) => mostly(cellsOf(table, column), isGameSized));
    if (figures.length > 0) return cards.report([headerQuestion(table, panel, names.own, figures)]);
  }
  if (!first) for (const row of grid.rows) if (filledCells(row).length > 0) readTitle(row, cards);
  parts.forEach((part, at) => {
    const { table, panel, items, questions, outer } = part;
    const titles = table === parts[at - 1]?.table ? [] : table.above;
    for (const row of titles) if (filledCells(row).length > 0) readTitle(row, cards);
    cards.close();
    noteColumns(part, cards);
    cards.report(questions);
    if (questions.length > 0) return;
    if (panel.groups.length > 0) {
      const overColumns = onceFor((group: Group) => titlesOverColumns(table, panel, group));
      readPanel(items, panel, outer, {
        ...readingOf(part, grid, names, cards),
        oddNames: odd,
        titlesOver: (row, group) => [...(overRows.get(row) ?? []), ...overColumns(group)],
      });
    } else if (read.some((other) => other.entries.length > 0)) {
      leaveOut(cards.sink, 'no-games', {
        kind: 'table',
        name: filledCells(table.header).join(', '),
        line: table.header.number,
      });
    }
  });
  cards.close();
}
