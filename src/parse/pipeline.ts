import type { Diagnostic } from '../common/diagnostic.js';
import { MAX_LINE_LENGTH, MAX_TITLE_LINES, MAX_TITLES_LENGTH } from '../common/limits.js';
import type { Game } from '../score/game.js';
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
import { Detector, type InputFormat } from './detect.js';
import { Renames } from './notation/headings.js';
import { type Line, placeIn } from './notation/lines.js';
import type { Row } from './notation/row.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { type LineReader, type Named, type Sink, Source } from './settle/source.js';
import type { FoundHeader } from './table/find-header.js';

/** Passed in, so that the browser page can leave out the readers that it does not need. */
export type Readers = Record<
  InputFormat,
  (source: Source, renames: Renames, header: FoundHeader | undefined) => LineReader
>;

export interface PipelineOptions {
  readonly source: string;
  readonly from?: InputFormat | undefined;
  readonly strict?: boolean | undefined;
  readonly renames?: Renames | undefined;
  /** Treat a games export as any other report: a folder may hold one beside its originals. */
  readonly refuseExports?: boolean;
  /** For a workbook's tab, what its name says. A tab of names and numbers is no list of games. */
  readonly tab?: Named;
  /** Is offered each file or tab first, with its name alone, and returns true to keep it from being read as games. */
  readonly claim?:
    ((source: string, name: string, rows: (most?: number) => Row[]) => boolean) | undefined;
}

/** Enough of a file's start to tell its encoding and whether it is a report. */
const HEAD_BYTES = 1024;

/** Takes one file a piece at a time: bytes, to lines, to the reader of its format. */
export class Pipeline {
  private readonly source: Source;
  private readonly splitter: LineSplitter = new LineSplitter((text, number) =>
    this.line(text, number),
  );
  private readonly detector: Detector;
  private readonly renames: Renames;
  private encoding: string = 'UTF-8';
  private head: Uint8Array = NO_BYTES;
  private decode: Decode | undefined;
  private hasBegun: boolean = false;
  private isEmpty: boolean = true;
  private heldLines: Line[] = [];
  private heldLength: number = 0;
  private format: InputFormat | undefined;
  private reader: LineReader | undefined;

  constructor(
    private readonly readers: Readers,
    sink: Sink,
    private readonly options: PipelineOptions,
  ) {
    this.source = new Source(options.source, sink, options.strict ?? false, options.tab);
    this.renames = options.renames ?? new Renames();
    this.detector = new Detector(this.renames, options.from, !options.tab);
  }

  /** True when more input would be of no use. */
  get isStopped(): boolean {
    return this.source.isStopped;
  }

  /** The caller may reuse a piece of bytes afterwards. `isLast` ends the file. */
  write(piece: Uint8Array | string, isLast: boolean): void {
    if (this.isStopped) return;
    this.writeText(typeof piece === 'string' ? piece : this.toText(piece, isLast));
    if (isLast) this.end();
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
          if (this.reader && name !== this.encoding) {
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

  private line(text: string, number: number): void {
    if (this.isStopped) return;
    if (!this.reader) {
      const format = this.detector.look({ text: text.slice(0, MAX_LINE_LENGTH), number });
      if (format) this.open(format);
    }
    if (text.length > MAX_LINE_LENGTH && this.format !== 'json') {
      this.endReading(true);
      this.source.stop({
        code: 'line-too-long',
        message: 'this line is longer than 64 KiB, so the rest of the file was not read',
        hint: 'Check that this is a game file, with its line breaks.',
        place: placeIn({ text, number }, 0, 1),
      });
    } else if (this.reader) this.reader.line(text, number);
    else this.hold({ text, number });
  }

  private hold(line: Line): void {
    this.heldLines.push(line);
    this.heldLength += line.text.length + 1;
    if (line.number <= MAX_TITLE_LINES && this.heldLength <= MAX_TITLES_LENGTH) return;
    const format = this.detector.atEnd(this.heldLines);
    if (format) this.open(format);
    else {
      this.source.stop({
        code: 'too-many-titles',
        message:
          'no game starts in the first 1 MiB or 100,000 lines, so the rest of the file was not read',
        hint: 'Remove the text above the first game, or give the format with --from.',
      });
    }
  }

  /** Starts the reader on the lines held for detection. */
  private open(format: InputFormat): void {
    const { header } = this.detector;
    const separator =
      format === 'csv' && header && { ',': 'commas', ';': 'semicolons' }[header.delimiter];
    const kind = format === 'csv' ? `csv with ${separator || 'tabs'}` : format;
    this.source.explain(
      this.options.tab
        ? `read as ${format === 'csv' ? 'a table' : format}`
        : `read as ${kind}, in ${this.encoding}`,
    );
    this.format = format;
    this.reader = this.readers[format](this.source, this.renames, header);
    for (const { text, number } of this.heldLines.splice(0)) this.line(text, number);
  }

  private endReading(isCutShort: boolean): void {
    const format = this.reader ? undefined : this.detector.atEnd(this.heldLines);
    if (format) this.open(format);
    this.reader?.end(isCutShort);
  }

  private end(): void {
    this.splitter.end();
    if (!this.isStopped && !this.isEmpty) this.endReading(false);
    this.source.end();
    if (this.source.hasGames) return;
    const what = this.source.hasDoubts ? 'no game' : 'nothing like a game';
    this.source.stop({
      code: this.isEmpty ? 'empty-file' : 'no-games',
      message: this.isEmpty ? 'the file is empty' : `there is ${what} in this file`,
      hint: 'A game is a player count, the names and a line for each frame, or a line such as "Ann: X 7/ 9-". For names and totals, try --from list.',
    });
  }
}

export interface ReadResult {
  readonly games: Game[];
  readonly diagnostics: Diagnostic[];
}

export function collecting({ games, diagnostics }: ReadResult): Sink {
  return {
    game: (game) => games.push(game),
    diagnostic: (diagnostic) => diagnostics.push(diagnostic),
    refused: () => undefined,
  };
}

/** Reads text that is already in memory. */
export function readWhole(
  readers: Readers,
  input: string | Uint8Array,
  options: PipelineOptions,
): ReadResult {
  const result: ReadResult = { games: [], diagnostics: [] };
  new Pipeline(readers, collecting(result), options).write(input, true);
  return result;
}
