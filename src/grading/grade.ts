import type { Case, Task } from './cases.js';
import type { Rubric } from './rubric.js';
import type { Verdict } from './verdict.js';

/** How one program did. */
export interface Grade {
  readonly task: Task;
  readonly verdicts: readonly Verdict[];
  /** The checks of the `Player` class. */
  readonly checks: readonly Verdict[];
  /** The parts that apply. */
  readonly rubric: Rubric;
  /** Which of the student's Java files were built. */
  readonly files?: { readonly built: readonly string[]; readonly others: readonly string[] };
  /** Set when two files could each be the program, so that a person must choose. */
  readonly doubt?: string | undefined;
  /** What it printed for one case. */
  readonly card?: { readonly case: Case; readonly printed: string } | undefined;
  /** Why no case was run, with the compiler's words. */
  readonly obstacle?: {
    readonly status: 'build-failed' | 'not-started';
    readonly reason: string;
    readonly printed: string;
  };
}

export function allVerdicts({ checks, verdicts }: Grade): Verdict[] {
  return [...checks, ...verdicts];
}

export function passesIn(grade: Grade): number {
  return allVerdicts(grade).filter(({ flaw }) => !flaw).length;
}
