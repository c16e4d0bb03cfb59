import { digestOf } from '../common/digest.js';
import type { Report } from './report.js';
import type { Cell } from './table.js';

// A report with free text in it carries, in a file, a check figure, which shows whether anyone has typed in it since.

function sealOf(text: string): string {
  const words = text.split(/\s+/).filter(Boolean).join(' ');
  // The letter keeps a spreadsheet from taking it for a number.
  return `k${digestOf(Array.from(words, (char) => char.codePointAt(0) ?? 0))
    .toString(36)
    .slice(-6)}`;
}

const SEAL_LINE = /^\(bowl-card check (k\w+)\)/m;

export function sealedInFile<Made extends Report<'text'>>(report: Made, path: string = '-'): Made {
  return path === '-' ? report : { ...report, text: () => sealed(report.text()) };
}

export function sealed(text: string): string {
  return `${text}(bowl-card check ${sealOf(text)})\n`;
}

/** Whether the text has its check line, and is as it was written. */
export function isSealIntact(text: string): boolean {
  return SEAL_LINE.exec(text)?.[1] === sealOf(text.replace(SEAL_LINE, ''));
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
