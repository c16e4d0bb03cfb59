import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import { submissionsAmong } from '../../grading/downloads.js';
import { scoreLine, studentReport } from '../../grading/feedback.js';
import { allVerdicts, type Grade, passesIn } from '../../grading/grade.js';
import {
  gradebookReport,
  gradeReport,
  shareEarned,
  type StudentGrade,
} from '../../grading/grades.js';
import { reviewOf } from '../../grading/review.js';
import { rendered } from '../../render/report.js';
import { attempt, EXIT, Failure } from '../failure.js';
import type { Inputs } from '../inputs/inputs.js';
import { withOutput } from '../outputs/output.js';
import { protectFromReplacing, type Target } from '../outputs/protect.js';
import { type Output, writeAll } from '../outputs/stdout.js';
import type { Terminal } from '../terminal.js';
import { openCourse } from './course.js';
import { itemsIn } from './download.js';
import { confinementFor } from './sandbox/confinement.js';
import type { GradeArguments, GradeFormat, Suite } from './setup.js';
import { gradeSubmissions } from './submissions.js';
import { runSuite, stoppedBy } from './suite.js';
import { programFiles } from './working-copy.js';

/** A program that reads a file name fails every case of the totals task, which is the default. */
function suggestCardTask(
  grades: readonly Grade[],
  { task, cases }: GradeArguments,
  terminal: Terminal,
): void {
  if (task === undefined && cases === undefined && grades.every((one) => passesIn(one) === 0)) {
    terminal.say('bowl-card: note: for a program that asks for a file name, add --task card.');
  }
}

function statusOf(grades: readonly Grade[]): number {
  return grades.every((one) => passesIn(one) === allVerdicts(one).length) ? EXIT.ok : EXIT.refused;
}

export function gradeOne(
  suite: Suite,
  format: GradeFormat,
  options: GradeArguments,
  inputs: Inputs,
  terminal: Terminal,
): Promise<number> {
  if (options.feedback !== undefined) {
    throw new Failure('--feedback applies only to --submissions. Write one report with -o');
  }
  if (options.sandbox) throw new Failure('--sandbox applies only to --submissions');
  return withOutput(terminal, options, inputs, async (output) => {
    const progress = (done: number): void =>
      terminal.showProgress(`Case ${done + 1} of ${suite.cases.length}`);
    let status: number | undefined;
    const result = await runSuite(suite, '.', progress).catch((error: unknown) => {
      // Without its results, Gradescope tells the student only that the grader failed.
      if (format !== 'gradescope' || !(error instanceof Failure)) throw error;
      terminal.say(`bowl-card: ${error.message}.`);
      status = error.status;
      return stoppedBy(suite, { status: 'not-started', reason: error.message, printed: '' });
    });
    terminal.clearProgress();
    const byParts =
      suite.rubric.size > 0 && (suite.task !== 'card' || options.rubric !== undefined);
    await writeAll(output, rendered(gradeReport(result, byParts), format, options));
    if (format !== 'text' || (options.output ?? '-') !== '-') terminal.say(scoreLine(result));
    suggestCardTask([result], options, terminal);
    return status ?? statusOf([result]);
  });
}

/** If a report cannot be written, this says so, and the other reports and the gradebook go on. */
function writeFeedback(
  target: Target,
  grade: StudentGrade,
  inputs: Inputs,
  terminal: Terminal,
): Promise<number> {
  const write = (output: Output): Promise<number> => {
    output.write(studentReport(grade.student, grade));
    return Promise.resolve(EXIT.ok);
  };
  return withOutput(terminal, target, inputs, write, { isQuiet: true }).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    terminal.say(`bowl-card: ${error.message}.`);
    return error.status;
  });
}

/** `download` is a folder or a zip. */
export async function gradeClass(
  download: string,
  suite: Suite,
  format: GradeFormat,
  options: GradeArguments,
  inputs: Inputs,
  terminal: Terminal,
): Promise<number> {
  if (format === 'gradescope') {
    throw new Failure(
      "Gradescope's format is for one submission. With --submissions, write text, CSV or a workbook",
    );
  }
  const { feedback: reports } = options;
  const course =
    options.gradebook === undefined ? undefined : openCourse(options.gradebook, options, terminal);
  const outputs = [options.output, reports, options.gradebook, options.rubric].filter(
    (path) => path !== undefined,
  );
  const { submissions, withoutFiles } = submissionsAmong(
    await itemsIn(download, outputs, programFiles(suite)),
    course?.assignment,
  );
  if (submissions.length === 0) throw new Failure(`there are no submissions in "${download}"`);
  if (withoutFiles.length > 0) {
    terminal.say(`bowl-card: note: no file was handed in by ${listOf(withoutFiles)}.`);
  }
  inputs.wholeFolders.push(realpathSync.native(download));
  const namesakes = groupBy(submissions, ({ student }) => student.toLowerCase());
  const reportOf = (
    { student, id }: Pick<StudentGrade, 'student' | 'id'>,
    folder: string,
  ): Target & { output: string } => {
    const name = id && namesakes.get(student.toLowerCase())?.[1] ? `${student} ${id}` : student;
    return { output: join(folder, `${name}.txt`), force: options.force, flag: '--feedback' };
  };
  let status: number = EXIT.ok;
  const report = async (grade: StudentGrade): Promise<void> => {
    if (reports === undefined) return;
    const written = await writeFeedback(reportOf(grade, reports), grade, inputs, terminal);
    status = Math.max(status, written);
  };
  return withOutput(terminal, options, inputs, async (output) => {
    const secrets = [download, options.cases, ...outputs].filter((path) => path !== undefined);
    const confinement = await confinementFor(
      suite,
      secrets,
      options.sandbox ?? true,
      terminal.io.env,
    );
    if (reports !== undefined) {
      attempt(`make the folder "${reports}"`, () => mkdirSync(reports, { recursive: true }));
      for (const submission of submissions) {
        const target = reportOf(submission, reports);
        if (existsSync(target.output) && statSync(target.output).isFile()) {
          await protectFromReplacing(target.output, target, inputs, terminal.io);
        }
      }
    }
    const grades = await gradeSubmissions(submissions, { ...suite, confinement }, terminal, report);
    terminal.clearProgress();
    const gradebook = gradebookReport(grades, suite.rubric);
    if (course) {
      terminal.io.stdout.write(gradebook.text());
      output.write(course.fill(grades.map((grade) => ({ ...grade, share: shareEarned(grade) }))));
    } else {
      await writeAll(output, rendered(gradebook, format, options));
    }
    const unsure = grades.filter(reviewOf).map(({ student }) => student);
    if (unsure.length > 0) {
      terminal.say(
        `bowl-card: no mark was given to ${listOf(unsure)}, whose work may be right. Look at it, type the points into the gradebook, and use --marks.`,
      );
    }
    suggestCardTask(grades, options, terminal);
    return Math.max(statusOf(grades), status);
  });
}
