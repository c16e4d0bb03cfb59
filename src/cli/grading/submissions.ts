import { availableParallelism } from 'node:os';
import type { Submission } from '../../grading/downloads.js';
import type { Grade } from '../../grading/grade.js';
import type { StudentGrade } from '../../grading/grades.js';
import { Failure, reasonOf } from '../failure.js';
import type { Terminal } from '../terminal.js';
import type { DownloadItem } from './download.js';
import { NotInstalled } from './run-program.js';
import type { Suite } from './setup.js';
import { runSuite, stoppedBy } from './suite.js';
import { inWorkFolder } from './work-folder.js';
import { makeWorkingCopy } from './working-copy.js';

function gradeCopy(submission: Submission<DownloadItem>, suite: Suite): Promise<Grade> {
  const notStarted = (reason: string): Grade =>
    stoppedBy(suite, { status: 'not-started', reason, printed: '' });
  return inWorkFolder(async (folder) => {
    let working: string;
    try {
      working = await makeWorkingCopy(submission, folder, suite);
    } catch (error) {
      return notStarted(`cannot copy the submission: ${reasonOf(error)}`);
    }
    try {
      return await runSuite(suite, working);
    } catch (error) {
      // A command that the machine lacks stops the run, as it would fail every student.
      if (error instanceof NotInstalled || !(error instanceof Failure)) throw error;
      return notStarted(error.message);
    }
  });
}

/** Grades each in a temporary copy, several at a time. `onGrade` is given each grade as soon as it is ready. */
export async function gradeSubmissions(
  submissions: readonly Submission<DownloadItem>[],
  suite: Suite,
  terminal: Terminal,
  onGrade: (grade: StudentGrade) => Promise<void>,
): Promise<StudentGrade[]> {
  const grades: StudentGrade[] = [];
  const waiting = [...submissions.entries()];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let next; (next = waiting.shift()); done++) {
      const [index, submission] = next;
      terminal.showProgress(`Graded ${done} of ${submissions.length}; now ${submission.student}`);
      const { student, id, isLate } = submission;
      await onGrade(
        (grades[index] = { student, id, isLate, ...(await gradeCopy(submission, suite)) }),
      );
    }
  };
  await Promise.all(
    Array.from({ length: Math.max(2, availableParallelism()) }, () =>
      work().finally(() => waiting.splice(0)),
    ),
  );
  return grades;
}
