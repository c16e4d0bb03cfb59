import type { Draft, Place } from '../../common/diagnostic.js';
import type { Calendar } from '../../parse/guesses/calendar.js';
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

/** What a league's row may say beside its scores. Each is as typed, or `""`. */
export interface Booking {
  readonly team: string;
  readonly lane: string;
  readonly opponent: string;
  readonly average: string;
  readonly handicap: string;
  readonly status: string;
  readonly override: string;
  /** In the row's own cell. */
  readonly typedDate: string;
  /** A cell outside Status that says forfeit or roll-off, or the heading of such a column that is ticked. */
  readonly strayStatus: string;
  /** The team's Baker games. One in a column of its own has that column's number. */
  readonly baker: readonly { readonly number: number | undefined; readonly text: string }[];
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
