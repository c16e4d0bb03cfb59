import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { piecesOf } from '../inputs/contents.js';

// The digest of each file that was written, which shows later whether anyone has changed it.

function digestOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

/** Each path has a record of its own, so that two runs at once lose none. */
function recordOf(realPath: string): string {
  const stateFolder = envPaths('bowl-card', { suffix: '' }).log;
  return join(stateFolder, 'written', digestOf([realPath]));
}

export function recordWritten(realPath: string): void {
  try {
    const record = recordOf(realPath);
    mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
    writeFileSync(record, digestOf(piecesOf(realPath)));
  } catch {
    // The report is written all the same. Replacing it will need --force.
  }
}

export function isAsWritten(realPath: string): boolean {
  try {
    return readFileSync(recordOf(realPath), 'utf8') === digestOf(piecesOf(realPath));
  } catch {
    return false;
  }
}
