import type { Draft, Place } from '../../common/diagnostic.js';
import type { Booking } from '../../parse/settle/written.js';
import type { Calendar } from '../../parse/time/calendar.js';
import type { Result } from '../../score/game.js';

/** Where something was written. */
export interface Located {
  readonly source: string;
  readonly place: () => Place;
}

export interface SettingRow extends Located {
  readonly setting: string;
  readonly value: string;
  /** A figure or a word after the value, under no heading or in place of the value. */
  readonly beside: string;
}

export interface RosterRow extends Located {
  readonly name: string;
  readonly team: string;
  readonly entering: string;
  /** The cells that have no heading. */
  readonly strays: readonly string[];
  /** The row's other cells, by heading, where no column is known or taken for the entering averages. */
  readonly unread: readonly (readonly [heading: string, cell: string])[];
  /** The heading of a column that was only taken for the entering averages. */
  readonly assumed: string | undefined;
}

/** One bowler's one game, or a row with no score, which may still book a team on a lane. */
export interface LeagueLine extends Located, Booking {
  readonly name: string;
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
  readonly lines: LeagueLine[];
  readonly calendar: Calendar;
}

export type Diagnose = (at: Located, draft: Omit<Draft, 'place'>) => void;
