import { count } from '../../common/words.js';
import { type Period, periodInWords } from '../../parse/period.js';
import { csvTable } from '../../render/csv.js';
import { OUTPUT_FORMATS } from '../../render/games.js';
import { jsonTable } from '../../render/json.js';
import { textTable } from '../../render/text-table.js';
import { tabOf } from '../../render/workbook.js';
import type { Game } from '../../score/game.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { shownStandings, STANDINGS_COLUMNS } from '../../standings/columns.js';
import { standingsHtml } from '../../standings/page.js';
import { Season } from '../../standings/season.js';
import { withMinGames } from '../../standings/standing.js';
import {
  type Command,
  numberOption,
  outputFormat,
  PERIOD_OPTIONS,
  READING_OPTIONS,
  type ReadingArguments,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { Failure } from '../failure.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { withOutput } from '../outputs/output.js';
import { writeTabs } from '../outputs/tables.js';
import { Tally } from '../tally.js';

interface StandingsArguments
  extends ReadingArguments, Period, WritingArguments<(typeof OUTPUT_FORMATS)[number]> {
  readonly handicap?: number;
  readonly basis?: number;
  readonly 'min-games'?: number;
}

/** For the reader of a page, who did not see the command. */
function choicesOf(options: StandingsArguments): string[] {
  const { handicap, basis, 'min-games': least } = options;
  return [
    periodInWords(options) && `Only games dated ${periodInWords(options)} are counted.`,
    least && `A rank takes ${count(least, 'game')}.`,
    handicap !== undefined &&
      `Handicap is ${handicap}% of the pins by which the average is under ${basis ?? 0}.`,
  ].filter((note): note is string => Boolean(note));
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

  async run(names, options: StandingsArguments) {
    const format = outputFormat(OUTPUT_FORMATS, options);
    const { handicap: percent, basis } = options;
    if ((percent === undefined) !== (basis === undefined)) {
      throw new Failure('--handicap and --basis go together, as in --handicap 90 --basis 230');
    }
    const inputs = new Inputs(await resolveNames(names, options.prompt));

    return withOutput(options.output, inputs, async (output) => {
      const tally = new Tally();
      const season = new Season();
      const take = (game: Game, file: string): void => {
        const unfinished = game.players.filter((player) => player.getTotal() === undefined);
        tally.leftOut.add('unfinished', file, unfinished.length);
        season.add(game, file);
      };
      await new Batch(options, tally, output, { game: take }).read(inputs);
      const rule = percent === undefined || basis === undefined ? undefined : { percent, basis };
      const rows = withMinGames(season.standings(rule), options['min-games'] ?? 0);
      const write = {
        text: () => output.write(textTable(shownStandings(rows))),
        json: () => output.write(jsonTable('standings', STANDINGS_COLUMNS, rows)),
        html: () => output.write(standingsHtml(rows, season, tally.leftOut, choicesOf(options))),
        csv: () => output.write(csvTable(STANDINGS_COLUMNS, rows, options)),
        xlsx: () => writeTabs(output, tabOf('Standings', STANDINGS_COLUMNS, rows)),
      };
      if (rows.length > 0) await write[format]();

      for (const warning of season.diagnostics(options.strict ?? false)) tally.diagnostic(warning);
      tally.endFile('bowl-card');
      const unfinished = tally.leftOut.total('unfinished');
      if (unfinished > 0) {
        tally.note('bowl-card', `${count(unfinished, 'unfinished game')} left out`);
      }
      tally.summarise();
      return tally.status;
    });
  },
};
