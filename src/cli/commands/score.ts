import { count } from '../../common/words.js';
import { classRefusal } from '../../parse/class/writable.js';
import { gameThrough } from '../../render/card-content.js';
import { CSV_REPORTS, type CsvOptions, exportColumns, exportRows } from '../../render/export.js';
import { GAMES_FORMATS, gamesReport } from '../../render/games.js';
import { MAX_TAB_ROWS, TabReport } from '../../render/workbook.js';
import type { Game } from '../../score/game.js';
import { FRAMES } from '../../score/rules.js';
import {
  choiceOption,
  type Command,
  numberOption,
  onlyFor,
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
import { paletteFor } from '../outputs/colour.js';
import { withOutput } from '../outputs/output.js';
import { writeTabs } from '../outputs/tables.js';
import { Tally } from '../tally.js';

interface ScoreArguments
  extends ReadingArguments, WritingArguments<(typeof GAMES_FORMATS)[number]>, CsvOptions {
  readonly explain?: boolean;
  readonly through?: number;
  readonly color?: boolean;
}

/** Writing several games at once is quicker, and these few take no memory to speak of. */
const PLAYERS_A_WRITE = 200;

function scoreToWorkbook(inputs: Inputs, options: ScoreArguments): Promise<number> {
  return withOutput(options.output, inputs, async (output) => {
    const tab = new TabReport(
      options.report === 'frames' ? 'Frames' : 'Games',
      exportColumns(options),
    );
    const tally = new Tally();
    const take = (game: Game): void => {
      if (tab.add(exportRows([game], options)).rows.length > MAX_TAB_ROWS) {
        throw new Failure(
          `a tab holds only ${count(MAX_TAB_ROWS, 'row')} below its header. Write these games as CSV`,
        );
      }
    };
    await new Batch(options, tally, output, { game: take }).read(inputs);
    if (tally.games > 0) await writeTabs(output, tab.toTab());
    tally.summarise();
    return tally.status;
  });
}

export const score: Command = {
  name: '',
  operands: '[FILE|FOLDER...]',
  summary: 'Print the score card of each game, or write the games as a report',
  options: {
    ...writingOptions(GAMES_FORMATS),
    report: choiceOption('report', CSV_REPORTS, 'What the rows of CSV or a workbook are'),
    through: numberOption('through', 1, FRAMES, 'Show the card as it stood after this frame'),
    explain: { type: 'boolean', describe: "Show each frame's arithmetic under the card" },
    color: { type: 'boolean', describe: 'Colour the card (--no-color: never)' },
    ...PERIOD_OPTIONS,
    ...READING_OPTIONS,
  },
  examples: [
    ['data2.txt', 'Print the score card'],
    ['data2.txt -o report.csv', 'Write a CSV report'],
    ['season/ -o cards.html', 'Put every card in a folder on one page'],
  ],

  async run(names, options: ScoreArguments) {
    const format = outputFormat(GAMES_FORMATS, options);
    onlyFor(['csv', 'xlsx'], format, 'report', options.report);
    onlyFor(['text', 'html'], format, 'through', options.through);
    onlyFor(['text'], format, 'explain', options.explain);
    onlyFor(['text'], format, 'color', options.color);
    const inputs = new Inputs(await resolveNames(names, options.prompt));
    if (format === 'xlsx') return scoreToWorkbook(inputs, options);
    const isCardOnStdout = format === 'text' && (options.output ?? '-') === '-';
    const report = gamesReport(
      format,
      options,
      isCardOnStdout || options.color ? await paletteFor(options.color) : undefined,
    );

    return withOutput(options.output, inputs, async (output) => {
      let waiting: Game[] = [];
      let waitingPlayers = 0;
      let lead = report.start;
      const flush = (): void => {
        if (waiting.length === 0) return;
        output.write(lead + report.games(waiting));
        [waiting, waitingPlayers, lead] = [[], 0, report.between];
      };
      const tally = new Tally(flush);
      const take = (game: Game): void => {
        waiting.push(gameThrough(game, options.through ?? FRAMES));
        waitingPlayers += game.players.length;
        if (waitingPlayers >= PLAYERS_A_WRITE) flush();
      };
      const refusalOf = format === 'class' ? classRefusal : undefined;
      await new Batch(options, tally, output, { game: take, refusalOf }).read(inputs);
      flush();
      if (tally.games > 0) output.write(report.end(tally.leftOut));
      if (await output.drain()) tally.summarise();
      return tally.status;
    });
  },
};
