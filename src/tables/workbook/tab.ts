import type { Draft } from '../../common/diagnostic.js';
import { MAX_CELLS } from '../../common/limits.js';
import { count } from '../../common/words.js';

/** A formula that was saved without its result. */
export interface Unworked {
  readonly formula: string;
}

export type Value = string | number | boolean | Date | Unworked | null | undefined;

/** Rows and columns count from 0. */
export interface Merge {
  readonly startRow: number;
  readonly startCol: number;
  readonly endRow: number;
  readonly endCol: number;
}

/** One page of a workbook. An error cell is its text, such as `#REF!`. */
export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: readonly (readonly Value[] | null | undefined)[];
  readonly merges: readonly Merge[];
}

/** Stops the opening of a workbook. */
export class Unopenable extends Error {
  constructor(readonly draft: Draft) {
    super(draft.message);
  }
}

export function tooBig(what: string): Draft {
  return {
    code: 'workbook-too-big',
    message: `this workbook ${what}`,
    hint: 'Split it, or save its tabs of games as CSV.',
  };
}

export function isUnworked(value: Value): value is Unworked {
  return typeof value === 'object' && value !== null && 'formula' in value;
}

/** As a CSV file would have it. A formula with no result reads as a spreadsheet's error does. */
export function cellText(value: Value): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value.replace(/[\t\r\n]+/g, ' ').trim();
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // A sum of fractions may miss a whole number by a hair, which a spreadsheet does not show.
  if (typeof value === 'number') {
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  }
  if (isUnworked(value)) return '#FORMULA!';
  return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().slice(0, 10);
}

export const LOCKED: Draft = {
  code: 'bad-workbook',
  message: 'this workbook is protected by a password',
  hint: 'Open it and save a copy without the password.',
};

export const DAMAGED: Draft = {
  code: 'bad-workbook',
  message: 'this workbook is damaged, cut short, or older than Excel 97',
  hint: 'Get it again, or open it in a spreadsheet and save it as .xlsx.',
};

/** Refuses a workbook once it has been told of too many cells. */
export function cellCounter(): (cells: number) => void {
  let total = 0;
  return (cells) => {
    if ((total += cells) > MAX_CELLS) {
      throw new Unopenable(tooBig(`spans more than ${count(MAX_CELLS, 'cell')}`));
    }
  };
}
