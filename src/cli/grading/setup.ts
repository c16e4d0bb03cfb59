import type { Case, Task } from '../../grading/cases.js';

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
  readonly program: string;
  readonly words: readonly string[];
  readonly seconds: number;
  readonly build: string | undefined;
  /** For a class. Whoever grades their own program runs it as it is. */
  readonly confinement?: Confinement;
}
