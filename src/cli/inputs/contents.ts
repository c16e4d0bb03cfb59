import { closeSync, openSync, readSync } from 'node:fs';
import type { DiagnosticCode } from '../../common/diagnostic.js';
import { AnyFile } from '../../input/any-file.js';
import { declaredBy } from '../../parse/settle/declared.js';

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

const NO_GAME: readonly DiagnosticCode[] = [
  'no-games',
  'empty-file',
  'binary-file',
  'bad-workbook',
  'workbook-too-big',
  'line-too-long',
];

type Finding = 'games' | 'own report' | 'nothing';

/** Reads a file only as far as its first game or diagnostic. A game with a mistake is a game. */
export async function firstFindingIn(path: string, isNamed: boolean): Promise<Finding> {
  const found: Finding[] = [];
  const file = new AnyFile(
    {
      game: () => found.push('games'),
      notCounted: () => undefined,
      refused: () => found.push('games'),
      diagnostic: ({ code }) =>
        found.push(
          code === 'own-report' ? 'own report' : NO_GAME.includes(code) ? 'nothing' : 'games',
        ),
    },
    { ...declaredBy({}), source: path, isInFolder: !isNamed },
  );
  for (const piece of piecesOf(path)) {
    file.write(piece, piece.length < PIECE_BYTES);
    if (found.length > 0 || file.isStopped) break;
  }
  await file.finish();
  return found.includes('games') ? 'games' : (found[0] ?? 'nothing');
}
