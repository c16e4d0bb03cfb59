import { writeMarksGame } from '../../formats/marks/writer.js';
import { sheetPage } from '../../report/html/sheet.js';
import { sheetPlayers } from '../../report/sheet-players.js';
import type { Game } from '../../scoring/game.js';
import { Batch } from '../batch.js';
import { Failure } from '../failure.js';
import { Inputs } from '../inputs.js';
import { type Command, outputOption, READING_OPTIONS, type ReadingArguments } from '../options.js';
import { withOutput } from '../output.js';
import { packageText } from '../package-files.js';
import { resolveNames } from '../prompt.js';
import { Tally } from '../tally.js';
import { expandWildcards } from '../wildcards.js';

interface SheetArguments extends ReadingArguments {
  readonly output?: string;
}

export const sheet: Command = {
  name: 'sheet',
  operands: '[FILE] -o sheet.html',
  summary: 'Write a page for keeping score in a browser',
  options: { output: outputOption('Write the page to this file'), ...READING_OPTIONS },
  examples: [
    ['-o sheet.html', 'A blank sheet for four players'],
    ['data2.txt -o sheet.html', 'A sheet that starts from this game'],
  ],

  async run(names, options: SheetArguments) {
    if (names.flatMap(expandWildcards).length > 1) {
      throw new Failure('a sheet starts from one file at most');
    }
    if (
      names.length === 0 &&
      (options.from ?? options.column ?? options.strict ?? options.prompt)
    ) {
      throw new Failure('--from, --column, --strict and --prompt apply only to a FILE');
    }
    if (
      options.output === undefined ? process.stdout.isTTY : !/(\.html?|^-)$/i.test(options.output)
    ) {
      throw new Failure('name the page to write, as in: bowl-card sheet -o sheet.html');
    }
    const inputs = new Inputs(names.length === 0 ? [] : await resolveNames(names, options.prompt));

    return withOutput(options.output, inputs, async (output) => {
      const tally = new Tally();
      const firstGame: Game[] = [];
      await new Batch(options, tally, output, (game) => {
        if (firstGame.length === 0) firstGame.push(game);
      }).read(inputs);
      const [game] = firstGame;
      const players = game ? sheetPlayers(game) : [];
      if (game && !players) {
        tally.fail(`"${game.source}" has a total without balls, so a sheet cannot start from it`);
      } else if (game && tally.games > 1) {
        tally.note(game.source, `the sheet starts from the first of ${tally.games} games`);
      }
      if (players && (game || names.length === 0)) {
        output.write(
          sheetPage(
            writeMarksGame(players),
            packageText('dist/sheet.css'),
            packageText('dist/sheet.js'),
          ),
        );
      }
      return tally.status;
    });
  },
};
