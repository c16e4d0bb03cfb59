import { existsSync, statSync } from 'node:fs';
import { cardCases, type Case, type Task, TASKS, totalsCases } from '../../grading/cases.js';
import { MAX_SEED } from '../../grading/generate.js';
import {
  choiceOption,
  type Command,
  numberOption,
  outputFormat,
  textOption,
  writingOptions,
} from '../arguments/options.js';
import { Failure } from '../failure.js';
import { readCases } from '../grading/case-files.js';
import { GRADE_FORMATS, type GradeArguments, gradeClass, gradeOne } from '../grading/runs.js';
import { FILE_NAME } from '../grading/suite.js';
import { Inputs } from '../inputs/inputs.js';
import { packagePath } from '../package-files.js';
import type { Terminal } from '../terminal.js';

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
    : cardCases(seed ?? 1).filter(({ badNames }) => !(badNames && words.includes(FILE_NAME)));
}

export const grade: Command = {
  name: 'grade',
  operands: '-- COMMAND...',
  summary: "Test a student's scorer, or a whole class's",
  options: {
    task: choiceOption('task', TASKS, 'What the program prints (default totals)'),
    submissions: textOption(
      'PATH',
      "Grade a folder of students' work, or a course system's download",
    ),
    build: textOption('LINE', 'Run this shell command first, as in "javac *.java"'),
    sandbox: { type: 'boolean', describe: 'Run submissions in a sandbox (--no-sandbox: without)' },
    feedback: textOption('DIR', "Write each student's report in this folder"),
    cases: textOption('PATH', 'Use these JSON cases, or class files for the card'),
    seed: numberOption('seed', 0, MAX_SEED, 'The same seed gives the same games (default 1)'),
    timeout: textOption('SECONDS', 'Seconds allowed for each case (default 5)', parseSeconds),
    ...writingOptions(GRADE_FORMATS),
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
    const format = outputFormat(GRADE_FORMATS, options, terminal);
    const suite = {
      task,
      cases: casesFor(task, words, options, terminal),
      program,
      words,
      seconds,
      build,
    };
    // The scorer's own files are inputs too: `-o` must not replace them.
    const files = [program, ...words, submissions ?? ''].filter(
      (path) => existsSync(path) && statSync(path).isFile(),
    );
    const inputs = new Inputs(options.cases === undefined ? files : [options.cases, ...files]);
    return submissions === undefined
      ? gradeOne(suite, format, options, inputs, terminal)
      : gradeClass(submissions, suite, format, options, inputs, terminal);
  },
};
