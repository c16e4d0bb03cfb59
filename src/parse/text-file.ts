import { binaryError } from './bytes/binary.js';
import { badEncoding, decoderOf, encodingOf, joinBytes, NO_BYTES } from './bytes/decode.js';
import { LineSplitter } from './bytes/splitter.js';
import type { InputFormat } from './detect.js';
import type { Line } from './notation/lines.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { type FileOptions, type Readers, Router } from './router.js';
import { sparingErrors } from './settle/not-understood.js';
import { namedByPath, type Sink, Source } from './settle/source.js';
import type { FoundHeader } from './table/find-header.js';

/** Enough of a file's start to tell whether it is text, or a report. */
const HEAD_BYTES = 1024;

function nameOf(format: InputFormat, header: FoundHeader | undefined): string {
  const separator = header && { ',': 'commas', ';': 'semicolons' }[header.delimiter];
  return format === 'csv' ? `csv with ${separator ?? 'tabs'}` : format;
}

/** Takes one text file a piece at a time: bytes, to lines, to the reader of its format. */
export class TextFile {
  private readonly source: Source;
  private readonly splitter: LineSplitter = new LineSplitter((text, number) =>
    this.router.line({ text, number }),
  );
  private readonly router: Router<Line>;
  private readonly endErrors: () => void;
  private encoding: string = 'utf-8';
  private head: Uint8Array = NO_BYTES;
  private decode: ReturnType<typeof decoderOf> | undefined;
  private hasBegun: boolean = false;
  private isEmpty: boolean = true;

  constructor(
    readers: Readers,
    sink: Sink,
    private readonly options: FileOptions,
  ) {
    const sparing = sparingErrors(sink, options.source);
    const named = namedByPath(options.source);
    // Whoever names a file means it to be read.
    const title = options.refuseExports ? named.player : undefined;
    this.endErrors = sparing.end;
    this.source = new Source(options.source, sparing.sink, options, { ...named, title });
    this.router = new Router(readers, this.source, options, {
      mayBeList: true,
      describe: (format, header) => `${nameOf(format, header)}, in ${this.encoding.toUpperCase()}`,
    });
  }

  /** True when more input would be of no use. */
  get isStopped(): boolean {
    return this.source.isStopped;
  }

  /** The caller may reuse a piece of bytes afterwards. `isLast` ends the file. */
  write(piece: Uint8Array | string, isLast: boolean): void {
    if (this.isStopped) return;
    this.writeText(typeof piece === 'string' ? piece : this.toText(piece, isLast));
    if (isLast && !this.source.isStopped) {
      this.splitter.end();
      this.router.end(this.isEmpty);
    }
    if (isLast || this.source.isStopped) this.endErrors();
  }

  private toText(piece: Uint8Array, isLast: boolean): string {
    const bytes = joinBytes(this.head, piece);
    const isWaiting = !this.decode && bytes.length < HEAD_BYTES && !isLast;
    this.head = isWaiting ? new Uint8Array(bytes) : NO_BYTES;
    if (isWaiting) return '';
    if (!this.decode) {
      this.encoding = encodingOf(bytes, this.options.encoding);
      this.decode = decoderOf(this.encoding);
      const error = binaryError(bytes.subarray(0, HEAD_BYTES), this.encoding);
      if (error) this.source.stop(error);
    }
    const text = this.isStopped ? '' : this.decode(bytes, isLast);
    if (text === undefined) {
      this.source.stop(badEncoding(bytes, this.encoding, this.splitter.number + 1));
    }
    return text ?? '';
  }

  private writeText(text: string): void {
    if (text === '') return;
    const kind = this.hasBegun ? undefined : ownReportKind(text);
    this.hasBegun = true;
    if (kind === 'report' || (kind && this.options.refuseExports)) this.source.stop(OWN_REPORT);
    this.isEmpty &&= text.trim() === '';
    this.splitter.write(text);
  }
}
