import { groupBy } from './groups.js';
import { personKey, tidyName } from './names.js';
import { overrules, partsOf } from './readings.js';
import { flagWith } from './words.js';

/** What a user may declare. Each is an option of the library, and a flag of the command. */
export interface Choices {
  /** Their headings or column letters, each with the heading of ours to take it for, or `""` to ignore it. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  /** Names that are people or teams, whatever they look like. */
  readonly players?: readonly string[] | undefined;
  /** Names of rows, titles, tabs and files that hold nobody's games. */
  readonly notPlayers?: readonly string[] | undefined;
  /** Their spellings of names, each with the one to take it for. */
  readonly same?: Readonly<Record<string, string>> | undefined;
  /** Readings that are right: `CODE:ID` for one question, or a bare `CODE` for all of its kind. */
  readonly accept?: readonly string[] | undefined;
  /** Whether 3/4/2026 has the day or the month first. */
  readonly dateOrder?: 'mdy' | 'dmy' | undefined;
  /** For bytes with no byte-order mark, if they are not UTF-8: any standard label, such as `windows-1252`, for all files or by file. */
  readonly encoding?: string | Readonly<Record<string, string>> | undefined;
  /** For games whose file does not say. */
  readonly scoring?:
    'traditional' | 'no-tap' | 'no-tap-8' | 'no-tap-7' | 'current-frame' | undefined;
}

/** One way to settle a diagnostic without changing the file. */
export interface Answer {
  /** What it takes to be so, such as `"Dad" is a bowler`. */
  readonly label: string;
  readonly options: Choices;
}

/** @internal The encodings by file. The key `""` is for all other files. */
export function encodingsIn({ encoding = {} }: Choices): Readonly<Record<string, string>> {
  return typeof encoding === 'string' ? { '': encoding } : encoding;
}

/** @internal Choices add up. Where two disagree, the later counts. */
export function mergeChoices(first: Choices, later: Choices): Choices {
  const { players = [], notPlayers = [], same = {}, accept = [] } = later;
  const named = new Set([...players, ...notPlayers].map(personKey));
  const stands = (name: string): boolean => !named.has(personKey(name));
  const kept = (first.accept ?? []).filter((old) => !accept.some((entry) => overrules(entry, old)));
  return {
    columns: { ...first.columns, ...later.columns },
    players: [...(first.players ?? []).filter(stands), ...players],
    notPlayers: [...(first.notPlayers ?? []).filter(stands), ...notPlayers],
    same: {
      ...Object.fromEntries(Object.entries(first.same ?? {}).filter(([name]) => stands(name))),
      ...same,
    },
    accept: [...kept, ...accept],
    dateOrder: later.dateOrder ?? first.dateOrder,
    encoding: { ...encodingsIn(first), ...encodingsIn(later) },
    scoring: later.scoring ?? first.scoring,
  };
}

/** @internal Each choice by itself. */
export function singly(choices: Choices): Choices[] {
  const {
    columns = {},
    players = [],
    notPlayers = [],
    same = {},
    accept = [],
    dateOrder,
    scoring,
  } = choices;
  return [
    ...players.map((name) => ({ players: [name] })),
    ...notPlayers.map((name) => ({ notPlayers: [name] })),
    ...Object.entries(columns).map(([theirs, ours]) => ({ columns: { [theirs]: ours } })),
    ...Object.entries(same).map(([theirs, ours]) => ({ same: { [theirs]: ours } })),
    ...accept.map((entry) => ({ accept: [entry] })),
    ...Object.entries(encodingsIn(choices)).map(([file, label]) => ({
      encoding: { [file]: label },
    })),
    ...(dateOrder ? [{ dateOrder }] : []),
    ...(scoring ? [{ scoring }] : []),
  ];
}

/** @internal Ready to paste. */
export function flagsOf(choices: Choices): string {
  const pairs = (map: Choices['same'] = {}): string[] =>
    Object.entries(map).map(
      ([theirs, ours]) => `${tidyName(theirs)}=${ours.replaceAll('=', '==')}`,
    );
  const readings = groupBy((choices.accept ?? []).map(partsOf), ({ reading }) => reading);
  const values = {
    'is-player': choices.players,
    'not-player': choices.notPlayers,
    column: pairs(choices.columns),
    same: pairs(choices.same),
    accept: [...readings].map(
      ([reading, own]) => `${reading}:${own.flatMap(({ ids }) => ids).join()}`,
    ),
    'date-order': choices.dateOrder,
    encoding: Object.entries(encodingsIn(choices)).map(([file, label]) => `${file}=${label}`),
    scoring: choices.scoring,
  };
  return Object.entries(values)
    .flatMap(([flag, given = []]) => [given].flat().map((value) => flagWith(flag, value)))
    .join(' ');
}

/** @internal */
export function playerOrNot(name: string): Answer[] {
  return [
    { label: `"${name}" is a bowler`, options: { players: [name] } },
    { label: `"${name}" is no bowler`, options: { notPlayers: [name] } },
  ];
}

/** @internal `column` is its heading, or its letter. */
export function columnIs(column: string, ours: string, label: string): Answer {
  return { label, options: { columns: { [column]: ours } } };
}

/** @internal */
export function ignoring(column: string): Answer {
  return columnIs(column, '', 'ignore the column');
}

/** @internal */
export const DATE_ORDER_ANSWERS: readonly Answer[] = [
  { label: 'the month comes first', options: { dateOrder: 'mdy' } },
  { label: 'the day comes first', options: { dateOrder: 'dmy' } },
];
