import { Player } from './player.js';
import type { Scoring } from './rules.js';
import { TRADITIONAL } from './scorings.js';

/** A score that was recorded without its balls. */
export class TotalOnly {
  /** @internal */
  constructor(
    private readonly name: string,
    private readonly total: number,
    private readonly scoring: Scoring = TRADITIONAL,
  ) {}

  getScoring(): Scoring {
    return this.scoring;
  }

  getName(): string {
    return this.name;
  }

  getTotal(): number {
    return this.total;
  }
}

/** Someone who bowled, with or without the balls. */
export type Scored = Player | TotalOnly;

export const ABSENCES = ['absent', 'vacant', 'injured', 'pacer'] as const;

/** A place in the line-up that is no game bowled. A league may write a score in for it. */
export interface NotBowled {
  readonly kind: 'not-bowled';
  readonly absence: (typeof ABSENCES)[number];
  readonly standIn: number | undefined;
}

export type Result =
  | { readonly kind: 'bowled'; readonly player: Player }
  | { readonly kind: 'total-only'; readonly player: TotalOnly }
  | NotBowled;

/** One line of a score card. */
export interface Entry {
  readonly name: string;
  readonly team: string | undefined;
  /** What was assumed in reading it, or `""`. */
  readonly notes: string;
  readonly result: Result;
  /** The row of a table that it was read from. */
  readonly row?: TableRow | undefined;
  /** The title that it stood under in a table, such as "Varsity". */
  readonly section?: string | undefined;
  /** How a total that was recorded beside its balls differs from them. */
  readonly mismatch?: string | undefined;
}

export interface TableRow {
  /** Every label over it, such as Varsity or Practice. */
  readonly titles?: readonly string[];
  readonly headings: readonly string[];
  readonly cells: readonly string[];
}

/** Those who bowled together: one card. */
export interface Game {
  /** The file it was read from. */
  readonly source: string;
  /** The file's own game number, else the game's position in the file. */
  readonly number: number;
  /** As the file or its path wrote it. */
  readonly date: string | undefined;
  readonly week?: number | undefined;
  readonly players: readonly Scored[];
  /** For each player, what was assumed in reading the game, or `""`. */
  readonly notes: readonly string[];
  /** Whether a refused line is missing from the card, so that its winner is not known. */
  readonly hasRefusedPlayer: boolean;
  /** @internal The date as YYYY-MM-DD, where it is understood. */
  readonly day?: string | undefined;
  /** @internal Whether `number` is the file's own. */
  readonly isNumbered?: boolean;
  /** @internal Whether the name of its source says its week already. */
  readonly isWeekInSource?: boolean;
  /** @internal Read it through `entriesOf`. */
  readonly entries?: readonly Entry[];
}

export function entryOf(player: Scored, notes: string = ''): Entry {
  const result: Result =
    player instanceof Player ? { kind: 'bowled', player } : { kind: 'total-only', player };
  return { name: player.getName(), team: undefined, notes, result };
}

/** A card of these players, for `standings` and `writeGames`. */
export function gameOf(
  players: readonly Scored[],
  {
    source = 'game',
    number = 1,
    date,
    week,
  }: Partial<Pick<Game, 'source' | 'number' | 'date' | 'week'>> = {},
): Game {
  const notes = players.map(() => '');
  return { source, number, date, week, players: [...players], notes, hasRefusedPlayer: false };
}

/** @internal The fields of a game that its entries decide. */
export function withEntries(
  entries: readonly Entry[],
): Pick<Game, 'players' | 'notes' | 'entries'> {
  const players: Scored[] = [];
  const notes: string[] = [];
  for (const entry of entries) {
    if (entry.result.kind === 'not-bowled') continue;
    players.push(entry.result.player);
    notes.push(entry.notes);
  }
  return { players, notes, entries };
}

/** @internal A game that a program built has only its `players` and `notes`. */
export function entriesOf({ players, notes, entries }: Game): readonly Entry[] {
  return entries ?? players.map((player, index) => entryOf(player, notes[index]));
}

/** That of its first player. A card that was read has only one. */
export function scoringIn({ players }: Pick<Game, 'players'>): Scoring {
  return players[0]?.getScoring() ?? TRADITIONAL;
}

export function statusOf(result: Result): string {
  switch (result.kind) {
    case 'bowled':
      return result.player.getTotal() === undefined ? 'unfinished' : 'complete';
    case 'total-only':
      return 'total-only';
    case 'not-bowled':
      return result.absence;
  }
}

/** Undefined for a game that is unfinished or was not bowled. */
export function totalOf(result: Result): number | undefined {
  return result.kind === 'not-bowled' ? undefined : result.player.getTotal();
}

/** The player, where there are balls. */
export function bowlerOf(result: Result): Player | undefined {
  return result.kind === 'bowled' ? result.player : undefined;
}

/** Those with the top score. Nobody wins alone, or before everyone has finished. */
export function winnersOf(entries: readonly Entry[]): Entry[] {
  const rivals = entries.filter(({ result }) => result.kind !== 'not-bowled');
  let top = 0;
  for (const { result } of rivals) top = Math.max(top, totalOf(result) ?? Infinity);
  return rivals.length < 2 ? [] : rivals.filter(({ result }) => totalOf(result) === top);
}

/** What the frame adds to the running total, or undefined while it is pending. */
export function ownScore(player: Player, frame: number): number | undefined {
  const running = player.getScore(frame);
  return running === undefined || frame === 1
    ? running
    : running - (player.getScore(frame - 1) ?? 0);
}
