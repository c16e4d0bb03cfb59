import type { Place } from '../../common/diagnostic.js';

export interface Line {
  readonly text: string;
  readonly number: number;
}

/** A word of a line, and the index where it starts. */
export interface Token {
  readonly text: string;
  readonly start: number;
}

export function placeIn(line: Line, start: number = 0, end: number = line.text.length): Place {
  return { line: line.number, column: start + 1, length: end - start, text: line.text };
}

export function endOf(token: Token): number {
  return token.start + token.text.length;
}

export function placeOfTokens(line: Line, tokens: readonly Token[]): Place {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first && last ? placeIn(line, first.start, endOf(last)) : placeIn(line);
}

const SEPARATOR = /[\s\u200b,;|"]/;

/** A look at the code is several times quicker than the pattern, and settles nearly every character. */
function separates(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  if (code === 32) return true;
  return (code < 45 || code === 59 || code > 122) && SEPARATOR.test(text.charAt(index));
}

/** Splits at white space, commas, semicolons, bars and a spreadsheet's quotes. */
export function tokenize(text: string, from: number = 0): Token[] {
  const tokens: Token[] = [];
  for (let start = from, end = from; end <= text.length; end++) {
    if (end < text.length && !separates(text, end)) continue;
    if (end > start) tokens.push({ text: text.slice(start, end), start });
    start = end + 1;
  }
  return tokens;
}

/** "#1 Pinheads" and "#N/A" start like comments, and stand where names do. */
const COMMENT_LINE =
  /^[\s"]*(\/\/|#(?!\d+(?: ?\p{L}|:)|(?:N\/A|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?)))/u;
/** In mid-line a comment follows a space, and "Team #2" is a name. */
const COMMENT = new RegExp(`${COMMENT_LINE.source}|\\s(#(?!\\d)|//)`, 'u');

export function withoutComment(text: string): string {
  const start = text.includes('#') || text.includes('//') ? text.search(COMMENT) : -1;
  return start < 0 ? text : text.slice(0, start);
}

const REMARK =
  /(?<=\d\d\)?) {1,9}(?:\((?:\D*|\p{L}{2}[^()]*)\)[!.\s]*|(?<=\) +)\p{Ll}.*|[-–—] \p{Ll}.*)$/u;

/** Without the words after a line's totals: "Bo 160 (bumpers)", "Jo 101 - first strike!". */
export function withoutRemark(text: string): string {
  return text.replace(REMARK, '');
}

export function isCommentLine(text: string): boolean {
  return /^\s*[#/]/.test(text) && COMMENT_LINE.test(text);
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
  return /(^|\D)1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W+9\W+10(\W+1[12]){0,2}(?!.*(\d|X\W*X))/.test(text);
}
