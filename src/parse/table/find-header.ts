import { likenessOf } from '../guesses/likeness.js';
import { isAside, type Renames } from '../notation/headings.js';
import { isBlank, isCommentLine, type Line } from '../notation/lines.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import { plainCells } from './cells.js';
import { Header } from './header.js';
import { fitPanels } from './panels.js';

/** Where the first table of a text file starts. */
export interface FoundHeader {
  readonly line: number;
  readonly delimiter: string;
  readonly isUnderstood: boolean;
}

const DELIMITERS = [',', ';', '\t'];
const MAX_HEADER_LINES = 50;

/** A header that begins with the column "#" is no comment. */
export function isComment(text: string): boolean {
  return isCommentLine(text) && !/^#[,;\t]/.test(text);
}

/** Looks through a file's first lines for a header, or failing that for something in its shape. */
export class HeaderFinder {
  /** The lines since a quote opened, as a heading may hold a line break. */
  private open: Line[] = [];
  private above: string = '';
  private shape:
    { found: FoundHeader; header: Header; rows: number; scoreRows: number } | undefined;

  constructor(private readonly renames: Renames) {}

  look(line: Line): FoundHeader | undefined {
    if (this.open.length === 0 && (isComment(line.text) || !/[,;\t"]/.test(line.text))) {
      return undefined;
    }
    const lines = [...this.open, line];
    const joined = lines.map(({ text }) => text).join('\n');
    const isOpen = joined.split('"').length % 2 === 0;
    this.open = isOpen && lines.length < MAX_HEADER_LINES ? lines : [];
    const whole = { text: joined, number: lines[0]?.number ?? 0 };
    const candidates = isOpen
      ? lines.length > 1
        ? [line]
        : []
      : new Set([whole, ...lines.slice(1).slice(-1)]);
    for (const { text, number } of candidates) {
      const delimiter = DELIMITERS.find(
        (char) =>
          text.includes(char) &&
          fitPanels(plainCells(text, char), plainCells(this.above, char), this.renames),
      );
      if (delimiter) return { line: number, delimiter, isUnderstood: true };
    }
    this.above = line.text;
    if (!isOpen && !isBlank(joined)) this.lookAtShape(whole);
    return undefined;
  }

  /** Whether a row of words has rows of figures under it, whatever they are. */
  get hasRows(): boolean {
    return (this.shape?.rows ?? 0) > 0;
  }

  /** A row of words over rows as wide, most of which seem to hold a score. */
  get unknownHeader(): (FoundHeader & { readonly rows: number }) | undefined {
    const { shape } = this;
    return shape && shape.scoreRows * 2 > shape.rows
      ? { ...shape.found, rows: shape.rows }
      : undefined;
  }

  private lookAtShape({ text, number }: Line): void {
    const { shape } = this;
    const cells = shape ? plainCells(text, shape.found.delimiter) : [];
    if (shape && cells.length === shape.header.columns.length && /\d/.test(text)) {
      const mayBeScore = (cell: string, at: number): boolean =>
        !isAside(shape.header.columns[at]?.role ?? 'unknown') && couldBeTotal(parseTotal(cell));
      shape.rows++;
      if (cells.some(mayBeScore) || likenessOf(text)?.kind === 'game') shape.scoreRows++;
    } else if (!this.unknownHeader && !likenessOf(text)) {
      const splits = DELIMITERS.map((delimiter) => ({
        delimiter,
        cells: plainCells(text, delimiter),
      }));
      const widest = splits.reduce((best, split) =>
        split.cells.length > best.cells.length ? split : best,
      );
      const words = widest.cells.filter((cell) => /^\P{L}{0,3}\p{L}/u.test(cell)).length;
      if (words < 2 || words * 2 <= widest.cells.filter(Boolean).length) return;
      const found = { line: number, delimiter: widest.delimiter, isUnderstood: false };
      this.shape = { found, header: new Header(widest.cells, this.renames), rows: 0, scoreRows: 0 };
    }
  }
}
