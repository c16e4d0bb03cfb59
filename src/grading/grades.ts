import { count } from '../common/words.js';
import type { Report } from '../render/report.js';
import { type Column, shownColumns, tableOf } from '../render/table.js';
import { textTable } from '../render/text-table.js';
import { totalsSoFar } from '../score/replay.js';
import { causesOf } from './causes.js';
import { classFaults, feedback, marksOf } from './feedback.js';
import { allVerdicts, type Grade, passesIn } from './grade.js';
import { gradescopeResults } from './gradescope.js';
import { pointsOf } from './points.js';
import { reviewOf, unreadIn } from './review.js';
import type { Rubric } from './rubric.js';
import type { Verdict } from './verdict.js';

const VERDICT_COLUMNS: readonly Column<Verdict & { readonly review?: string | undefined }>[] = [
  { name: 'case', holds: 'text', value: (verdict) => verdict.case.name },
  { name: 'result', value: ({ flaw }) => (flaw ? 'fail' : 'pass') },
  {
    name: 'game',
    holds: 'marks',
    value: ({ flaw, case: { players } }) => marksOf((flaw?.player ?? players.at(-1))?.frames ?? []),
  },
  { name: 'frame', value: ({ flaw }) => flaw?.frame },
  {
    name: 'expected',
    value: ({ flaw }) => flaw?.frame && totalsSoFar(flaw.player?.frames ?? [])[flaw.frame - 1],
  },
  { name: 'actual', value: ({ flaw }) => flaw?.frame && flaw.actual?.[flaw.frame - 1] },
  { name: 'reason', holds: 'text', value: ({ flaw }) => flaw?.reason },
  { name: 'review', holds: 'text', value: ({ review }) => review },
];

export interface StudentGrade extends Grade {
  readonly student: string;
  /** The student's id in the course system. */
  readonly id?: string | undefined;
  readonly isLate?: boolean | undefined;
}

/** `crashed` and `timed-out` are for a program that never got as far as an answer. */
function statusOf(grade: Grade): string {
  const { verdicts, obstacle } = grade;
  const ending = (['crashed', 'timed-out'] as const).find(
    (kind) =>
      verdicts.length > 0 &&
      verdicts.every(({ flaw }) => flaw?.kind === kind || flaw?.kind === 'not-run'),
  );
  if (reviewOf(grade)) return 'review';
  return (
    obstacle?.status ??
    ending ??
    (allVerdicts(grade).some(({ flaw }) => flaw) ? 'failed' : 'passed')
  );
}

/** The cause of most failures. */
function summaryOf(grade: Grade): string | undefined {
  const { obstacle, verdicts } = grade;
  if (obstacle) return obstacle.reason;
  const ofClass = classFaults(grade).map((failed) => ({
    failed,
    summary: failed[0].flaw.reason,
  }));
  const [main, ...others] = [...(reviewOf(grade) ? [] : causesOf(verdicts)), ...ofClass].sort(
    (a, b) => b.failed.length - a.failed.length,
  );
  return (
    main && main.summary + (others.length > 0 ? `; and ${count(others.length, 'other cause')}` : '')
  );
}

/** Undefined while a person must look. */
export function shareEarned(grade: Grade): number | undefined {
  const { earned, possible } = pointsOf(grade);
  return earned && earned / possible;
}

const GRADE_COLUMNS: readonly Column<StudentGrade>[] = [
  { name: 'student', heading: 'Student', holds: 'text', value: ({ student }) => student },
  { name: 'passed', heading: 'Passed', value: passesIn },
  { name: 'cases', heading: 'Cases', value: (grade) => allVerdicts(grade).length },
  {
    name: 'percent',
    heading: '%',
    decimals: 1,
    value: (grade) => {
      const share = shareEarned(grade);
      return share && Math.round(1000 * share) / 10;
    },
  },
  { name: 'status', heading: 'Status', holds: 'text', value: statusOf },
  { name: 'summary', heading: 'Summary', holds: 'text', value: summaryOf },
  { name: 'review', heading: 'Review', holds: 'text', value: reviewOf },
  { name: 'id', holds: 'text', value: ({ id }) => id },
];

export function gradebookColumns(rubric: Rubric): Column<StudentGrade>[] {
  return [
    ...GRADE_COLUMNS,
    { name: 'points', value: (grade) => pointsOf(grade).earned },
    { name: 'late', value: ({ isLate }) => (isLate ? 'yes' : undefined) },
    ...[...rubric.keys()].map((name) => ({
      name,
      value: (grade: Grade) => pointsOf(grade).parts.get(name),
    })),
  ];
}

/** One program's report. `byParts` gives the rubric's points, and not only the cases passed. */
export function gradeReport(grade: Grade, byParts: boolean): Report<'text' | 'gradescope'> {
  const [review, unread] = [reviewOf(grade), unreadIn(grade.verdicts)];
  const rows = allVerdicts(grade).map((verdict) => ({
    ...verdict,
    review: unread.includes(verdict) ? review : undefined,
  }));
  return {
    tables: () => ({ Cases: tableOf(VERDICT_COLUMNS, rows) }),
    text: () => feedback(grade, byParts),
    gradescope: () => gradescopeResults(grade, byParts),
  };
}

export function gradebookReport(grades: readonly StudentGrade[], rubric: Rubric): Report<'text'> {
  const columns = gradebookColumns(rubric);
  const hasNamesakes = new Set(grades.map(({ student }) => student)).size < grades.length;
  const onScreen = columns.map((column) =>
    column.name === 'id' && hasNamesakes ? { ...column, heading: 'Id' } : column,
  );
  return {
    tables: () => ({ Gradebook: tableOf(columns, grades) }),
    text: () =>
      textTable(
        shownColumns(onScreen, grades).filter(
          ({ heading, cells }) => heading !== 'Review' || cells.some(Boolean),
        ),
      ),
  };
}
