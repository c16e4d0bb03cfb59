import type { Choices } from '../../common/answers.js';
import { type Draft, isAccepted, KINDS } from '../../common/diagnostic.js';
import { personKey, tidyName } from '../../common/names.js';
import type { Scoring } from '../../score/rules.js';
import { scoringOf } from '../../score/scorings.js';
import { encodingNamed } from '../bytes/decode.js';
import { Renames } from '../notation/renames.js';
import { DATE_ORDERS, type DateOrder } from '../time/calendar.js';

/** What the user has said, which is never guessed about. Names are held by their `personKey`. */
export interface Declared {
  readonly strict?: boolean | undefined;
  readonly renames: Renames;
  readonly players?: ReadonlySet<string> | undefined;
  readonly notPlayers?: ReadonlySet<string> | undefined;
  readonly same?: ReadonlyMap<string, string> | undefined;
  readonly accept?: readonly string[] | undefined;
  readonly dateOrder?: DateOrder | undefined;
  /** Its standard name. */
  readonly encoding?: string | undefined;
  /** For games whose file does not say. */
  readonly scoring?: Scoring | undefined;
}

/** What `accept` takes beside codes: the reading that a question does not propose, where no other option gives it. */
export const OTHER_READINGS = {
  zero: 'zero-game',
  negative: 'miss-first',
  nameless: 'nameless-row',
  figure: 'every-figure',
  repeat: 'both-count',
} as const;

export function checkQuestionCode(code: string): string {
  if (
    Reflect.get(KINDS, code) === 'question' ||
    Object.values<string>(OTHER_READINGS).includes(code)
  ) {
    return code;
  }
  throw new RangeError(`"${code}" is not the code of a question, such as series-differs`);
}

/** Throws a `RangeError` for a choice that does not exist. */
export function declaredBy(choices: Choices & { readonly strict?: boolean | undefined }): Declared {
  const {
    players = [],
    notPlayers = [],
    same = {},
    accept = [],
    dateOrder,
    encoding,
    scoring,
  } = choices;
  if (dateOrder !== undefined && !DATE_ORDERS.includes(dateOrder)) {
    throw new RangeError("A date order is 'dmy' or 'mdy'.");
  }
  return {
    strict: choices.strict,
    renames: new Renames(choices.columns),
    players: new Set(players.map(personKey)),
    notPlayers: new Set(notPlayers.map(personKey)),
    same: new Map(
      Object.entries(same).map(([theirs, ours]) => [personKey(theirs), tidyName(ours)]),
    ),
    accept: accept.map(checkQuestionCode),
    dateOrder,
    encoding: encoding === undefined ? undefined : encodingNamed(encoding),
    scoring: scoring && scoringOf(scoring),
  };
}

export function isAmong(names: ReadonlySet<string> | undefined, name: string): boolean {
  return names !== undefined && names.size > 0 && names.has(personKey(name));
}

/** The spelling that the user has given for this one, or else itself. */
export function spellingOf(name: string, { same }: Declared): string {
  return (same?.size ? same.get(personKey(name)) : undefined) ?? name;
}

/** Whether a game with these diagnostics is still scored. */
export function isScoredWith(diagnostics: readonly Draft[], { strict, accept }: Declared): boolean {
  return diagnostics.every((draft) =>
    KINDS[draft.code] === 'warning' ? !strict : isAccepted(draft, accept),
  );
}
