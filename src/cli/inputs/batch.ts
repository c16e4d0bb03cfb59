import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { LeftOut } from '../../common/left-out.js';
import { printable } from '../../common/terminal-text.js';
import { count } from '../../common/words.js';
import type { Diagnostic } from '../../common/diagnostic.js';
import { AnyFile } from '../../input/any-file.js';
import { holdFile, WholeBytes } from '../../input/held-file.js';
import type { HeldFile, HeldTable } from '../../input/held.js';
import { Intake, type Job, type Listener, type RunOptions } from '../../input/intake.js';
import type { Run } from '../../input/run.js';
import type { Sink } from '../../parse/settle/sink.js';
import { periodInWords } from '../../parse/time/period.js';
import { codeOf, reasonOf } from '../failure.js';
import type { Output } from '../outputs/stdout.js';
import type { Tally } from '../tally.js';
import { PIECE_BYTES, piecesOf } from './contents.js';
import type { InputFile, Inputs } from './inputs.js';
import { STDIN } from './locate.js';

const MAX_ORIGINALS = 100;
const PAUSE_EVERY_MS = 100;
const PROGRESS_AFTER_MS = 1000;

/** How the files of a run are read. */
export type Reading = RunOptions & { readonly verbose?: boolean | undefined };

/** What takes a file's bytes. */
type Feedable = Pick<AnyFile, 'write' | 'isStopped'>;

function sourceOf({ path }: InputFile): string {
  return path === STDIN ? 'stdin' : path;
}

/** Reads every input in turn. A bad file or game never stops it. */
export class Batch implements Run {
  private readonly startedAt: number = Date.now();
  private pausedAt: number = this.startedAt;
  private bytesSincePause: number = 0;
  private isWanted: boolean = true;
  private intake: Intake | undefined;
  /** The files that the export being read says its games came from. */
  private readonly originals: Set<string> = new Set();

  constructor(
    readonly options: Reading,
    private readonly inputs: Inputs,
    private readonly tally: Tally,
    private readonly output?: Output,
  ) {}

  get hasErrors(): boolean {
    return this.tally.errors > 0;
  }

  get hasQuestions(): boolean {
    return this.tally.questions.length > 0;
  }

  tell(found: Diagnostic): void {
    this.tally.diagnostic(found);
  }

  /** Reads each file as it comes. It stops early only when nobody reads the output any more. */
  async read(job: Job, leftOut?: LeftOut): Promise<Intake> {
    const { options, tally, output } = this;
    const explain: Listener['explain'] = (source, text, line) =>
      output?.write(`${printable(`${source}${line ? `:${line}` : ''}: ${text}`)}\n`);
    const listener: Listener = {
      diagnostic: (found) => tally.diagnostic(found),
      note: (source, text) => tally.note(source, text),
      endFile: (source) => tally.endFile(source),
      explain: options.verbose ? explain : undefined,
    };
    const intake = (this.intake = new Intake(options, job, listener, leftOut));
    const held = job.takeOwnTables && (await this.holdAll(intake, job));
    return this.readEach(intake, async (input, sink) => {
      const how = intake.optionsFor(sourceOf(input), input.isNamed);
      if (held) {
        const [file, taken] = held.get(input) ?? [];
        file?.readGames(sink, how, taken);
        return false;
      }
      const file = new AnyFile(sink, how);
      if (await this.feed(input, file)) await file.finish();
      return file.isStopped;
    });
  }

  /** Each file, with the tables that the job took from it. */
  private async holdAll(
    intake: Intake,
    job: Job,
  ): Promise<Map<InputFile, [HeldFile, HeldTable[] | undefined]>> {
    const held = new Map<InputFile, [HeldFile, HeldTable[] | undefined]>();
    for (const input of this.inputs.files.values()) {
      const bytes = new WholeBytes();
      if (!(await this.feed(input, bytes))) continue;
      const file = await holdFile(bytes.take(), intake.optionsFor(sourceOf(input), input.isNamed));
      held.set(input, [file, job.takeOwnTables?.(file)]);
    }
    return held;
  }

