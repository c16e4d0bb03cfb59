import type { Problem } from '../diagnostics/diagnostic.js';
import type { Entry } from '../scoring/game.js';
import { nameKey } from '../text/names.js';
import type { Outcome } from './entry.js';
import { MAX_PLAYERS } from './limits.js';
import { notesOf, type Source } from './source.js';

/** What a line says about the card it belongs on. */
export interface Heading {
  readonly source: string;
  readonly date: string | undefined;
  /** The file's own game number, as written, or `""`. */
  readonly game: string;
}

/** One player's game. A league recap's row has several, each with its `column`. */
export interface Result extends Outcome {
  readonly column?: number;
  /** Notes that an export carries from the first reading. */
  readonly notes?: string;
}

interface OpenGame {
  players: Entry[];
  notes: string[];
  hasRefusedPlayer: boolean;
}

/** Groups formats that have a player a line: neighbouring lines share a card. */
export class Cards {
  /** Of the card that is open. */
  private heading: Heading | undefined;
  private names: Set<string> = new Set();
  private games: Map<number | undefined, OpenGame> = new Map();
  /** A refused line with no known player might belong to any game of the card. */
  private hasUnknownLine: boolean = false;
  /** Held so that they follow their card, in line order. */
  private problems: Problem[] = [];

  constructor(private readonly source: Source) {}

  add(heading: Heading, name: string, results: readonly Result[]): void {
    const key = nameKey(name);
    const open = this.heading;
    const isSameCard =
      open?.source === heading.source && open.date === heading.date && open.game === heading.game;
    if (open && (!isSameCard || this.names.has(key) || this.names.size === MAX_PLAYERS)) {
      this.close();
    }
    this.heading = heading;
    this.names.add(key);

    for (const { entry, problems, column, notes } of results) {
      const game = this.games.get(column) ?? { players: [], notes: [], hasRefusedPlayer: false };
      this.games.set(column, game);
      if (entry && this.source.accepts(problems)) {
        game.players.push(entry);
        game.notes.push([...new Set([notes, notesOf(problems)])].filter(Boolean).join('; '));
      } else {
        game.hasRefusedPlayer = true;
        this.source.refuse([]);
      }
      this.hold(problems);
    }
  }

  /** Refuses a line whose cells cannot be trusted. It counts against the open card, or the next. */
  refuseLine(problem: Problem): void {
    this.hasUnknownLine = true;
    this.source.refuse([]);
    this.hold([problem]);
  }

  close(): void {
    if (this.heading) this.scoreGames(this.heading);
    else if (this.hasUnknownLine) this.source.nextGameNumber();
    else return;
    this.source.report(this.problems);
    this.heading = undefined;
    this.hasUnknownLine = false;
    this.names = new Set();
    this.games = new Map();
    this.problems = [];
  }

  private hold(problems: readonly Problem[]): void {
    if (this.problems.push(...problems) > 100) this.source.report(this.problems.splice(0));
  }

  private scoreGames({ source, date, game: written }: Heading): void {
    const ownNumber = /^\D*(\d{1,9})(\.0+)?$/.exec(written)?.[1];
    for (const [column, game] of [...this.games].sort(([a = 0], [b = 0]) => a - b)) {
      const position = this.source.nextGameNumber();
      const number = column ?? Number(ownNumber ?? position);
      game.hasRefusedPlayer ||= this.hasUnknownLine;
      if (game.players.length > 0) this.source.score({ source, number, date, ...game });
    }
  }
}
