import { likenessOf } from '../judge/likeness.js';
import { isBallLike, parseBall } from '../notation/balls.js';
import { isBlank, isCommentLine, type Line } from '../notation/lines.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import type { Renames } from '../notation/renames.js';
import type { Row } from '../notation/row.js';
import { plainCells } from './cells.js';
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

/** The line's cells, were this its separator. A tab's row has its cells already. */
function cellsIn(line: Line | Row, delimiter: string): readonly string[] {
  if (!('cells' in line)) return plainCells(line.text, delimiter);
  return line.cells.slice(0, 1 + line.cells.findLastIndex(Boolean));
}

function delimitersIn(line: Line | Row): readonly string[] {
  return 'cells' in line ? ['\t'] : DELIMITERS.filter((char) => line.text.includes(char));
}

/** A header may have numbers in its headings, as in "Serie 1", but none on its own. */
function isAllWords(line: Line | Row): boolean {
  const isWord = (cell: string): boolean => cell === '' || /\p{L}{2}|[^\P{L}xfs]/iu.test(cell);
  const isRow = (char: string): boolean =>
    cellsIn(line, char).length > 2 && cellsIn(line, char).every(isWord);
  return (
    !likenessOf(line.text) ||
    delimitersIn(line).some((char) => isRow(char) && !cellsIn(line, char).some(likenessOf))
  );
}

/** Looks through a file's first lines for a header, or failing that for something in its shape. */
export class HeaderFinder {
  /** The lines since a quote opened, as a heading may hold a line break. */
  private open: Line[] = [];
  private above: Line | Row = { text: '', number: 0 };
  private shape: { found: FoundHeader; width: number; rows: number; scoreRows: number } | undefined;

  constructor(private readonly renames: Renames) {}

  look(line: Line | Row): FoundHeader | undefined {
    if (this.open.length === 0 && (isComment(line.text) || !/[,;\t"]/.test(line.text))) {
      return undefined;
    }
    const lines = [...this.open, line];
    const joined = lines.map(({ text }) => text).join('\n');
    const isOpen = !('cells' in line) && joined.split('"').length % 2 === 0;
    this.open = isOpen && lines.length < MAX_HEADER_LINES ? lines : [];
    const whole = lines.length === 1 ? line : { text: joined, number: lines[0]?.number ?? 0 };
    const candidates = isOpen
      ? lines.length > 1
        ? [line]
        : []
      : new Set([whole, ...lines.slice(1).slice(-1)]);
    for (const candidate of candidates) {
      const delimiter = delimitersIn(candidate).find((char) =>
        fitPanels(cellsIn(candidate, char), cellsIn(this.above, char), this.renames),
      );
      if (delimiter) return { line: candidate.number, delimiter, isUnderstood: true };
    }
    this.above = line;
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

  private lookAtShape(line: Line | Row): void {
    const [{ text, number }, { shape }] = [line, this];
    const cells = shape ? cellsIn(line, shape.found.delimiter) : [];
    if (shape && cells.length === shape.width && /\d/.test(text)) {
      const mayBeScore = (cell: string): boolean => couldBeTotal(parseTotal(cell));
      shape.rows++;
      if (cells.some(mayBeScore) || likenessOf(text)?.kind === 'game') shape.scoreRows++;
    } else if (!this.unknownHeader && isAllWords(line)) {
      const [widest] = delimitersIn(line)
        .map((delimiter) => ({ delimiter, cells: cellsIn(line, delimiter) }))
        .sort((a, b) => b.cells.length - a.cells.length);
      if (!widest) return;
      const words = widest.cells.filter(
        (cell) => /^\P{L}{0,4}\p{L}/u.test(cell) && !isBallLike(parseBall(cell)),
      ).length;
      if (words < 2 || words * 2 <= widest.cells.filter(Boolean).length) return;
      const found = { line: number, delimiter: widest.delimiter, isUnderstood: false };
      this.shape = { found, width: widest.cells.length, rows: 0, scoreRows: 0 };
    }
  }
}
