import { count, listOf } from '../../common/words.js';
import type { Job } from '../../input/intake.js';
import { sheetPage } from '../../render/html/sheet.js';
import { addToNight, fitsSheet, notBowledIn } from '../../render/sheet-night.js';
import { type Game, scoringIn } from '../../score/game.js';
import { scoringOf, TRADITIONAL } from '../../score/scorings.js';
import { type Command, outputOptions, requirePage } from '../arguments/options.js';
import { READING_OPTIONS, type ReadingArguments } from '../arguments/reading.js';
import { Failure } from '../failure.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { expandWildcards } from '../inputs/wildcards.js';
import { withOutput } from '../outputs/output.js';
import type { Target } from '../outputs/protect.js';
import { packageText } from '../package-files.js';
import { Tally } from '../tally.js';

export const sheet: Command = {
  name: 'sheet',
  operands: '[FILE] -o sheet.html',
  summary: 'Write a page for keeping score in a browser',
  options: { ...outputOptions('Write the page to this file'), ...READING_OPTIONS },
  usual: ['output'],
  examples: [
    ['-o sheet.html', 'A blank sheet for four players'],
    ['data2.txt -o sheet.html', "A sheet that starts from this file's games"],
  ],

  async run(names, options: ReadingArguments & Target, terminal) {
    if (names.flatMap(expandWildcards).length > 1) {
      throw new Failure('a sheet starts from one file at most');
    }
    const needsFile = Object.keys(READING_OPTIONS).find(
      (flag) => flag !== 'scoring' && Reflect.get(options, flag),
    );
    if (names.length === 0 && needsFile) throw new Failure(`--${needsFile} applies only to a FILE`);
    requirePage(options.output, terminal, 'sheet -o sheet.html');
    const inputs = new Inputs(
      names.length === 0 ? [] : await resolveNames(names, options.prompt, terminal),
    );

    return withOutput(terminal, options, inputs, async (output) => {
      const tally = new Tally(terminal);
      const night: Game[] = [];
      const job: Job = { game: (game) => addToNight(night, game) };
      const reading = await readingOf(options, inputs, terminal);
      const intake = await new Batch(reading, inputs, tally, output).read(job);
      const { games, leftOut } = intake;
      const [first] = night;
      if (first && !fitsSheet(first)) {
        tally.fail(`"${first.source}" has a total without balls, so a sheet cannot start from it`);
      } else if (first || names.length === 0) {
        if (first && night.length < games) {
          const taken = `${night.length} of ${count(games, 'game')}`;
          tally.note(first.source, `the sheet holds one night, so it starts from ${taken}`);
        }

        const absent = listOf(notBowledIn(night));
        if (first && absent) {
          tally.note(first.source, `left off the sheet where they did not bowl: ${absent}`);
        }
        const [styles, script] = [packageText('dist/sheet.css'), packageText('dist/sheet.js')];
        const scoring = first ? scoringIn(first) : scoringOf(options.scoring ?? TRADITIONAL);
        output.write(sheetPage(night, scoring, leftOut, styles, script));
      }
      tally.closingNote(intake);
      return tally.status;
    });
  },
};
