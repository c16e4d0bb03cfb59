import { type Diagnostic, isError } from '../common/diagnostic.js';
import type { LeftOut } from '../common/left-out.js';
import type { ReasonCode } from '../parse/settle/reasons.js';
import type { Sink } from '../parse/settle/sink.js';
import type { Game } from '../score/game.js';
import type { HeldFile } from './held.js';
import { Intake, type Job, type RunOptions } from './intake.js';

/** Where a job's files come from, and where its messages go: a command, the web page or a program. */
export interface Run {
  readonly options: RunOptions;
  readonly hasErrors: boolean;
  readonly hasQuestions: boolean;
  read(job: Job, leftOut?: LeftOut): Promise<Intake>;
  tell(found: Diagnostic): void;
}

export interface HeldInput {
  readonly path: string;
  /** Whether the file itself was named, and not only its folder. */
  readonly isNamed: boolean;
  readonly file: HeldFile;
}

/** A run over files that are in memory. It gathers its messages. */
export class HeldRun implements Run {
  readonly diagnostics: Diagnostic[] = [];

  /** `watch` sees each game, with the index of its file. */
  constructor(
    readonly options: RunOptions,
    private readonly files: readonly HeldInput[],
    private readonly passedOver: readonly (readonly [path: string, reason: ReasonCode])[] = [],
    private readonly watch?: (game: Game, file: number) => void,
  ) {}

  get hasErrors(): boolean {
    return this.diagnostics.some(isError);
  }

  get hasQuestions(): boolean {
    return this.diagnostics.some(({ isQuestion }) => isQuestion);
  }

  tell(found: Diagnostic): void {
    this.diagnostics.push(found);
  }

  read(job: Job, leftOut?: LeftOut): Promise<Intake> {
    const intake = new Intake(
      this.options,
      job,
      { diagnostic: (found) => this.tell(found) },
      leftOut,
    );
    const taken = this.files.map(({ file }) => job.takeOwnTables?.(file));
    for (const [path, reason] of this.passedOver) intake.passOver(path, reason);
    this.files.forEach(({ path, isNamed, file }, at) => {
      if (intake.isLeftOut(path)) return;
      const opened = intake.open(path, isNamed);
      const game: Sink['game'] = (scored, whose) => {
        this.watch?.(scored, at);
        opened.sink.game(scored, whose);
      };
      file.readGames({ ...opened.sink, game }, intake.optionsFor(path, isNamed), taken[at]);
      opened.end(false);
    });
    intake.end();
    return Promise.resolve(intake);
  }
}
