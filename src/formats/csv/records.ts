import { parse } from 'csv-parse/sync';
import type { Place } from '../../diagnostics/diagnostic.js';
import { MAX_LINE_LENGTH } from '../limits.js';
import { type Line, placeIn } from '../lines.js';

/** A row. A quoted cell may carry it over several lines; `line` is the first. */
export interface CsvRecord {
  readonly line: Line;
  readonly delimiter: string;
  /** Undefined when the quotes do not pair up. */
  readonly cells: readonly string[] | undefined;
  /** Where each cell starts, once a diagnostic has needed to know. */
  starts?: number[];
}

/** Calls `onCell` with the start of each cell. Returns whether a quoted cell is open at the end. */
function scan(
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

export function placeOfCells(record: CsvRecord, first: number, last: number = first): Place {
  const { line, delimiter, starts = [0] } = record;
  if (!record.starts) scan(line.text, delimiter, false, (start) => starts.push(start));
  record.starts = starts;
  const start = starts[first] ?? line.text.length;
  return placeIn(line, start, Math.max(start + 1, (starts[last + 1] ?? line.text.length + 1) - 1));
}

function cellsOf(text: string, delimiter: string, isOneLine: boolean): string[] | undefined {
  // Without quotes there is nothing to parse, and splitting is several times quicker.
  if (!text.includes('"')) return text.split(delimiter).map((cell) => cell.trim());
  try {
    // Trimming would swallow the empty cells of a tab-separated row.
    const options = {
      delimiter,
      relax_quotes: isOneLine,
      trim: delimiter !== '\t',
      record_delimiter: '\n',
    };
    return parse(text, options)[0]?.map((cell) => cell.trim());
  } catch {
    return undefined;
  }
}

/** Gathers lines into records, so that csv-parse sees one at a time and a bad one costs only itself. */
export class RecordJoiner {
  private held: Line[] = [];
  private heldLength: number = 0;

  constructor(
    private readonly delimiter: string,
    private readonly onRecord: (record: CsvRecord) => void,
    private readonly onOverflow: (first: Line) => void,
  ) {}

  get isBetweenRecords(): boolean {
    return this.held.length === 0;
  }

  add(line: Line): void {
    const { delimiter } = this;
    const [first] = this.held;
    const isOpen = line.text.includes('"')
      ? scan(line.text, delimiter, first !== undefined)
      : first !== undefined;
    if (!first && !isOpen) {
      return this.onRecord({ line, delimiter, cells: cellsOf(line.text, delimiter, true) });
    }

    this.held.push(line);
    this.heldLength += line.text.length + (first ? 1 : 0);
    if (first && this.heldLength > MAX_LINE_LENGTH) {
      this.release();
      this.onOverflow(first);
    } else if (first && !isOpen) {
      const cells = cellsOf(this.held.map(({ text }) => text).join('\n'), delimiter, false);
      if (!cells) return this.end();
      this.release();
      this.onRecord({ line: first, delimiter, cells });
    }
  }

  /** Blames a quote that never closed on its own line, and reads each line after it alone. */
  end(): void {
    const { delimiter } = this;
    this.release().forEach((line, index) => {
      this.onRecord({
        line,
        delimiter,
        cells: index === 0 ? undefined : cellsOf(line.text, delimiter, true),
      });
    });
  }

  private release(): Line[] {
    this.heldLength = 0;
    return this.held.splice(0);
  }
}
