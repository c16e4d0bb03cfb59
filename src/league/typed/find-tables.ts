import type { Draft } from '../../common/diagnostic.js';
import type { HeldTable } from '../../parse/held.js';
import { Header } from '../../parse/notation/header.js';
import { isCommentLine } from '../../parse/notation/lines.js';
import type { Renames } from '../../parse/notation/renames.js';
import type { Row } from '../../parse/notation/row.js';
import type { BookedRow } from '../../parse/settle/written.js';
import { bookingReader, isBaker } from '../../parse/table/bookings.js';
import { fitPanels } from '../../parse/table/panels.js';
import { Occasions } from '../../parse/table/when.js';
import { Names } from '../../parse/table/who.js';
import { either, occasionInTitle } from '../../parse/time/occasion.js';
import type { CarriedRow, RosterRow, SettingRow } from './lines.js';
import { carriedRows, enteringColumn, rosterRows, settingRows } from './own-tables.js';

/** Titles above a header. */
export const ROWS_TO_SEARCH = 12;
const NAMED_RULES = /(^|[\W_])(rules|settings)$/i;
const NAMED_CARRIED = /(^|[\W_])carried([\W_](in|over|forward))?$/i;
const NAMED_ROSTER = /(^|[\W_])rosters?$/i;

function hasText(row: Row): boolean {
  return row.cells.some(Boolean) && !isCommentLine(row.text);
}

/** Teams' lanes or Baker games, or only the weeks' dates. */
function isSchedule(header: Header): boolean {
  const columns = header.columns.filter(({ heading }) => heading !== '');
  if (String(columns.map(({ role }) => role).sort()) === 'date,week') return true;
  return (
    header.has('team') &&
    (header.has('lane', 'opponent') || columns.some(({ heading }) => isBaker(heading))) &&
    columns.every(({ role, heading }) => role !== 'unknown' || isBaker(heading))
  );
}

/** One of a league's own tables, which hold no games. */
type OwnTable =
  | { readonly kind: 'rules'; readonly rows: SettingRow[] }
  | { readonly kind: 'roster'; readonly rows: RosterRow[] }
  | { readonly kind: 'carried'; readonly rows: CarriedRow[] }
  | { readonly kind: 'schedule'; readonly rows: BookedRow[] }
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
  header: Header,
  rows: readonly Row[],
): BookedRow[] {
  const [occasions, bookingIn] = [new Occasions(header), bookingReader(header, source)];
  return rows.map((row) => ({
    ...either(occasions.read(row), occasionInTitle(name, false)),
    who: {
      name: '',
      place: () => row.placeOf(header.find('team') ?? 0),
      booking: bookingIn(row, true, ''),
    },
  }));
}

function underHeader(table: HeldTable, row: Row, renames: Renames): OwnTable | 'games' | undefined {
  const { source, name } = table;
  const below = (): Row[] =>
    table.rows().filter((other) => other.number > row.number && hasText(other));
  const setting = row.cells.findIndex(
    (cell, at) => /^(setting|rule)s?$/i.test(cell) && /^values?$/i.test(row.cells[at + 1] ?? ''),
  );
  if (setting >= 0) return { kind: 'rules', rows: settingRows(source, row, below(), setting) };
  const header = new Header(renames.lettered(row.cells), renames);
  // A secretary's own standings have the same columns, so only its name makes a table this one.
  const carried = NAMED_CARRIED.test(name) && carriedRows(source, header, below);
  if (carried) return { kind: 'carried', rows: carried };
  const hasNames = new Names(header).hasColumn;
  const isCarriedRoster = hasNames && NAMED_ROSTER.test(name) && header.all('game').length === 0;
  if (!isCarriedRoster && fitPanels(row.cells, [], renames)?.[0]?.fit.layout.figures.length) {
    return 'games';
  }
  const hasEntering = /^(ent|book)/i.test(enteringColumn(header)?.heading ?? '');
  if (hasNames && (NAMED_ROSTER.test(name) || (hasEntering && !header.has('week', 'date')))) {
    return { kind: 'roster', rows: rosterRows(source, header, below()) };
  }
  return isSchedule(header)
    ? { kind: 'schedule', rows: scheduleRows(table, header, below()) }
    : undefined;
}

/** Undefined for a table of games, or of anything else. */
export function ownTableIn(table: HeldTable, renames: Renames): OwnTable | undefined {
  for (const row of table.rows(ROWS_TO_SEARCH).filter(hasText)) {
    const found = underHeader(table, row, renames);
    if (found === 'games') return undefined;
    if (!found) continue;
    renames.noteMet(renames.lettered(row.cells));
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
