import { count } from '../common/words.js';
import { toJson } from '../render/json.js';
import type { Report } from '../render/report.js';
import { rowSeal } from '../render/seal.js';
import { type Column, shownColumns, tableOf } from '../render/table.js';
import { textTable } from '../render/text-table.js';
import { totalsSoFar } from '../score/replay.js';
import { causesOf, NO_SCORES } from './causes.js';
import {
  describeFailure,
  describeObstacle,
  feedback,
  type Grade,
  marksOf,
  passesIn,
  scoreLine,
} from './feedback.js';
import type { Verdict } from './verdict.js';

/** Output in which no scores are found is not known to be wrong. */
function isUnread({ flaw }: Verdict): boolean {
  return flaw?.kind === 'no-scores' && Boolean(flaw.printed?.trim());
}

export const VERDICT_COLUMNS: readonly Column<Verdict>[] = [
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
  {
    name: 'review',
    holds: 'text',
    value: (verdict) => (isUnread(verdict) ? NO_SCORES : undefined),
  },
];

export interface StudentGrade extends Grade {
  readonly student: string;
  /** The course system's own. */
  readonly id?: string | undefined;
}

/** `crashed` and `timed-out` are for a program that never got as far as an answer. */
function statusOf(grade: Grade): string {
  const ending = (['crashed', 'timed-out'] as const).find((kind) =>
    grade.verdicts.every(({ flaw }) => flaw?.kind === kind || flaw?.kind === 'not-run'),
  );
  return (
    grade.obstacle?.status ??
    ending ??
    (grade.verdicts.some(({ flaw }) => flaw) ? 'failed' : 'passed')
  );
}

/** The cause of most failures. */
function summaryOf({ obstacle, verdicts }: Grade): string | undefined {
  if (obstacle) return obstacle.reason;
  const [main, ...others] = causesOf(verdicts).sort((a, b) => b.failed.length - a.failed.length);
  return (
    main && main.summary + (others.length > 0 ? `; and ${count(others.length, 'other cause')}` : '')
  );
}

function reviewOf({ verdicts }: Grade): string | undefined {
  if (!verdicts.some(isUnread)) return undefined;
  const unread =
    causesOf(verdicts)
      .find(({ summary }) => summary === NO_SCORES)
      ?.failed.filter(isUnread) ?? [];
  return unread.length === 0
    ? undefined
    : `no scores were found in ${count(unread.length, 'case')}, so the card may be right`;
}

const GRADE_COLUMNS: readonly Column<StudentGrade>[] = [
  { name: 'student', heading: 'Student', holds: 'text', value: ({ student }) => student },
  { name: 'passed', heading: 'Passed', value: passesIn },
  { name: 'cases', heading: 'Cases', value: ({ verdicts }) => verdicts.length },
  {
    name: 'percent',
    heading: '%',
    decimals: 1,
    value: (grade) => Math.round((1000 * passesIn(grade)) / grade.verdicts.length) / 10,
  },
  { name: 'status', heading: 'Status', holds: 'text', value: statusOf },
  { name: 'summary', heading: 'Summary', holds: 'text', value: summaryOf },
  { name: 'review', heading: 'Review', holds: 'text', value: reviewOf },
  { name: 'id', holds: 'text', value: ({ id }) => id },
];

export const GRADEBOOK_COLUMNS: readonly Column<StudentGrade>[] = [
  ...GRADE_COLUMNS,
  { name: 'check', value: (grade) => rowSeal(GRADE_COLUMNS.map(({ value }) => value(grade))) },
];

/** Gradescope's results.json, with a point for each case. */
export function gradescopeResults(grade: Grade): string {
  const outputs = new Map<Verdict, string>();
  for (const cause of grade.obstacle ? [] : causesOf(grade.verdicts)) {
    const [first, ...others] = cause.failed;
    outputs.set(first, describeFailure(grade.task, first, cause));
    for (const failed of others) {
      outputs.set(
        failed,
        `${failed.flaw.reason}\nSee ${first.case.name}, which has the same cause.`,
      );
    }
  }
  const tests = grade.verdicts.map((verdict) =>
    toJson({
      name: verdict.case.name,
      score: verdict.flaw ? 0 : 1,
      max_score: 1,
      status: verdict.flaw ? 'failed' : 'passed',
      output: outputs.get(verdict) ?? verdict.flaw?.reason ?? '',
    }),
  );
  const output = toJson(
    (grade.obstacle ? describeObstacle(grade.obstacle) : '') + scoreLine(grade),
  );
  return `{"score": ${passesIn(grade)}, "output": ${output}, "tests": [\n${tests.join(',\n')}\n]}\n`;
}

export function gradeReport(grade: Grade): Report<'text' | 'gradescope'> {
  return {
    tables: () => ({ Cases: tableOf(VERDICT_COLUMNS, grade.verdicts) }),
    text: () => feedback(grade),
    gradescope: () => gradescopeResults(grade),
  };
}

export function gradebookReport(grades: readonly StudentGrade[]): Report<'text'> {
  return {
    tables: () => ({ Gradebook: tableOf(GRADEBOOK_COLUMNS, grades) }),
    text: () =>
      textTable(
        shownColumns(GRADEBOOK_COLUMNS, grades).filter(
          ({ heading, cells }) => heading !== 'Review' || cells.some(Boolean),
        ),
      ),
  };
}
