import { groupBy } from '../common/groups.js';
import { nameKey, personKey } from '../common/names.js';
import { type Cell, type CourseGradebook, type Row, textAt } from './course-gradebook.js';

// Finds whose row each mark belongs in. Only the cells that get a mark are rewritten.

export interface Marked {
  readonly student: string;
  readonly id?: string | undefined;
  /** The fraction of full marks. Undefined while a person must look. */
  readonly share: number | undefined;
}

interface Filled {
  readonly marked: string;
  readonly filled: number;
  readonly unmatched: readonly string[];
  /** Those who have a mark already. */
  readonly kept: readonly string[];
  readonly notAssigned: readonly string[];
}

const NAME_COLUMNS = 4;

/** A system drops a name's punctuation when it names a file. */
function asInFileName(name: string): string {
  return nameKey(name).replace(/[^\p{L}\d]/gu, '');
}

/** Whether a file's name has every part of the row's name. A zip may have garbled letters beyond ASCII. */
function namesAgree(student: string, row: Row): boolean {
  return [textAt(row, 0), textAt(row, 1)].some((name) => {
    const parts = name.toLowerCase().match(/[a-z]+/g) ?? name.match(/\p{L}+/gu);
    return parts?.every((part) => asInFileName(student).includes(asInFileName(part)));
  });
}

/** Work that no system named is matched by an id, or by a name or login that only one row has. */
function rowsByName(student: string, students: CourseGradebook['students']): Row[] {
  const own = students.get(nameKey(student));
  if (own || /^[\d.,]+$/.test(student)) return own ? [own] : [];
  // Blackboard has the last name and the first in two cells.
  const namesIn = (row: Row): string[] => [
    ...row.slice(0, NAME_COLUMNS).map(({ text }) => text.replace(/@.*/, '')),
    `${textAt(row, 1)} ${textAt(row, 0)}`,
  ];
  const rows = [...students.values()].filter((row) =>
    namesIn(row).map(personKey).includes(personKey(student)),
  );
  return rows.length === 1 ? rows : [];
}

/** In Moodle's group work, the name and the number of a folder are a group's. */
function rowsFor({ student, id }: Marked, { students, groupColumn = -1 }: CourseGradebook): Row[] {
  if (id === undefined) return rowsByName(student, students);
  const key = asInFileName(student);
  const members = [...students.values()].filter(
    (row) => key !== '' && asInFileName(textAt(row, groupColumn)) === key,
  );
  if (members.length > 0) return members;
  const own = students.get(nameKey(id));
  return own && (student === id || namesAgree(student, own)) ? [own] : [];
}

/** A figure, a letter grade or "EX" is a mark. "Needs Grading" is not. */
function isMark(text: string): boolean {
  return /\d|^\p{L}+[+-]?$/u.test(text);
}

function withCell(text: string, { start, end }: Cell, mark: string): string {
  const isQuoted = text[start] === '"' || (mark.includes(',') && text[start - 1] === ',');
  return text.slice(0, start) + (isQuoted ? `"${mark}"` : mark) + text.slice(end);
}

export function withMarks(
  gradebook: CourseGradebook,
  marks: readonly Marked[],
  replacesMarks: boolean,
): Filled {
  const { index, maximum, hasDecimalComma } = gradebook.column;
  const claims = marks.flatMap((mark) => rowsFor(mark, gradebook).map((row) => ({ mark, row })));
  const unmatched = new Set(marks);
  const kept = new Set<string>();
  const notAssigned = new Set<string>();
  const edits: { cell: Cell; mark: string }[] = [];
  for (const [row, [{ mark }, rival]] of groupBy(claims, (claim) => claim.row)) {
    const cell = row[index];
    if (!cell || rival) continue;
    unmatched.delete(mark);
    if (mark.share === undefined) continue;
    // Canvas writes N/A for a student who was not set the work, and discards a mark there.
    if (cell.text.toUpperCase() === 'N/A') notAssigned.add(mark.student);
    else if (isMark(cell.text) && !replacesMarks) kept.add(mark.student);
    else {
      const figure = (mark.share * maximum).toFixed(2);
      edits.push({ cell, mark: hasDecimalComma ? figure.replace('.', ',') : figure });
    }
  }
  const marked = edits
    .sort((a, b) => b.cell.start - a.cell.start)
    .reduce((whole, { cell, mark }) => withCell(whole, cell, mark), gradebook.text);
  return {
    marked,
    filled: edits.length,
    unmatched: [...unmatched].map(({ student }) => student),
    kept: [...kept],
    notAssigned: [...notAssigned],
  };
}
