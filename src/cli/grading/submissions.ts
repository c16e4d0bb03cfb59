import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import type { Grade } from '../../grading/feedback.js';
import type { StudentGrade } from '../../grading/grades.js';
import { attempt, Failure, reasonOf } from '../failure.js';
import { inNaturalOrder } from '../inputs/inputs.js';
import { withCleanUp } from '../signals.js';
import type { Terminal } from '../terminal.js';
import { arrangeJava } from './java.js';
import { CannotStart, isPath } from './run-program.js';
import { runSuite, stoppedBy, type Suite } from './suite.js';

export interface Submission {
  readonly student: string;
  readonly path: string;
}

/** What zip tools and file managers leave behind. */
const LITTER = /^(\.|~\$|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i;

/** Each folder or file in the folder, but for the run's own outputs. */
export function submissionsIn(folder: string, outputs: readonly string[]): Submission[] {
  const entries = attempt(`open "${folder}"`, () => readdirSync(folder, { withFileTypes: true }));
  const ours = outputs.map((path) => resolve(path));
  const found = inNaturalOrder(entries)
    .filter(({ name }) => !LITTER.test(name) && !ours.includes(resolve(folder, name)))
    .map((entry) => ({
      name: entry.name,
      stem: entry.isFile() ? parse(entry.name).name : entry.name,
    }));
  if (found.length === 0) throw new Failure(`there are no submissions in the folder "${folder}"`);
  return found.map(({ name, stem }) => {
    const namesakes = found.filter((other) =>
      [other.stem, other.name].some((text) => text.toLowerCase() === stem.toLowerCase()),
    );
    return { student: namesakes.length > 1 ? name : stem, path: join(folder, name) };
  });
}

/** Plain files and folders, and links that stay inside `root`. */
function copyTree(from: string, to: string, root: string): void {
  const stats = lstatSync(from);
  if (stats.isFile()) {
    copyFileSync(from, to);
    chmodSync(to, (stats.mode & 0o777) | 0o600);
  } else if (stats.isDirectory()) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) copyTree(join(from, name), join(to, name), root);
  } else if (stats.isSymbolicLink() && existsSync(from)) {
    const target = realpathSync.native(from);
    if (target.startsWith(root + sep)) symlinkSync(relative(dirname(from), target), to);
  }
}

/** A lone file is named for its student, so it takes the name that the command or Java expects. */
function nameForFile(path: string, { program, words, build = '' }: Suite): string {
  const extension = /^\.\w+$/.exec(extname(path))?.[0].toLowerCase() ?? '';
  const javaClass =
    extension === '.java' &&
    /^\s*public\s+(?:final\s+)?class\s+(\w+)/m.exec(readFileSync(path, 'latin1'))?.[1];
  const expected = [
    ...build.split(/\s+/),
    ...(isPath(program) ? [program] : []),
    ...(extension ? words : []),
  ].find(
    (word) =>
      /^(\.[/\\])?\w[\w.-]*$/.test(word) &&
      extname(word).toLowerCase() === extension &&
      (extension || isPath(word)),
  );
  return expected ? basename(expected.replace('\\', '/')) : `${javaClass || 'main'}${extension}`;
}

function copySubmission(path: string, folder: string, suite: Suite): void {
  if (lstatSync(path).isSymbolicLink()) throw new Error('it is a link, which is not followed');
  const real = realpathSync.native(path);
  copyTree(real, lstatSync(real).isFile() ? join(folder, nameForFile(real, suite)) : folder, real);
}

function gradeCopy({ path }: Submission, suite: Suite): Promise<Grade> {
  const folder = attempt('make a temporary folder', () =>
    realpathSync.native(mkdtempSync(join(tmpdir(), 'bowl-card-'))),
  );
  const notStarted = (reason: string): Grade =>
    stoppedBy(suite, { status: 'not-started', reason, printed: '' });
  const remove = (): void => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      // What a program has locked is left to the system, so that the others are still graded.
    }
  };
  return withCleanUp(remove, async () => {
    let own: Suite;
    try {
      copySubmission(path, folder, suite);
      own = arrangeJava(folder, suite);
    } catch (error) {
      return notStarted(`cannot copy the submission: ${reasonOf(error)}`);
    }
    try {
      return await runSuite(own, folder);
    } catch (error) {
      // A command that the machine lacks stops the run, as it would fail every student.
      const isCommandMissing =
        error instanceof CannotStart && !isPath(suite.program) && existsSync(folder);
      if (isCommandMissing || !(error instanceof Failure)) throw error;
      return notStarted(error.message);
    }
  });
}

/** Grades each in a temporary copy, several at a time. */
export async function gradeSubmissions(
  submissions: readonly Submission[],
  suite: Suite,
  terminal: Terminal,
): Promise<StudentGrade[]> {
  const grades: StudentGrade[] = [];
  const waiting = [...submissions.entries()];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let next; (next = waiting.shift()); done++) {
      const [index, submission] = next;
      terminal.showProgress(`Graded ${done} of ${submissions.length}; now ${submission.student}`);
      grades[index] = { student: submission.student, ...(await gradeCopy(submission, suite)) };
    }
  };
  await Promise.all(
    Array.from({ length: Math.max(2, availableParallelism()) }, () =>
      work().finally(() => waiting.splice(0)),
    ),
  );
  return grades;
}
