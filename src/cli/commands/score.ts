import { count } from '../../common/words.js';
import { classRefusal } from '../../parse/class/writable.js';
import { gameThrough } from '../../render/card-content.js';
import { CSV_REPORTS, type CsvOptions, exportRows } from '../../render/export.js';
import { GAMES_FORMATS, gamesReport, gamesTab, GamesWriter } from '../../render/games.js';
import { workbookPieces } from '../../render/report.js';
import { MAX_TAB_ROWS } from '../../render/workbook.js';
import type { Game } from '../../score/game.js';
import { FRAMES } from '../../score/rules.js';
import {
  choiceOption,
  type Command,
  numberOption,
  onlyFor,
  outputFormat,
  PERIOD_OPTIONS,
  type WritingArguments,
  writingOptions,
} from '../arguments/options.js';
import { READING_OPTIONS, type ReadingArguments } from '../arguments/reading.js';
import { Failure } from '../failure.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { paletteFor } from '../outputs/colour.js';
import { withOutput } from '../outputs/output.js';
import { writeAll } from '../outputs/stdout.js';
import { Tally } from '../tally.js';
import type { Terminal } from '../terminal.js';

interface ScoreArguments
  extends ReadingArguments, WritingArguments<(typeof GAMES_FORMATS)[number]>, CsvOptions {
  readonly explain?: boolean;
  readonly through?: number;
  readonly color?: boolean;
}

function scoreToWorkbook(
  inputs: Inputs,
  options: ScoreArguments,
  terminal: Terminal,
): Promise<number> {
  return withOutput(terminal, options, inputs, async (output) => {
    const tab = gamesTab(options);
    const tally = new Tally(terminal);
    const take = (game: Game): void => {
      if (tab.add(exportRows([game], options)).rows.length > MAX_TAB_ROWS) {
        throw new Failure(
          `a tab holds only ${count(MAX_TAB_ROWS, 'row')} below its header. Write these games as CSV`,
        );
      }
    };
    const intake = await new Batch(await readingOf(options, inputs, terminal), tally, output, {
      game: take,
    }).read(inputs);
    if (intake.games > 0) await writeAll(output, workbookPieces([tab.toTab()]));
    tally.summarise(intake);
    return tally.status;
  });
}

export const score: Command = {
  name: '',
  operands: '[FILE|FOLDER...]',
  summary:
    'Print the score card of each game, or write the games as a report.\nWith no file, it asks for one',
  options: {
    ...writingOptions(GAMES_FORMATS),
    report: choiceOption('report', CSV_REPORTS, 'What a row is; text has only totals'),
    through: numberOption('through', 1, FRAMES, 'Show the card as it stood after this frame'),
    explain: { type: 'boolean', describe: "Show each frame's arithmetic under the card" },
    color: { type: 'boolean', describe: 'Colour the card (--no-color: never)' },
    ...PERIOD_OPTIONS,
    ...READING_OPTIONS,
  },
  examples: [
    ['data2.txt', 'Print the score card'],
    ['data2.txt -o report.csv', 'Write a CSV report'],
    ['data2.txt --report totals -o totals.csv', 'The same, with only names and totals'],
    ['season/ -o cards.html', 'Put every card in a folder on one page'],
  ],

  async run(names, options: ScoreArguments, terminal) {
    const format = outputFormat(GAMES_FORMATS, options, terminal);
    const isList = format === 'text' && options.report === 'totals';
    onlyFor(['csv', 'xlsx'], format, 'report', isList ? undefined : options.report);
    onlyFor(['text', 'html'], format, 'through', options.through);
    onlyFor(['text'], format, 'explain', options.explain);
    onlyFor(['text'], format, 'color', options.color);
    const inputs = new Inputs(await resolveNames(names, options.prompt, terminal));
    if (format === 'xlsx') return scoreToWorkbook(inputs, options, terminal);
    const isCardOnStdout = format === 'text' && (options.output ?? '-') === '-';
    const report = gamesReport(
      format,
      { ...options, columns: isCardOnStdout ? terminal.columnsOf('stdout') : undefined },
      isCardOnStdout || options.color ? await paletteFor(options.color, terminal.io) : undefined,
    );

    return withOutput(terminal, options, inputs, async (output) => {
      const writer = new GamesWriter(report, (text) => output.write(text));
      const tally = new Tally(terminal, () => writer.flush());
      const intake = await new Batch(await readingOf(options, inputs, terminal), tally, output, {
        game: (game) => writer.add(gameThrough(game, options.through ?? FRAMES)),
        refusalOf: format === 'class' ? classRefusal : undefined,
      }).read(inputs);
      writer.end(intake.leftOut);
      if (await output.drain()) tally.summarise(intake);
      return tally.status;
    });
  },
};
