import { columnsUnder } from '../../parse/notation/columns.js';
import type { Role } from '../../parse/notation/headings.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import type { Renames } from '../../parse/notation/renames.js';
import type { Row } from '../../parse/notation/row.js';
import { filledCells, isComment, isFigure } from '../words/cells.js';
import { type Heading, headingOf } from '../words/headings.js';
import { isDated } from '../words/labels.js';

/** One of these makes a header, if it is spelled as usual. */
const LEADING: readonly Role[] = ['player', 'name', 'date', 'score'];
/** Any two of these do. */
const TELLING: readonly Role[] = [
  ...LEADING,
  ...(['first name', 'last name', 'team', 'week', 'game number', 'scratch', 'total'] as const),
  ...(['series', 'pins', 'game', 'frame', 'ball', 'roll', 'marks'] as const),
];
const MOST_NUMBERED = 99;

/** A header has no figures but 1, 2, 3 and so on, perhaps more than once. Undefined for any other row. */
function countIn(cells: readonly string[]): number[] | undefined {
  const numbers: number[] = [];
  for (const cell of cells) {
    if (cell.endsWith(':')) return undefined;
    if (!isFigure(cell)) continue;
    const number = parseTotal(cell) ?? NaN;
    if (!(number === 1 || number === (numbers.at(-1) ?? NaN) + 1) || number > MOST_NUMBERED) {
      return undefined;
    }
    numbers.push(number);
  }
  return numbers;
}

/** What the cells that are no figures would mean as headings. */
function wordsOf(
  cells: readonly string[],
  declared: (index: number) => Heading | undefined,
): Heading[] {
  return cells.flatMap(
    (cell, at) => declared(at) ?? (cell === '' || isFigure(cell) ? [] : headingOf(cell)),
  );
}

function areHeadings(headings: readonly Heading[], cells: number): boolean {
  const telling = headings.filter(({ role }) => TELLING.includes(role));
  const isLed = telling.some(({ role, isLoose }) => LEADING.includes(role) && !isLoose);
  return telling.length >= 2 || (isLed && (cells > 1 || headings[0]?.role === 'score'));
}

/** For a grid's first header, whose columns the user may have named by their letters. */
export function isHeader(
  cells: readonly string[],
  renames: Renames,
  firstColumn: number = 0,
): boolean {
  const count = countIn(cells);
  if (!count) return false;
  const filled = cells.filter(Boolean);
  const columns = filled.length > 1 ? columnsUnder(cells, renames, firstColumn) : [];
  const declared = (at: number): Heading | undefined =>
    columns[at]?.isDeclared ? columns[at] : undefined;
  return count.includes(3) || areHeadings(wordsOf(cells, declared), filled.length);
}

/** Whether a row starts another table. Dates, weeks, marks and lanes 1, 2, 3 are no sign of that, as ordinary rows have them. */
export function isNextHeader({ cells }: Row, above: Row, renames: Renames): boolean {
  const count = countIn(cells);
  if (!count) return false;
  const isAsAbove = (cell: string, at: number): boolean => cell === (above.cells[at] ?? '');
  if (cells.every(isAsAbove)) return true;
  if (count.includes(3) && cells.every((cell, at) => !isFigure(cell) || isAsAbove(cell, at))) {
    return true;
  }
  const words = cells.map((cell) => (/^[\dxfs()/ -]*$/i.test(cell) ? '' : cell));
  const headings = wordsOf(words, (at) => renames.meaningOf(cells[at] ?? ''));
  const undated = headings.filter(
    ({ label = {}, numbers }) => !isDated(label) || numbers.length > 0,
  );
  return areHeadings(undated, cells.filter(Boolean).length);
}

/** A title also has spaces between its words, so this needs two known headings and at most one unknown word. */
export function isSpacedHeader(cells: readonly string[], renames: Renames): boolean {
  const count = cells.length > 1 && countIn(cells);
  if (!count) return false;
  const headings = wordsOf(cells, (at) => renames.meaningOf(cells[at] ?? ''));
  const telling = headings.filter(({ role }) => TELLING.includes(role));
  const isTitle = telling.length < 3 && telling.some(({ label = {} }) => isDated(label));
  const unknown = headings.filter(({ role }) => role === 'unknown');
  return unknown.length < 2 && (count.includes(3) || (telling.length >= 2 && !isTitle));
}

/** Whether a row could be headings in any language, over this first row of figures. */
export function isUnknownHeader(cells: readonly string[], below: readonly string[]): boolean {
  const widthIn = (row: readonly string[]): number => 1 + row.findLastIndex(Boolean);
  const words = cells.filter((cell) => /^\p{L}|\p{L}{2}/u.test(cell) && !/\d{3}/.test(cell));
  return (
    words.length > 1 &&
    !cells.some(isFigure) &&
    widthIn(cells) >= widthIn(below) &&
    widthIn(below) > 1
  );
}

export function unknownHeaderIn(rows: readonly Row[]): Row | undefined {
  const wide = rows.filter((row) => filledCells(row).length > 1 && !isComment(row));
  const first = wide.findIndex(({ cells }) => cells.some(isFigure));
  const header = wide[first - 1];
  return header && isUnknownHeader(header.cells, wide[first]?.cells ?? []) ? header : undefined;
}
