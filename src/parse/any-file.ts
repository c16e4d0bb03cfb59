import { toDiagnostic } from '../common/diagnostic.js';
import { MAX_WORKBOOK_SIZE } from '../common/limits.js';
import { mayBeWorkbook } from './bytes/binary.js';
import { decodeWhole, joinBytes, NO_BYTES } from './bytes/decode.js';
import type { Row } from './notation/row.js';
import { ownReportKind } from './own-report.js';
import { Pipeline, type PipelineOptions } from './pipeline.js';
import { READERS } from './readers.js';
import { namedByPath, type Sink } from './settle/source.js';
import { delimitedRows } from './table/delimited.js';
import { readTabs } from './tabs.js';
import { tooBig } from './workbook/tab.js';

const SIGNATURE_BYTES = 4;

/** Takes one file a piece at a time. Text is read as it comes; a workbook, or a file to be claimed, is held until `finish`. */
export class AnyFile {
  private head: Uint8Array = NO_BYTES;
  private text: Pipeline | undefined;
  private pieces: Uint8Array[] | undefined;
  private size: number = 0;

  constructor(
    private readonly sink: Sink,
    private readonly options: PipelineOptions,
  ) {}

  /** True when more input would be of no use. */
  get isStopped(): boolean {
    return this.text?.isStopped ?? this.size > MAX_WORKBOOK_SIZE;
  }

  /** The caller may reuse a piece of bytes afterwards. */
  write(piece: Uint8Array | string, isLast: boolean): void {
    if (this.text) return this.text.write(piece, isLast);
    if (typeof piece === 'string') return this.asWholeText(piece, piece);
    const bytes = joinBytes(this.head, piece);
    const isTold = this.pieces !== undefined || isLast || bytes.length >= SIGNATURE_BYTES;
    this.head = isTold ? NO_BYTES : new Uint8Array(bytes);
    if (!isTold) return;
    if (!this.pieces && !mayBeWorkbook(bytes) && !this.options.claim) {
      return this.asText(bytes, isLast);
    }
    (this.pieces ??= []).push(isLast ? bytes : new Uint8Array(bytes));
    this.size += bytes.length;
  }

  async finish(): Promise<void> {
    const pieces = this.pieces?.splice(0);
    if (!pieces) return;
    const { source } = this.options;
    if (this.isStopped) {
      this.sink.diagnostic(toDiagnostic(tooBig('is larger than 50 MiB'), source, false));
      return;
    }
    const bytes = new Uint8Array(this.size);
    pieces.reduce((offset, piece) => (bytes.set(piece, offset), offset + piece.length), 0);
    if (!mayBeWorkbook(bytes)) {
      this.asWholeText(bytes, decodeWhole(bytes));
      return;
    }
    // The workbook library takes longer to load than a card takes to print.
    const { openWorkbook } = await import('./workbook/open.js');
    const opened = await openWorkbook(bytes);
    if (!opened) this.asText(bytes, true);
    else if (Array.isArray(opened)) readTabs(opened, this.sink, this.options);
    else this.sink.diagnostic(toDiagnostic(opened, source, false));
  }

  private asWholeText(content: Uint8Array | string, text: string): void {
    const { source, claim } = this.options;
    const rows = (most?: number): Row[] =>
      delimitedRows(
        text
          .replace(/^\ufeff/, '')
          .split(/\r\n?|\n/, most)
          .join('\n'),
      );
    if (ownReportKind(text) || !claim?.(source, namedByPath(source).player, rows)) {
      this.asText(content, true);
    }
  }

  private asText(piece: Uint8Array | string, isLast: boolean): void {
    (this.text ??= new Pipeline(READERS, this.sink, this.options)).write(piece, isLast);
  }
}
