import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, codeOf, Failure, reasonOf } from './failure.js';
import type { Inputs } from './inputs.js';
import { protectData } from './protect.js';
import { clearProgress, onInterrupt, say } from './terminal.js';

/** Where a command's result goes. */
export interface Output {
  write(text: string): void;
  /** Waits for a slow reader. False when there is no reader any more, as after `| head`. */
  drain(): Promise<boolean>;
}

class StandardOutput implements Output {
  private written: Promise<unknown> = Promise.resolve();
  private error: Error | undefined;

  constructor() {
    process.stdout.on('error', () => undefined);
  }

  write(text: string): void {
    if (process.stdout.isTTY) clearProgress();
    this.written = new Promise((resolve) =>
      process.stdout.write(text, (error) => resolve((this.error ??= error ?? undefined))),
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

/** Writes beside the target and renames at the end, so the old file is whole until the new one is. */
class FileOutput implements Output {
  private descriptor: number | undefined;
  private readonly target: string;
  /** Undefined for a device or a pipe, which a rename would destroy. */
  private readonly temporary: string | undefined;
  private isWritten: boolean = false;
  private readonly stopWatching: () => void;

  constructor(
    private readonly path: string,
    private readonly old: Stats | undefined,
  ) {
    const isReplaced = !old || old.isFile();
    this.target = old?.isFile() ? realpathSync.native(path) : path;
    const unique = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    this.temporary = isReplaced
      ? join(dirname(this.target), `.bowl-card-${unique}.tmp`)
      : undefined;
    if (old) accessSync(path, constants.W_OK);
    this.stopWatching = onInterrupt(() => this.discard());
    this.descriptor = openSync(this.temporary ?? path, isReplaced ? 'wx' : 'w');
    if (old?.isFile()) fchmodSync(this.descriptor, old.mode);
  }

  write(text: string): void {
    this.isWritten = true;
    attempt(`write "${this.path}"`, () => writeFileSync(this.descriptor ?? -1, text));
  }

  drain(): Promise<boolean> {
    return Promise.resolve(true);
  }

  commit(): void {
    if (!this.isWritten) {
      return say(`bowl-card: "${this.path}" was ${this.old ? 'left as it was' : 'not written'}.`);
    }
    const { temporary } = this;
    if (!temporary) return;
    attempt(`write "${this.path}"`, () => {
      fsyncSync(this.descriptor ?? -1);
      this.close();
      renameSync(temporary, this.target);
    });
    if (process.stderr.isTTY) say(`Wrote ${this.path}`);
  }

  discard(): void {
    this.stopWatching();
    this.close();
    if (this.temporary) rmSync(this.temporary, { force: true });
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Runs `produce` with stdout or the file as its output, and passes on its exit status. If it
 * writes nothing, no file changes. */
export async function withOutput(
  path: string | undefined,
  inputs: Inputs | undefined,
  produce: (output: Output) => Promise<number>,
): Promise<number> {
  if (path === undefined || ['-', '/dev/stdout'].includes(path)) {
    const output = new StandardOutput();
    const status = await produce(output);
    await output.drain();
    return status;
  }
  const output = attempt(`write "${path}"`, () => {
    const old = existsSync(path) ? statSync(path) : undefined;
    if (old?.isFile() && inputs) protectData(path, old, inputs);
    return new FileOutput(path, old);
  });
  try {
    const status = await produce(output);
    output.commit();
    return status;
  } finally {
    output.discard();
  }
}
