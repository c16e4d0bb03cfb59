import { statSync } from 'node:fs';
import { type Answer, type Choices, mergeChoices, singly } from '../../common/answers.js';
import type { Diagnostic } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { diagnosticWithin } from '../../common/show-diagnostic.js';
import { printable } from '../../common/terminal-text.js';
import { capitalised } from '../../common/words.js';
import type { Run } from '../../input/run.js';
import { declaredBy, readingsIn } from '../../parse/settle/declared.js';
import type { Period } from '../../parse/time/period.js';
import { choicesIn, type ReadingArguments } from '../arguments/reading.js';
import { Failure } from '../failure.js';
import { Tally } from '../tally.js';
import type { Terminal } from '../terminal.js';
import { type Asker, terminalAsker } from './asker.js';
import { Batch, type Reading } from './batch.js';
import type { Inputs } from './inputs.js';
import { answersFilesOf, loadAnswers, saveAnswers } from './saved-answers.js';

/** In bytes. Asking takes a silent reading for each answer, so more than this is left to flags. */
const MOST_TO_TRY = 8 * 1024 * 1024;

/** Reads the inputs as the command would, and writes nothing. */
type Trial = (run: Run) => Promise<unknown>;

function mayTry({ files }: Inputs): boolean {
  const all = [...files.values()];
  return (
    !all.some(({ isStream }) => isStream) &&
    sumOf(all.map(({ path }) => statSync(path, { throwIfNoEntry: false })?.size)) <= MOST_TO_TRY
  );
}

function mayAsk({ prompt }: ReadingArguments, inputs: Inputs, { io }: Terminal): boolean {
  return prompt !== false && io.stdin.isTTY === true && io.stderr.isTTY === true && mayTry(inputs);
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

/** Asks each question in turn, until none is left or the user stops. */
async function askAll(
  questionsUnder: (given: Choices) => Promise<readonly Diagnostic[]>,
  terminal: Terminal,
  offerToSaveIn: string | undefined,
): Promise<{ given: Choices; isToBeSaved: boolean }> {
  const asked = new Set<string>();
  let given: Choices = {};
  let asker: Asker | undefined;
  try {
    for (;;) {
      const question = (await questionsUnder(given)).find(
        ({ answers, hint }) => answers?.length && !asked.has(hint),
      );
      if (!question) break;
      asked.add(question.hint);
      const answer = await answerTo(question, (asker ??= await terminalAsker(terminal)), terminal);
      if (!answer) break;
      given = mergeChoices(given, answer.options);
    }
    const offer =
      offerToSaveIn !== undefined &&
      canBeSaved(given) &&
      `Remember these answers in "${offerToSaveIn}"? (y/N) `;
    return {
      given,
      isToBeSaved: /^y(es)?$/i.test((offer && (await asker?.ask(printable(offer)))?.trim()) || ''),
    };
  } finally {
    asker?.close();
  }
}

function canBeSaved(choices: Choices): boolean {
  return singly({ ...choices, encoding: undefined }).length > 0;
}

/** An id means nothing to a person, so each is saved with its question and answer. */
function withWords(choices: Choices, questions: readonly Diagnostic[]): Choices {
  const words = new Map(
    questions.flatMap(({ message, answers = [] }) =>
      answers.flatMap(({ label, options }) =>
        (options.accept ?? []).map((entry) => [entry, ` ${message} (${label})`] as const),
      ),
    ),
  );
  return {
    ...choices,
    accept: choices.accept?.flatMap(readingsIn).map((entry) => entry + (words.get(entry) ?? '')),
  };
}

/** How to read the inputs: by their folder's saved answers, then the flags and, on a terminal, what is answered there and then. */
export async function readingOf(
  options: ReadingArguments & Period,
  inputs: Inputs,
  terminal: Terminal,
  trial: Trial = (run) => run.read({}),
): Promise<Reading> {
  const { from, strict, since, until, verbose, remember } = options;
  const paths = answersFilesOf(inputs);
  const [path] = paths;
  if (remember && path === undefined) {
    throw new Failure('--remember saves answers beside the files, so name a file or folder');
  }
  const loaded = paths.map((one) => loadAnswers(one, inputs));
  const saved = loaded.reduce<Choices>((all, one = {}) => mergeChoices(all, one), {});
  const flags = choicesIn(options);
  const readingUnder = (choices: Choices): Reading => {
    const declared = declaredBy({ ...mergeChoices(saved, choices), strict });
    // A saved column may be in another of the folder's files.
    declared.renames.noteMet(Object.keys(saved.columns ?? {}));
    return { ...declared, from, since, until, verbose };
  };
  const met: Diagnostic[] = [];
  const questionsUnder = async (choices: Choices): Promise<Diagnostic[]> => {
    const tally = new Tally(terminal.muted());
    await trial(new Batch(readingUnder(choices), inputs, tally));
    met.push(...tally.questions);
    return tally.questions;
  };
  const { given = {}, isToBeSaved = false } = mayAsk(options, inputs, terminal)
    ? await askAll(
        (answers) => questionsUnder(mergeChoices(flags, answers)),
        terminal,
        remember ? undefined : path,
      )
    : {};
  const choices = mergeChoices(flags, given);
  paths.forEach(
    (one, at) => loaded[at] && terminal.endWith(`bowl-card: note: used the answers in "${one}".`),
  );
  if (path !== undefined && (remember === true || isToBeSaved) && canBeSaved(choices)) {
    if (flags.accept && mayTry(inputs)) await questionsUnder({ ...choices, accept: [] });
    saveAnswers(path, withWords(choices, met), inputs);
    terminal.endWith(`bowl-card: note: saved the answers in "${path}".`);
  }
  return readingUnder(choices);
}
