import { MAX_LINE_LENGTH, MAX_TITLE_LINES, MAX_TITLES_LENGTH } from '../common/limits.js';
import { Detector, type InputFormat } from './detect.js';
import type { Suspects } from './judge/suspects.js';
import { type Line, placeIn } from './notation/lines.js';
import { Renames } from './notation/renames.js';
import type { Declared } from './settle/declared.js';
import type { LineReader, Source } from './settle/source.js';
import type { FoundHeader } from './table/find-header.js';

/** Passed in, so that the browser page can leave out the readers that it does not need. */
export type Readers<Item extends Line = Line> = Record<
  InputFormat,
  (source: Source, renames: Renames, header: FoundHeader | undefined) => LineReader<Item>
>;

export interface FileOptions extends Declared {
  readonly source: string;
  readonly from?: InputFormat | undefined;
  /** What the run's files have shown of the names in them. */
  readonly suspects?: Suspects | undefined;
  /** Treat a games export as any other report: a folder may hold one beside its originals. */
  readonly refuseExports?: boolean;
}

/** What the router needs to know of where its lines come from. */
export interface Origin {
  /** A tab of names and numbers is no list of games. */
  readonly mayBeList: boolean;
  /** For `check --verbose`. */
  readonly describe: (format: InputFormat, header: FoundHeader | undefined) => string;
}

const A_GAME =
  'A game is a player count, the names and a line for each frame, or a line such as "Ann: X 7/ 9-".';

/** Holds the lines of a file, or the rows of a tab, until their format is known, and then passes each to its reader. */
export class Router<Item extends Line> {
  private readonly detector: Detector;
  private readonly renames: Renames;
  private readonly suggestsList: boolean;
  private held: Item[] = [];
  private heldLength: number = 0;
  private format: InputFormat | undefined;
  private reader: LineReader<Item> | undefined;

  constructor(
    private readonly readers: Readers<Item>,
    private readonly source: Source,
    options: FileOptions,
    private readonly origin: Origin,
  ) {
    this.renames = options.renames ?? new Renames();
    this.suggestsList = origin.mayBeList && options.from !== 'list';
    this.detector = new Detector(this.renames, options.from, origin.mayBeList, source);
  }

  line(line: Item): void {
    if (this.source.isStopped) return;
    const isLong = line.text.length > MAX_LINE_LENGTH;
    if (!this.reader) {
      const format = this.detector.look(
        isLong ? { text: line.text.slice(0, MAX_LINE_LENGTH), number: line.number } : line,
      );
      if (typeof format === 'string') this.open(format);
      else if (format) return this.source.stop(format);
    }
    if (isLong && this.format !== 'json') {
      this.endReading(true);
      this.source.stop({
        code: 'line-too-long',
        message: 'this line is longer than 64 KiB, so the rest of the file was not read',
        hint: 'Check that this is a game file, with its line breaks.',
        place: placeIn(line, 0, 1),
      });
    } else if (this.reader) this.reader.line(line);
    else this.hold(line);
  }

  end(isEmpty: boolean): void {
    if (!this.source.isStopped && !isEmpty) this.endReading(false);

    if (this.source.hasGames) return;
    this.source.stop({
      code: isEmpty ? 'empty-file' : 'no-games',
      message: isEmpty ? 'the file is empty' : 'there is nothing like a game in this file',
      hint: isEmpty
        ? `Type the games in it, and save it. ${A_GAME}`
        : `${A_GAME}${this.suggestsList ? ' Names and totals need a header, such as "Name,Score". Or try --from list.' : ''}`,
    });
  }

  private hold(line: Item): void {
    this.held.push(line);
    this.heldLength += line.text.length + 1;
    if (line.number <= MAX_TITLE_LINES && this.heldLength <= MAX_TITLES_LENGTH) return;
    if (!this.openAtEnd()) {
      this.source.stop({
        code: 'too-many-titles',
        message:
          'no game starts in the first 1 MiB or 100,000 lines, so the rest of the file was not read',
        hint: 'Remove the text above the first game. Or give the format with --from.',
      });
    }
  }

  /** Starts the reader on the lines held for detection. */
  private open(format: InputFormat): void {
    const { header } = this.detector;
    this.source.explain(`read as ${this.origin.describe(format, header)}`);
    this.format = format;
    this.reader = this.readers[format](this.source, this.renames, header);
    for (const line of this.held.splice(0)) this.line(line);
  }

  private endReading(isCutShort: boolean): void {
    if (!this.reader) this.openAtEnd();
    this.reader?.end(isCutShort);
  }

  /** Opens the reader of the likeliest format, or says what the file is instead. False when it is nothing. */
  private openAtEnd(): boolean {
    const found = this.detector.atEnd(this.held);
    if (typeof found === 'string') this.open(found);
    else if (found) this.source.stop(found);
    return found !== undefined;
  }
}
