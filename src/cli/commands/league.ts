import { parse, resolve } from 'node:path';
import { makeLeague } from '../../jobs/league.js';
import { type Extra, EXTRA_FORMATS, isExtra } from '../../league/reports/report.js';
import { LEAGUE_REPORTS, type LeagueReport } from '../../league/reports/tables.js';
import { OUTPUT_FORMATS, type OutputFormat } from '../../render/report.js';
import {
  choiceOption,
  type Command,
  numberOption,
  onlyFor,
  outputFormat,
  textOption,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { READING_OPTIONS, type ReadingArguments } from '../arguments/reading.js';
import { EXIT, Failure } from '../failure.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { writeNewLeague } from '../outputs/new-league.js';
import { withOutput } from '../outputs/output.js';
import { deliver } from '../outputs/made.js';
import { Tally } from '../tally.js';

interface LeagueArguments extends ReadingArguments, WritingArguments<OutputFormat> {
  readonly new?: string;
  readonly week?: number;
  readonly report?: LeagueReport | Extra;
}

export const league: Command = {
  name: 'league',
  operands: 'FOLDER|WORKBOOK',
  summary: "Write a league's weekly standings sheet",
  options: {
    new: textOption('NAME', 'Write an example league to type over, as a .xlsx or a folder'),
    week: numberOption('week', 0, 999, 'Only the weeks up to this one'),
    ...writingOptions(OUTPUT_FORMATS),
    report: choiceOption(
      'report',
      [...LEAGUE_REPORTS, ...Object.keys(EXTRA_FORMATS)],
      'Write this in place of the sheet',
    ),
    ...READING_OPTIONS,
  },
  usual: ['new', 'week', 'output', 'report'],
  examples: [
    ['--new tuesday.xlsx', 'Start a league'],
    ['tuesday.xlsx -o sheet.html', 'Write the page to pin up'],
    ['tuesday.xlsx --report players -o averages.csv', "Each bowler's average and next handicap"],
    ['tuesday.xlsx --report recap -o recap.html', "Next week's sheets for the teams to fill in"],
    ['tuesday.xlsx --report final -o final.html', "The season's winners, awards and averages"],
  ],

  async run(names, options: LeagueArguments, terminal) {
    if (options.new !== undefined) {
      if (
        names.length > 0 ||
        Object.keys(league.options).some((flag) => flag !== 'new' && flag in options)
      ) {
        throw new Failure('--new takes only a name, as in: bowl-card league --new tuesday.xlsx');
      }
      await writeNewLeague(options.new, terminal);
      return EXIT.ok;
    }
    const format = outputFormat(OUTPUT_FORMATS, options, terminal);
    const { report } = options;
    if (isExtra(report)) onlyFor(EXTRA_FORMATS[report], format, `report ${report}`, report);
    else onlyFor(['csv', 'xlsx'], format, 'report', report);
    const inputs = new Inputs(await resolveNames(names, options.prompt, terminal));
    const [first = ''] = inputs.named;
    const { name, base } = parse(resolve(first));
    const orderRemedy = 'Add --date-order mdy or --date-order dmy';
    const wanted = {
      ...options,
      name: inputs.folders.has(first) ? base : name,
      format,
      orderRemedy,
    };

    return withOutput(terminal, options, inputs, async (output) => {
      const reading = await readingOf(options, inputs, terminal, (run) => makeLeague(run, wanted));
      const tally = new Tally(terminal, undefined, Infinity);
      const made = await makeLeague(new Batch(reading, inputs, tally), wanted);
      await deliver(made, output, tally);
      if (made.failure && made.planning.teams.length === 0) {
        terminal.say('"bowl-card league --new NAME" writes an example.');
      }
      tally.closingNote(made.intake);
      return tally.status;
    });
  },
};
