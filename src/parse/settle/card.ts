import { type Draft, KINDS } from '../../common/diagnostic.js';
import { groupBy } from '../../common/groups.js';
import { type Entry, withEntries } from '../../score/game.js';
import type { Occasion } from '../time/occasion.js';
import type { Settled } from './settle.js';
import type { Source } from './source.js';
import type { Who } from './written.js';

/** What a line says about the card it belongs on. */
export interface Heading extends Occasion {
  /** The file's own game number, as written. */
  readonly game?: string;
  /** An export says which file each game came from, and whether its card lost a line. */
  readonly source?: string;
  readonly hasRefusedPlayer?: boolean;
  /** Where the file itself shows which lines share a card, the line's place on it, from 1. */
  readonly position?: number | undefined;
}

export interface CardLine extends Settled {
  readonly who: Who;
  readonly number: number | undefined;
}

/** The lines that were gathered under one heading. */
interface Card {
  readonly heading: Heading;
  readonly lines: readonly CardLine[];
  readonly hasUnknownLine: boolean;
}

/** What was assumed. That a game is unfinished shows in its status. */
function notesOf(carried: string | undefined, warnings: readonly Draft[]): string {
  if (warnings.length === 0) return carried ?? '';
  const found = warnings
    .filter(({ code }) => code !== 'unfinished-game' && KINDS[code] === 'warning')
    .map(({ message }) => message);
  return [...new Set([carried, found.join('; ')])].filter(Boolean).join('; ');
}

function scoreGame(
  source: Source,
  { heading, hasUnknownLine }: Card,
  lines: readonly CardLine[],
): void {
  const entries: Entry[] = [];
  const whose: Who[] = [];
  for (const { who, result, diagnostics } of lines) {
    if (result && source.accepts(diagnostics)) {
      const entry = {
        name: who.name,
        team: who.team,
        notes: notesOf(who.notes, diagnostics),
        result,
      };
      // Where a game was written is no part of it, so two that are the same compare equal.
      entries.push(who.row ? Object.defineProperty(entry, 'row', { value: who.row }) : entry);
      whose.push(who);
    } else source.countRefusal();
  }
  const position = source.nextGameNumber();
  if (entries.length === 0) return;
  const written = heading.game && /^\D*(\d{1,9})(\.0+)?$/.exec(heading.game)?.[1];
  const own = lines[0]?.number ?? (written ? Number(written) : undefined);
  const { players, notes } = withEntries(entries);
  const origin = heading.source ?? source.name;
  source.score(
    {
      source: origin,
      number: own ?? position,
      date: heading.date,
      week: heading.week,
      players,
      notes,
      hasRefusedPlayer:
        hasUnknownLine || heading.hasRefusedPlayer === true || entries.length < lines.length,
      // An export does not say whether its numbers were the first file's own.
      isNumbered: own !== undefined && heading.source === undefined,
      isWeekInSource: heading.week !== undefined && source.isWeekIn(origin, heading.week),
      entries,
    },
    whose,
  );
}

/** A row of three totals is on one card, and in three games. */
export function scoreCard(source: Source, card: Card): void {
  const { lines } = card;
  if (lines.every(({ number }) => number === undefined)) return scoreGame(source, card, lines);
  const games = groupBy(lines, ({ number }) => number);
  for (const [, game] of [...games].sort(([a = 0], [b = 0]) => a - b)) {
    scoreGame(source, card, game);
  }
}
