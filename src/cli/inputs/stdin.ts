import { MAX_LINE_LENGTH } from '../../common/limits.js';
import { Failure } from '../failure.js';
import type { Io } from '../io.js';

/** Standard input, which gives the prompt its answers and then may give a game. */
export class StandardInput {
  private pieces: AsyncIterator<Buffer, undefined> | undefined;
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly io: Io) {}

  /** The next line's bytes with its line end, left unread. Empty at the end of input. */
  async peekLine(): Promise<Buffer> {
    while (!this.held.includes('\n') && this.held.length <= MAX_LINE_LENGTH) {
      const piece = await this.nextPiece();
      if (!piece) break;
      this.held = Buffer.concat([this.held, piece]);
    }
    return this.held.subarray(0, this.held.indexOf('\n') + 1 || this.held.length);
  }

  async readLine(): Promise<string | undefined> {
    const line = await this.peekLine();
    if (line.length > MAX_LINE_LENGTH) {
      throw new Failure(
        'a line of over 64 KiB is not a file name. Name a file, or use - for a game on standard input',
      );
    }
    this.held = this.held.subarray(line.length);
    return line.length === 0 ? undefined : line.toString().replace(/\r?\n$/, '');
  }

  /** Whatever the prompt has not taken. */
  async *rest(): AsyncGenerator<Buffer> {
    yield this.held;
    for (let piece; (piece = await this.nextPiece());) yield piece;
  }

  /** A pipe that stays open must not keep the process alive. */
  release(): void {
    if (this.pieces) this.io.stdin.destroy();
  }

  private async nextPiece(): Promise<Buffer | undefined> {
    this.pieces ??= this.io.stdin[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
    return (await this.pieces.next()).value;
  }
}
