import { remembering } from '../../common/remember.js';
import type { WrittenBall } from '../../score/errors.js';
import { narrow, parseTotal } from './numbers.js';

const DASHES = '-‐‑–—−';

const SPELLINGS = new Map<string, WrittenBall>([['/', '/']]);
for (const strike of 'Xx×') SPELLINGS.set(strike, 'X');
for (const foul of 'Ff') SPELLINGS.set(foul, { pins: 0, foul: true });
for (const dash of DASHES) SPELLINGS.set(dash, 0);
for (let pins = 0; pins <= 9; pins++) {
  const circled = pins === 0 ? '⓪' : String.fromCharCode(0x245f + pins);
  for (const split of [
    `(${pins})`,
    `S${pins}`,
    `s${pins}`,
    `${pins}*`,
    `${pins}S`,
    `${pins}s`,
    circled,
  ]) {
    SPELLINGS.set(split, { pins, split: true });
  }
}

/** One ball on its own: a mark or a number (`10.0` too). Other text comes back as it is. */
export function parseBall(text: string): WrittenBall {
  if (text === '') return text;
  return parseTotal(text) ?? SPELLINGS.get(text) ?? SPELLINGS.get(narrow(text)) ?? text;
}

/** Nothing, or what a statistics program writes for nothing. */
export function isEmptyCell(text: string): boolean {
  return text === '' || (text.length > 1 && /^(n\/?a|nan|null|none|dn[bp])$/i.test(text));
}

const ONLY_DASHES = new RegExp(`^[${DASHES}－]+$`);

export function isDashes(text: string): boolean {
  return ONLY_DASHES.test(text);
}

/** Marks written together, a ball each: `(8)/`. */
export const parseMarks = remembering((text): readonly WrittenBall[] =>
  splitMarks(text).map(parseBall),
);

/** An S follows its ball only in a word of one frame: `7S/`. In `72S81` it comes first. */
export function splitMarks(text: string): string[] {
  return text.match(/(?<=^x{0,2})\ds(?=.{0,2}$)|\(\d\)|s\d|\d\*|./gisu) ?? [];
}

/** Whether it is written like a ball. The rules may still refuse it. */
export function isBallLike(ball: WrittenBall): boolean {
  return typeof ball === 'number'
    ? ball < 100
    : typeof ball !== 'string' || ball === 'X' || ball === '/';
}
