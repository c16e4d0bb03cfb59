import { groupBy } from '../common/groups.js';
import { nameKey, personKey } from '../common/names.js';
import { listOf } from '../common/words.js';

// A gradebook as Canvas, Moodle or Blackboard exports it. Only the cells that get a mark are rewritten.

interface Cell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

type Row = readonly Cell[];

/** An assignment's column. */
interface MarkColumn {
  readonly name: string;
  readonly index: number;
  readonly maximum: string;
}

export interface CourseGradebook {
  readonly text: string;
  readonly column: MarkColumn;
  /** By the id that the system's download gives each student. */
  readonly students: ReadonlyMap<string, Row>;
}

const FIGURE = /^\d[\d.,]*$/;
const NAME_COLUMNS = 4;
/** A comma before three digits parts the thousands. */
const DECIMAL_COMMA = /,\d\d?$/;

function figureIn(text: string): number {
  return Number(
    DECIMAL_COMMA.test(text)
      ? text.replaceAll('.', '').replace(',', '.')
      : text.replaceAll(',', ''),
  );
}

function rowsIn(text: string): Row[] {
  const [header = ''] = text.replace(/"[^"]*"/g, '').split('\n', 1);
  const [separator] = [',', ';', '\t'].sort(
    (a, b) => header.split(b).length - header.split(a).length,
  );
  const cell = new RegExp(
    `\\ufeff?("(?:[^"]|"")*"|[^${separator}\\r\\n]*)(${separator}|\\r\\n?|\\n|$)`,
    'gy',
  );
  const rows: Cell[][] = [[]];
  for (const { 1: written = '', 2: after, index: start } of text.matchAll(cell)) {
    const plain = written.replace(/^"(.*)"$/s, '$1').replaceAll('""', '"');
    rows.at(-1)?.push({ text: plain.trim(), start, end: start + written.length });
    if (after !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(({ text: own }) => own !== ''));
}

function textAt(row: Row | undefined, index: number): string {
  return row?.[index]?.text ?? '';
}

interface Layout {
  readonly columns: readonly MarkColumn[];
  readonly idOf: (row: Row) => string;
}

/** Each system is known by its shape, as its headings may be translated. */
function layoutOf(header: Row, rows: readonly Row[]): Layout | undefined {
  const columnsLike = (pattern: RegExp, maximumOf: (index: number) => string): MarkColumn[] =>
    header.flatMap(({ text }, index) => {
      const [, name, maximum = maximumOf(index)] = pattern.exec(text) ?? [];
      return name === undefined ? [] : { name, index, maximum };
    });
  const idUnder = (heading: string, usual: number): Layout['idOf'] => {
    const index = header.findIndex(({ text }) => text.toLowerCase() === heading);
    return (row) => textAt(row, index < 0 ? usual : index);
  };

  const blackboard = columnsLike(/^(.*) \[[^\d\]]*([\d.,]+)[^\]]*\] ?\|\d+$/s, () => '');
  if (blackboard.length > 0) return { columns: blackboard, idOf: idUnder('username', 2) };

  const canvasId = idUnder('id', 1);
  const canvas = columnsLike(/^(.*) \(\d+\)$/s, (index) =>
    textAt(
      rows.find((row) => canvasId(row) === '' && FIGURE.test(textAt(row, index))),
      index,
    ),
  );
  if (canvas.length > 0) return { columns: canvas, idOf: canvasId };

  // Moodle's grade stands just before its maximum, which is the same on every row.
  const idOf = (row: Row): string => /^\D+(\d+)$/.exec(textAt(row, 0))?.[1] ?? '';
  const last = header.findLastIndex((_, index) =>
    rows.every(
      (row) =>
        /^\d+[.,]\d+$/.test(textAt(row, index)) && textAt(row, index) === textAt(rows[0], index),
    ),
  );
  if (last < 1 || rows.length === 0 || !rows.every(idOf)) return undefined;
  return { columns: [{ name: '', index: last - 1, maximum: textAt(rows[0], last) }], idOf };
}

/** A text is what is wrong with the file, or with the assignment's name. */
export function readCourseGradebook(
  text: string,
  assignment: string | undefined,
): CourseGradebook | string {
  const [header = [], ...rows] = rowsIn(text);
  const layout = layoutOf(header, rows);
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
  if (!(figureIn(column.maximum) > 0)) {
    return `"${column.name}" is out of no points. Give it a maximum, and export the gradebook again`;
  }
  const students = new Map(rows.map((row) => [nameKey(layout.idOf(row)), row]));
  students.delete('');
  return { text, column, students };
}

interface Marked {
  readonly student: string;
  readonly id?: string | undefined;
  /** Of full marks. Undefined while a person must look. */
  readonly share: number | undefined;
}

/** Work that no system named is matched by an id, or by a name or login that only one row has. */
function rowFor({ student, id }: Marked, { students }: CourseGradebook): Row | undefined {
  const own = students.get(nameKey(id ?? student));
  if (own || id !== undefined || FIGURE.test(student)) return own;
  // Blackboard has the last name and the first in two cells.
  const namesIn = (row: Row): string[] => [
    ...row.slice(0, NAME_COLUMNS).map(({ text }) => text.replace(/@.*/, '')),
    `${textAt(row, 1)} ${textAt(row, 0)}`,
  ];
  const [row, other] = [...students.values()].filter((one) =>
    namesIn(one).map(personKey).includes(personKey(student)),
  );
  return other ? undefined : row;
}

/** "Needs Grading" is none, and "EX" is one. */
function isMark(text: string): boolean {
  return /\d|^\p{L}+[+-]?$/u.test(text);
}

export function withMarks(
  gradebook: CourseGradebook,
  marks: readonly Marked[],
  replacesMarks: boolean,
): { text: string; filled: number; unmatched: string[]; kept: string[] } {
  const { index, maximum } = gradebook.column;
  const [unmatched, kept]: [string[], string[]] = [[], []];
  const edits: { cell: Cell; mark: string }[] = [];
  for (const [row, own] of groupBy(marks, (one) => rowFor(one, gradebook))) {
    const [{ student, share }, cell] = [own[0], row?.[index]];
    if (!cell || own.length > 1) unmatched.push(...own.map((one) => one.student));
    else if (share === undefined) continue;
    else if (isMark(cell.text) && !replacesMarks) kept.push(student);
    else {
      const mark = (share * figureIn(maximum)).toFixed(2);
      edits.push({ cell, mark: DECIMAL_COMMA.test(maximum) ? mark.replace('.', ',') : mark });
    }
  }
  const text = edits
    .sort((a, b) => b.cell.start - a.cell.start)
    .reduce((whole, { cell, mark }) => {
      const isQuoted =
        whole[cell.start] === '"' || (mark.includes(',') && whole[cell.start - 1] === ',');
      return whole.slice(0, cell.start) + (isQuoted ? `"${mark}"` : mark) + whole.slice(cell.end);
    }, gradebook.text);
  return { text, filled: edits.length, unmatched, kept };
}
