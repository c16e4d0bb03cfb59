import { ballNumbers, FRAME_NUMBERS } from '../../score/rules.js';
import type { FrameColumns } from '../notation/boxes.js';
import { plainCells } from '../notation/cells.js';
import { type Column, columnsUnder } from '../notation/columns.js';
import { Renames } from '../notation/renames.js';

const LEADING = ['source', 'game', 'date', 'player'];
const BOXES = FRAME_NUMBERS.map((frame) => ballNumbers(frame).map((ball) => `f${frame}b${ball}`));
const SCORES = FRAME_NUMBERS.map((frame) => `score${frame}`);

/** How every version's export starts, and its report of totals. Later columns are found by name. */
const GAMES = [...LEADING, ...BOXES.flat(), ...SCORES, 'total', 'status', 'marks', 'notes'];
const TOTALS = [...LEADING, 'total', 'status'];

export interface ExportHeader {
  readonly delimiter: string;
  readonly headings: readonly string[];
  readonly columns: readonly Column[];
  /** By heading. */
  readonly at: Readonly<Partial<Record<string, number>>>;
  /** Both are empty in a report of totals. */
  readonly boxes: FrameColumns;
  readonly scores: readonly number[];
}

/** A table is our own export only if it has our whole header. A spreadsheet may have changed its separator. */
export function exportHeaderIn(text: string): ExportHeader | undefined {
  const delimiter = /^\ufeff?"?source"?([,;\t])"?game\b/.exec(text)?.[1];
  if (delimiter === undefined) return undefined;
  const headings = plainCells(text, delimiter);
  const hasBalls = GAMES.every((heading, index) => headings[index] === heading);
  if (!hasBalls && headings.filter(Boolean).join() !== TOTALS.join()) return undefined;
  const indexOf = (heading: string): number => headings.indexOf(heading);
  return {
    delimiter,
    headings,
    columns: columnsUnder(headings, new Renames()),
    at: Object.fromEntries(headings.map((heading) => [heading.toLowerCase(), indexOf(heading)])),
    boxes: hasBalls ? BOXES.map((frame) => frame.map(indexOf)) : [],
    scores: hasBalls ? SCORES.map(indexOf) : [],
  };
}
