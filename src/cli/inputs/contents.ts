import { closeSync, openSync, readSync } from 'node:fs';
import type { DiagnosticCode } from '../../common/diagnostic.js';
import { AnyFile } from '../../parse/any-file.js';
import { decoderOf, encodingOf } from '../../parse/bytes/decode.js';
import { LineSplitter } from '../../parse/bytes/splitter.js';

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

/** A text file's lines, for a look at its shape. */
export function* linesOf(path: string): Generator<string> {
  const lines: string[] = [];
  const splitter = new LineSplitter((line) => lines.push(line));
  let decode: ReturnType<typeof decoderOf> | undefined;
  for (const piece of piecesOf(path)) {
    decode ??= decoderOf(encodingOf(piece), false);
    splitter.write(decode(piece, false) ?? '');
    yield* lines.splice(0);
  }
  splitter.end();
  yield* lines;
}

const NO_GAME: readonly DiagnosticCode[] = [
  'own-report',
  'no-games',
  'empty-file',
  'binary-file',
  'bad-workbook',
  'workbook-too-big',
  'too-many-titles',
  'line-too-long',
];

/** Reads a file only as far as its first game or diagnostic. */
export async function mayHoldGame(path: string, isNamed: boolean): Promise<boolean> {
  const found: boolean[] = [];
  const file = new AnyFile(
    {
      game: () => found.push(true),
      notCounted: () => undefined,
      refused: () => found.push(true),
      diagnostic: ({ code }) => found.push(!NO_GAME.includes(code)),
    },
    { source: path, refuseExports: !isNamed },
  );
  for (const piece of piecesOf(path)) {
    file.write(piece, piece.length < PIECE_BYTES);
    if (found.length > 0 || file.isStopped) break;
  }
  await file.finish();
  return found.includes(true);
}
