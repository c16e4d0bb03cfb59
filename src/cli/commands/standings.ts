import { count } from '../../common/words.js';
import type { Intake, Job } from '../../parse/intake.js';
import type { Period } from '../../parse/time/period.js';
import { OUTPUT_FORMATS, type OutputFormat, rendered } from '../../render/report.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { standingsReport } from '../../standings/report.js';
import { Season } from '../../standings/season.js';
import {
  type Command,
  numberOption,
  outputFormat,
  PERIOD_OPTIONS,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { READING_OPTIONS, type ReadingArguments } from '../arguments/reading.js';
import { Failure } from '../failure.js';
import { Batch, type Reading } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { withOutput } from '../outputs/output.js';
import { writeAll } from '../outputs/stdout.js';
import { Tally } from '../tally.js';

interface StandingsArguments extends ReadingArguments, Period, WritingArguments<OutputFormat> {
  readonly handicap?: number;
  readonly basis?: number;
  readonly 'min-games'?: number;
}

async function readSeason(
  inputs: Inputs,
  reading: Reading,
  tally: Tally,
): Promise<{ season: Season; intake: Intake }> {
  const season = new Season(reading);
  const job: Job = { game: (game, file) => season.add(game, file) };
  const intake = await new Batch(reading, tally, undefined, job, season.leftOut).read(inputs);
  for (const found of season.diagnostics()) tally.diagnostic(found);
  tally.endFile('bowl-card');
  return { season, intake };
}

export const standings: Command = {
  name: 'standings',
  operands: 'FILE|FOLDER...',
  summary: 'Rank the players by average, with their statistics',
  options: {
    ...writingOptions(OUTPUT_FORMATS),
    handicap: numberOption('handicap', 0, 200, 'Give this percentage of (basis - average)'),
    basis: numberOption('basis', 0, PERFECT_GAME, 'The score that handicap is counted from'),
    'min-games': numberOption('min-games', 0, 1_000_000, 'List players with fewer last, unranked'),
    ...PERIOD_OPTIONS,
    ...READING_OPTIONS,
  },
  examples: [
    ['season/ --handicap 90 --basis 230', 'Print the table, with handicaps'],
    ['season/ -o standings.html', "Write a page with each player's chart"],
  ],

  async run(names, options: StandingsArguments, terminal) {
    const format = outputFormat(OUTPUT_FORMATS, options, terminal);
    const { handicap: percent, basis } = options;
    if ((percent === undefined) !== (basis === undefined)) {
      throw new Failure('--handicap and --basis go together, as in --handicap 90 --basis 230');
    }
    const inputs = new Inputs(await resolveNames(names, options.prompt, terminal));

    return withOutput(terminal, options, inputs, async (output) => {
      const reading = await readingOf(options, inputs, terminal, (how, tally) =>
        readSeason(inputs, how, tally),
      );
      const tally = new Tally(terminal);
      const { season, intake } = await readSeason(inputs, reading, tally);
      const handicap =
        percent === undefined || basis === undefined ? undefined : { percent, basis };
      const report = standingsReport(season, {
        ...options,
        handicap,
        minGames: options['min-games'],
      });
      if (tally.questions.length > 0) {
        terminal.say(
          'bowl-card: no standings were made, as they depend on the answers to the questions above.',
        );
      } else if (report) await writeAll(output, rendered(report, format, options));
      const unfinished = season.leftOut.total('unfinished');
      if (unfinished > 0) {
        tally.note('bowl-card', `${count(unfinished, 'unfinished game')} left out`);
      }
      tally.summarise(intake);
      return tally.status;
    });
  },
};
