import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Control characters, line separators, and the marks that reverse the direction of text. */
export const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that can only be text on a terminal. Each character keeps its position. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => (/\s/.test(char) ? ' ' : '\ufffd'));
}

/** Text reports stay within this many columns. */
export const PAGE_WIDTH = 80;

/** Latin letters, accented or not, take a column each. */
const LATIN = /^[ -~\u00c0-\u024f’]*$/;

/** The terminal columns that printable text takes. */
export function widthOf(text: string): number {
  return LATIN.test(text) ? text.length : stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Breaks text into lines at spaces, and inside a word only when it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return wrapAnsi(text, width, { hard: true }).split('\n');
}

/** Keeps the line's indent, and indents what is carried over. */
export function wrapIndented(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  const indent = /^ */.exec(line)?.[0] ?? '';
  const hanging = indent || '  ';
  return wrap(line.trimStart(), width - hanging.length).map(
    (part, at) => (at > 0 ? hanging : indent) + part,
  );
}

/** The user's text, as lines that fit the page. */
export function paragraph(text: string): string {
  return `${wrap(printable(text), PAGE_WIDTH).join('\n')}\n`;
}
