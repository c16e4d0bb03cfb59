import { remembering } from './remember.js';
import { printable } from './terminal-text.js';

/**
 * Where a spreadsheet would find a formula: at the start, or after a semicolon, since one that
 * splits on semicolons ignores our quotes. Apostrophes before it count, so the guard can be undone.
 */
const FORMULA = `(?='*["\\s]*[=+\\-@＝＋－＠])`;
const UNGUARDED = new RegExp(`(^|;)${FORMULA}`, 'g');
const GUARDED = new RegExp(`(^|;)'${FORMULA}`, 'g');

/** A cell of the user's own text, which must stay text in a spreadsheet and on a terminal. */
export const guard = remembering((text) => printable(text).replace(UNGUARDED, "$1'"));

export function unguard(cell: string): string {
  return cell.includes("'") ? cell.replace(GUARDED, '$1') : cell;
}

/** Excel takes `-/` for a formula, and a few frames such as `9-` or `1/2` for a number or a date. */
export function guardMarks(marks: string): string {
  return /^-|^[^XF]{1,11}$/.test(marks) ? `'${marks}` : marks;
}

export function unguardMarks(cell: string): string {
  return cell.startsWith("'") ? cell.slice(1) : cell;
}
