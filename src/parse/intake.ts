import {
  type Diagnostic,
  type Draft,
  isError,
  onceForEachCause,
  toDiagnostic,
} from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import type { Uncounted } from '../common/not-counted.js';
import { count } from '../common/words.js';
import type { Game } from '../score/game.js';
import type { Scoring } from '../score/rules.js';
import { leaveOut, type Witness } from './judge/leave-out.js';
import { whyPassedOver } from './judge/passed-over.js';
import type { ReasonCode } from './judge/reasons.js';
import { Suspects } from './judge/suspects.js';
import type { FileOptions } from './router.js';
import type { Sink } from './settle/source.js';
import type { Who } from './settle/written.js';
import { Calendar } from './time/calendar.js';
import { isAllTime, isInPeriod, type Period } from './time/period.js';

/** How every file of a run is read. */
export type RunOptions = Omit<FileOptions, 'source' | 'refuseExports'> & Period;

/** What a job does with what is read. */
export interface Job {
  /** `file` is the one that was read, which for an export is not the game's source. */
  readonly game?: (game: Game, file: string, whose: readonly Who[]) => void;
  /** Why the job cannot use a game, if it cannot. */
  readonly refusalOf?: ((game: Game) => Draft | undefined) | undefined;
  readonly booked?: Sink['booked'];
  readonly keepsRows?: boolean;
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
  private readonly suspects: Suspects = new Suspects();
  private readonly isNews: ReturnType<typeof onceForEachCause> = onceForEachCause();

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
    const scoring = this.job.scoring ?? this.options.scoring;
    return { ...this.options, source, scoring, suspects: this.suspects, refuseExports: !isNamed };
  }

  open(source: string, isNamed: boolean): Inlet {
    const { listener, leftOut, calendar, job } = this;
    const { explain } = listener;
    let [isCounted, hasError, refused] = [true, false, 0];
    const diagnostic = (found: Diagnostic): void => {
      const why = whyPassedOver(found);
      const isExpected = why && job.uses?.({ kind: 'file', name: source, because: undefined }, why);
      const reason = isNamed && !isExpected ? undefined : why;
      isCounted &&= !reason;
      hasError ||= !reason && isError(found) && !found.isQuestion;
      if (reason) this.passOver(source, reason);
      else this.tell(found, source);
    };
    return {
      sink: {
        diagnostic,
        game: (game, whose) => calendar.add(game, (dated) => this.take(dated, source, whose)),
        refused: () => refused++,
        booked: job.booked,
        keepsRows: job.keepsRows,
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
    const witness: Witness = {
      notCounted: (item) => this.notCounted(item, reason),
      explain: (text) => this.listener.explain?.(source, text),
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
    for (const question of this.suspects.questions()) this.tell(question, question.source);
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

  private tell(found: Diagnostic, file: string): void {
    const isNews = this.isNews(found);
    // A question is put once, but it holds back every file that shares its cause.
    if (found.isQuestion && (isNews || !this.leftOut.of('asked').has(file))) {
      this.leftOut.add('asked', file);
    }
    if (isNews) this.calendar.inTurn(() => this.listener.diagnostic(found));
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
