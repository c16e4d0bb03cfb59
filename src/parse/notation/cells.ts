import { parse } from 'csv-parse/sync';
import type { Draft, Place } from '../../common/diagnostic.js';
import { type Line, placeIn } from './lines.js';
import type { Row } from './row.js';

// Lines are cut one at a time, so that each cell has its place and a bad row costs only itself.

/** Calls `onCell` with the start of each cell. Returns whether a quoted cell is open at the end. */
export function scan(
  text: string,
  delimiter: string,
  isOpen: boolean,
  onCell?: (start: number) => void,
): boolean {
  let mayOpen = !isOpen;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    // A doubled quote closes the cell and opens it again.
    if (char === '"' && (isOpen || mayOpen)) [isOpen, mayOpen] = [!isOpen, true];
    else if (!isOpen && char === delimiter) {
      mayOpen = true;
      onCell?.(index + 1);
    } else if (char !== ' ') mayOpen = false;
  }
  return isOpen;
}

function cellStarts(text: string, delimiter: string): number[] {
  const starts = [0];
  scan(text, delimiter, false, (start) => starts.push(start));
  return starts;
}

function unquoted(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"')
    ? cell.slice(1, -1).trim()
    : cell;
}

/** Twice as quick as `split` and `trim`, since few cells have anything to trim. */
function splitAndTrim(text: string, delimiter: number): string[] {
  const cells: string[] = [];
  let isPlain = true;
  for (let start = 0, end = 0; end <= text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : delimiter;
    if (code !== delimiter) {
      isPlain &&= code > 32 && code < 127;
      continue;
    }
    const cell = text.slice(start, end);
    cells.push(isPlain ? cell : cell.trim());
    start = end + 1;
    isPlain = true;
  }
  return cells;
}

/** The trimmed cells, without quotes round them. Any other quote stays, for a parser to judge. */
export function plainCells(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return splitAndTrim(text, delimiter.charCodeAt(0));
  return cellStarts(text, delimiter).map((start, index, starts) =>
    unquoted(text.slice(start, (starts[index + 1] ?? text.length + 1) - 1).trim()),
  );
}

/** Undefined when the quotes do not pair up. */
export function cellsOf(text: string, delimiter: string): string[] | undefined {
  // With no quote inside a cell there is nothing to parse, and splitting is several times quicker.
  const cells = plainCells(text, delimiter);
  if (!text.includes('"') || !cells.some((cell) => cell.includes('"'))) return cells;
  try {
    // Trimming would swallow the empty cells of a tab-separated row.
    const options = {
      delimiter,
      relax_quotes: true,
      trim: delimiter !== '\t',
      record_delimiter: '\n',
    };
    return parse(text, options)[0]?.map((cell) => cell.trim());
  } catch {
    return undefined;
  }
}

/** A quoted cell may carry it over several lines; `text` and `number` are the first's. */
export class DelimitedRow implements Row {
  readonly text: string;
  readonly number: number;

  constructor(
    line: Line,
    readonly cells: readonly string[],
    private readonly delimiter: string,
  ) {
    this.text = line.text;
    this.number = line.number;
  }

  get isGuarded(): boolean {
    return true;
  }

  placeOf(first: number, last: number = first): Place {
    const { length } = this.text;
    const starts = cellStarts(this.text, this.delimiter);
    const start = starts[first] ?? length;
    return placeIn(this, start, Math.max(start + 1, (starts[last + 1] ?? length + 1) - 1));
  }
}

export function unpairedQuotes(line: Line): Draft {
  return {
    code: 'bad-row',
    message: 'the quotes in this row do not pair up',
    hint: 'Close the quote or remove it; write a quote inside a quoted cell twice.',
    place: placeIn(line),
  };
}
