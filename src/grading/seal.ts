import { digestOf } from '../common/digest.js';
import type { Cell } from '../render/table.js';

// A grade that is written to a file carries a check figure, which shows whether anyone has typed in it since.

function sealOf(text: string): string {
  const words = text.split(/\s+/).filter(Boolean).join(' ');
  // The letter keeps a spreadsheet from taking it for a number.
  return `k${digestOf(Array.from(words, (char) => char.codePointAt(0) ?? 0))
    .toString(36)
    .slice(-6)}`;
}

const SEAL_LINE = /^\(bowl-card check (k\w+)\)/m;
const SCORE_LINE = /^[\d,]+ of [\d,]+ cases? passed\r?$/m;

export function sealed(text: string): string {
  return `${text}(bowl-card check ${sealOf(text)})\n`;
}

/**
 * Whether the text is a student's report or a gradebook that someone has edited. Versions 1.0 and
 * 1.1 wrote no check line, so there only added lines show.
 */
export function isChangedText(text: string): boolean {
  const seal = SEAL_LINE.exec(text)?.[1];
  if (seal) return seal !== sealOf(text.replace(SEAL_LINE, ''));
  const lines = text.trimEnd().split(/\r?\n/);
  const isOurs = (line: string): boolean => /^(FAIL | {2}|$)/.test(line);
  return (
    SCORE_LINE.test(text) &&
    !(SCORE_LINE.test(lines.at(-1) ?? '') && lines.slice(0, -1).every(isOurs))
  );
}

/**
 * A row's seal uses only its letters and digits, since a spreadsheet may change the rest on saving.
 * A cell with only a sign, such as a tick, still differs from an empty one.
 */
export function rowSeal(cells: readonly Cell[]): string {
  const texts = cells.map((cell) => String(cell ?? '').trim());
  return sealOf(
    texts.map((text) => text.replace(/[^\p{L}\d]/gu, '') || (text ? '+' : '-')).join(' '),
  );
}
