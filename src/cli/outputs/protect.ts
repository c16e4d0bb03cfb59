import { fstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { Failure } from '../failure.js';
import { firstFindingIn } from '../inputs/contents.js';
import type { Inputs } from '../inputs/inputs.js';
import { STDIN } from '../inputs/locate.js';
import type { Io } from '../io.js';

function statsOf(descriptor: number | undefined): Stats | undefined {
  return descriptor === undefined ? undefined : fstatSync(descriptor);
}

/** By identity, since one file can have many names. Some file systems give every file the number 0. */
function isSameFile(path: string, file: Stats, io: Io): boolean {
  const other = path !== STDIN ? statSync(path, { throwIfNoEntry: false }) : statsOf(io.stdin.fd);
  return file.ino !== 0 && other?.ino === file.ino && other.dev === file.dev;
}

/** A file to write, and what the command line says of it. */
export interface Target {
  readonly output?: string | undefined;
  readonly force?: boolean | undefined;
  /** The flag that named it, if not `-o`. */
  readonly flag?: string;
}

/** Why the file must be kept, and whether `--force` would change that. */
export async function reasonToKeep(
  path: string,
  { force }: Target,
  inputs: Inputs | undefined,
  io: Io,
): Promise<{ reason: string; canForce: boolean } | undefined> {
  const real = realpathSync.native(path);
  const old = statSync(real);
  const isNamed = [...(inputs?.files.values() ?? [])].some(
    (input) => input.isNamed && isSameFile(input.path, old, io),
  );
  if (isNamed) return { reason: 'is an input', canForce: false };
  if (old.size === 0) return undefined;
  const isAsLeft = (await import('./written.js')).isAsWritten(real);
  if (inputs?.includes(real)) {
    // A report may lie in the folder that it is made from. Games there are read, whoever wrote them.
    const finding = await firstFindingIn(real, false);
    const isInput = finding === 'games' || (finding !== 'own report' && !isAsLeft);
    if (isInput) return { reason: 'is an input', canForce: false };
  }
  return force || isAsLeft ? undefined : { reason: 'is not as bowl-card left it', canForce: true };
}

/** Only an empty file, or one that is byte for byte what bowl-card last wrote there, is replaced. */
export async function protectFromReplacing(
  path: string,
  target: Target,
  inputs: Inputs | undefined,
  io: Io,
): Promise<void> {
  const kept = await reasonToKeep(path, target, inputs, io);
  if (!kept) return;
  const remedy = `Give ${target.flag ?? '-o'} another name${kept.canForce ? ', or add --force' : ''}`;
  throw new Failure(`"${path}" ${kept.reason}, so it was not replaced. ${remedy}`);
}

/**
 * Refuses to read the file that a descriptor writes to, which would never end. A report that is
 * being written into an input folder is simply no input.
 */
export async function protectFromAppending(
  descriptor: number | undefined,
  inputs: Inputs,
  io: Io,
): Promise<void> {
  const output = statsOf(descriptor);
  if (!output?.isFile()) return;
  for (const [real, { path, isNamed }] of inputs.files) {
    if (!isSameFile(path, output, io)) continue;
    if (isNamed || (output.size > 0 && (await firstFindingIn(path, false)) !== 'own report')) {
      const name = path === STDIN ? 'standard input' : `"${path}"`;
      throw new Failure(`${name} is both an input and the output. Send the output to another file`);
    }
    inputs.leaveOut(real);
  }
}
