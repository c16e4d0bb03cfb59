import { groupBy } from '../../common/groups.js';
import { nameKey } from '../../common/names.js';
import { makeStandings } from '../../jobs/standings.js';
import type { Period } from '../../parse/time/period.js';
import { OUTPUT_FORMATS, type OutputFormat } from '../../render/report.js';
import { PERFECT_GAME } from '../../score/rules.js';
import type { StandingsChoices } from '../../standings/choices.js';
import { sortColumn } from '../../standings/ranking.js';
import {
  type Command,
  numberOption,
  outputFormat,
  PERIOD_OPTIONS,
  textOption,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { listOption, READING_OPTIONS, type ReadingArguments } from '../arguments/reading.js';
import { Failure } from '../failure.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { withOutput } from '../outputs/output.js';
import { deliver } from '../outputs/made.js';
import { Tally } from '../tally.js';

type Where = Pick<StandingsChoices, 'where' | 'whereNot'>;

interface StandingsArguments
  extends
    ReadingArguments,
    Period,
    Omit<StandingsChoices, 'handicap' | 'where'>,
    WritingArguments<OutputFormat> {
  readonly where?: Where;
  readonly handicap?: number;
  readonly basis?: number;
  readonly 'min-games'?: number;
}

function whereIn(texts: readonly string[]): Where {
  const tests = texts.map((text) => {
    const [, column, sign, value = ''] = /^(.+?)(!?=)(.*)$/s.exec(text) ?? [];
    if (column !== undefined) return { column: column.trim(), sign, value: value.trim() };
    throw new Failure(
      `--where takes a column and a value, as in --where Type=Match, not "${text}"`,
    );
  });
  const withSign = (wanted: string): Record<string, string[]> => {
    const byColumn = groupBy(
      tests.filter(({ sign }) => sign === wanted),
      ({ column }) => nameKey(column),
    );
    return Object.fromEntries(
      [...byColumn.values()].map((own) => [own[0].column, own.map(({ value }) => value)]),
    );
  };
  return { where: withSign('='), whereNot: withSign('!=') };
}

export const standings: Command = {
  name: 'standings',
  operands: 'FILE|FOLDER...',
  summary: 'Rank the players by average, with their statistics',
  options: {
    ...writingOptions(OUTPUT_FORMATS),
    last: numberOption('last', 1, 1_000_000, "Only each player's last N games"),
    where: listOption(
      'COLUMN=VALUE',
      'Only games with this in a column, or as their team, file, tab or title. * is any text; != leaves them out',
      whereIn,
    ),
    by: textOption(
      'COLUMN',
      'A table for each value of a column, or each team, week, month, file or tab',
    ),
    sort: textOption('COLUMN', 'Rank by this column of the CSV', (sort) => sortColumn(sort).name),
    player: textOption('NAME', "One player's figures and games"),
    series: numberOption('series', 1, 100, 'The games in a series (default 3)'),
    handicap: numberOption('handicap', 0, 200, 'Give this percentage of (basis - average)'),
    basis: numberOption('basis', 0, PERFECT_GAME, 'The score that handicap is counted from'),
    'min-games': numberOption('min-games', 0, 1_000_000, 'List players with fewer last, unranked'),
    ...PERIOD_OPTIONS,
    ...READING_OPTIONS,
  },
  usual: ['output', 'last', 'where', 'by', 'sort', 'player', 'handicap', 'basis'],
  examples: [
    ['season/ --handicap 90 --basis 230', 'Print the table, with handicaps'],
    ['season/ --where Type=Match --last 6', 'Who is in form in matches'],
    ['season/ -o standings.html', "Write a page with each player's chart"],
  ],

  async run(names, options: StandingsArguments, terminal) {
    const format = outputFormat(OUTPUT_FORMATS, options, terminal);
    const { handicap: percent, basis } = options;
    if ((percent === undefined) !== (basis === undefined)) {
      throw new Failure('--handicap and --basis go together, as in --handicap 90 --basis 230');
    }
    const handicap = percent === undefined || basis === undefined ? undefined : { percent, basis };
    const wanted = {
      ...options,
      where: undefined,
      ...options.where,
      handicap,
      format,
      minGames: options['min-games'],
    };
    const inputs = new Inputs(await resolveNames(names, options.prompt, terminal));

    return withOutput(terminal, options, inputs, async (output) => {
      const reading = await readingOf(options, inputs, terminal, (run) =>
        makeStandings(run, wanted),
      );
      const tally = new Tally(terminal);
      const made = await makeStandings(new Batch(reading, inputs, tally), wanted);
      await deliver(made, output, tally);
      tally.summarise(made.intake);
      return tally.status;
    });
  },
};
