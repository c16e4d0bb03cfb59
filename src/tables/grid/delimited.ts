import { MAX_LINE_LENGTH } from '../../common/limits.js';
import { remembering } from '../../common/remember.js';
import { cellsOf, DelimitedRow, plainCells, scan } from '../../parse/notation/cells.js';
import { isBlank, type Line } from '../../parse/notation/lines.js';
import type { Row } from '../../parse/notation/row.js';
import type { Grid } from './grid.js';

export const DELIMITERS = ['\t', ';', ',', '|'];

/** The lines that a quoted cell carries a row over. Undefined when its quote is a stray one. */
function linesOfRow(
  lines: readonly Line[],
  first: number,
  delimiter: string,
): string[] | undefined {
  const texts: string[] = [];
  let isOpen = false;
  for (let at = first, length = 0; at === first || isOpen; at++) {
    const text = lines[at]?.text;
    if (text === undefined || (length += text.length) > MAX_LINE_LENGTH) return undefined;
    texts.push(text);
    isOpen = scan(text, delimiter, isOpen);
  }
  // Two stray quotes would make one cell of the rows between them, each as wide as the row above.
  const width = plainCells(lines[first - 1]?.text ?? '', delimiter).length;
  const isRow = (text: string): boolean => text.split(delimiter).length >= width && /\d/.test(text);
  return texts.length > 1 && width > 1 && texts.every(isRow) ? undefined : texts;
}

const COMMA_IN_DATE = /(?<=[a-z]{3}\.? \d\d?(?:st|nd|rd|th)?),(?= (?:19|20)\d\d\b)/gi;

/** The comma of "September 9, 2025" parts no cells, even without quotes. */
function cellsIn(text: string, delimiter: string): string[] | undefined {
  if (!text.includes(', ')) return cellsOf(text, delimiter);
  const cells = cellsOf(text.replace(COMMA_IN_DATE, '\0'), delimiter);
  return cells?.map((cell) => cell.replaceAll('\0', ','));
}

/** Equal cells share one string, which halves what a long table holds. */
const shared = remembering((cell) => cell);

export function delimitedGrid(lines: readonly Line[], delimiter: string): Grid {
  const rows: Row[] = [];
  const damaged = new Set<Row>();
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const texts = line.text.includes('"') ? linesOfRow(lines, at, delimiter) : [line.text];
    const cells = isBlank(line.text) ? [] : texts && cellsIn(texts.join(' '), delimiter);
    const row = new DelimitedRow(line, cells?.map(shared) ?? [line.text], delimiter);
    rows.push(row);
    if (cells) at += (texts?.length ?? 1) - 1;
    else damaged.add(row);
  }
  return { rows, damaged };
}
