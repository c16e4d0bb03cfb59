import { type Draft, KINDS } from '../../common/diagnostic.js';
import { personKey } from '../../common/names.js';
import { type Entry, type Game, withEntries } from '../../score/game.js';
import type { ScoringNote } from '../notation/scorings.js';
import type { Occasion } from '../time/occasion.js';
import { fileNameOf } from './origin.js';
import type { Settled } from './settle.js';
import type { Who } from './written.js';

/** What a line says about the card it belongs on. */
export interface Heading extends Occasion {
  readonly scoring?: ScoringNote | undefined;
  /** The file's own game number, as written. */
  readonly game?: string;
  /** An export says which file each game came from, and whether its card lost a line. */
  readonly source?: string;
  readonly hasRefusedPlayer?: boolean;
  /** Where the file itself shows which lines share a card, the line's place on it, from 1. */
  readonly position?: number | undefined;
}

/** What a question about a line concerns. With no date or week, its file stands for its occasion. */
export function subjectOf(
  { name, figures, place }: Who,
  { date, week, game }: Heading,
  source: string,
): string {
  return [
    personKey(name),
    date ?? week ?? fileNameOf(source),
    game,
    figures?.() ?? place().text,
  ].join();
}

export interface CardLine extends Settled {
  readonly who: Who;
  readonly number: number | undefined;
}

/** An entry's notes: those from an export, and its warnings. An unfinished game shows in the status instead. */
function notesOf(carried: string | undefined, warnings: readonly Draft[]): string {
  if (warnings.length === 0) return carried ?? '';
  const found = warnings
    .filter(({ code }) => code !== 'unfinished-game' && KINDS[code] === 'warning')
    .map(({ message }) => message);
  return [...new Set([carried, found.join('; ')])].filter(Boolean).join('; ');
}

export function entryOn({ who, diagnostics }: CardLine, result: Entry['result']): Entry {
  const entry = { name: who.name, team: who.team, notes: notesOf(who.notes, diagnostics), result };
  const mismatch = diagnostics.find(({ code }) => code === 'total-mismatch')?.message;
  if (!who.row && !who.section && !mismatch) return entry;
  // These are not enumerable, so that one game read from two files still compares equal.
  return Object.defineProperties(entry, {
    row: { value: who.row },
    section: { value: who.section },
    mismatch: { value: mismatch },
  });
}

/** Where a card stands in its file. */
export interface CardPlace {
  readonly source: string;
  /** The number of its column, in a row of several games. */
  readonly column: number | undefined;
  readonly position: number;
  readonly hasRefusedPlayer: boolean;
  readonly isWeekInSource: boolean;
}

export function gameUnder(heading: Heading, entries: readonly Entry[], place: CardPlace): Game {
  const written = heading.game && /^\D*(\d{1,9})(\.0+)?$/.exec(heading.game)?.[1];
  const own = place.column ?? (written ? Number(written) : undefined);
  const { players, notes } = withEntries(entries);
  return {
    source: place.source,
    number: own ?? place.position,
    date: heading.date,
    week: heading.week,
    players,
    notes,
    hasRefusedPlayer: place.hasRefusedPlayer || heading.hasRefusedPlayer === true,
    // An export does not say whether its numbers were the first file's own.
    isNumbered: own !== undefined && heading.source === undefined,
    isWeekInSource: place.isWeekInSource,
    entries,
  };
}
