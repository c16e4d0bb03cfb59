import { parse } from 'csv-parse/sync';
import type { Place } from '../../common/diagnostic.js';
import { MAX_LINE_LENGTH } from '../../common/limits.js';
import { type Line, placeIn } from '../notation/lines.js';
import type { Renames } from '../notation/renames.js';
import type { Row } from '../notation/row.js';
import type { LineReader, Source } from '../settle/source.js';
import { cellStarts, plainCells, scan } from './cells.js';
import { type FoundHeader, isComment } from './find-header.js';
import { TableReader } from './reader.js';

/** A quoted cell may carry it over several lines; `text` and `number` are the first's. */
class DelimitedRow implements Row {
  readonly text: string;
  readonly number: number;
  readonly isGuarded: boolean = true;
  private starts: number[] | undefined;

  constructor(
    line: Line,
    readonly cells: readonly string[],
    private readonly delimiter: string,
  ) {
    this.text = line.text;
    this.number = line.number;
  }

  placeOf(first: number, last: number = first): Place {
    const { length } = this.text;
    const starts = (this.starts ??= cellStarts(this.text, this.delimiter));
    const start = starts[first] ?? length;
    return placeIn(this, start, Math.max(start + 1, (starts[last + 1] ?? length + 1) - 1));
  }
}

/** Undefined when the quotes do not pair up. */
function cellsOf(text: string, delimiter: string, isOneLine: boolean): string[] | undefined {
  // With no quote inside a cell there is nothing to parse, and splitting is several times quicker.
  const cells = plainCells(text, delimiter);
  if (!text.includes('"') || !cells.some((cell) => cell.includes('"'))) return cells;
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

/** Gathers lines into rows, so that csv-parse sees one at a time and a bad one costs only itself. */
export class DelimitedReader implements LineReader {
  private readonly tables: TableReader;
  private held: Line[] = [];
  private heldLength: number = 0;
  private firstLine: Line | undefined;

  constructor(
    private readonly source: Source,
    renames: Renames,
    private readonly header: FoundHeader | undefined,
  ) {
    this.tables = new TableReader(source, renames);
  }

  line({ text, number }: Line): void {
    const { header, tables } = this;
    const line = { text: text.startsWith('\ufeff') ? text.slice(1) : text, number };
    const [first] = this.held;
    if (!first && isComment(line.text) && this.readsAsComment(line)) return;
    this.firstLine ??= line;
    if (!header) return;
    if (number < header.line) {
      const row = new DelimitedRow(line, plainCells(line.text, header.delimiter), header.delimiter);
      return tables.add({ kind: 'title', row });
    }

    const isOpen = text.includes('"') ? scan(line.text, header.delimiter, !!first) : !!first;
    if (!first && !isOpen) return this.row(line, cellsOf(line.text, header.delimiter, true));
    this.held.push(line);
    this.heldLength += line.text.length + (first ? 1 : 0);
    if (first && this.heldLength > MAX_LINE_LENGTH) this.overflow(first);
    else if (first && !isOpen) {
      const cells = cellsOf(this.held.map((part) => part.text).join('\n'), header.delimiter, false);
      if (!cells || this.swallowsRows(cells.length)) return this.readHeldAlone();
      this.release();
      this.row(first, cells);
    }
  }

  end(): void {
    this.readHeldAlone();
    this.tables.end();
    if (this.header || !this.firstLine) return;
    const hint = 'Add a row that names the columns, such as "Player,1,2,3,4,5,6,7,8,9,10".';
    const place = placeIn(this.firstLine);
    this.source.report([{ code: 'bad-header', message: 'there is no header row', hint, place }]);
  }

  /** Returns false for a row that only starts like a comment. */
  private readsAsComment(line: Line): boolean {
    const { tables, header } = this;
    const row =
      header && new DelimitedRow(line, plainCells(line.text, header.delimiter), header.delimiter);
    return tables.takesAsComment(row ?? line);
  }

  /** Two stray quotes make one cell of the rows between them, each of which is as wide as the header. */
  private swallowsRows(cells: number): boolean {
    const width = this.tables.fit?.header.columns.length ?? Infinity;
    const isRow = ({ text }: Line): boolean =>
      text.split(this.header?.delimiter ?? '').length >= width;
    return (
      cells <= width &&
      this.held.every(isRow) &&
      this.held.slice(1).some(({ text }) => /\d/.test(text))
    );
  }

  private row(line: Line, cells: string[] | undefined): void {
    const { header, tables } = this;
    if (!cells || !header) {
      const message = 'the quotes in this row do not pair up';
      const hint = 'Close the quote or remove it; write a quote inside a quoted cell twice.';
      return tables.add({
        kind: 'damaged',
        error: { code: 'bad-row', message, hint, place: placeIn(line) },
      });
    }
    const row = new DelimitedRow(line, cells, header.delimiter);
    const isUnknown = line.number === header.line && !header.isUnderstood;
    tables.add({ kind: isUnknown ? 'unknown header' : 'row', row });
  }

  /** Blames a quote that never closed on its own line, and reads each line after it alone. */
  private readHeldAlone(): void {
    this.release().forEach((line, index) => {
      this.row(
        line,
        index === 0 ? undefined : cellsOf(line.text, this.header?.delimiter ?? '', true),
      );
    });
  }

  private overflow(first: Line): void {
    this.release();
    this.tables.end();
    this.source.stop({
      code: 'line-too-long',
      message:
        'a quote opens here and is not closed within 64 KiB, so the rest of the file was not read',
      hint: 'Close the quote or remove it.',
      place: placeIn(first),
    });
  }

  private release(): Line[] {
    this.heldLength = 0;
    return this.held.splice(0);
  }
}

/** Every row of a small file, with the separator that it has most of. */
export function delimitedRows(lines: readonly string[]): Row[] {
  const uses = (char: string): number =>
    lines.filter((line) => plainCells(line, char).length > 1).length;
  const [delimiter = ','] = ['\t', ';', ','].sort((a, b) => uses(b) - uses(a));
  const rows: Row[] = [];
  for (let first = 0, last = 0; first < lines.length; first = ++last) {
    let isOpen = scan(lines[last] ?? '', delimiter, false);
    while (isOpen && last + 1 < lines.length) isOpen = scan(lines[++last] ?? '', delimiter, true);
    if (isOpen) last = first;
    const whole = lines.slice(first, last + 1).join(' ');
    const cells = cellsOf(whole, delimiter, true) ?? plainCells(whole, delimiter);
    rows.push(new DelimitedRow({ text: lines[first] ?? '', number: first + 1 }, cells, delimiter));
  }
  return rows;
}
