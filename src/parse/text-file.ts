import { binaryError } from './bytes/binary.js';
import {
  type Decode,
  eightBitDecoder,
  joinBytes,
  NO_BYTES,
  utf16Decoder,
  utf16Encoding,
} from './bytes/decode.js';
import { LineSplitter } from './bytes/splitter.js';
import type { InputFormat } from './detect.js';
import type { Line } from './notation/lines.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { type FileOptions, type Readers, Router } from './router.js';
import { type Sink, Source } from './settle/source.js';
import type { FoundHeader } from './table/find-header.js';

/** Enough of a file's start to tell its encoding and whether it is a report. */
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
  private encoding: string = 'UTF-8';
  private head: Uint8Array = NO_BYTES;
  private decode: Decode | undefined;
  private hasBegun: boolean = false;
  private isEmpty: boolean = true;

  constructor(
    readers: Readers,
    sink: Sink,
    private readonly options: FileOptions,
  ) {
    this.source = new Source(options.source, sink, options);
    this.router = new Router(readers, this.source, options, {
      mayBeList: true,
      describe: (format, header) => `${nameOf(format, header)}, in ${this.encoding}`,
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
    if (!isLast) return;
    this.splitter.end();
    this.router.end(this.isEmpty);
  }

  private toText(piece: Uint8Array, isLast: boolean): string {
    if (this.decode) return this.decode(piece, isLast);
    const bytes = joinBytes(this.head, piece);
    if (bytes.length < HEAD_BYTES && !isLast) {
      this.head = new Uint8Array(bytes);
      return '';
    }
    const head = bytes.length > HEAD_BYTES ? bytes.subarray(0, HEAD_BYTES) : bytes;
    const utf16 = utf16Encoding(head);
    const error = utf16 ? undefined : binaryError(head);
    if (error) {
      this.source.stop(error);
      return '';
    }
    if (utf16) this.encoding = 'UTF-16';
    this.decode = utf16
      ? utf16Decoder(utf16)
      : eightBitDecoder((name) => {
          if (this.router.isOpen && name !== this.encoding) {
            this.source.explain(`some lines are in ${name}`);
          }
          this.encoding = name;
        });
    return this.decode(bytes, isLast);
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
