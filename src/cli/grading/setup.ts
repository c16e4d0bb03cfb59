import type { Case, Task } from '../../grading/cases.js';
import type { Rubric } from '../../grading/rubric.js';
import type { WritingArguments } from '../arguments/options.js';

/** What a program of someone else's is run in. */
export interface Confinement {
  readonly env: NodeJS.ProcessEnv;
  /** The sandbox's own command, for one that may change only this folder. Undefined with no sandbox. */
  readonly wrapper: ((folder: string) => string[]) | undefined;
}

/** What every submission is put through. */
export interface Suite {
  readonly task: Task;
  readonly cases: readonly Case[];
  /** The parts that apply. */
  readonly rubric: Rubric;
  readonly program: string;
  readonly words: readonly string[];
  readonly seconds: number;
  readonly build: string | undefined;
  /** After this many, the other cases fail unrun. */
  readonly mostTimeOuts?: number | undefined;
  /** For a class. Whoever grades their own program runs it as it is. */
  readonly confinement?: Confinement;
}

export const GRADE_FORMATS = ['text', 'csv', 'xlsx', 'gradescope'] as const;

export type GradeFormat = (typeof GRADE_FORMATS)[number];

export interface GradeArguments extends WritingArguments<GradeFormat> {
  readonly task?: Task;
  readonly cases?: string;
  readonly seed?: number;
  readonly timeout?: number;
  readonly submissions?: string;
  readonly build?: string;
  readonly feedback?: string;
  readonly sandbox?: boolean;
  readonly rubric?: string;
  readonly marks?: string;
  readonly gradebook?: string;
  readonly assignment?: string;
  readonly 'replace-marks'?: boolean;
}
