import type { Draft } from '../common/diagnostic.js';
import { MAX_HEAD_LENGTH, MAX_LINE_LENGTH } from '../common/limits.js';
import { binaryError } from '../parse/bytes/binary.js';
import { badEncoding, decoderOf, encodingOf, joinBytes, NO_BYTES } from '../parse/bytes/decode.js';
import { LineSplitter } from '../parse/bytes/splitter.js';
import { type Line, placeIn } from '../parse/notation/lines.js';
import { Cards } from '../parse/settle/cards.js';
import { encodingFor } from '../parse/settle/declared.js';
import { originOf } from '../parse/settle/origin.js';
import type { LineReader, Sink } from '../parse/settle/sink.js';
import { type Format, formatUnder } from './format.js';
import type { FileOptions } from './options.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import type { Readers } from './readers.js';

/** Enough of a file's start to tell whether it is text, or a report. */
const HEAD_BYTES = 1024;

const A_GAME =
  'A game is a player count, the names and a line for each frame, or a line such as "Ann: X 7/ 9-".';
const EMPTY: Draft = {
  code: 'empty-file',
  message: 'the file is empty',
  hint: `Type the games in it, and save it. ${A_GAME}`,
};
const NO_GAMES: Draft = {
  code: 'no-games',
  message: 'there is nothing like a game in this file',
  hint: `${A_GAME} Names and totals need a header, such as "Name,Score".`,
};

function tooLong(line: Line): Draft {
  return {
    code: 'line-too-long',
    message: 'this line is longer than 64 KiB, so the rest of the file was not read',
    hint: 'Check that this is a game file, with its line breaks.',
    place: placeIn(line, 0, 1),
  };
}

/** Takes one text file a piece at a time: bytes, to lines, to the reader of its format. */
export class TextFile {
  private readonly cards: Cards;
  private readonly splitter: LineSplitter = new LineSplitter((text, number) =>
    this.take({ text, number }),
  );
  /** The first lines, until they show the format. */
  private readonly top: Line[] = [];
  private length: number = 0;
  private format: Format | undefined;
  private reader: LineReader | undefined;
  private encoding: string = 'utf-8';
  private head: Uint8Array = NO_BYTES;
  private decode: ReturnType<typeof decoderOf> | undefined;
  private isEmpty: boolean = true;

  constructor(
    private readonly readers: Readers,
    sink: Sink,
    private readonly options: FileOptions,
  ) {
    this.cards = new Cards(originOf(options.source), options, sink);
  }

  /** True when more input would be of no use. */
  get isStopped(): boolean {
    return this.cards.isStopped;
  }

  /** The caller may reuse a piece of bytes afterwards. `isLast` ends the file. */
  write(piece: Uint8Array | string, isLast: boolean): void {
    const { cards } = this;
    if (!cards.isStopped) {
      this.writeText(typeof piece === 'string' ? piece : this.toText(piece, isLast));
    }
    if (!cards.isStopped && isLast) this.splitter.end();
    if (!cards.isStopped && !this.reader && !this.isEmpty) {
      this.open(isLast || this.length > MAX_HEAD_LENGTH);
    }
    if (cards.isStopped || !isLast) return;
    this.reader?.end(false);
    if (!cards.hasGames) cards.stop(this.isEmpty ? EMPTY : NO_GAMES);
  }

  private take(line: Line): void {
    if (this.isStopped) return;
    if (!this.reader) this.top.push(line);
    else if (line.text.length <= MAX_LINE_LENGTH || this.format === 'json') this.reader.line(line);
    else {
      this.reader.end(true);
      this.cards.stop(tooLong(line));
    }
  }

  private open(isWhole: boolean): void {
    const { cards, options } = this;
    const clipped = this.top.map(({ text, number }) => ({
      text: text.slice(0, MAX_LINE_LENGTH),
      number,
    }));
    const format = formatUnder(options.from, clipped, isWhole, options.renames);
    if (typeof format !== 'string') return format && cards.stop(format);
    cards.sink.explain?.(
      `read as ${format === 'table' ? 'a table' : format}, in ${this.encoding.toUpperCase()}`,
    );
    this.format = format;
    this.reader = this.readers[format](cards, options);
    for (const line of this.top.splice(0)) this.take(line);
  }

  private toText(piece: Uint8Array, isLast: boolean): string {
    const bytes = joinBytes(this.head, piece);
    const isWaiting = !this.decode && bytes.length < HEAD_BYTES && !isLast;
    this.head = isWaiting ? new Uint8Array(bytes) : NO_BYTES;
    if (isWaiting) return '';
    if (!this.decode) {
      this.encoding = encodingOf(bytes, encodingFor(this.options.source, this.options));
      this.decode = decoderOf(this.encoding);
      const error = binaryError(bytes.subarray(0, HEAD_BYTES), this.encoding);
      if (error) this.cards.stop(error);
    }
    const text = this.isStopped ? '' : this.decode(bytes, isLast);
    if (text === undefined) {
      this.cards.stop(
        badEncoding(this.options.source, bytes, this.encoding, this.splitter.number + 1),
      );
    }
    return text ?? '';
  }

  private writeText(text: string): void {
    if (text === '') return;
    const isStart = this.length === 0;
    const kind = isStart ? ownReportKind(text) : undefined;
    if (kind === 'report' || (kind && this.options.isInFolder)) this.cards.stop(OWN_REPORT);
    this.length += text.length;
    this.isEmpty &&= text.trim() === '';
    this.splitter.write(isStart ? text.replace(/^\ufeff/, '') : text);
  }
}
