import { type Diagnostic, type Draft, toDiagnostic } from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import type { Uncounted } from '../common/not-counted.js';
import { count } from '../common/words.js';
import type { Game } from '../score/game.js';
import type { Scoring } from '../score/rules.js';
import { Calendar } from './guesses/calendar.js';
import { leaveOut, type Witness } from './guesses/leave-out.js';
import { isNoSurprise, whyPassedOver } from './guesses/passed-over.js';
import type { ReasonCode } from './guesses/reasons.js';
import { isAllTime, isInPeriod, type Period } from './period.js';
import type { FileOptions } from './router.js';
import type { Sink } from './settle/source.js';
import type { Who } from './settle/written.js';

/** How every file of a run is read. */
export type RunOptions = Omit<FileOptions, 'source' | 'refuseExports'> & Period;

/** What a job does with what is read. */
export interface Job {
  /** `file` is the one that was read, which for an export is not the game's source. */
  readonly game?: (game: Game, file: string, whose: readonly Who[]) => void;
  /** Why the job cannot use a game, if it cannot. */
  readonly refusalOf?: ((game: Game) => Draft | undefined) | undefined;
  readonly row?: Sink['row'];
  /** The scoring that the job's own tables name, once it has taken them. */
  readonly scoring?: Scoring | undefined;
  /** Whether the job uses what is no game, as a league does a handicap. */
  readonly uses?: ((item: Uncounted, reason: ReasonCode) => boolean) | undefined;
}

/** Who is told how the reading goes. */
export interface Listener {
  diagnostic(diagnostic: Diagnostic): void;
  note?(source: string, text: string): void;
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
  readonly calendar: Calendar;

  constructor(
    private readonly options: RunOptions,
    private readonly job: Job,
    private readonly listener: Listener,
    readonly leftOut: LeftOut = new LeftOut(),
  ) {
    this.calendar = new Calendar(options.dateOrder);
  }

  /** A file that was only found in a folder may be a report, or hold no games. */
  optionsFor(source: string, isNamed: boolean): FileOptions {
    const { from, encoding, strict, renames, players, dateOrder } = this.options;
    const scoring = this.job.scoring ?? this.options.scoring;
    const refuseExports = !isNamed;
    return { source, from, encoding, strict, renames, players, dateOrder, scoring, refuseExports };
  }

  open(source: string, isNamed: boolean): Inlet {
    const { listener, leftOut, calendar, job } = this;
    const { explain } = listener;
    let [isCounted, hasError, refused] = [true, false, 0];
    const diagnostic = (found: Diagnostic): void => {
      if (found.code === 'passed-over') leftOut.add('doubtful', source);
      if (isNamed || !isNoSurprise(found)) {
        hasError ||= found.severity === 'error';
        return calendar.inTurn(() => listener.diagnostic(found));
      }
      isCounted = false;
      const reason = whyPassedOver(found);
      if (reason) this.passOver(source, reason);
    };
    return {
      sink: {
        diagnostic,
        game: (game, whose) => calendar.add(game, (dated) => this.take(dated, source, whose)),
        refused: () => refused++,
        row:
          job.row &&
          ((row) => {
            if (row.date !== undefined) calendar.learn(row.date, row.source);
            job.row?.(row);
          }),
        notCounted: (item, reason) => this.notCounted(item, reason),
        explain: explain && ((text, line) => explain(source, text, line)),
      },
      end: (isCutShort) => {
        this.refused += refused;
        leftOut.add('refused', source, refused);
        if (hasError && (isCutShort || refused === 0)) leftOut.add('unread', source);
        calendar.inTurn(() => listener.endFile?.(source));
        if (isCounted) this.files++;
        return isCounted;
      },
    };
  }

  /** For a file that was found in a folder. */
  passOver(source: string, reason: ReasonCode): void {
    const { listener } = this;
    const witness: Witness = {
      warn: (warning) =>
        listener.diagnostic(toDiagnostic(warning, source, this.options.strict ?? false)),
      notCounted: (item) => this.notCounted(item, reason),
      explain: (text) => listener.explain?.(source, text),
    };
    leaveOut(witness, reason, { kind: 'file', name: source });
  }

  /** The closing note, for a program. */
  notes(source: string): string[] {
    const text = this.leftOut.notCounted.inWords();
    return text === undefined ? [] : [`${source}: not counted: ${text}`];
  }

  /** After the last file. */
  end(): void {
    const { listener } = this;
    this.calendar.release();
    for (const heading of this.options.renames?.unmet.values() ?? []) {
      listener.note?.('bowl-card', `no file has the column "${heading}" that --column names`);
    }
    for (const [file, games] of this.leftOut.of('undated')) {
      const remedy = 'Write dates as 2026-03-05, in the file or in its name, or give --date-order';
      listener.note?.(
        file,
        `${count(games, 'game')} left out, with no date to choose by. ${remedy}`,
      );
    }
  }

  private notCounted(item: Uncounted, reason: ReasonCode): void {
    if (!this.job.uses?.(item, reason)) this.leftOut.notCounted.add(item);
  }

  private take(game: Game, file: string, whose: readonly Who[]): void {
    const isInside =
      isAllTime(this.options) ||
      isInPeriod(this.calendar.daysOf(game.date ?? '', game.source), this.options);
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
