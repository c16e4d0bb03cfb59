import type { Place } from '../../common/diagnostic.js';
import { onceFor } from '../../common/remember.js';
import { CHECKED } from '../../parse/notation/absences.js';
import {
  type Column,
  nameColumns,
  rolesOf,
  totalColumns,
  withRole,
} from '../../parse/notation/columns.js';
import type { Role } from '../../parse/notation/headings.js';
import { cellAt, nameAt } from '../../parse/notation/row.js';
import type { HeadedRow } from '../../parse/settle/written.js';

/** What a league's row may say beside its scores. Each is as typed, or `""`. */
export interface Booking {
  readonly lane: string;
  readonly opponent: string;
  readonly average: string;
  readonly handicap: string;
  /** Without the word "checked". */
  readonly status: string;
  readonly isChecked: boolean;
  /** Of the row's cell in a column, if there is such a column. */
  readonly placeOf: (role: Role, ...numbers: number[]) => Place | undefined;
  readonly override: string;
  /** In the row's own cell. */
  readonly typedDate: string;
  /** A cell outside Status that says forfeit or roll-off, or the heading of such a column that is ticked. */
  readonly strayStatus: string;
  /** The team's Baker games. One in a column of its own has that column's number. */
  readonly baker: readonly { readonly number: number | undefined; readonly text: string }[];
}

export const NO_BOOKING: Booking = {
  lane: '',
  opponent: '',
  average: '',
  handicap: '',
  status: '',
  isChecked: false,
  placeOf: () => undefined,
  override: '',
  typedDate: '',
  strayStatus: '',
  baker: [],
};

const BAKER_ROW = /^(team )?bakers? games?\b/i;
const TEAM_STATUS = /^(forfeit(ed)?|roll\W?off)\W?$/i;

/** The number in "Baker 2". Such a column is a whole team's game. */
function bakerNumberIn(heading: string): number | undefined {
  return Number(/^baker(?: game)? ?#?(\d+)$/i.exec(heading)?.[1]) || undefined;
}

export function isBaker(label: string): boolean {
  return bakerNumberIn(label) !== undefined || BAKER_ROW.test(label);
}

const leagueColumns = onceFor((columns: readonly Column[]) => {
  const undeclared = columns.filter(({ isDeclared }) => !isDeclared);
  const numbered = withRole(columns, 'game');
  return {
    at: rolesOf(columns),
    names: nameColumns(columns),
    games: numbered.length > 0 ? numbered : totalColumns(columns).slice(0, 1),
    baker: undeclared.filter(({ heading }) => bakerNumberIn(heading)),
    freeText: withRole(undeclared, 'notes', 'unknown', 'other'),
  };
});

function strayStatusIn({ row, columns }: HeadedRow): string {
  for (const { index, heading } of leagueColumns(columns).freeText) {
    const cell = cellAt(row, index);
    if (TEAM_STATUS.test(cell) || /^forfeit|\bforfeited\b/i.test(cell)) return cell;
    if (TEAM_STATUS.test(heading) && !/^(0|no?|false|-|\d\d+)?$/i.test(cell)) return heading;
  }
  return '';
}

/** Baker games stand in columns of their own or, in a row named so, in those of the games. */
function bakerIn({ row, columns }: HeadedRow): Booking['baker'] {
  const { names, games, baker } = leagueColumns(columns);
  return [...baker, ...(BAKER_ROW.test(nameAt(row, names)) ? games : [])]
    .map(({ index, heading }) => ({ number: bakerNumberIn(heading), text: cellAt(row, index) }))
    .filter(({ text }) => text !== '');
}

export function bookingIn(headed: HeadedRow): Booking {
  const { row, columns, lane } = headed;
  const { at, games } = leagueColumns(columns);
  const cell = (role: Role): string => (at[role] === undefined ? '' : nameAt(row, [at[role]]));
  return {
    lane,
    opponent: cell('opponent'),
    average: cell('average'),
    handicap: cell('handicap'),
    status: cell('status').replace(CHECKED, ''),
    isChecked: CHECKED.test(cell('status')),
    placeOf(role, number) {
      const column =
        role === 'game'
          ? (games.find(({ numbers }) => numbers[0] === number) ?? games[0])?.index
          : at[role];
      return column === undefined ? undefined : row.placeOf(column);
    },
    override: cell('points override'),
    typedDate: cell('date'),
    strayStatus: strayStatusIn(headed),
    baker: bakerIn(headed),
  };
}
