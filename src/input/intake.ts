import {
  type Diagnostic,
  type DiagnosticCode,
  type Draft,
  isAccepted,
  isError,
  toDiagnostic,
} from '../common/diagnostic.js';
import { Causes } from '../common/causes.js';
import { LeftOut } from '../common/left-out.js';
import type { Uncounted } from '../common/not-counted.js';
import { count } from '../common/words.js';
import type { Game } from '../score/game.js';
import type { Scoring } from '../score/rules.js';
import { isAmong } from '../parse/settle/declared.js';
import { stemOf } from '../parse/settle/origin.js';
import { totalQuestion } from '../parse/settle/recorded.js';
import type { ReasonCode } from '../parse/settle/reasons.js';
import { leaveOut, type Sink } from '../parse/settle/sink.js';
import type { Who } from '../parse/settle/written.js';
import { Calendar, whichComesFirst } from '../parse/time/calendar.js';
import { isAllTime, isInPeriod, type Period } from '../parse/time/period.js';
import type { HeldFile, HeldTable } from './held.js';
import type { FileOptions } from './options.js';

/** How every file of a run is read. */
export type RunOptions = Omit<FileOptions, 'source' | 'isInFolder'> & Period;

/** The errors for which a file that was only found in a folder is passed over. */
const PASSED_OVER: Partial<Record<DiagnosticCode, ReasonCode>> = {
  'own-report': 'own-report',
  'empty-file': 'empty',
  'no-games': 'no-games',
};

function whichYear(date: string): Draft {
  return {
    code: 'bad-date',
    message: `which year is "${date}" in? Which games are chosen depends on it`,
    hint: 'Write dates as 2026-09-08.',
    proposes: 'leave its games out',
    cause: 'no year',
  };
}

/** What a job does with what is read. */
export interface Job {
  /** `file` is the one that was read, which for an export is not the game's source. */
  readonly game?: (game: Game, file: string, whose: readonly Who[]) => void;
  /** Why the job cannot use a game, if it cannot. */
  readonly refusalOf?: ((game: Game) => Draft | undefined) | undefined;
  /** Whether it adds games up, so that a total which the balls contradict is a question. */
  readonly addsUp?: boolean;
  readonly gameless?: Sink['gameless'];
  readonly keepsRows?: boolean;
  /** Takes the tables that are the job's own, and hold no games, from every file before any is read. */
  takeOwnTables?(file: HeldFile): HeldTable[];
  /** The bowlers and the scoring that those tables name. */
  readonly players?: ReadonlySet<string>;
  readonly scoring?: Scoring | undefined;
  /** Whether the job uses something that is no game, such as a league's handicaps. The closing note then omits it. */
  readonly uses?: ((item: Uncounted, reason: ReasonCode) => boolean) | undefined;
}

/** Who is told how the reading goes. */
export interface Listener {
  diagnostic(diagnostic: Diagnostic): void;
  note?(source: string, text: string): void;
  /** Called after a file's last message. */
  endFile?(source: string): void;
  readonly explain?: ((source: string, text: string, line?: number) => void) | undefined;
}

