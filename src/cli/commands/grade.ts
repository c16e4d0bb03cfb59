import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cardCases, type Case, type Task, TASKS, totalsCases } from '../../grading/cases.js';
import { feedback, type Grade, passesIn, scoreLine } from '../../grading/feedback.js';
import { MAX_SEED } from '../../grading/generate.js';
import { gradebookReport, gradeReport, type StudentGrade } from '../../grading/grades.js';
import { OUT_OF_INPUT } from '../../grading/verdict.js';
import { rendered } from '../../render/report.js';
import {
  choiceOption,
  type Command,
  numberOption,
  outputFormat,
  textOption,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { attempt, EXIT, Failure } from '../failure.js';
import { readCases } from '../grading/case-files.js';
import { gradeSubmissions, submissionsIn } from '../grading/submissions.js';
import { FILE_NAME, runSuite, type Suite } from '../grading/suite.js';
import { Inputs } from '../inputs/inputs.js';
import { withOutput } from '../outputs/output.js';
import { writeAll } from '../outputs/stdout.js';
import { packagePath } from '../package-files.js';
import type { Terminal } from '../terminal.js';

const FORMATS = ['text', 'csv', 'xlsx', 'gradescope'] as const;
type Format = (typeof FORMATS)[number];

interface GradeArguments extends WritingArguments<Format> {
  readonly task?: Task;
  readonly cases?: string;
  readonly seed?: number;
  readonly timeout?: number;
  readonly submissions?: string;
  readonly build?: string;
  readonly feedback?: string;
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new Failure(`--timeout takes a number of seconds above 0 and up to 3600, not "${text}"`);
}

function casesFor(
  task: Task,
  words: readonly string[],
  { cases, seed }: GradeArguments,
  terminal: Terminal,
): Case[] {
  if (cases !== undefined && seed !== undefined) {
    throw new Failure('--seed does not apply to --cases');
  }
  if (cases !== undefined) return readCases(task, cases, terminal);
  return task === 'totals'
    ? [...readCases(task, packagePath('data/totals'), terminal), ...totalsCases(seed ?? 1)]
    : cardCases(seed ?? 1).filter(({ hasBadName }) => !(hasBadName && words.includes(FILE_NAME)));
}

/** A program that reads a file name fails every case of the totals task, which is the default. */
function suggestCardTask(
  grades: readonly Grade[],
  { task }: GradeArguments,
  terminal: Terminal,
): void {
  const asksForFile = (one: Grade): boolean => {
    const { reason = '', printed = '' } = one.verdicts[0]?.flaw ?? {};
    return (
      passesIn(one) === 0 && (OUT_OF_INPUT.test(printed) || /file ?name/i.test(reason + printed))
    );
  };
  if (task === undefined && grades.some(asksForFile) && !grades.some(passesIn)) {
    terminal.say('bowl-card: note: for a program that asks for a file name, add --task card.');
  }
}

function statusOf(grades: readonly Grade[]): number {
  return grades.every((one) => passesIn(one) === one.verdicts.length) ? EXIT.ok : EXIT.refused;
}

function gradeOne(
  suite: Suite,
  format: Format,
  options: GradeArguments,
  inputs: Inputs,
  terminal: Terminal,
): Promise<number> {
  if (options.feedback !== undefined) {
    throw new Failure('--feedback applies only to --submissions. Write one report with -o');
  }
  return withOutput(terminal, options.output, inputs, async (output) => {
    const result = await runSuite(suite, '.', (done) =>
      terminal.showProgress(`Case ${done + 1} of ${suite.cases.length}`),
    );
    terminal.clearProgress();
    await writeAll(output, rendered(gradeReport(result), format, options));
    if (format !== 'text' || (options.output ?? '-') !== '-') terminal.say(scoreLine(result));
    suggestCardTask([result], options, terminal);
    return statusOf([result]);
  });
}

/** One report that cannot be written costs no other, nor the gradebook. */
async function writeFeedback(
  folder: string,
  grades: readonly StudentGrade[],
  inputs: Inputs,
  terminal: Terminal,
): Promise<number> {
  let status: number = EXIT.ok;
  for (const one of grades) {
    await withOutput(
      terminal,
      join(folder, `${one.student}.txt`),
      inputs,
      (output) => {
        output.write(feedback(one));
        return Promise.resolve(EXIT.ok);
      },
      { isQuiet: true, flag: '--feedback' },
    ).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      terminal.say(`bowl-card: ${error.message}.`);
      status = error.status;
    });
  }
  return status;
}

function gradeClass(
  folder: string,
  suite: Suite,
  format: Format,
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
  const submissions = submissionsIn(
    folder,
    [options.output, reports].filter((path) => path !== undefined),
  );
  inputs.searched.add(realpathSync.native(folder));
  if (reports !== undefined) {
    attempt(`make the folder "${reports}"`, () => mkdirSync(reports, { recursive: true }));
  }
  return withOutput(terminal, options.output, inputs, async (output) => {
    const grades = await gradeSubmissions(submissions, suite, terminal);
    terminal.clearProgress();
    await writeAll(output, rendered(gradebookReport(grades), format, options));
    suggestCardTask(grades, options, terminal);
    return Math.max(
      statusOf(grades),
      reports === undefined ? 0 : await writeFeedback(reports, grades, inputs, terminal),
    );
  });
}

export const grade: Command = {
  name: 'grade',
  operands: '-- COMMAND...',
  summary: "Test a student's scorer, or a whole class's",
  options: {
    task: choiceOption('task', TASKS, 'What the program prints (default totals)'),
    submissions: textOption('Grade each folder or file in here as one student'),
    build: textOption('Run this shell command first, as in "javac *.java"'),
    feedback: textOption("Write each student's report in this folder"),
    cases: textOption('Use these JSON cases, or class files for the card'),
    seed: numberOption('seed', 0, MAX_SEED, 'The same seed gives the same games (default 1)'),
    timeout: textOption('Seconds allowed for each case (default 5)', parseSeconds),
    ...writingOptions(FORMATS),
  },
  examples: [
    [
      '--task card -- java Bowling',
      "Types a class file's name, and looks for the scores in the card",
    ],
    [
      '--task card --submissions hw3 -o grades.csv -- python3 card.py',
      'Write a gradebook for the class',
    ],
    ['-- python3 scorer.py', `Runs python3 scorer.py '[["X"],[7,"/"]]', which must print [20,30]`],
  ],

  async run([program, ...words], options: GradeArguments, terminal) {
    if (!program) {
      throw new Failure('name the scorer to run, as in: bowl-card grade -- python3 scorer.py');
    }
    const { task = 'totals', timeout: seconds = 5, build, submissions } = options;
    const format = outputFormat(FORMATS, options, terminal);
    const suite = {
      task,
      cases: casesFor(task, words, options, terminal),
      program,
      words,
      seconds,
      build,
    };
    // The scorer's own files are inputs too: `-o` must not replace them.
    const files = [program, ...words].filter((path) => existsSync(path) && statSync(path).isFile());
    const inputs = new Inputs(options.cases === undefined ? files : [options.cases, ...files]);
    return submissions === undefined
      ? gradeOne(suite, format, options, inputs, terminal)
      : gradeClass(submissions, suite, format, options, inputs, terminal);
  },
};
