import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, sep } from 'node:path';
import { attempt, codeOf, Failure, failureTo } from '../failure.js';
import type { Inputs } from '../inputs/inputs.js';
import { letSignalsIn, onInterrupt } from '../signals.js';
import type { Terminal } from '../terminal.js';
import {
  protectFromAppending,
  protectFromReplacing,
  reasonToKeep,
  type Target,
} from './protect.js';
import { type Output, StandardOutput } from './stdout.js';

/** An open descriptor by name, as `/dev/stdout` and `/dev/fd/3` lead to. */
const DESCRIPTOR = /^\/(?:dev|proc\/\d+)\/fd\/(\d+)$/;

/** Where a path's links lead, even when no file is there yet. */
function followLinks(path: string): string {
  const real = join(realpathSync.native(dirname(path)), basename(path));
  if (DESCRIPTOR.test(real) || !lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) {
    return real;
  }
  const link = readlinkSync(real);
  return followLinks(isAbsolute(link) ? link : dirname(real) + sep + link);
}

/** Only root may give a file away, but a member of its group may keep the group. */
function keepOwnership(descriptor: number, old: Stats): void {
  for (const owner of [old.uid, -1]) {
    try {
      fchownSync(descriptor, owner, old.gid);
      break;
    } catch {
      // The file stays ours.
    }
  }
  fchmodSync(descriptor, old.mode);
}

function unusedNameBeside(path: string, copy: number = 2): string {
  const { dir, name, ext } = parse(path);
  const other = join(dir, `${name}-${copy}${ext}`);
  return lstatSync(other, { throwIfNoEntry: false }) ? unusedNameBeside(path, copy + 1) : other;
}

/** A pipe, a device or an open descriptor, which a rename would destroy. */
class DirectOutput implements Output {
  protected isWritten: boolean = false;
  private hasReader: boolean = true;

  constructor(
    protected readonly path: string,
    protected descriptor: number | undefined,
  ) {}

  write(text: string | Uint8Array): void {
    this.isWritten = true;
    attempt(`write "${this.path}"`, () => {
      try {
        writeFileSync(this.descriptor ?? -1, text);
      } catch (error) {
        if (codeOf(error) !== 'EPIPE') throw error;
        this.hasReader = false;
      }
    });
  }

  drain(): Promise<boolean> {
    return Promise.resolve(this.hasReader);
  }

  close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Writes beside the target and renames at the end, so the old file is whole until the new one is. */
class ReplacingOutput extends DirectOutput {
  private readonly temporary: string;
  private readonly stopWatching: () => void;

  constructor(
    path: string,
    private readonly target: string,
    private readonly old: Stats | undefined,
    /** Why the file, as it now is, must be kept. */
    private readonly reasonToKeep: () => Promise<string | undefined>,
  ) {
    super(path, undefined);
    const unique = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    this.temporary = join(dirname(target), `.bowl-card-${unique}.tmp`);
    if (old) accessSync(target, constants.W_OK);
    this.stopWatching = onInterrupt(() => this.close());
    this.descriptor = openSync(this.temporary, 'wx');
    if (old) keepOwnership(this.descriptor, old);
  }

  async commit(terminal: Terminal, isQuiet: boolean): Promise<void> {
    const action = `write "${this.path}"`;
    attempt(action, () => fsyncSync(this.descriptor ?? -1));
    await letSignalsIn();
    if (!this.isWritten) {
      terminal.say(`bowl-card: "${this.path}" was ${this.old ? 'left as it was' : 'not written'}.`);
      return;
    }
    // Grading a class takes long enough for someone to type in the old file and save it.
    const now = statSync(this.target, { throwIfNoEntry: false });
    const isTyped = now && now.ctimeMs !== this.old?.ctimeMs && (await this.reasonToKeep());
    attempt(action, () => super.close());
    const reason = isTyped || attempt(action, () => this.replace());
    if (reason) {
      const destination = unusedNameBeside(this.target);
      attempt(action, () => renameSync(this.temporary, destination));
      throw new Failure(
        `"${this.path}" ${reason}, so it was not replaced. The new one is "${basename(destination)}"`,
      );
    }
    (await import('./written.js')).recordWritten(realpathSync.native(this.target));
    if (terminal.io.stderr.isTTY && !isQuiet) terminal.say(`Wrote ${this.path}`);
  }

  /** Gives the reason if it cannot. Windows will not replace a file that Excel has open. */
  private replace(): string | undefined {
    try {
      renameSync(this.temporary, this.target);
      return undefined;
    } catch (error) {
      if (!this.old || !/^E(PERM|BUSY|ACCES)$/.test(codeOf(error) ?? '')) throw error;
      return 'is open in another program';
    }
  }

  override close(): void {
    this.stopWatching();
    super.close();
    rmSync(this.temporary, { force: true });
  }
}

async function open(
  terminal: Terminal,
  path: string,
  inputs: Inputs | undefined,
  wanted: Target,
): Promise<Output> {
  const old = path === '-' ? undefined : statSync(path, { throwIfNoEntry: false });
  if (/[/\\]$/.test(path)) throw new Failure(`cannot write "${path}": it is a folder`);
  const target = path === '-' ? '/dev/fd/1' : followLinks(path);
  const descriptor = DESCRIPTOR.exec(target)?.[1];
  const { io } = terminal;
  if (descriptor !== undefined && inputs) {
    await protectFromAppending(descriptor === '1' ? io.stdout.fd : Number(descriptor), inputs, io);
  }
  if (descriptor === '1') return new StandardOutput(terminal);
  if (descriptor !== undefined || (old && !old.isFile())) {
    return new DirectOutput(path, openSync(path, 'a'));
  }
  if (old) await protectFromReplacing(path, wanted, inputs, io);
  return new ReplacingOutput(
    path,
    target,
    old,
    async () => (await reasonToKeep(target, {}, inputs, io))?.reason,
  );
}

/**
 * Runs `produce` with stdout or the file as its output, and passes on its exit status. If it
 * writes nothing, no file changes.
 */
export async function withOutput(
  terminal: Terminal,
  target: Target,
  inputs: Inputs | undefined,
  produce: (output: Output) => Promise<number>,
  { isQuiet = false } = {},
): Promise<number> {
  const { output: path = '-' } = target;
  const name = path === '/dev/stdout' ? '-' : path;
  const output = await open(terminal, name, inputs, target).catch((error: unknown) => {
    throw failureTo(`write "${name}"`, error);
  });
  try {
    const status = await produce(output);
    await (output instanceof ReplacingOutput ? output.commit(terminal, isQuiet) : output.drain());
    return status;
  } finally {
    if (output instanceof DirectOutput) output.close();
  }
}