/** A file that is being read. */
export interface OpenFile {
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
  private readonly causes: Causes = new Causes((found) => this.listener.diagnostic(found));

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
    const players = this.job.players ?? this.options.players;
    return { ...this.options, source, scoring, players, isInFolder: !isNamed };
  }

  open(source: string, isNamed: boolean): OpenFile {
    const { listener, leftOut, calendar, job } = this;
    const { explain } = listener;
    let [isCounted, hasError, refused] = [true, false, 0];
    const diagnostic = (found: Diagnostic): void => {
      const why = PASSED_OVER[found.code];
      const isExpected = why && job.uses?.({ kind: 'file', name: source, because: undefined }, why);
      const reason = isNamed && !isExpected ? undefined : why;
      isCounted &&= !reason;
      hasError ||= !reason && isError(found) && !found.isQuestion;
      if (reason) this.passOver(source, reason);
      else this.tell(job.addsUp ? this.askingOfTotal(found) : found, source);
    };
    return {
      sink: {
        diagnostic,
        game: (game, whose) => this.take(game, source, whose),
        dates(dates, own) {
          for (const date of dates) calendar.learn(date, own);
        },
        refused: () => refused++,
        gameless: job.gameless,
        keepsRows: job.keepsRows,
        notCounted: (item, reason) => this.notCounted(item, reason),
        explain: explain && ((text, line) => explain(source, text, line)),
      },
      end: (isCutShort) => {
        this.refused += refused;
        leftOut.add('refused', source, refused);
        if (hasError && (isCutShort || refused === 0)) leftOut.add('unread', source);
        listener.endFile?.(source);
        if (isCounted) this.files++;
        return isCounted;
      },
    };
  }

  passOver(source: string, reason: ReasonCode): void {
    const told = {
      notCounted: (item: Uncounted) => this.notCounted(item, reason),
      explain: (text: string) => this.listener.explain?.(source, text),
    };
    leaveOut(told, reason, { kind: 'file', name: source });
  }

  /** Passes over a file that the user has said holds nobody's games, by its path or its name. */
  isLeftOut(source: string): boolean {
    const isSaid = [source, stemOf(source)].some((name) => isAmong(this.options.notPlayers, name));
    if (isSaid) this.passOver(source, 'declared');
    return isSaid;
  }

  /** The closing note, as the library returns it. */
  notes(source: string): string[] {
    const text = this.leftOut.notCounted.inWords();
    return text === undefined ? [] : [`${source}: not counted: ${text}`];
  }

  /** After the last file. */
  end(): void {
    const { listener } = this;
    this.causes.end();
    listener.endFile?.('bowl-card');
    for (const heading of this.options.renames.unmet.values()) {
      listener.note?.('bowl-card', `no file has the column "${heading}" that --column names`);
    }
    for (const [file, games] of this.leftOut.of('undated')) {
      const remedy = 'Write dates as 2026-03-05, in the file or in its name';
      listener.note?.(
        file,
        `${count(games, 'game')} left out, with no date to choose by. ${remedy}`,
      );
    }
  }

  private tell(found: Diagnostic, file: string): void {
    const isNews = this.causes.add(found);
    // A question is put once, but it holds back every file that shares its cause.
    if (found.isQuestion && (isNews || !this.leftOut.of('asked').has(file))) {
      this.leftOut.add('asked', file);
    }
  }

  private askingOfTotal(found: Diagnostic): Diagnostic {
    if (found.code !== 'total-mismatch' || isError(found)) return found;
    const question = totalQuestion(found.message, found);
    return isAccepted(question, this.options.accept)
      ? found
      : toDiagnostic(question, found.source, false);
  }

  /** Whether the game is in the chosen period. It asks when that depends on a year, or on the order of day and month. */
  private isWanted({ date = '', source }: Game, file: string, whose: readonly Who[]): boolean {
    if (isAllTime(this.options)) return true;
    const days = this.calendar.daysOf(date, source);
    const isInside = isInPeriod(days, this.options);
    if (isInside === undefined && /\d/.test(date)) {
      const question = days.length > 0 ? { ...whichComesFirst(date), cause: '' } : whichYear(date);
      if (!isAccepted(question, this.options.accept)) {
        this.tell(toDiagnostic({ ...question, place: whose[0]?.place() }, source, false), file);
        return false;
      }
    }
    if (days.length === 0) this.leftOut.add('undated', file);
    this.hasOtherDates ||= !isInside;
    return isInside === true;
  }

  private notCounted(item: Uncounted, reason: ReasonCode): void {
    if (!this.job.uses?.(item, reason)) this.leftOut.notCounted.add(item);
  }

  private take(undated: Game, file: string, whose: readonly Who[]): void {
    const { date, source } = undated;
    if (date !== undefined) this.calendar.learn(date, source);
    const game =
      date === undefined ? undated : { ...undated, day: this.calendar.dayInOwnFile(date, source) };
    if (!this.isWanted(game, file, whose)) return;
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
