import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { type Diagnostic, type Draft, toDiagnostic } from '../../common/diagnostic.js';
import { printable } from '../../common/terminal-text.js';
import { count } from '../../common/words.js';
import type { LeagueReader } from '../../league/input/reader.js';
import { AnyFile } from '../../parse/any-file.js';
import { isInPeriod, type Period, periodInWords } from '../../parse/period.js';
import type { Sink } from '../../parse/settle/source.js';
import { whyPassedOver } from '../../parse/tabs.js';
import type { Game } from '../../score/game.js';
import type { ReadingArguments } from '../arguments/options.js';
import { codeOf, reasonOf } from '../failure.js';
import type { Output } from '../outputs/stdout.js';
import type { Tally } from '../tally.js';
import { clearProgress, showProgress } from '../terminal.js';
import { PIECE_BYTES, piecesOf } from './contents.js';
import type { InputFile, Inputs } from './inputs.js';
import { STDIN } from './locate.js';
import { restOfStdin } from './stdin.js';

const MAX_ORIGINALS = 100;
const PAUSE_EVERY_MS = 100;
const PROGRESS_AFTER_MS = 1000;

/** What a command does with what is read. */
interface Hooks {
  readonly game?: (game: Game, file: string) => void;
  /** Why the command cannot use a game, if it cannot. */
  readonly refusalOf?: ((game: Game) => Draft | undefined) | undefined;
  readonly league?: LeagueReader;
}

/** Reads every input in turn. A bad file or game never stops it. */
export class Batch {
  private readonly startedAt: number = Date.now();
  private pausedAt: number = this.startedAt;
  private bytesSincePause: number = 0;
  private isWanted: boolean = true;
  private hasOtherDates: boolean = false;
  /** The files that the export being read says its games came from. */
  private readonly originals: Set<string> = new Set();

  constructor(
    private readonly options: ReadingArguments & Period,
    private readonly tally: Tally,
    private readonly output: Output,
    private readonly hooks: Hooks,
  ) {}

  /** Stops early only when nobody reads the output any more. */
  async read(inputs: Inputs): Promise<void> {
    const { tally } = this;
    for (const [path, reason] of inputs.unopened) {
      tally.fail(`cannot open "${path}": ${reason}`);
      tally.leftOut.add('unread', path);
    }
    for (const [path, reason] of inputs.passedOver) tally.note(path, `passed over: ${reason}`);
    const passedOver = new Set<string>();
    for (const [real, file] of inputs.files) {
      if (await this.readFile(file)) tally.files++;
      else passedOver.add(real);
      this.noteDoubles(file, inputs);
      if (!this.isWanted) return;
    }
    clearProgress();
    for (const heading of this.options.column?.unmet.values() ?? []) {
      tally.note('bowl-card', `no file has the column "${heading}" that --column names`);
    }
    for (const [file, games] of tally.leftOut.of('undated')) {
      const remedy = 'Write dates as 2026-03-05, in the file or in its name';
      tally.note(file, `${count(games, 'game')} left out, with no date to choose by. ${remedy}`);
    }
    if (this.hasOtherDates && tally.games === 0) {
      tally.fail(`no game is dated ${periodInWords(this.options)}`);
    }
    for (const [folder, found] of inputs.folders) {
      if (found.every((real) => passedOver.has(real))) {
        tally.fail(`there are no games in the folder "${folder}"`);
      }
    }
  }

  /** `season/*` names an export along with the files that it was made from. */
  private noteDoubles({ path }: InputFile, inputs: Inputs): void {
    if (this.originals.size === 0) return;
    const double = [...this.originals].find(
      (original) => existsSync(original) && inputs.files.has(realpathSync.native(original)),
    );
    if (double) {
      this.tally.note(
        path,
        `this is an export of "${double}", which is also an input, so its games are read twice. Name the folder instead`,
      );
    }
    this.originals.clear();
  }

