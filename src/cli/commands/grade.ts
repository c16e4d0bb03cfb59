import { existsSync, statSync } from 'node:fs';
import { madeCases } from '../../classroom/cases.js';
import { MAX_SEED } from '../../classroom/generate.js';
import { describeFailure, judge, type Verdict } from '../../classroom/verdict.js';
import { protocolFrames } from '../../formats/json/writer.js';
import { csvTable } from '../../report/csv.js';
import { VERDICT_COLUMNS } from '../../report/grades.js';
import { count } from '../../text/words.js';
import { readCases } from '../case-files.js';
import { EXIT, Failure } from '../failure.js';
import { Inputs } from '../inputs.js';
import {
  type Command,
  numberOption,
  outputFormat,
  textOption,
  type WritingArguments,
  writingOptions,
} from '../options.js';
import { withOutput } from '../output.js';
import { packagePath } from '../package-files.js';
import { runScorer } from '../run-scorer.js';
import { clearProgress, say, showProgress } from '../terminal.js';

interface GradeArguments extends WritingArguments {
  readonly cases?: string;
  readonly seed?: number;
  readonly timeout?: number;
}

const FORMATS = ['text', 'csv'] as const;

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new Failure(`--timeout takes a number of seconds above 0 and up to 3600, not "${text}"`);
}

export const grade: Command = {
  name: 'grade',
  operands: '-- COMMAND...',
  summary: 'Test a scorer that speaks the JSON protocol',
  options: {
    cases: textOption('Use this folder of {"frames", "scores"} files'),
    seed: numberOption('seed', 0, MAX_SEED, 'The same seed gives the same games (default 1)'),
    timeout: textOption('Seconds allowed for each case (default 5)', parseSeconds),
    ...writingOptions(FORMATS),
  },
  examples: [
    ['-- python3 scorer.py', `Runs python3 scorer.py '[["X"],[7,"/"]]', which must print [20,30]`],
    ['-o ann.csv -- java Scorer', 'Write a row for each case'],
  ],

  async run([program, ...words], options: GradeArguments) {
    if (!program) {
      throw new Failure('name the scorer to run, as in: bowl-card grade -- python3 scorer.py');
    }
    if (options.cases !== undefined && options.seed !== undefined) {
      throw new Failure('--seed does not apply to --cases');
    }
    const format = outputFormat(FORMATS, options);
    const cases =
      options.cases === undefined
        ? [...readCases(packagePath('data/totals')), ...madeCases(options.seed ?? 1)]
        : readCases(options.cases);
    const inputs = new Inputs(
      [options.cases, program, ...words].filter(
        (path, index): path is string => path !== undefined && (index === 0 || isFile(path)),
      ),
    );

    return withOutput(options.output, inputs, async (output) => {
      const verdicts: Verdict[] = [];
      for (const testCase of cases) {
        showProgress(`Case ${verdicts.length + 1} of ${cases.length}`);
        const answer = await runScorer(
          program,
          [...words, protocolFrames(testCase.frames)],
          options.timeout ?? 5,
        );
        const verdict = judge(testCase, answer);
        verdicts.push(verdict);
        if (format === 'text') output.write(describeFailure(verdict));
        if (!(await output.drain())) break;
      }
      clearProgress();
      const passed = verdicts.filter(({ reason }) => reason === undefined).length;
      const total = `${passed} of ${count(cases.length, 'case')} passed`;
      output.write(format === 'csv' ? csvTable(VERDICT_COLUMNS, verdicts, options) : `${total}\n`);
      if (format === 'csv' || (options.output ?? '-') !== '-') say(total);
      return passed === cases.length ? EXIT.ok : EXIT.refused;
    });
  },
};

/** The scorer's own files are inputs too: `-o` must not replace them. */
function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
