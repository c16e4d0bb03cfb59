import { parse, resolve } from 'node:path';
import { count } from '../../common/words.js';
import { LeagueReader } from '../../league/input/reader.js';
import { workOutLeague } from '../../league/league.js';
import { leagueHtml } from '../../league/reports/html.js';
import {
  LEAGUE_REPORTS,
  type LeagueReport,
  leagueTable,
  leagueTabs,
} from '../../league/reports/tables.js';
import { leagueJson, leagueText } from '../../league/reports/text.js';
import type { LeagueSheet } from '../../league/sheet.js';
import { Renames } from '../../parse/notation/headings.js';
import { csvTable } from '../../render/csv.js';
import { OUTPUT_FORMATS } from '../../render/games.js';
import { tabOf } from '../../render/workbook.js';
import {
  choiceOption,
  type Command,
  numberOption,
  onlyFor,
  outputFormat,
  READING_OPTIONS,
  type ReadingArguments,
  textOption,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { EXIT, Failure } from '../failure.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { writeNewLeague } from '../outputs/new-league.js';
import { withOutput } from '../outputs/output.js';
import type { Output } from '../outputs/stdout.js';
import { writeTabs } from '../outputs/tables.js';
import { Tally } from '../tally.js';
import { say } from '../terminal.js';

type Format = (typeof OUTPUT_FORMATS)[number];

interface LeagueArguments extends ReadingArguments, WritingArguments<Format> {
  readonly new?: string;
  readonly week?: number;
  readonly report?: LeagueReport;
}

async function writeSheet(
  output: Output,
  sheet: LeagueSheet,
  format: Format,
  options: LeagueArguments,
): Promise<void> {
  const { report } = options;
  if (format === 'csv') {
    output.write(
      leagueTable(sheet, report ?? 'teams')((columns, rows) => csvTable(columns, rows, options)),
    );
  } else if (format === 'xlsx') {
    const tables = Object.entries(
      report ? { [report]: leagueTable(sheet, report) } : leagueTabs(sheet),
    );
    await writeTabs(
      output,
      ...tables.map(([name, table]) => table((columns, rows) => tabOf(name, columns, rows))),
    );
  } else output.write({ text: leagueText, json: leagueJson, html: leagueHtml }[format](sheet));
}

export const league: Command = {
  name: 'league',
  operands: 'FOLDER|WORKBOOK',
  summary: "Write a league's weekly standings sheet",
  options: {
    new: textOption('Write an example league to type over, as a .xlsx or a folder'),
    week: numberOption('week', 0, 999, 'The sheet as it stood after this week'),
    ...writingOptions(OUTPUT_FORMATS),
    report: choiceOption('report', LEAGUE_REPORTS, 'What the CSV rows are'),
    ...READING_OPTIONS,
  },
  examples: [
    ['--new tuesday.xlsx', 'Start a league'],
    ['tuesday.xlsx -o sheet.html', 'Write the page to pin up'],
    ['tuesday.xlsx --report players -o averages.csv', "Each bowler's average and next handicap"],
  ],

  async run(names, options: LeagueArguments) {
    if (options.new !== undefined) {
      if (
        names.length > 0 ||
        Object.keys(league.options).some((flag) => flag !== 'new' && flag in options)
      ) {
        throw new Failure('--new takes only a name, as in: bowl-card league --new tuesday.xlsx');
      }
      await writeNewLeague(options.new);
      return EXIT.ok;
    }
    const format = outputFormat(OUTPUT_FORMATS, options);
    onlyFor(['csv', 'xlsx'], format, 'report', options.report);
    const paths = await resolveNames(names, options.prompt);
    const inputs = new Inputs(paths);

    return withOutput(options.output, inputs, async (output) => {
      const tally = new Tally(undefined, Infinity);
      const reader = new LeagueReader(options.column ?? new Renames());
      await new Batch(options, tally, output, {
        game: (game) => reader.game(game),
        league: reader,
      }).read(inputs);
      const [first = ''] = paths;
      const { name, base } = parse(resolve(first));
      const { week, strict } = options;
      const { sheet, diagnostics } = workOutLeague(reader.input, {
        name: inputs.folders.has(first) ? base : name,
        week,
        strict,
      });
      // A score that was refused leaves a hole, which would be warned of again.
      const wasRefused = tally.errors > 0;
      for (const found of [...reader.diagnostics, ...diagnostics]) {
        if (found.severity === 'error' || !wasRefused) tally.diagnostic(found);
      }
      if (tally.errors > 0) {
        say(
          `bowl-card: no sheet was made, as one bad week would spoil every later handicap. Mend the ${count(tally.errors, 'error')} above.`,
        );
      } else if (sheet.standings[0]?.teams.length === 0) {
        tally.fail(
          'there are no teams or scores here. "bowl-card league --new NAME" writes an example',
        );
      } else if (week !== undefined && week !== (sheet.week ?? 0)) {
        tally.fail(`week ${week} has no scores`);
      } else await writeSheet(output, sheet, format, options);
      return tally.status;
    });
  },
};
