import { parse, resolve } from 'node:path';
import { count } from '../../common/words.js';
import { notesAhead } from '../../league/ahead/schedule.js';
import { afterReading, workOutLeague } from '../../league/league.js';
import {
  type Extra,
  EXTRA_FORMATS,
  extraReport,
  isExtra,
  leagueReport,
  seasonIsOver,
} from '../../league/reports/report.js';
import { LEAGUE_REPORTS, type LeagueReport } from '../../league/reports/tables.js';
import { LeagueReader } from '../../league/typed/reader.js';
import type { Intake } from '../../input/intake.js';
import { OUTPUT_FORMATS, type OutputFormat, rendered } from '../../render/report.js';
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
import { Batch, type Reading } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { writeNewLeague } from '../outputs/new-league.js';
import { withOutput } from '../outputs/output.js';
import { writeAll } from '../outputs/stdout.js';
import { Tally } from '../tally.js';

interface LeagueArguments extends ReadingArguments, WritingArguments<OutputFormat> {
  readonly new?: string;
  readonly week?: number;
  readonly report?: LeagueReport | Extra;
}

async function readLeague(
  inputs: Inputs,
  { week, report }: LeagueArguments,
  reading: Reading,
  tally: Tally,
): Promise<ReturnType<typeof workOutLeague> & { intake: Intake }> {
  const reader = new LeagueReader(reading);
  const batch = new Batch({ ...reading, players: reader.players }, tally, undefined, reader);
  const intake = await batch.readLeague(inputs, reader);
  const [first = ''] = inputs.named;
  const { name, base } = parse(resolve(first));
  const options = {
    ...reading,
    name: inputs.folders.has(first) ? base : name,
    week,
    isFinal: report === 'final',
  };
  const worked = workOutLeague(reader.inputWith(intake), options);
  const found = [...reader.diagnostics, ...worked.diagnostics];
  for (const one of afterReading(found, tally.errors > 0)) tally.diagnostic(one);
  return { ...worked, intake };
}

export const league: Command = {
  name: 'league',
  operands: 'FOLDER|WORKBOOK',
  summary: "Write a league's weekly standings sheet",
  options: {
    new: textOption('NAME', 'Write an example league to type over, as a .xlsx or a folder'),
    week: numberOption('week', 0, 999, 'The sheet as it stood after this week'),
    ...writingOptions(OUTPUT_FORMATS),
    report: choiceOption(
      'report',
      [...LEAGUE_REPORTS, ...Object.keys(EXTRA_FORMATS)],
      'What the CSV rows are, or another report',
    ),
    ...READING_OPTIONS,
  },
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

    return withOutput(terminal, options, inputs, async (output) => {
      const { week } = options;
      const reading = await readingOf(options, inputs, terminal, (how, tally) =>
        readLeague(inputs, options, how, tally),
      );
      const tally = new Tally(terminal, undefined, Infinity);
      const { sheet, planning, intake } = await readLeague(inputs, options, reading, tally);
      if (tally.errors > 0) {
        terminal.say(
          `bowl-card: no sheet was made, as one bad week would spoil every later handicap. Mend the ${count(tally.errors, 'error')} above.`,
        );
      } else if (sheet.standings[0]?.teams.length === 0) {
        tally.fail(
          'there are no teams or scores here. "bowl-card league --new NAME" writes an example',
        );
      } else if (week !== undefined && week !== (sheet.week ?? 0)) {
        tally.fail(`week ${week} has no scores`);
      } else if (isExtra(report)) {
        const ahead = extraReport(report, sheet, planning);
        if (ahead) {
          await writeAll(output, rendered(ahead, format as Exclude<OutputFormat, 'json'>, options));
          for (const note of notesAhead(
            report,
            planning,
            'Add --date-order mdy or --date-order dmy',
          )) {
            terminal.say(`bowl-card: note: ${note}.`);
          }
        } else {
          tally.fail(seasonIsOver(sheet));
        }
      } else {
        await writeAll(
          output,
          rendered(leagueReport(sheet, report, intake.leftOut), format, options),
        );
        for (const wait of sheet.waits) terminal.say(`bowl-card: note: i${wait.slice(1)}.`);
      }
      tally.closingNote(intake);
      return tally.status;
    });
  },
};
