import type { Draft, Place } from '../../common/diagnostic.js';
import type { Role } from '../../parse/notation/headings.js';
import type { Calendar } from '../../parse/time/calendar.js';
import type { Result } from '../../score/game.js';
import type { Booking } from './booking.js';

/** Where something was written. */
export interface Located {
  readonly source: string;
  readonly place: () => Place;
  /** For a row of the scores or the roster: its cell in a column, and whether its Status says that it is right. */
  readonly placeOf?: Booking['placeOf'];
  readonly isChecked?: boolean;
  /** For a row of the scores. */
  readonly week?: number | undefined;
  readonly date?: string | undefined;
}

/** Its `place` is the value's. */
export interface SettingRow extends Located {
  readonly setting: TypedCell;
  readonly value: string;
  /** A figure or a word after the value, under no heading or in place of the value. */
  readonly beside: TypedCell | undefined;
}

/** A cell as it was typed. */
export interface TypedCell {
  readonly heading: string;
  readonly text: string;
  readonly place: () => Place;
}

type High = 'highGame' | 'highSeries';
type TeamFigure = 'won' | 'lost' | 'unearned' | 'scratchPins' | 'totalPins' | High;

export interface RosterRow extends Located {
  readonly name: string;
  readonly team: string;
  readonly group: string;
  /** Its figures, where it has them. */
  readonly figures: Partial<Record<'entering' | 'games' | 'pins' | 'points' | High, TypedCell>>;
  /** Its filled cells in the columns that are not read. */
  readonly unread: readonly (TypedCell & { readonly isKnown: boolean })[];
}

/** A team's figures from before the first week that is typed. */
export interface CarriedRow extends Located {
  readonly team: string;
  readonly figures: Partial<Record<TeamFigure | 'half', TypedCell>>;
}

/** One bowler's one game, or a row with no score, which may still book a team on a lane. */
export interface LeagueLine extends Booking {
  readonly source: string;
  readonly place: () => Place;
  readonly name: string;
  readonly team: string;
  readonly date: string | undefined;
  readonly week: number | undefined;
  readonly game:
    | undefined
    | {
        readonly result: Result;
        /** The same for the lines of one card. */
        readonly card: number;
        /** Where the file itself numbers its games. */
        readonly number: number | undefined;
      };
}

export interface LeagueInput {
  readonly settings: SettingRow[];
  readonly roster: RosterRow[];
  readonly carried: CarriedRow[];
  /** The weeks that have rows, none of which is counted. */
  readonly weeksOff: ReadonlySet<number>;
  readonly lines: LeagueLine[];
  readonly calendar: Calendar;
}

export type Diagnose = (at: Located, draft: Omit<Draft, 'place'>) => void;

/** The same row, at its cell in one column. */
export function atCell(row: Located, role: Role, ...numbers: number[]): Located {
  return { ...row, place: () => row.placeOf?.(role, ...numbers) ?? row.place() };
}

/** A message about several rows points at the first. The word "checked" on any of them answers it. */
export function atRows(rows: readonly [Located, ...Located[]], role: Role): Located {
  return { ...atCell(rows[0], role), isChecked: rows.some(({ isChecked }) => isChecked) };
}

/** The same row, at one of its figures. */
export function atTyped(row: Located, cell: TypedCell | undefined): Located {
  return { ...row, place: (cell ?? row).place };
}
