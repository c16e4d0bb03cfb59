import { type Draft, toDiagnostic } from '../common/diagnostic.js';
import { MAX_WORKBOOK_SIZE } from '../common/limits.js';
import { binaryError, mayBeWorkbook } from '../parse/bytes/binary.js';
import { badEncoding, decoderOf, encodingOf } from '../parse/bytes/decode.js';
import { encodingFor } from '../parse/settle/declared.js';
import { originOf } from '../parse/settle/origin.js';
import type { Grid } from '../tables/grid/grid.js';
import { cellsOfText } from '../tables/grid/open.js';
import { tooBig } from '../tables/workbook/tab.js';
import type { HeldFile } from './held.js';
import type { FileOptions } from './options.js';
import { ownReportKind } from './own-report.js';
import { READERS } from './readers.js';
import { TextFile } from './text-file.js';
import { workbookOf } from './workbook.js';

function refused(error: Draft, source: string): HeldFile {
  return {
    tables: [],
    readGames: (sink) => sink.diagnostic(toDiagnostic(error, source, false)),
  };
}

function textOf(bytes: Uint8Array, options: FileOptions): string | Draft {
  const encoding = encodingOf(bytes, encodingFor(options.source, options));
  return (
    binaryError(bytes.subarray(0, 1024), encoding) ??
    decoderOf(encoding)(bytes, true) ??
    badEncoding(options.source, bytes, encoding)
  );
}

function textFileOf(content: Uint8Array | string, opened: FileOptions): HeldFile {
  const { source, renames } = opened;
  const text = typeof content === 'string' ? content : textOf(content, opened);
  if (typeof text !== 'string') return refused(text, source);
  const cells = (most?: number): Grid =>
    cellsOfText(text.replace(/^\ufeff/, '').split(/\r\n?|\n/, most), renames);
  const isReport = ownReportKind(text) !== undefined;
  const table = { source, name: originOf(source).bowler, isHidden: false, isReport, cells };
  return {
    tables: [table],
    readGames(sink, options, taken = []) {
      if (!taken.includes(table)) {
        new TextFile(READERS, sink, options).write(content, true);
      }
    },
  };
}

export async function holdFile(
  content: Uint8Array | string,
  options: FileOptions,
): Promise<HeldFile> {
  if (typeof content === 'string') return textFileOf(content, options);
  if (content.length > MAX_WORKBOOK_SIZE) {
    return refused(tooBig('is larger than 50 MiB'), options.source);
  }
  if (!mayBeWorkbook(content)) return textFileOf(content, options);
  // The workbook library takes longer to load than a card takes to print.
  const { openWorkbook } = await import('../tables/workbook/open.js');
  const opened = await openWorkbook(content);
  if (!opened) return textFileOf(content, options);
  return Array.isArray(opened) ? workbookOf(opened, options) : refused(opened, options.source);
}

/** Gathers a file's pieces, up to just past the size of the largest that is held. */
export class WholeBytes {
  private readonly pieces: Uint8Array[] = [];
  private size: number = 0;

  /** True when more input would be of no use. */
  get isStopped(): boolean {
    return this.size > MAX_WORKBOOK_SIZE;
  }

  /** The caller may reuse a piece afterwards. */
  write(piece: Uint8Array): void {
    this.pieces.push(new Uint8Array(piece));
    this.size += piece.length;
  }

  take(): Uint8Array {
    const bytes = new Uint8Array(this.size);
    let offset = 0;
    // A file that is too big is refused by its start and its size alone.
    for (const piece of this.pieces.splice(0, this.isStopped ? 1 : Infinity)) {
      bytes.set(piece, offset);
      offset += piece.length;
    }
    return bytes;
  }
}