  /** False for a file in a folder that holds no games, and is passed over. */
  private async readFile({ path, isNamed, isStream }: InputFile): Promise<boolean> {
    const { tally } = this;
    const source = path === STDIN ? 'stdin' : path;
    const { from, strict, column: renames } = this.options;
    let isCounted = true;
    const diagnostic = (found: Diagnostic): void => {
      const reason = isNamed ? undefined : whyPassedOver(found);
      if (found.code === 'passed-over') tally.leftOut.add('doubtful', source);
      if (reason === undefined) return tally.diagnostic(found);
      isCounted = false;
      tally.note(found.source, `passed over: ${reason}`);
    };
    const file = new AnyFile(
      { ...this.sinkFor(source), diagnostic },
      {
        source,
        from,
        strict,
        renames,
        refuseExports: !isNamed,
        claim: this.hooks.league?.claim,
      },
    );
    const { refused, errors } = tally;
    try {
      await (isStream ? this.feedStream(path, file) : this.feedFile(path, file));
      await file.finish();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      tally.fail(`cannot read "${path}": ${reasonOf(error)}`);
    }
    tally.leftOut.add('refused', source, tally.refused - refused);
    if (tally.errors > errors && (file.isStopped || tally.refused === refused)) {
      tally.leftOut.add('unread', source);
    }
    tally.endFile(source);
    return isCounted;
  }

  private isChosen(game: Game, file: string): boolean {
    const isInside = isInPeriod(game, this.options);
    if (isInside === undefined) this.tally.leftOut.add('undated', file);
    this.hasOtherDates ||= !isInside;
    return isInside ?? false;
  }

  private sinkFor(source: string): Omit<Sink, 'diagnostic'> {
    const { tally } = this;
    return {
      game: (game) => {
        if (!game.source.startsWith(source) && this.originals.size < MAX_ORIGINALS) {
          this.originals.add(game.source);
        }
        if (!this.isChosen(game, source)) return;
        const refusal = this.hooks.refusalOf?.(game);
        if (refusal) {
          tally.refused++;
          return tally.diagnostic(toDiagnostic(refusal, source, false));
        }
        tally.games++;
        tally.scores += game.players.length;
        this.hooks.game?.(game, source);
      },
      refused: () => tally.refused++,
      league: this.hooks.league,
      note: (tab, text) => tally.note(tab, text),
      explain: this.options.verbose
        ? (text, line) =>
            this.output.write(`${printable(`${source}${line ? `:${line}` : ''}: ${text}`)}\n`)
        : undefined,
    };
  }

  /** Plain files are read without waiting, which is several times quicker for many small ones. */
  private async feedFile(path: string, file: AnyFile): Promise<void> {
    for (const piece of piecesOf(path)) {
      file.write(piece, piece.length < PIECE_BYTES);
      this.bytesSincePause += piece.length;
      if (this.bytesSincePause >= PIECE_BYTES) await this.pause();
      if (file.isStopped || !this.isWanted) return;
    }
  }

  private async feedStream(path: string, file: AnyFile): Promise<void> {
    const pieces =
      path === STDIN ? restOfStdin() : (createReadStream(path) as AsyncIterable<Buffer>);
    for await (const piece of pieces) {
      file.write(piece, false);
      if (path !== STDIN || !process.stdin.isTTY) await this.pause();
      if (file.isStopped || !this.isWanted) return;
    }
    file.write(new Uint8Array(), true);
  }

  /** Lets the output catch up and, now and then, lets Ctrl-C in and shows progress. */
  private async pause(): Promise<void> {
    this.bytesSincePause = 0;
    this.isWanted = await this.output.drain();
    const now = Date.now();
    if (now - this.pausedAt < PAUSE_EVERY_MS) return;
    this.pausedAt = now;
    if (now - this.startedAt >= PROGRESS_AFTER_MS) {
      showProgress(
        `Reading file ${this.tally.files + 1}: ${count(this.tally.games, 'game')} so far`,
      );
    }
    await setImmediate();
  }
}
