import { type Choices, encodingsIn } from '../../common/answers.js';
import { type Draft, isAccepted, KINDS } from '../../common/diagnostic.js';
import { personKey, tidyName } from '../../common/names.js';
import { type Accepted, OTHER_READINGS, partsOf } from '../../common/readings.js';
import type { Scoring } from '../../score/rules.js';
import { scoringOf } from '../../score/scorings.js';
import { encodingNamed } from '../bytes/decode.js';
import { fileNameOf } from './origin.js';
import { Renames } from '../notation/renames.js';
import { DATE_ORDERS, type DateOrder } from '../time/calendar.js';

/** What the user has said, which is never guessed about. Names are held by their `personKey`. */
export interface Declared {
  readonly strict?: boolean | undefined;
  readonly renames: Renames;
  readonly players?: ReadonlySet<string> | undefined;
  readonly notPlayers?: ReadonlySet<string> | undefined;
  readonly same?: ReadonlyMap<string, string> | undefined;
  readonly accept?: Accepted | undefined;
  readonly dateOrder?: DateOrder | undefined;
  /** By file, as standard names. */
  readonly encodings?: readonly (readonly [file: string, encoding: string])[];
  /** For games whose file does not say. */
  readonly scoring?: Scoring | undefined;
}

/** As `READING` or `READING:ID`, one for each id. Throws a `RangeError` for a reading that does not exist. */
export function readingsIn(entry: string): string[] {
  const { reading, ids } = partsOf(entry);
  if (
    Reflect.get(KINDS, reading) !== 'question' &&
    !Object.values(OTHER_READINGS).includes(reading)
  ) {
    throw new RangeError(`"${reading}" is not the code of a question, such as series-differs`);
  }
  return ids.length === 0 ? [reading] : ids.map((id) => `${reading}:${id}`);
}

/** Throws a `RangeError` for a choice that does not exist. */
export function declaredBy(choices: Choices & { readonly strict?: boolean | undefined }): Declared {
  const { players = [], notPlayers = [], same = {}, accept = [], dateOrder, scoring } = choices;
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
    accept: new Set(accept.flatMap(readingsIn)),
    dateOrder,
    encodings: Object.entries(encodingsIn(choices)).map(([file, label]) => [
      file,
      encodingNamed(label),
    ]),
    scoring: scoring && scoringOf(scoring),
  };
}

/** The one that was given for the file's path, else for its name, else for all files. */
export function encodingFor(source: string, { encodings = [] }: Declared): string | undefined {
  const given = new Map(encodings);
  return given.get(source) ?? given.get(fileNameOf(source)) ?? given.get('');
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
