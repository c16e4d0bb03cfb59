import { groupBy, mostly } from '../../common/groups.js';
import { withRole } from '../../parse/notation/columns.js';
import { parseDate } from '../../parse/notation/dates.js';
import type { Role } from '../../parse/notation/headings.js';
import { isSummary } from '../../parse/notation/labels.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { isFigure, isGameSized } from '../words/cells.js';
import { cellsOf, type LabelledColumn } from './columns.js';
import type { Table } from './cut.js';
import { hasBalls, type Panel } from './plan.js';

/** A column that the plan does not account for, and what it may hold. The last two are only noted. */
export interface Unread {
  readonly column: LabelledColumn;
  readonly holds: 'games' | 'bowlers' | 'dates' | 'kinds of row' | 'other figures' | 'other names';
}

const TEN_FRAMES = /^([\dx/-]{1,3} ){9}/i;
const THREE_GAMES = /^\d{2,3}([ ,;/-]+\d{3}){2}(?!\d)/;
const KIND_OF_ROW = /^(handicap|hdcp|total|series|average|baker)$/i;
const PARTS_OF_GAME: readonly Role[] = ['ball', 'roll', 'frame'];
const OF_EACH_ROW: readonly Role[] = [
  'date',
  'week',
  'game number',
  'team',
  'absent',
  'present',
  'status',
  'scoring',
];

/** Whether its heading says that it holds no games, whatever its figures look like. */
function isExplained(
  { role, heading }: LabelledColumn,
  cells: readonly string[],
  panel: Panel,
): boolean {
  switch (role) {
    case 'score':
      return panel.columns.some((column) => column.isDeclared && column.role === 'score');
    case 'unknown':
    case 'game':
    case 'marks':
      return false;
    case 'game number':
      return !/^(game|gm)$/i.test(heading) || !cells.every(isGameSized);
    case 'running total':
      return hasBalls(panel);
    default:
      // Among bowlers' names, "Max" and "Best" may be two more.
      return !hasBowlersAcross(panel) || isSummary(heading);
  }
}

function hasBowlersAcross({ names, groups }: Panel): boolean {
  return names.length === 0 && groups.length > 0 && groups.every(({ label }) => label.bowler);
}

function couldHoldGames(column: LabelledColumn, cells: readonly string[], panel: Panel): boolean {
  if (PARTS_OF_GAME.includes(column.role) && panel.groups.length === 0) return true;
  if (column.role === 'marks' && hasBalls(panel)) return false;
  if (mostly(cells, (cell) => THREE_GAMES.test(cell))) return true;
  return (
    mostly(cells, (cell) => isGameSized(cell) || TEN_FRAMES.test(cell)) &&
    !isExplained(column, cells, panel)
  );
}

export function isWord(cell: string): boolean {
  return /^\p{L}{2}|^\p{Lo}/u.test(cell) && !/^(true|false|yes|no|http.*)$/i.test(cell);
}

export function isDate(cell: string): boolean {
  return parseTotal(cell) === undefined && !!parseDate(cell);
}

function holdsOf(
  column: LabelledColumn,
  cells: readonly string[],
  panel: Panel,
): Unread['holds'] | undefined {
  const { role, heading, index, isDeclared } = column;
  if (isDeclared || cells.length === 0 || heading === '#') return undefined;
  if (couldHoldGames(column, cells, panel)) return 'games';
  if (panel.groups.length === 0 || (OF_EACH_ROW.includes(role) && panel.at[role] === index)) {
    return undefined;
  }
  const isVaried = cells.some((cell) => cell !== cells[0]);
  const hasWords = mostly(cells, isWord);
  const hasOwner = panel.names.length > 0 || hasBowlersAcross(panel);
  const mayNameThem =
    role === 'player id' || role === 'id' || (role === 'unknown' && heading !== '' && hasWords);
  // One word all the way down may be a place, unless it stands first, as names do.
  const standsFirst = role === 'unknown' && column === panel.columns[0];
  if (!hasOwner && (isVaried || standsFirst) && mayNameThem) return 'bowlers';
  const isFreeText = role === 'other' || role === 'unknown';
  if (isFreeText && hasOwner && isVaried && cells.some((cell) => KIND_OF_ROW.test(cell))) {
    return 'kinds of row';
  }
  const isUndated = panel.at.date === undefined && panel.at.week === undefined;
  if (isUndated && role === 'unknown' && mostly(cells, isDate)) return 'dates';
  if (hasWords && (role === 'name' || /bowler|player|^sub/i.test(heading))) return 'other names';
  return cells.some(isGameSized) || (role === 'unknown' && cells.some(isFigure))
    ? 'other figures'
    : undefined;
}

/** Columns for a game that an earlier column has already, where no date, week or name tells them apart. */
function repeatedGames({ columns, names, played }: Panel): LabelledColumn[] {
  const read = new Set(played);
  const games = withRole(columns, 'game').filter(({ index }) => read.has(index));
  const keyOf = ({ numbers, label }: LabelledColumn): string =>
    [numbers, label.date, label.week, label.bowler, names.length > 0 && label.section].join();
  return [...groupBy(games, keyOf).values()]
    .flatMap((same) => same.slice(1))
    .filter(
      ({ isDeclared, numbers, label }) => !isDeclared && (numbers.length > 0 || label.bowler),
    );
}

/** Accounts for every column that the plan does not read. */
export function unreadColumns(table: Table, panel: Panel): Unread[] {
  const { columns, names, played, groups } = panel;
  const checked = groups.flatMap(({ games, sums }) => [
    ...sums,
    ...games.flatMap((game) =>
      game.kind === 'total' ? [] : [...game.runningTotals, ...game.splits.flat()],
    ),
  ]);
  const read = new Set([...played, ...names, ...checked]);
  const unread = columns.flatMap((column) => {
    const holds = read.has(column.index)
      ? undefined
      : holdsOf(column, cellsOf(table, column), panel);
    return holds ? { column, holds } : [];
  });
  const repeated = repeatedGames(panel).map((column): Unread => ({ column, holds: 'games' }));
  return [...unread, ...repeated].sort((a, b) => a.column.index - b.column.index);
}
