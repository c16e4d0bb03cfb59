import { existsSync, readFileSync, statSync } from 'node:fs';
import { cardCases, type Case, type Task, TASKS, totalsCases } from '../../grading/cases.js';
import { MAX_SEED } from '../../grading/generate.js';
import { partsThatApply } from '../../grading/points.js';
import { DEFAULT_RUBRIC, readRubric, type Rubric } from '../../grading/rubric.js';
import { roughText } from '../../parse/bytes/decode.js';
import {
  choiceOption,
  type Command,
  numberOption,
  outputFormat,
  textOption,
  writingOptions,
} from '../arguments/options.js';
import { attempt, Failure } from '../failure.js';
import { readCases } from '../grading/case-files.js';
import { JAVAC, MAIN_CLASS, QUICK_JAVA } from '../grading/java.js';
import { copyMarks } from '../grading/marks.js';
import { gradeClass, gradeOne } from '../grading/runs.js';
import { GRADE_FORMATS, type GradeArguments, type Suite } from '../grading/setup.js';
import { FILE_NAME } from '../grading/suite.js';
import { Inputs } from '../inputs/inputs.js';
import { packagePath } from '../package-files.js';
import type { Terminal } from '../terminal.js';

/** Gradescope ends a run after ten minutes, with no results. */
const GRADESCOPE_TIME_OUTS = 5;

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
  if (task === 'player') return [];
  if (cases !== undefined) return readCases(task, cases, terminal);
  return task === 'totals'
    ? [...readCases(task, packagePath('data/totals'), terminal), ...totalsCases(seed ?? 1)]
    : cardCases(seed ?? 1).filter(({ badNames }) => !(badNames && words.includes(FILE_NAME)));
}

/** The Java tasks need no command. */
function commandFor(
  task: Task,
  [program, ...words]: readonly string[],
  { build, submissions, marks, task: named }: GradeArguments,
): Pick<Suite, 'program' | 'words' | 'build'> {
  if (task === 'player') {
    if (program ?? build) throw new Failure('--task player takes no command, and no --build');
    return { program: 'java', words: [], build };
  }
  const javac = task === 'assignment' && program === 'java' ? JAVAC : undefined;
  if (program) return { program, words, build: build ?? javac };
  if (task !== 'totals' || marks) {
    return { program: 'java', words: [...QUICK_JAVA, MAIN_CLASS], build: build ?? JAVAC };
  }
  if (submissions && !named) {
    throw new Failure(
      'for the Java assignment, add --task assignment. For another language, add --task card and its command, as in: -- python3 card.py',
    );
  }
  throw new Failure('name the scorer to run, as in: bowl-card grade -- python3 scorer.py');
}

function rubricIn(path: string | undefined): Rubric {
  if (path === undefined) return DEFAULT_RUBRIC;
  const rubric = readRubric(roughText(attempt(`open "${path}"`, () => readFileSync(path))));
  if (typeof rubric === 'string') throw new Failure(`${path}:${rubric}`);
  return rubric;
}

function refuseStrayFlags(task: Task, options: GradeArguments): void {
  const { gradebook, submissions, marks, output = '-' } = options;
  const stray = [
    task === 'totals' && !marks && options.rubric && '--rubric does not apply to the totals task',
    task === 'player' &&
      (options.cases ?? options.seed) !== undefined &&
      '--task player has its own cases',
    !gradebook &&
      (options.assignment ?? options['replace-marks']) &&
      '--assignment and --replace-marks apply only to --gradebook',
    gradebook && !submissions && !marks && '--gradebook applies only to --submissions or --marks',
    marks && !gradebook && "--marks needs the course's export, as in --gradebook export.csv",
    marks &&
      (submissions ?? options.feedback) &&
      '--marks grades nothing, so it takes no --submissions or --feedback',
    gradebook && output === '-' && 'name the gradebook to write, as in -o marked.csv',
    gradebook && (options.format ?? options.excel) && "--gradebook keeps the export's own format",
  ].find(Boolean);
  if (stray) throw new Failure(stray);
}

export const grade: Command = {
  name: 'grade',
  operands: '[-- COMMAND...]',
  summary: "Test a student's scorer, or a whole class's",
  options: {
    task: choiceOption('task', TASKS, 'What to test (default totals)'),
    submissions: textOption('PATH', "Grade a folder or zip of students' work"),
    build: textOption('LINE', 'Run this shell command first, as in "javac *.java"'),
    sandbox: { type: 'boolean', describe: 'Run submissions in a sandbox (--no-sandbox: without)' },
    feedback: textOption('DIR', "Write each student's report in this folder"),
    rubric: textOption('FILE', 'The points of each part, as rows of Part,Points'),
    gradebook: textOption('FILE', "Fill in this export of the course's gradebook"),
    marks: textOption('FILE', "Take the marks from this gradebook of bowl-card's"),
    assignment: textOption('NAME', "The column to fill in, in the course's gradebook"),
    'replace-marks': { type: 'boolean', describe: 'Replace the marks that it has already' },
    cases: textOption('PATH', 'Use these JSON cases, or class files for the card'),
    seed: numberOption('seed', 0, MAX_SEED, 'The same seed gives the same games (default 1)'),
    timeout: textOption('SECONDS', 'Seconds allowed for each case (default 5)', parseSeconds),
    ...writingOptions(GRADE_FORMATS),
  },
  usual: ['task', 'submissions', 'feedback', 'output', 'marks', 'gradebook', 'assignment'],
  examples: [
    [
      '--task assignment --submissions hw3.zip -o grades.csv',
      "Mark a class's Java: the Player class and the card",
    ],
    [
      '--marks grades.csv --gradebook export.csv -o marked.csv',
      "Put those marks in the course's gradebook",
    ],
    ['--task card -- java Bowling', 'Test the card of your own program'],
    [
      '--task card --submissions hw3 -o grades.csv -- python3 card.py',
      'Write a gradebook for the class',
    ],
    ['-- python3 scorer.py', `Runs python3 scorer.py '[["X"],[7,"/"]]', which must print [20,30]`],
  ],

  async run(operands, options: GradeArguments, terminal) {
    const { task = 'totals', timeout: seconds = 5, submissions, gradebook, marks } = options;
    const { program, words, build } = commandFor(task, operands, options);
    refuseStrayFlags(task, options);
    const format = gradebook ? 'text' : outputFormat(GRADE_FORMATS, options, terminal);
    const cases = casesFor(task, words, options, terminal);
    const whole = rubricIn(options.rubric);
    const rubric = partsThatApply(whole, task, cases, build !== undefined);
    if (rubric.size === 0 && task !== 'totals') {
      throw new Failure(
        `${options.rubric ?? ''}: it gives no points to any part that this task tests`,
      );
    }
    const mostTimeOuts = format === 'gradescope' ? GRADESCOPE_TIME_OUTS : undefined;
    const suite = { task, cases, rubric, program, words, seconds, build, mostTimeOuts };
    // The scorer's own files are inputs too: `-o` must not replace them.
    const files = [program, ...words, submissions, gradebook, marks, options.rubric]
      .filter((path) => path !== undefined)
      .filter((path) => existsSync(path) && statSync(path).isFile());
    const inputs = new Inputs(options.cases === undefined ? files : [options.cases, ...files]);
    if (marks && gradebook) {
      return copyMarks(
        { ...options, marks, gradebook },
        whole,
        task === 'totals' ? undefined : rubric,
        inputs,
        terminal,
      );
    }
    return submissions === undefined
      ? gradeOne(suite, format, options, inputs, terminal)
      : gradeClass(submissions, suite, format, options, inputs, terminal);
  },
};