  /** `readFile` returns whether it stopped before the end of the file. */
  private async readEach(
    intake: Intake,
    readFile: (input: InputFile, sink: Sink) => Promise<boolean>,
  ): Promise<Intake> {
    const { tally, inputs } = this;
    for (const [path, reason] of inputs.unopened) this.failOn(path, 'open', reason);
    for (const [path, reason] of inputs.passedOver) intake.passOver(path, reason);
    const passedOver = new Set<string>();
    for (const [real, input] of inputs.files) {
      if (intake.isLeftOut(sourceOf(input))) continue;
      const inlet = intake.open(sourceOf(input), input.isNamed);
      if (!inlet.end(await readFile(input, this.watchingOriginals(input, inlet.sink)))) {
        passedOver.add(real);
      }
      this.noteDoubles(input, inputs);
      if (!this.isWanted) return intake;
    }
    tally.terminal.clearProgress();
    intake.end();
    if (intake.hasOtherDates && intake.games === 0) {
      tally.fail(`no game is dated ${periodInWords(this.options)}`);
    }
    for (const [folder, found] of inputs.folders) {
      if (found.every((real) => passedOver.has(real))) {
        tally.fail(`there are no games in the folder "${folder}"`);
      }
    }
    return intake;
  }

  private failOn(path: string, action: string, reason: string): void {
    this.tally.fail(`cannot ${action} "${path}": ${reason}`);
    this.intake?.leftOut.add('unread', path);
  }

  private watchingOriginals(input: InputFile, sink: Sink): Sink {
    const { originals } = this;
    return {
      ...sink,
      game(game, whose) {
        const isExported = !game.source.startsWith(sourceOf(input));
        if (isExported && originals.size < MAX_ORIGINALS) originals.add(game.source);
        sink.game(game, whose);
      },
    };
  }

  /** `season/*` names an export along with the files that it was made from. */
  private noteDoubles({ path }: InputFile, inputs: Inputs): void {
    if (this.originals.size === 0) return;
    const double = [...this.originals].find(
      (original) => existsSync(original) && inputs.files.has(realpathSync.native(original)),
    );
    if (double) {
      const text = `this is an export of "${double}", which is also an input, so its games are read twice. Name the folder instead`;
      this.tally.note(path, text);
    }
    this.originals.clear();
  }

  /** False when the file could not be read. */
  private async feed({ path, isStream }: InputFile, file: Feedable): Promise<boolean> {
    try {
      await (isStream ? this.feedStream(path, file) : this.feedFile(path, file));
      return true;
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      this.failOn(path, 'read', reasonOf(error));
      return false;
    }
  }

  /** Plain files are read without waiting, which is several times quicker for many small ones. */
  private async feedFile(path: string, file: Feedable): Promise<void> {
    for (const piece of piecesOf(path)) {
      file.write(piece, piece.length < PIECE_BYTES);
      this.bytesSincePause += piece.length;
      if (this.bytesSincePause >= PIECE_BYTES) await this.pause();
      if (file.isStopped || !this.isWanted) return;
    }
  }

  private async feedStream(path: string, file: Feedable): Promise<void> {
    const { input, io } = this.tally.terminal;
    const pieces =
      path === STDIN ? input.rest() : (createReadStream(path) as AsyncIterable<Buffer>);
    for await (const piece of pieces) {
      file.write(piece, false);
      if (path !== STDIN || !io.stdin.isTTY) await this.pause();
      if (file.isStopped || !this.isWanted) return;
    }
    file.write(new Uint8Array(), true);
  }

  /** Lets the output catch up and, now and then, lets Ctrl-C in and shows progress. */
  private async pause(): Promise<void> {
    this.bytesSincePause = 0;
    this.isWanted = (await this.output?.drain()) ?? true;
    const now = Date.now();
    if (now - this.pausedAt < PAUSE_EVERY_MS) return;
    // A long table is held whole, and V8 would let its heap grow to four times what it holds.
    if (this.pausedAt === this.startedAt) {
      (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
    }
    this.pausedAt = now;
    if (this.intake && now - this.startedAt >= PROGRESS_AFTER_MS) {
      this.tally.terminal.showProgress(
        `Reading file ${this.intake.files + 1}: ${count(this.intake.games, 'game')} so far`,
      );
    }
    await setImmediate();
  }
}
