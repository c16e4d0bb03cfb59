import { fstatSync, writeFileSync } from 'node:fs';
import { codeOf, Failure, reasonOf } from '../failure.js';
import { clearProgress } from '../terminal.js';

/** Where a command's result goes. */
export interface Output {
  write(text: string | Uint8Array): void;
  /** Waits for a slow reader. False when there is no reader any more, as after `| head`. */
  drain(): Promise<boolean>;
}

export class StandardOutput implements Output {
  private written: Promise<unknown> = Promise.resolve();
  private error: unknown;
  /** Node's own stream to a file takes a short write, as on a full disk, for a whole one. */
  private readonly isFile: boolean = fstatSync(1).isFile();

  constructor() {
    if (!this.isFile) process.stdout.on('error', () => undefined);
  }

  write(text: string | Uint8Array): void {
    if (this.isFile) {
      try {
        if (!this.error) writeFileSync(1, text);
      } catch (error) {
        this.error = error;
      }
      return;
    }
    if (process.stdout.isTTY) clearProgress();
    this.written = new Promise((resolve) =>
      process.stdout.write(text, (error) => resolve((this.error ??= error))),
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
