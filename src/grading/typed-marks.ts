import { sumOf } from '../common/groups.js';
import { nameKey } from '../common/names.js';
import { clip } from '../common/words.js';
import { cellAt, type Row, textAt } from '../parse/notation/row.js';
import type { Marked } from './course-marks.js';
import type { Rubric } from './rubric.js';

// Reads back bowl-card's own gradebook, with the marks that a teacher has typed into it.

/** A percentage is written to one decimal. */
const ROUNDING = 0.051;

function figureIn(text: string): number {
  return /^(\d+([.,]\d\d?)?|[.,]\d\d?)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}

/**
 * The total is the rubric's points for each part that the gradebook has a column for or, with no such
 * columns, for those `ofTask`. The totals task has no parts, and a point for each case.
 */
export function marksIn(
  rows: readonly Row[],
  source: string,
  rubric: Rubric,
  ofTask: Rubric | undefined,
): { marks: Marked[]; errors: string[] } {
  const at = rows.findIndex(({ cells }) =>
    ['student', 'points'].every((name) => cells.map(nameKey).includes(name)),
  );
  const headings = rows[at]?.cells.map(nameKey);
  if (!headings) {
    return {
      marks: [],
      errors: [
        `${source}: there is no header with "student" and "points". Give the gradebook that grade wrote`,
      ],
    };
  }
  const cell = (row: Row, heading: string): string => cellAt(row, headings.indexOf(heading));
  const where = (row: Row): string => {
    const place = row.placeOf(headings.indexOf('points'));
    return `${source}:${place.cell ?? `${place.line}:${place.column}`}`;
  };
  const listed = [...rubric].filter(([part]) => headings.includes(nameKey(part)));
  const parts = listed.length > 0 ? listed : ofTask && [...ofTask];
  const totalOf = (row: Row): number =>
    parts ? sumOf(parts.map(([, points]) => points)) : figureIn(cell(row, 'cases'));
  const shareOf = (row: Row): number => figureIn(cell(row, 'points')) / totalOf(row);
  const filled = rows.slice(at + 1).filter((row) => cell(row, 'points') !== '');
  const errors = filled.flatMap((row) => {
    if (shareOf(row) <= 1) return [];
    const range =
      totalOf(row) > 0
        ? `Write a number from 0 to ${totalOf(row)}, or leave it empty`
        : 'Add --task, to say what it is out of';
    return `${where(row)}: "${clip(cell(row, 'points'))}" cannot be the points of ${cell(row, 'student')}. ${range}`;
  });
  // A row that was not changed by hand shows what the marks were out of.
  const graded = filled.filter((row) => figureIn(cell(row, 'percent')) > 0);
  const [first] = graded;
  if (
    first &&
    graded.length > 1 &&
    !graded.some((row) => Math.abs(100 * shareOf(row) - figureIn(cell(row, 'percent'))) < ROUNDING)
  ) {
    errors.push(
      `${where(first)}: no row's percent fits a total of ${totalOf(first)} points. Give the --task and --rubric that it was graded with or, if you changed every mark, empty the percent column`,
    );
  }
  const marks = filled.map((row) => ({
    student: textAt({ ...row, isGuarded: true }, headings.indexOf('student')),
    id: cell(row, 'id').replace(/^(\d+)\.0$/, '$1') || undefined,
    share: shareOf(row),
  }));
  return { marks, errors };
}
