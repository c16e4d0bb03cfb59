import { fstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { Failure } from '../failure.js';
import { contentsOf } from '../inputs/contents.js';
import type { Inputs } from '../inputs/inputs.js';
import { STDIN } from '../inputs/locate.js';
import type { Io } from '../terminal.js';

/** In bytes. A larger report is replaced without being read through. */
const LARGEST_TYPED_IN = 2 * 1024 * 1024;

function statsOf(descriptor: number | undefined): Stats | undefined {
  return descriptor === undefined ? undefined : fstatSync(descriptor);
}

/** By identity, since one file can have many names. Some file systems give every file the number 0. */
function isSameFile(path: string, file: Stats, io: Io): boolean {
  const other = path !== STDIN ? statSync(path, { throwIfNoEntry: false }) : statsOf(io.stdin.fd);
  return file.ino !== 0 && other?.ino === file.ino && other.dev === file.dev;
}

export async function reasonToKeep(
  real: string,
  old: Stats,
  inputs: Inputs,
  io: Io,
): Promise<string | undefined> {
  const input = inputs.files.get(real);
  if (input?.isNamed || (inputs.files.has(STDIN) && isSameFile(STDIN, old, io))) {
    return 'is an input';
  }
  const contents = await contentsOf(real, 'report');
  const typed =
    old.size > LARGEST_TYPED_IN
      ? undefined
      : await (await import('./typed-in.js')).typedWorkIn(real);
  if (typed !== undefined || contents === 'report') return typed;
  if (input || [...inputs.searched].some((folder) => real.startsWith(folder + sep))) {
    return 'is in an input folder and is not a bowl-card report';
  }
  if (contents === 'unknown') return 'may hold games, and is not a bowl-card report';
  // As after `bowl-card -o *.txt`.
  return contents === 'games' ? 'is a game file' : undefined;
}

/** Refuses to replace an input, a game file, someone's typing, or anything but a report inside an input folder. */
export async function protectFromReplacing(
  path: string,
  old: Stats,
  inputs: Inputs,
  flag: string,
  io: Io,
): Promise<void> {
  const reason = await reasonToKeep(realpathSync.native(path), old, inputs, io);
  if (reason) {
    throw new Failure(`"${path}" ${reason}, so it was not replaced. Give ${flag} another name`);
  }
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
    if (isNamed || (await contentsOf(path, 'report')) === 'games') {
      const name = path === STDIN ? 'standard input' : `"${path}"`;
      throw new Failure(`${name} is both an input and the output. Send the output to another file`);
    }
    inputs.leaveOut(real);
  }
}
