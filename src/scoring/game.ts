import type { Player } from './player.js';

/** A score that was recorded without its balls. */
export class TotalOnly {
  /** @internal */
  constructor(
    private readonly name: string,
    private readonly total: number,
  ) {}

  getName(): string {
    return this.name;
  }

  getTotal(): number {
    return this.total;
  }
}

/** One line of a score card. */
export type Entry = Player | TotalOnly;

/** The players who bowled together: one card. */
export interface Game {
  /** The file it was read from. */
  readonly source: string;
  /** The file's own game number, else the game's position in the file. */
  readonly number: number;
  /** As the file or its path wrote it. */
  readonly date: string | undefined;
  readonly players: readonly Entry[];
  /** For each player, what was assumed in reading the game, or `""`. */
  readonly notes: readonly string[];
  /** Whether a refused line is missing from the card, so that its winner is not known. */
  readonly hasRefusedPlayer: boolean;
}

export function statusOf(entry: Entry): 'complete' | 'unfinished' | 'total-only' {
  if (entry instanceof TotalOnly) return 'total-only';
  return entry.getTotal() === undefined ? 'unfinished' : 'complete';
}

/** Those with the top score. Nobody wins alone, or before everyone has finished. */
export function winnersOf(entries: readonly Entry[]): Entry[] {
  let top = 0;
  for (const entry of entries) top = Math.max(top, entry.getTotal() ?? Infinity);
  return entries.length < 2 ? [] : entries.filter((entry) => entry.getTotal() === top);
}

/** What the frame adds to the running total, or undefined while it is pending. */
export function ownScore(player: Player, frame: number): number | undefined {
  const running = player.getScore(frame);
  return running === undefined || frame === 1
    ? running
    : running - (player.getScore(frame - 1) ?? 0);
}
