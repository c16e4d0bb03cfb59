import type { WrittenBall } from '../scoring/faults.js';

const SPELLINGS = new Map<string, WrittenBall>([['/', '/']]);
for (const strike of 'Xx×') SPELLINGS.set(strike, 'X');
for (const foul of 'Ff') SPELLINGS.set(foul, { pins: 0, foul: true });
for (const dash of '-‐‑–—−') SPELLINGS.set(dash, 0);
for (let pins = 0; pins <= 9; pins++) {
  SPELLINGS.set(String(pins), pins).set(String.fromCharCode(0xff10 + pins), pins);
  const circled = pins === 0 ? '⓪' : String.fromCharCode(0x245f + pins);
  for (const split of [`(${pins})`, `S${pins}`, `s${pins}`, `${pins}*`, circled]) {
    SPELLINGS.set(split, { pins, split: true });
  }
}

/** One ball on its own: a mark or a number (`10.0` too). Other text comes back as it is. */
export function parseBall(text: string): WrittenBall {
  return SPELLINGS.get(text) ?? (/^\d+(\.0+)?$/.test(text) ? Number(text) : text);
}

/** Marks written together, a ball each: `(8)/`. */
export function parseMarks(text: string): WrittenBall[] {
  return splitMarks(text).map(parseBall);
}

export function splitMarks(text: string): string[] {
  return text.match(/\(\d\)|s\d|\d\*|./gisu) ?? [];
}

/** Whether it is written like a ball. The rules may still refuse it. */
export function isBallLike(ball: WrittenBall): boolean {
  return typeof ball === 'number'
    ? ball < 100
    : typeof ball !== 'string' || ball === 'X' || ball === '/';
}
