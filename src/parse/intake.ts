import { type Diagnostic, type Draft, toDiagnostic } from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import { count } from '../common/words.js';
import type { Game } from '../score/game.js';
import { isInPeriod, type Period } from './period.js';
import type { FileOptions } from './router.js';
import type { Sink } from './settle/source.js';
import type { Who } from './settle/written.js';
import { whyPassedOver } from './tabs.js';

/** How every file of a run is read. */
export type RunOptions = Omit<FileOptions, 'source' | 'refuseExports'> & Period;

/** What a job does with what is read. */
export interface Job {
  /** `file` is the one that was read, which for an export is not the game's source. */
  readonly game?: (game: Game, file: string, whose: readonly Who[]) => void;
  /** Why the job cannot use a game, if it cannot. */
  readonly refusalOf?: ((game: Game) => Draft | undefined) | undefined;
  readonly row?: Sink['row'];
}

/** Who is told how the reading goes. */
export interface Listener {
  diagnostic(diagnostic: Diagnostic): void;
  note(source: string, text: string): void;
  /** After all that there is to say of a file. */
  endFile?(source: string): void;
  readonly explain?: ((source: string, text: string, line?: number) => void) | undefined;
}

/** One file's way in. */
export interface Inlet {
  readonly sink: Sink;
  /** Returns false for a file that was passed over. */
  end(isCutShort: boolean): boolean;
}

/** Takes in the games of a run's files, and counts what was scored and what was left out. */
export class Intake {
  files: number = 0;
  games: number = 0;
  scores: number = 0;
  refused: number = 0;
  hasOtherDates: boolean = false;

  constructor(
    private readonly options: RunOptions,
    private readonly job: Job,
    private readonly listener: Listener,
    readonly leftOut: LeftOut = new LeftOut(),
  ) {}

  /** A file that was only found in a folder may be a report, or hold no games. */
  optionsFor(source: string, isNamed: boolean): FileOptions {
    const { from, strict, renames } = this.options;
    return { source, from, strict, renames, refuseExports: !isNamed };
  }

  open(source: string, isNamed: boolean): Inlet {
    const { listener, leftOut, refused } = this;
    const { explain } = listener;
    let [isCounted, hasError] = [true, false];
    const diagnostic = (found: Diagnostic): void => {
      const reason = isNamed ? undefined : whyPassedOver(found);
      if (found.code === 'passed-over') leftOut.add('doubtful', source);
      if (reason === undefined) {
        hasError ||= found.severity === 'error';
        return listener.diagnostic(found);
      }
      isCounted = false;
      listener.note(found.source, `passed over: ${reason}`);
    };
    return {
      sink: {
        diagnostic,
        game: (game, whose) => this.take(game, source, whose),
        refused: () => this.refused++,
        row: this.job.row,
        note: (tab, text) => listener.note(tab, text),
        explain: explain && ((text, line) => explain(source, text, line)),
      },
      end: (isCutShort) => {
        leftOut.add('refused', source, this.refused - refused);
        if (hasError && (isCutShort || this.refused === refused)) leftOut.add('unread', source);
        listener.endFile?.(source);
        if (isCounted) this.files++;
        return isCounted;
      },
    };
  }

  /** After the last file. */
  end(): void {
    const { listener } = this;
    for (const heading of this.options.renames?.unmet.values() ?? []) {
      listener.note('bowl-card', `no file has the column "${heading}" that --column names`);
    }
    for (const [file, games] of this.leftOut.of('undated')) {
      const remedy = 'Write dates as 2026-03-05, in the file or in its name';
      listener.note(file, `${count(games, 'game')} left out, with no date to choose by. ${remedy}`);
    }
  }

  private take(game: Game, file: string, whose: readonly Who[]): void {
    const isInside = isInPeriod(game, this.options);
    if (isInside === undefined) this.leftOut.add('undated', file);
    this.hasOtherDates ||= !isInside;
    if (!isInside) return;
    const refusal = this.job.refusalOf?.(game);
    if (refusal) {
      this.refused++;
      return this.listener.diagnostic(toDiagnostic(refusal, file, false));
    }
    this.games++;
    this.scores += game.players.length;
    this.job.game?.(game, file, whose);
  }
}
