import type { Made } from '../../jobs/made.js';
import type { Tally } from '../tally.js';
import { type Output, writeAll } from './stdout.js';

/** Writes a job's report, or says why there is none. */
export async function deliver(made: Made, output: Output, tally: Tally): Promise<void> {
  const { pieces, withheld, failure, notes = [] } = made;
  tally.endFile('bowl-card');
  if (pieces) await writeAll(output, pieces);
  if (withheld) tally.terminal.say(`bowl-card: ${withheld}.`);
  if (failure) tally.fail(failure);
  for (const note of notes) tally.note('bowl-card', note);
}
