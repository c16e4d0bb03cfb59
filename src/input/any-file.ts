import { mayBeWorkbook } from '../parse/bytes/binary.js';
import { joinBytes, NO_BYTES } from '../parse/bytes/decode.js';
import { holdFile, WholeBytes } from './held-file.js';
import { READERS } from './readers.js';
import type { FileOptions } from './options.js';
import type { Sink } from '../parse/settle/sink.js';
import { TextFile } from './text-file.js';

const SIGNATURE_BYTES = 4;

/** Takes one file a piece at a time. Text is read as it comes; a workbook is held until `finish`. */
export class AnyFile {
  private head: Uint8Array = NO_BYTES;
  private file: TextFile | WholeBytes | undefined;

  constructor(
    private readonly sink: Sink,
    private readonly options: FileOptions,
  ) {}

  /** True when more input would be of no use. */
  get isStopped(): boolean {
    return this.file?.isStopped ?? false;
  }

  /** The caller may reuse a piece afterwards. */
  write(piece: Uint8Array, isLast: boolean): void {
    if (this.file) return this.file.write(piece, isLast);
    const bytes = joinBytes(this.head, piece);
    if (isLast || bytes.length >= SIGNATURE_BYTES) {
      const { sink, options } = this;
      this.file = mayBeWorkbook(bytes) ? new WholeBytes() : new TextFile(READERS, sink, options);
      this.file.write(bytes, isLast);
    } else this.head = new Uint8Array(bytes);
  }

  async finish(): Promise<void> {
    if (this.file instanceof WholeBytes) {
      (await holdFile(this.file.take(), this.options)).readGames(this.sink, this.options);
    }
  }
}
