import type { Diagnostic } from '../../common/diagnostic.js';
import type { Uncounted } from '../../common/not-counted.js';
import type { Game } from '../../score/game.js';
import type { Line } from '../notation/lines.js';
import type { Occasion } from '../time/occasion.js';
import { becauseOf, type ReasonCode, REASONS } from './reasons.js';
import type { Who } from './written.js';

/** Receives what a reader finds, in reading order. A game comes before its warnings. */
export interface Sink {
  /** `whose` has an item for each of its entries. */
  game(game: Game, whose: readonly Who[]): void;
  diagnostic(diagnostic: Diagnostic): void;
  /** A game, or a player's line, got no score. */
  refused(): void;
  /** For the closing note. */
  notCounted?(item: Uncounted, reason: ReasonCode): void;
  /** All of a table's dates, before its games, since a late one may show how to read the first. */
  dates?(dates: Iterable<string>, source: string): void;
  /** A table's row with no game in it, which may still put a team on a lane. Only a league asks. */
  readonly gameless?: ((who: Who, occasion: Occasion) => void) | undefined;
  /** Whether each entry is to keep its table's row. */
  readonly keepsRows?: boolean | undefined;
  /** How the file, or one line of it, was read. Left out where nobody asks. */
  readonly explain?: ((text: string, line?: number) => void) | undefined;
}

/** What is left out, with the line that it is on. */
export interface Subject extends Pick<Uncounted, 'kind' | 'name'> {
  readonly line?: number;
}

/** The one way out, short of a question, for what has a possible score in it. */
export function leaveOut(
  sink: Pick<Sink, 'explain' | 'notCounted'>,
  reason: ReasonCode,
  { kind, name, line }: Subject,
): void {
  const what = kind === 'line' || kind === 'row' ? '' : ` the ${kind} "${name}"`;
  sink.explain?.(`passed over${what}: ${REASONS[reason]}`, line);
  sink.notCounted?.({ kind, name, because: becauseOf(reason) }, reason);
}

/** Takes a file, or a tab, a line at a time. */
export interface LineReader {
  line(line: Line): void;
  /** `isCutShort` is true when a limit stopped the reading before the end of the file. */
  end(isCutShort: boolean): void;
}
