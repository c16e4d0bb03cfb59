import { closeSync, openSync, readSync } from 'node:fs';
import type { DiagnosticCode } from '../diagnostics/diagnostic.js';
import { Pipeline } from '../input/pipeline.js';
import { READERS } from '../input/read-games.js';

export const PIECE_BYTES = 32 * 1024;

const buffer = Buffer.allocUnsafe(PIECE_BYTES);

/** A plain file's bytes, each piece valid until the next. The last is the first that is not full. */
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
  'too-many-titles': 'unknown',
  'line-too-long': 'unknown',
};

/** Reads a file only as far as its first game or diagnostic. A games export is `exportIs`. */
export function contentsOf(path: string, exportIs: 'games' | 'report'): Contents {
  const found: Contents[] = [];
  const pipeline = new Pipeline(
    READERS,
    {
      game: () => found.push('games'),
      refused: () => found.push('games'),
      diagnostic: ({ code }) => found.push(CONTENTS[code] ?? 'games'),
    },
    { source: path, refuseExports: exportIs === 'report' },
  );
  for (const piece of piecesOf(path)) {
    pipeline.write(piece, piece.length < PIECE_BYTES);
    if (found.length > 0) break;
  }
  return found[0] ?? 'nothing';
}
