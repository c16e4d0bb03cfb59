import { MAX_LINE_LENGTH } from '../../common/limits.js';
import { Failure } from '../failure.js';

let pieces: AsyncIterator<Buffer, undefined> | undefined;
let held: Buffer = Buffer.alloc(0);

async function nextPiece(): Promise<Buffer | undefined> {
  pieces ??= process.stdin[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  return (await pieces.next()).value;
}

/** The next line's bytes with its line end, left unread. Empty at the end of input. */
export async function peekLine(): Promise<Buffer> {
  for (
    let piece;
    !held.includes('\n') && held.length <= MAX_LINE_LENGTH && (piece = await nextPiece());
  ) {
    held = Buffer.concat([held, piece]);
  }
  return held.subarray(0, held.indexOf('\n') + 1 || held.length);
}

export async function readLine(): Promise<string | undefined> {
  const line = await peekLine();
  if (line.length > MAX_LINE_LENGTH) {
    throw new Failure(
      'a line of over 64 KiB is not a file name. Name a file, or use - for a game on standard input',
    );
  }
  held = held.subarray(line.length);
  return line.length === 0 ? undefined : line.toString().replace(/\r?\n$/, '');
}

/** Whatever the prompt has not taken. */
export async function* restOfStdin(): AsyncGenerator<Buffer> {
  yield held;
  for (let piece; (piece = await nextPiece());) yield piece;
}

/** A pipe that stays open must not keep the process alive. */
export function releaseStdin(): void {
  if (pieces) process.stdin.destroy();
}
