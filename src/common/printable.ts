/** Control characters, line separators, and the marks that reverse the direction of text. */
export const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that can only be text on a terminal. Each character keeps its position. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => (/\s/.test(char) ? ' ' : '\ufffd'));
}
