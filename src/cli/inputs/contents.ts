import { closeSync, openSync, readSync } from 'node:fs';
import type { DiagnosticCode } from '../../common/diagnostic.js';
import { AnyFile } from '../../parse/any-file.js';
import { OWN_TAB } from '../../parse/own-report.js';

export const PIECE_BYTES = 32 * 1024;

const buffer = Buffer.allocUnsafe(PIECE_BYTES);

/** A plain file's bytes, in pieces that share one buffer. A short or empty piece is the last. */
export function* piecesOf(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let length = PIECE_BYTES; length === PIECE_BYTES;) {
      length = 0;
      for (let read = 1; read > 0 && length < PIECE_BYTES; length += read) {
        read = readSync(descriptor, buffer, length, PIECE_BYTES - length, null);
      }
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** `games` covers anything like one, scored or not. `unknown` is what cannot be read as text. */
type Contents = 'games' | 'report' | 'nothing' | 'unknown';

const CONTENTS: Partial<Record<DiagnosticCode, Contents>> = {
  'own-report': 'report',
  'no-games': 'nothing',
  'empty-file': 'nothing',
  'binary-file': 'unknown',
  'bad-workbook': 'unknown',
  'workbook-too-big': 'unknown',
  'too-many-titles': 'unknown',
  'line-too-long': 'unknown',
};

/** Reads a file only as far as its first game or diagnostic. A games export is `exportIs`. */
export async function contentsOf(path: string, exportIs: 'games' | 'report'): Promise<Contents> {
  const found: Contents[] = [];
  const file = new AnyFile(
    {
      game: () => found.push('games'),
      // A workbook with a tab of someone's own is more than a report, and a hidden tab may hold games.
      notCounted: ({ kind, name }) =>
        kind === 'tab' && !name.startsWith(OWN_TAB) && found.push('unknown'),
      refused: () => found.push('games'),
      diagnostic: ({ code }) => found.push(CONTENTS[code] ?? 'games'),
    },
    { source: path, refuseExports: exportIs === 'report' },
  );
  for (const piece of piecesOf(path)) {
    file.write(piece, piece.length < PIECE_BYTES);
    if (found.length > 0 || file.isStopped) break;
  }
  await file.finish();
  return found.includes('games') ? 'games' : (found[0] ?? 'nothing');
}
