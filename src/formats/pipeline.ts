import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { Game } from '../scoring/game.js';
import { binaryProblem } from './binary.js';
import {
  type Decode,
  eightBitDecoder,
  joinBytes,
  NO_BYTES,
  utf16Decoder,
  utf16Encoding,
} from './decode.js';
import { Detector, type InputFormat } from './detect.js';
import { MAX_LINE_LENGTH, MAX_TITLE_LINES, MAX_TITLES_LENGTH } from './limits.js';
import { type Line, type LineReader, LineSplitter, placeIn } from './lines.js';
import { ownReportKind } from './own-report.js';
import { type Sink, Source } from './source.js';

/** Passed in, so that the browser page can leave out the readers that need Node. */
export type Readers = Record<InputFormat, new (source: Source) => LineReader>;

interface PipelineOptions {
  readonly source: string;
  readonly from?: InputFormat | undefined;
  readonly strict?: boolean | undefined;
  /** Treat a games export as any other report: a folder may hold one beside its originals. */
  readonly refuseExports?: boolean;
}

/** Enough of a file's start to tell its encoding and whether it is a report. */
const HEAD_BYTES = 1024;

/** Takes one file a piece at a time: bytes, to lines, to the reader of its format. */
export class Pipeline {
  private readonly source: Source;
  private readonly splitter: LineSplitter = new LineSplitter((text, number) =>
    this.line(text, number),
  );
  private readonly detector: Detector = new Detector();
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
    this.source = new Source(options.source, sink, options.strict ?? false);
    if (options.from) this.open(options.from);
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
    const problem = utf16 ? undefined : binaryProblem(head);
    if (problem) {
      this.source.stop(problem);
      return '';
    }
    this.decode = utf16 ? utf16Decoder(utf16) : eightBitDecoder();
    return this.decode(bytes, isLast);
  }

  private writeText(text: string): void {
    if (text === '') return;
    const kind = this.hasBegun ? undefined : ownReportKind(text);
    this.hasBegun = true;
    if (kind === 'report' || (kind && this.options.refuseExports)) {
      const message = "this is one of bowl-card's own reports";
      this.source.stop({
        code: 'own-report',
        message,
        hint: 'Name the game files that it was made from.',
      });
    }
    this.isEmpty &&= text.trim() === '';
    this.splitter.write(text);
  }

  private line(text: string, number: number): void {
    if (this.isStopped) return;
    if (!this.reader) {
      const format = this.detector.look(text.slice(0, MAX_LINE_LENGTH));
      if (format) this.open(format);
    }
    if (text.length > MAX_LINE_LENGTH && this.format !== 'json') {
      this.open(this.detector.atEnd()).end(true);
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
    if (this.detector.hasSeenData) this.open('marks');
    else {
      this.source.stop({
        code: 'too-many-titles',
        message:
          'no game starts in the first 1 MiB or 100,000 lines, so the rest of the file was not read',
        hint: 'Remove the text above the first game, or give the format with --from.',
      });
    }
  }

  /** Starts the reader, unless one has started, on the lines held for detection. */
  private open(format: InputFormat): LineReader {
    if (this.reader) return this.reader;
    this.format = format;
    this.reader = new this.readers[format](this.source);
    for (const { text, number } of this.heldLines) this.line(text, number);
    this.heldLines = [];
    return this.reader;
  }

  private end(): void {
    this.splitter.end();
    if (!this.isStopped && !this.isEmpty) this.open(this.detector.atEnd()).end(false);
    if (this.source.hasContent) return;
    this.source.stop({
      code: this.isEmpty ? 'empty-file' : 'no-games',
      message: this.isEmpty ? 'the file is empty' : 'there is nothing like a game in this file',
      hint: 'A game is a player count, the names and a line for each frame, or a line such as "Ann: X 7/ 9-".',
    });
  }
}

export interface ReadResult {
  readonly games: Game[];
  readonly diagnostics: Diagnostic[];
}

/** Reads input that is already in memory. */
export function readWhole(
  readers: Readers,
  input: string | Uint8Array,
  options: PipelineOptions,
): ReadResult {
  const result: ReadResult = { games: [], diagnostics: [] };
  const sink: Sink = {
    game: (game) => result.games.push(game),
    diagnostic: (diagnostic) => result.diagnostics.push(diagnostic),
    refused: () => undefined,
  };
  new Pipeline(readers, sink, options).write(input, true);
  return result;
}
