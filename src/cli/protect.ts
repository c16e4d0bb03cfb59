import { closeSync, fstatSync, openSync, readSync, realpathSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import { ownReportKind } from '../formats/own-report.js';
import { readGames } from '../formats/read-games.js';
import { Failure } from './failure.js';
import type { Inputs } from './inputs.js';
import { STDIN } from './locate.js';

function headOf(path: string): Buffer {
  const head = Buffer.alloc(8192);
  const descriptor = openSync(path, 'r');
  try {
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

function reasonToKeep(real: string, old: Stats, inputs: Inputs): string | undefined {
  const input = inputs.files.get(real);
  const piped = inputs.files.has(STDIN) ? fstatSync(0) : undefined;
  if (input?.isNamed || (piped?.ino === old.ino && piped.dev === old.dev)) return 'is an input';
  const head = headOf(real);
  if (ownReportKind(head.toString())) return undefined;
  if (input || [...inputs.searched].some((folder) => real.startsWith(folder + sep))) {
    return 'is in an input folder and is not a bowl-card report';
  }
  // As after `bowl-card -o *.txt`.
  return readGames(head).games.length > 0 ? 'is a game file' : undefined;
}

/** Refuses to replace an input, a game file, or anything but a report inside an input folder. */
export function protectData(path: string, old: Stats, inputs: Inputs): void {
  const reason = reasonToKeep(realpathSync.native(path), old, inputs);
  if (reason) {
    throw new Failure(`"${path}" ${reason}, so it was not replaced. Give -o another name`);
  }
}
