import { Writable } from 'node:stream';
import { PAGE_WIDTH, printable, wrapIndented } from '../common/terminal-text.js';
import { StandardInput } from './inputs/stdin.js';
import type { Io } from './io.js';

/** A terminal with fewer columns is left to break the lines itself. */
const SHORT_ROWS = 30;
const NARROWEST = 40;

/** One run's messages, progress line and standard input. */
export class Terminal {
  readonly input: StandardInput;
  private readonly afterword: string[] = [];
  private showsProgress: boolean = false;

  constructor(readonly io: Io) {
    this.input = new StandardInput(io);
  }

  /** Writes a message to stderr. It may hold the user's text, and a line for each argument. */
  say(...lines: string[]): void {
    this.clearProgress();
    const width = this.columnsOf('stderr') ?? Infinity;
    this.io.stderr.write(
      `${lines.flatMap((line) => wrapIndented(printable(line), width)).join('\n')}\n`,
    );
  }

  /** One that shows nothing. */
  muted(): Terminal {
    const { stdin, stdout, env } = this.io;
    return new Terminal({
      stdin,
      stdout,
      env,
      stderr: new Writable({ write: (_piece, _encoding, done) => done() }),
    });
  }

  /** A message for the end of the run. */
  endWith(line: string): void {
    this.afterword.push(line);
  }

  end(): void {
    for (const line of this.afterword) this.say(line);
    this.input.release();
  }

  /** Undefined for a pipe or a file, whose text is the same wherever it is made. */
  columnsOf(stream: 'stdout' | 'stderr'): number | undefined {
    const { isTTY, columns } = this.io[stream];
    return isTTY && columns ? Math.max(NARROWEST, columns) : undefined;
  }

  get isShort(): boolean {
    const { isTTY, rows } = this.io.stderr;
    return isTTY === true && Boolean(rows) && (rows ?? 0) <= SHORT_ROWS;
  }

  /** A line that the next one overwrites. It shows on a terminal only. */
  showProgress(text: string): void {
    const { stderr } = this.io;
    if (!this.canErase) return;
    stderr.write(`\r${printable(text).slice(0, (stderr.columns || PAGE_WIDTH) - 1)}\x1b[K`);
    this.showsProgress = true;
  }

  clearProgress(): void {
    if (this.showsProgress) this.eraseLine();
    this.showsProgress = false;
  }

  eraseLine(): void {
    if (this.canErase) this.io.stderr.write('\r\x1b[K');
  }

  private get canErase(): boolean {
    return this.io.stderr.isTTY === true && this.io.env.TERM !== 'dumb';
  }
}
