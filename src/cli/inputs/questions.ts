import { statSync } from 'node:fs';
import { type Answer, type Choices, flagsOf, mergeChoices } from '../../common/answers.js';
import type { Diagnostic } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { diagnosticWithin } from '../../common/show-diagnostic.js';
import { capitalised } from '../../common/words.js';
import { declaredBy } from '../../parse/settle/declared.js';
import type { Period } from '../../parse/time/period.js';
import { choicesIn, type ReadingArguments } from '../arguments/reading.js';
import { Tally } from '../tally.js';
import type { Terminal } from '../terminal.js';
import { type Asker, terminalAsker } from './asker.js';
import { Batch, type Reading } from './batch.js';
import type { Inputs } from './inputs.js';

/** In bytes. Asking takes a silent reading for each answer, so more than this is left to flags. */
const MOST_TO_TRY = 8 * 1024 * 1024;

/** Reads the inputs as the command would, and writes nothing. */
type Trial = (reading: Reading, tally: Tally) => Promise<unknown>;

function mayAsk({ prompt }: ReadingArguments, { files }: Inputs, { io }: Terminal): boolean {
  const all = [...files.values()];
  return (
    prompt !== false &&
    io.stdin.isTTY === true &&
    io.stderr.isTTY === true &&
    !all.some(({ isStream }) => isStream) &&
    sumOf(all.map(({ path }) => statSync(path, { throwIfNoEntry: false })?.size)) <= MOST_TO_TRY
  );
}

/** Undefined when the user leaves it open. */
async function answerTo(
  question: Diagnostic,
  asker: Asker,
  terminal: Terminal,
): Promise<Answer | undefined> {
  const { answers = [], change = '' } = question;
  const shown = diagnosticWithin(
    terminal.columnsOf('stderr') ?? Infinity,
    { ...question, hint: change },
    'question',
  );
  terminal.say(
    ...shown.split('\n'),
    ...answers.map(({ label }, at) => `  ${at + 1}) ${capitalised(label)}`),
  );
  for (;;) {
    const typed = (await asker.ask('Type a number, or Enter to stop and mend the file: '))?.trim();
    const answer = answers[Number(typed) - 1];
    if (answer || !typed || /^q(uit)?$/i.test(typed)) return answer;
  }
}

/**
 * How to read the inputs: by the flags and, on a terminal, by the answers to its questions, which
 * are asked there and then. The run then ends with the command that would not need to ask.
 */
export async function readingOf(
  options: ReadingArguments & Period,
  inputs: Inputs,
  terminal: Terminal,
  trial: Trial = (reading, tally) => new Batch(reading, tally, undefined, {}).read(inputs),
): Promise<Reading> {
  let given: Choices = {};
  const { from, strict, since, until, verbose } = options;
  const reading = (): Reading => {
    const choices = mergeChoices(choicesIn(options), given);
    return { ...declaredBy({ ...choices, strict }), from, since, until, verbose };
  };
  if (!mayAsk(options, inputs, terminal)) return reading();

  const asked = new Set<string>();
  let asker: Asker | undefined;
  try {
    for (;;) {
      const tally = new Tally(terminal.muted());
      await trial(reading(), tally);
      const question = tally.questions.find(
        ({ answers, message }) => answers?.length && !asked.has(message),
      );
      if (!question) break;
      asked.add(question.message);
      const answer = await answerTo(question, (asker ??= await terminalAsker(terminal)), terminal);
      if (!answer) break;
      given = mergeChoices(given, answer.options);
    }
  } finally {
    asker?.close();
  }
  if (flagsOf(given) !== '') terminal.endWithCommand(inputs.named, flagsOf(given));
  return reading();
}
