import {
  type Diagnostic,
  type Problem,
  SEVERITIES,
  toDiagnostic,
} from '../diagnostics/diagnostic.js';
import type { Game } from '../scoring/game.js';

/** Receives what a reader finds, in reading order. A game comes before its warnings. */
export interface Sink {
  game(game: Game): void;
  diagnostic(diagnostic: Diagnostic): void;
  /** A game, or a player's line, got no score. */
  refused(): void;
}

const ISO_DATE = /(?<!\d)\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?!\d)/g;

/** The file being read: its name, and the way out for its games and problems. */
export class Source {
  /** The last YYYY-MM-DD in the path. */
  readonly date: string | undefined;
  /** Whether anything like a game was met, scored or not. */
  hasContent: boolean = false;
  /** Set by a problem that the reading cannot get past. */
  isStopped: boolean = false;
  private gamesMet: number = 0;

  constructor(
    readonly name: string,
    private readonly sink: Sink,
    private readonly strict: boolean,
  ) {
    this.date = name.match(ISO_DATE)?.at(-1);
  }

  /** The name of a player whom the file does not name. */
  get defaultPlayerName(): string {
    return this.name.replace(/^.*[/\\]/s, '').replace(/(?<=.)\.\w+$/, '');
  }

  /** A refused game keeps its position, so that mending it renumbers nothing. */
  nextGameNumber(): number {
    return ++this.gamesMet;
  }

  /** Whether a game with these problems is still scored. */
  accepts(problems: readonly Problem[]): boolean {
    return problems.every(({ code }) => !this.strict && SEVERITIES[code] === 'warning');
  }

  score(game: Game): void {
    this.hasContent = true;
    this.sink.game(game);
  }

  report(problems: readonly Problem[]): void {
    for (const problem of problems) {
      this.hasContent = true;
      this.sink.diagnostic(toDiagnostic(problem, this.name, this.strict));
    }
  }

  refuse(problems: readonly Problem[]): void {
    this.sink.refused();
    this.report(problems);
  }

  stop(problem: Problem): void {
    this.isStopped = true;
    this.report([problem]);
  }
}

/** The `notes` of a scored game: what was assumed. That it is unfinished shows in its status. */
export function notesOf(warnings: readonly Problem[]): string {
  if (warnings.length === 0) return '';
  const repairs = warnings.filter(({ code }) => code !== 'unfinished-game');
  return repairs.map(({ message }) => message).join('; ');
}
