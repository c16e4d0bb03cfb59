import { nameKey } from '../common/names.js';
import { listOf } from '../common/words.js';
import { cellsOf, plainCells, scan } from '../parse/notation/cells.js';

// A gradebook as Canvas, Moodle or Blackboard exports it.

export interface Cell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export type Row = readonly Cell[];

/** An assignment's column. */
interface MarkColumn {
  readonly name: string;
  readonly index: number;
  readonly maximum: number;
  readonly hasDecimalComma: boolean;
  /** Blackboard's, such as Score or Percentage. */
  readonly type?: string | undefined;
}

export interface CourseGradebook {
  readonly text: string;
  readonly column: MarkColumn;
  /** By the id that the system's download gives each student. */
  readonly students: ReadonlyMap<string, Row>;
  /** Where Moodle names each student's group, in group work. */
  readonly groupColumn: number | undefined;
}

const FIGURE = /^\d[\d.,]*$/;
/** A comma before three digits is a thousands separator instead. */
const DECIMAL_COMMA = /,\d\d?$/;

type Maximum = Pick<MarkColumn, 'maximum' | 'hasDecimalComma'>;

function maximumIn(text: string, hasDecimalComma: boolean = DECIMAL_COMMA.test(text)): Maximum {
  const figure = hasDecimalComma
    ? text.replaceAll('.', '').replace(',', '.')
    : text.replaceAll(',', '');
  return { maximum: Number(figure), hasDecimalComma };
}

/** Each cell knows where it is written, so that a mark can be put in without rewriting the rest. */
function rowsIn(text: string): Row[] {
  const [header = ''] = text.split(/[\r\n]/, 1);
  const widthBy = (separator: string): number => plainCells(header, separator).length;
  const [separator = ','] = [',', ';', '\t'].sort((a, b) => widthBy(b) - widthBy(a));
  const rows: Cell[][] = [[]];
  let start = 0;
  // With each line end made a separator, one scan finds every cell, even a quoted one of several lines.
  scan(`${text}\n`.replace(/[\r\n]/g, separator), separator, false, (next) => {
    const end = next - 1;
    const [own = ''] = cellsOf(text.slice(start, end), separator) ?? [];
    rows.at(-1)?.push({ text: own, start, end });
    if (text[end] !== separator) rows.push([]);
    start = next;
  });
  return rows.filter((row) => row.some((cell) => cell.text !== ''));
}

export function textAt(row: Row | undefined, index: number): string {
  return row?.[index]?.text ?? '';
}

interface Layout {
  readonly columns: readonly MarkColumn[];
  readonly idOf: (row: Row) => string;
  readonly groupColumn?: number;
}

function indexOf(header: Row, heading: string, usual: number): number {
  const index = header.findIndex(({ text }) => text.toLowerCase() === heading);
  return index < 0 ? usual : index;
}

function blackboardLayout(header: Row): Layout | undefined {
  const columns = header.flatMap(({ text }, index) => {
    const [, name, maximum = '', type] =
      /^(.*) \[[^\d\]]*([\d.,]+) *([^\]]*)\] ?\|\d+$/s.exec(text) ?? [];
    return name === undefined ? [] : { name, index, type, ...maximumIn(maximum) };
  });
  const id = indexOf(header, 'username', 2);
  return columns.length > 0 ? { columns, idOf: (row) => textAt(row, id) } : undefined;
}

function canvasLayout(header: Row, rows: readonly Row[]): Layout | undefined {
  const id = indexOf(header, 'id', 1);
  const columns = header.flatMap(({ text }, index) => {
    const name = /^(.*) \(\d+\)$/s.exec(text)?.[1];
    const possible = rows.find((row) => textAt(row, id) === '' && FIGURE.test(textAt(row, index)));
    return name === undefined ? [] : { name, index, ...maximumIn(textAt(possible, index)) };
  });
  return columns.length > 0 ? { columns, idOf: (row) => textAt(row, id) } : undefined;
}

/** The grade's column is just before the maximum's, which is the same on every row and has no thousands separator. */
function moodleLayout(header: Row, rows: readonly Row[]): Layout | undefined {
  const idOf = (row: Row): string => /^\D+(\d+)$/.exec(textAt(row, 0))?.[1] ?? '';
  const isMaximumAt = (row: Row, index: number): boolean =>
    FIGURE.test(textAt(row, index)) &&
    textAt(row, index) === textAt(rows[0], index) &&
    /^[\d.,]*$/.test(textAt(row, index - 1));
  const last = header.findLastIndex((_, index) => rows.every((row) => isMaximumAt(row, index)));
  if (last < 1 || rows.length === 0 || !rows.every(idOf)) return undefined;
  const written = textAt(rows[0], last);
  const column = { name: '', index: last - 1, ...maximumIn(written, written.includes(',')) };
  return { columns: [column], idOf, groupColumn: indexOf(header, 'group', last - 2) };
}

/** Returns a message if the file, or the assignment's name, is wrong. */
export function readCourseGradebook(
  text: string,
  assignment: string | undefined,
): CourseGradebook | string {
  const [header = [], ...rows] = rowsIn(text);
  // Each system is known by its shape, as its headings may be translated.
  const layout =
    blackboardLayout(header) ?? canvasLayout(header, rows) ?? moodleLayout(header, rows);
  if (!layout) {
    return "it is no gradebook of Canvas or Blackboard, nor Moodle's grading worksheet with marks in points. Export it again, and leave it as it is";
  }
  const fitting = layout.columns.filter(
    ({ name, index }) =>
      assignment === undefined ||
      name === '' ||
      [name, textAt(header, index)].map(nameKey).includes(nameKey(assignment)),
  );
  const [column, other] = fitting;
  if (!column || other) {
    const choices = (other ? fitting : layout.columns).map(({ name, index }, _, all) =>
      all.filter((one) => one.name === name).length > 1
        ? `"${textAt(header, index)}"`
        : `"${name}"`,
    );
    return `${column ? 'which column is to be filled in?' : `it has no column "${assignment ?? ''}".`} Give --assignment ${listOf(choices, 'or')}`;
  }
  if (column.type !== undefined && column.type !== 'Score') {
    return `"${column.name}" is of type ${column.type}, so points would be misread. Set its display to Score, and export the gradebook again, in English`;
  }
  if (!(column.maximum > 0)) {
    return `"${column.name}" is out of no points. Give it a maximum, and export the gradebook again`;
  }
  const students = new Map(rows.map((row) => [nameKey(layout.idOf(row)), row]));
  students.delete('');
  return { text, column, students, groupColumn: layout.groupColumn };
}
