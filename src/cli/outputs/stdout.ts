import { fstatSync, writeFileSync } from 'node:fs';
import type { Pieces } from '../../render/report.js';
import { codeOf, Failure, reasonOf } from '../failure.js';
import type { Terminal } from '../terminal.js';

/** Where a command's result goes. */
export interface Output {
  write(text: string | Uint8Array): void;
  /** Waits for a slow reader. False when there is no reader any more, as after `| head`. */
  drain(): Promise<boolean>;
}

export async function writeAll(output: Output, pieces: Pieces): Promise<void> {
  for await (const piece of pieces) {
    output.write(piece);
    if (!(await output.drain())) return;
  }
}

export class StandardOutput implements Output {
  private written: Promise<unknown> = Promise.resolve();
  private error: unknown;
  /**
   * Set when stdout is a file, which is written directly: Node's stream does not report a partial
   * write, as on a full disk.
   */
  private readonly file: number | undefined;

  constructor(private readonly terminal: Terminal) {
    const { stdout } = terminal.io;
    this.file = stdout.fd !== undefined && fstatSync(stdout.fd).isFile() ? stdout.fd : undefined;
    stdout.on('error', () => undefined);
  }

  write(text: string | Uint8Array): void {
    if (this.file !== undefined) {
      try {
        if (!this.error) writeFileSync(this.file, text);
      } catch (error) {
        this.error = error;
      }
      return;
    }
    const { stdout } = this.terminal.io;
    if (stdout.isTTY) this.terminal.clearProgress();
    this.written = new Promise((resolve) =>
      stdout.write(text, (error) => resolve((this.error ??= error))),
    );
  }

  async drain(): Promise<boolean> {
    await this.written;
    if (this.error && codeOf(this.error) !== 'EPIPE') {
      throw new Failure(`cannot write the output: ${reasonOf(this.error)}`);
    }
    return !this.error;
  }
}
