import { PERFECT_GAME } from '../../score/rules.js';

const ZERO = 48;
const FULL_WIDTH = /[０-９／－ＸｘＦ：，]/g;

/** Full-width digits, marks and separators as ASCII. Each character keeps its position. */
export function narrow(text: string): string {
  return text.search(FULL_WIDTH) < 0
    ? text
    : text.replace(FULL_WIDTH, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0));
}

/** A whole number as a spreadsheet may write it: `150`, `150.0`, `1.5E2`. */
export function parseTotal(text: string): number | undefined {
  let value = 0;
  let index = 0;
  for (let digit; (digit = text.charCodeAt(index) - ZERO) >= 0 && digit <= 9; index++) {
    value = value * 10 + digit;
  }
  if (index === text.length) return index > 0 && index <= 9 ? value : undefined;
  if (index === 0 && text.charCodeAt(0) < 0xff10) return undefined;
  const plain = narrow(text).replace(',', '.');
  // "1.000" may be a thousand.
  value = /^\d{1,9}(\.00?|\.0{4,}|(\.\d+)?e\+?0?\d)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isInteger(value) ? value : undefined;
}

/** Few games score less; lanes, weeks and dates rarely count higher. */
const LOW_GAME = 40;

export function couldBeTotal(figure: number | undefined): boolean {
  return figure !== undefined && figure >= LOW_GAME && figure <= PERFECT_GAME;
}

/** Whether the figures could be a game's running totals. */
export function neverFall(figures: readonly (number | undefined)[]): boolean {
  return figures.every((figure, at) => figure !== undefined && figure >= (figures[at - 1] ?? 0));
}

/** Quicker than a pattern, for what is asked of every cell. */
export function startsWithDigit(text: string): boolean {
  const code = text.charCodeAt(0);
  return code >= ZERO && code <= ZERO + 9;
}
