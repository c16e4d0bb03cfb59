import type { Command } from '../arguments/options.js';
import { READING_OPTIONS, type ReadingArguments } from '../arguments/reading.js';
import { Batch } from '../inputs/batch.js';
import { Inputs } from '../inputs/inputs.js';
import { resolveNames } from '../inputs/prompt.js';
import { readingOf } from '../inputs/questions.js';
import { withOutput } from '../outputs/output.js';
import { Tally } from '../tally.js';

export const check: Command = {
  name: 'check',
  operands: 'FILE|FOLDER...',
  summary: 'Read the games and report only what is wrong',
  options: {
    ...READING_OPTIONS,
    verbose: {
      type: 'boolean',
      describe: 'Show how each file was read, and each line passed over',
    },
  },
  usual: ['strict', 'verbose'],
  examples: [
    ['season/ --strict', 'Fail on any warning too'],
    ['scores.csv --verbose', 'See which column served as what'],
  ],

  async run(names, options: ReadingArguments, terminal) {
    const inputs = new Inputs(await resolveNames(names, options.prompt, terminal));
    return withOutput(terminal, {}, inputs, async (output) => {
      const tally = new Tally(terminal);
      const reading = await readingOf(options, inputs, terminal);
      const intake = await new Batch(reading, inputs, tally, output).read({});
      tally.closingNote(intake, options.verbose);
      output.write(`${tally.summary(intake)}\n`);
      return tally.status;
    });
  },
};
