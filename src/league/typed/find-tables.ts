import type { Draft } from '../../common/diagnostic.js';
import type { HeldTable } from '../../input/held.js';
import {
  type Column,
  columnsUnder,
  nameColumns,
  rolesOf,
  withRole,
} from '../../parse/notation/columns.js';
import { isCommentLine } from '../../parse/notation/lines.js';
import type { Renames } from '../../parse/notation/renames.js';
import type { Row } from '../../parse/notation/row.js';
import type { Who } from '../../parse/settle/written.js';
import { either, type Occasion, occasionInTitle } from '../../parse/time/occasion.js';
import { groupsOf } from '../../tables/plan/groups.js';
import { carriedDown, contextUnder } from '../../tables/read/rows.js';
import { headingOf } from '../../tables/words/headings.js';
import { isBaker } from './booking.js';
import type { CarriedRow, RosterRow, SettingRow } from './lines.js';
import { carriedRows, enteringColumn, rosterRows, settingRows } from './own-tables.js';

/** A header may have titles above it. */
export const ROWS_TO_SEARCH = 12;
const NAMED_RULES = /(^|[\W_])(rules|settings)$/i;
const NAMED_CARRIED = /(^|[\W_])carried([\W_](in|over|forward))?$/i;
const NAMED_ROSTER = /(^|[\W_])rosters?$/i;

function hasText(row: Row): boolean {
  return row.cells.some(Boolean) && !isCommentLine(row.text);
}

/** A schedule gives teams' lanes or Baker games, or only the weeks' dates. */
function isSchedule(header: readonly Column[]): boolean {
  const columns = header.filter(({ heading }) => heading !== '');
  const at = rolesOf(columns);
  if (String(columns.map(({ role }) => role).sort()) === 'date,week') return true;
  return (
    at.team !== undefined &&
    ((at.lane ?? at.opponent) !== undefined || columns.some(({ heading }) => isBaker(heading))) &&
    columns.every(({ role }) => role !== 'unknown')
  );
}

interface ScheduleRow {
  readonly who: Who;
  readonly occasion: Occasion;
}

/** One of a league's own tables, which hold no games. */
type OwnTable =
  | { readonly kind: 'rules'; readonly rows: SettingRow[] }
  | { readonly kind: 'roster'; readonly rows: RosterRow[] }
  | { readonly kind: 'carried'; readonly rows: CarriedRow[] }
  | { readonly kind: 'schedule'; readonly rows: ScheduleRow[] }
  | { readonly kind: 'not understood'; readonly error: Draft };

const HEADINGS: readonly (readonly [RegExp, string])[] = [
  [NAMED_RULES, 'Setting, Value'],
  [NAMED_ROSTER, 'Bowler, Team, Entering'],
  [NAMED_CARRIED, 'Team, Won, Lost, Scratch pins, Total pins'],
];

/** Such a table is the league's even if it is hidden, or is a report that was renamed. */
export function isNamedAsOwn({ name }: HeldTable): boolean {
  return HEADINGS.some(([pattern]) => pattern.test(name));
}

function scheduleRows(
  { source, name }: HeldTable,
  header: Row,
  columns: readonly Column[],
  rows: readonly Row[],
): ScheduleRow[] {
  const at = rolesOf(columns);
  let context = contextUnder(header);
  return rows.map((row) => {
    context = carriedDown({ ...context, team: '', lane: '' }, row, at);
    const { team, lane, when } = context;
    const headed = { source, row, columns, lane, headings: header.cells, cells: row.cells };
    return {
      occasion: either(when, occasionInTitle(name, false)),
      who: { name: '', team, place: () => row.placeOf(at.team ?? 0), row: headed },
    };
  });
}

function hasGames(columns: readonly Column[]): boolean {
  const headed = columns.map((column) => ({
    ...column,
    ...(column.isDeclared ? {} : headingOf(column.heading)),
    label: {},
  }));
  return groupsOf(headed).length > 0 || withRole(columns, 'frame').length > 1;
}

function underHeader(
  table: HeldTable,
  row: Row,
  columns: readonly Column[],
): OwnTable | 'games' | undefined {
  const { source, name } = table;
  const below = (): Row[] =>
    table.cells().rows.filter((other) => other.number > row.number && hasText(other));
  const setting = row.cells.findIndex(
    (cell, at) => /^(setting|rule)s?$/i.test(cell) && /^values?$/i.test(row.cells[at + 1] ?? ''),
  );
  if (setting >= 0) return { kind: 'rules', rows: settingRows(source, row, below(), setting) };
  // A secretary's own standings have the same columns, so only its name makes a table this one.
  const carried = NAMED_CARRIED.test(name) && carriedRows(source, columns, below);
  if (carried) return { kind: 'carried', rows: carried };
  const hasNames = nameColumns(columns).length > 0;
  const isCarriedRoster =
    hasNames && NAMED_ROSTER.test(name) && withRole(columns, 'game').length === 0;
  if (!isCarriedRoster && hasGames(columns)) return 'games';
  const hasEntering = /^(ent|book)/i.test(enteringColumn(columns)?.heading ?? '');
  if (
    hasNames &&
    (NAMED_ROSTER.test(name) || (hasEntering && withRole(columns, 'week', 'date').length === 0))
  ) {
    return { kind: 'roster', rows: rosterRows(source, columns, below()) };
  }
  return isSchedule(columns)
    ? { kind: 'schedule', rows: scheduleRows(table, row, columns, below()) }
    : undefined;
}

/** Undefined for a table of games, or of anything else. */
export function ownTableIn(table: HeldTable, renames: Renames): OwnTable | undefined {
  const { rows, firstColumn } = table.cells(ROWS_TO_SEARCH);
  for (const row of rows.filter(hasText)) {
    const columns = columnsUnder(row.cells, renames, firstColumn);
    const found = underHeader(table, row, columns);
    if (found === 'games') return undefined;
    if (!found) continue;
    renames.noteMet(columns.map(({ name }) => name));
    return found;
  }
  const [, headings] = HEADINGS.find(([pattern]) => pattern.test(table.name)) ?? [];
  if (headings === undefined) return undefined;
  const message = 'there is no header that says what the columns are';
  return {
    kind: 'not understood',
    error: { code: 'bad-header', message, hint: `Head them "${headings}".` },
  };
}
