import type { Choices } from '../../common/answers.js';
import { encodingNamed } from '../../parse/bytes/decode.js';
import { INPUT_FORMATS, type InputFormat } from '../../input/format.js';
import { declaredBy, readingsIn } from '../../parse/settle/declared.js';
import { DATE_ORDERS, type DateOrder } from '../../parse/time/calendar.js';
import type { ScoringName } from '../../score/rules.js';
import { SCORING_NAMES } from '../../score/scorings.js';
import { Failure } from '../failure.js';
import { choiceOption, type Command, textOption } from './options.js';

export interface ReadingArguments {
  readonly from?: InputFormat;
  readonly strict?: boolean;
  readonly prompt?: boolean;
  readonly verbose?: boolean;
  readonly column?: Record<string, string>;
  readonly 'is-player'?: string[];
  readonly 'not-player'?: string[];
  readonly same?: Record<string, string>;
  readonly accept?: string[];
  readonly 'date-order'?: DateOrder;
  readonly remember?: boolean;
  readonly encoding?: Record<string, string>;
  readonly scoring?: ScoringName;
}

export function choicesIn(options: ReadingArguments): Choices {
  const { column: columns, same, accept, encoding, scoring } = options;
  const { 'is-player': players, 'not-player': notPlayers, 'date-order': dateOrder } = options;
  return { columns, players, notPlayers, same, accept, dateOrder, encoding, scoring };
}

/** An option that may be given many times. */
export function listOption(
  value: string,
  describe: string,
  read: (texts: string[]) => unknown,
): Command['options'][string] {
  return {
    ...textOption(value, describe),
    coerce: (given: unknown) => read([given].flat().map(String)),
  };
}

function pairsIn(texts: readonly string[], flag: string, example: string): Record<string, string> {
  const pairs = texts.map((text) => {
    // An = in our spelling of a name is written twice.
    const parted = flag === 'same' ? /^(.*[^=])=(?!=)(.*)$/s : /^(.*)=(.*)$/s;
    const [, theirs, ours = ''] = parted.exec(text) ?? [];
    if (theirs === undefined || (flag === 'same' && ours.trim() === '')) {
      throw new Failure(`--${flag} takes THEIRS=OURS, such as ${example}, not "${text}"`);
    }
    return [theirs, ours.replaceAll('==', '=')] as const;
  });
  return Object.fromEntries(pairs);
}

function columnsIn(texts: readonly string[]): Record<string, string> {
  const columns = pairsIn(texts, 'column', 'Spieler=player');
  // It throws for a heading of ours that does not exist.
  declaredBy({ columns });
  return columns;
}

function encodingIn(text: string): [file: string, encoding: string] {
  const [, file = '', label = ''] = /^(?:(.*)=)?(.*)$/s.exec(text) ?? [];
  try {
    return [file, encodingNamed(label)];
  } catch {
    throw new Failure(`--encoding takes a standard name such as windows-1252, not "${label}"`);
  }
}

export const READING_OPTIONS: Command['options'] = {
  from: choiceOption('from', INPUT_FORMATS, 'Read every file as'),
  encoding: listOption('[FILE=]NAME', 'For text that is not UTF-8, as in windows-1252', (texts) =>
    Object.fromEntries(texts.map(encodingIn)),
  ),
  column: listOption(
    'THEIRS=OURS',
    'Take a heading or letter for one of ours, as in Spieler=player',
    columnsIn,
  ),
  'is-player': listOption(
    'NAME',
    'This name is a person, whatever it looks like',
    (names) => names,
  ),
  'not-player': listOption('NAME', "This row, title or tab holds nobody's games", (names) => names),
  same: listOption('THEIRS=OURS', 'Two spellings are one name', (texts) =>
    pairsIn(texts, 'same', '"Ann Le=Ann Lee"'),
  ),
  accept: listOption('CODE:ID', 'Give the answer that a question offers', (entries) =>
    entries.flatMap(readingsIn),
  ),
  'date-order': choiceOption('date-order', DATE_ORDERS, 'Which comes first in 3/4/2026'),
  scoring: choiceOption('scoring', SCORING_NAMES, 'For games whose file does not say'),
  remember: { type: 'boolean', describe: 'Save these answers for later runs on the folder' },
  strict: { type: 'boolean', describe: 'Make every warning an error' },
  prompt: {
    type: 'boolean',
    describe: 'Ask about a bad file name, or a doubt (--no-prompt: never)',
  },
};
