import { groupBy } from '../../common/groups.js';
import { nameKey } from '../../common/names.js';
import { count } from '../../common/words.js';
import type { Intake, Job } from '../../input/intake.js';
import type { Period } from '../../parse/time/period.js';
import { OUTPUT_FORMATS, type OutputFormat, rendered } from '../../render/report.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { choosesGames, NoMatch, type StandingsChoices } from '../../standings/choices.js';
import { sortColumn } from '../../standings/ranking.js';
import { orderNote, standingsReport } from '../../standings/report.js';
import { Season } from '../../standings/season.js';
import { Selection } from '../../standings/selection.js';
import { MIN_GAMES_FOR_TREND } from '../../standings/trend.js';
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
import { Batch, type Reading } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { withOutput } from '../outputs/output.js';
import { writeAll } from '../outputs/stdout.js';
import { Tally } from '../tally.js';

interface StandingsArguments
  extends
    ReadingArguments,
    Period,
    Omit<StandingsChoices, 'handicap'>,
    WritingArguments<OutputFormat> {
  readonly handicap?: number;
  readonly basis?: number;
  readonly 'min-games'?: number;
}

function whereIn(texts: readonly string[]): Record<string, string[]> {
  const pairs = texts.map((text) => {
    const [, column, value = ''] = /^(.+?)=(.*)$/s.exec(text) ?? [];
    if (column !== undefined) return { column: column.trim(), value: value.trim() };
    throw new Failure(
      `--where takes a column and a value, as in --where Type=Match, not "${text}"`,
    );
  });
  const byColumn = [...groupBy(pairs, ({ column }) => nameKey(column)).values()];
  return Object.fromEntries(byColumn.map((own) => [own[0].column, own.map(({ value }) => value)]));
}

/** A name or value that matches nothing is a fault of the command line. */
function matching<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof NoMatch ? new Failure(error.message) : error;
  }
}

async function readSeason(
  inputs: Inputs,
  reading: Reading,
  choices: StandingsChoices,
  tally: Tally,
): Promise<{ season: Season; intake: Intake; selection: Selection | undefined }> {
  const season = new Season(reading, choices);
  const job: Job = {
    game: (game, file) => season.add(game, file),
    addsUp: true,
    keepsRows: choosesGames(choices),
  };
  const intake = await new Batch(reading, tally, undefined, job, season.leftOut).read(inputs);
  for (const found of season.diagnostics()) tally.diagnostic(found);
  const selection = tally.questions.length > 0 ? undefined : matching(() => new Selection(season));
  for (const question of selection?.questions ?? []) tally.diagnostic(question);
  tally.endFile('bowl-card');
  return { season, intake, selection };
}

export const standings: Command = {
  name: 'standings',
  operands: 'FILE|FOLDER...',
  summary: 'Rank the players by average, with their statistics',
  options: {
    ...writingOptions(OUTPUT_FORMATS),
    last: numberOption('last', 1, 1_000_000, "Only each player's last N games"),
    where: listOption('COLUMN=VALUE', 'Only games with this in a column, or this team', whereIn),
    by: textOption('COLUMN', 'A table for each value of a column, or each team, week or month'),
    sort: textOption('COLUMN', 'Rank by this column of the CSV', (sort) =>
      matching(() => sortColumn(sort).name),
    ),
    player: textOption('NAME', "One player's figures and games"),
    series: numberOption('series', 1, 100, 'The games in a series (default 3)'),
    handicap: numberOption('handicap', 0, 200, 'Give this percentage of (basis - average)'),
    basis: numberOption('basis', 0, PERFECT_GAME, 'The score that handicap is counted from'),
    'min-games': numberOption('min-games', 0, 1_000_000, 'List players with fewer last, unranked'),
    ...PERIOD_OPTIONS,
    ...READING_OPTIONS,
  },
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
    const choices = { ...options, handicap };
    const inputs = new Inputs(await resolveNames(names, options.prompt, terminal));

    return withOutput(terminal, options, inputs, async (output) => {
      const reading = await readingOf(options, inputs, terminal, (how, tally) =>
        readSeason(inputs, how, choices, tally),
      );
      const tally = new Tally(terminal);
      const { season, intake, selection } = await readSeason(inputs, reading, choices, tally);
      if (!selection || tally.questions.length > 0) {
        terminal.say(
          'bowl-card: no standings were made, as they depend on the answers to the questions above.',
        );
      } else {
        const report = matching(() =>
          standingsReport(season, selection, { ...options, minGames: options['min-games'] }),
        );
        if (report) {
          await writeAll(output, rendered(report, format, options));
        }
        // Text has those notes in it, and no trend.
        const notes =
          format === 'text'
            ? []
            : [...selection.notes, orderNote(selection.groups, season, MIN_GAMES_FOR_TREND)];
        for (const note of notes) if (note) tally.note('bowl-card', note);
      }
      const unfinished = season.leftOut.total('unfinished');
      if (unfinished > 0) {
        tally.note('bowl-card', `${count(unfinished, 'unfinished game')} left out`);
      }
      tally.summarise(intake);
      return tally.status;
    });
  },
};
