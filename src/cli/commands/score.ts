import { makeWorkbook, writeCards } from '../../jobs/cards.js';
import { CSV_REPORTS, type CsvOptions } from '../../render/export.js';
import { GAMES_FORMATS, gamesReport, GamesWriter } from '../../render/games.js';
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
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { paletteFor } from '../outputs/colour.js';
import { withOutput } from '../outputs/output.js';
import { deliver } from '../outputs/made.js';
import { Tally } from '../tally.js';

interface ScoreArguments
  extends ReadingArguments, WritingArguments<(typeof GAMES_FORMATS)[number]>, CsvOptions {
  readonly explain?: boolean;
  readonly through?: number;
  readonly color?: boolean;
}

export const score: Command = {
  name: '',
  operands: '[FILE|FOLDER...]',
  summary: 'Print score cards, or write a report. With no file, it asks for one',
  options: {
    ...writingOptions(GAMES_FORMATS),
    report: choiceOption('report', CSV_REPORTS, 'Write a row for each of the'),
    through: numberOption('through', 1, FRAMES, 'Show the card as it stood after this frame'),
    explain: { type: 'boolean', describe: "Show each frame's arithmetic under the card" },
    color: { type: 'boolean', describe: 'Colour the card (--no-color: never)' },
    ...PERIOD_OPTIONS,
    ...READING_OPTIONS,
  },
  usual: ['output', 'format', 'explain'],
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
    const isCardOnStdout = format === 'text' && (options.output ?? '-') === '-';
    const columns = isCardOnStdout ? terminal.columnsOf('stdout') : undefined;
    const palette =
      isCardOnStdout || options.color ? await paletteFor(options.color, terminal.io) : undefined;

    return withOutput(terminal, options, inputs, async (output) => {
      const report = format !== 'xlsx' && gamesReport(format, { ...options, columns }, palette);
      const writer = report ? new GamesWriter(report, (text) => output.write(text)) : undefined;
      const tally = new Tally(terminal, () => writer?.flush());
      const run = new Batch(await readingOf(options, inputs, terminal), inputs, tally, output);
      const made = await (writer
        ? writeCards(run, writer, { ...options, isClassFormat: format === 'class' })
        : makeWorkbook(run, options));
      await deliver(made, output, tally);
      if (await output.drain()) tally.summarise(made.intake);
      return tally.status;
    });
  },
};
