import type { Place } from '../diagnostics/diagnostic.js';
import { MAX_JSON_LENGTH } from './limits.js';

export interface Line {
  readonly text: string;
  readonly number: number;
}

/** A word of a line, and the index where it starts. */
export interface Token {
  readonly text: string;
  readonly start: number;
}

/** What each format's reader is to the pipeline. */
export interface LineReader {
  line(text: string, number: number): void;
  /** `isCutShort` is true when a limit stopped the reading before the end of the file. */
  end(isCutShort: boolean): void;
}

export function placeIn(line: Line, start: number = 0, end: number = line.text.length): Place {
  return { line: line.number, column: start + 1, length: end - start, text: line.text };
}

export function endOf(token: Token): number {
  return token.start + token.text.length;
}

const WORD = /[^\s\u200b,;|"]+/g;

/** Splits at white space, commas, semicolons, bars and a spreadsheet's quotes. */
export function tokenize(text: string, from: number = 0): Token[] {
  const tokens: Token[] = [];
  WORD.lastIndex = from;
  for (let match; (match = WORD.exec(text));) tokens.push({ text: match[0], start: match.index });
  return tokens;
}

/** A comment fills its line or follows a space. "Team #2" is a name. */
const COMMENT = /^[\s"]*(#|\/\/)|\s(#(?!\d)|\/\/)/;

export function withoutComment(text: string): string {
  const start = text.search(COMMENT);
  return start < 0 ? text : text.slice(0, start);
}

export function isCommentLine(text: string): boolean {
  return /^\s*(#|\/\/)/.test(text);
}

/** Nothing but separators, or a rule drawn across the page or under a Markdown table's head. */
export function isBlank(text: string): boolean {
  return (
    /^[\s\u200b,;|"]*$/.test(text) ||
    (/^[-=_*~+–—|:\s,;]*$/.test(text) && /[-=_*~–—]{3}/.test(text))
  );
}

/** "Frame 1 2 3 4 5 6 7 8 9 10" heads a score sheet; as balls it would be illegal. */
export function isFrameHeadings(text: string): boolean {
  return /(^|\D)1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W+9\W+10(\D|$)/.test(text);
}

/** Cuts text into lines at LF, CRLF or CR. A line too long to hold is passed on unfinished. */
export class LineSplitter {
  private partLine: string = '';
  private afterCarriageReturn: boolean = false;
  private number: number = 0;

  constructor(private readonly onLine: (text: string, number: number) => void) {}

  write(piece: string): void {
    if (piece === '') return;
    let text = this.afterCarriageReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.afterCarriageReturn = piece.endsWith('\r');
    if (text.includes('\r')) text = text.replace(/\r\n?/g, '\n');
    let start = 0;
    for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
      const line = this.partLine + text.slice(start, end);
      this.partLine = '';
      this.onLine(line, ++this.number);
    }
    this.partLine += text.slice(start);
    if (this.partLine.length > MAX_JSON_LENGTH) this.end();
  }

  end(): void {
    if (this.partLine !== '') this.onLine(this.partLine, ++this.number);
    this.partLine = '';
  }
}
