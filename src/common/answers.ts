import { tidyName } from './names.js';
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
  /** The codes of the questions whose proposed reading is right. */
  readonly accept?: readonly string[] | undefined;
  /** Whether 3/4/2026 has the day or the month first. */
  readonly dateOrder?: 'mdy' | 'dmy' | undefined;
  /** For bytes with no byte-order mark, if they are not UTF-8: any standard label, such as `windows-1252`. */
  readonly encoding?: string | undefined;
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

/** @internal Lists add up. Of two single values, the later counts. */
export function mergeChoices(first: Choices, later: Choices): Choices {
  const both = (list: 'players' | 'notPlayers' | 'accept'): string[] => [
    ...new Set([...(first[list] ?? []), ...(later[list] ?? [])]),
  ];
  return {
    columns: { ...first.columns, ...later.columns },
    players: both('players'),
    notPlayers: both('notPlayers'),
    same: { ...first.same, ...later.same },
    accept: both('accept'),
    dateOrder: later.dateOrder ?? first.dateOrder,
    encoding: later.encoding ?? first.encoding,
    scoring: later.scoring ?? first.scoring,
  };
}

/** @internal Ready to paste. */
export function flagsOf(choices: Choices): string {
  const pairs = (map: Choices['same'] = {}): string[] =>
    Object.entries(map).map(([theirs, ours]) => `${tidyName(theirs)}=${ours}`);
  const values = {
    'is-player': choices.players,
    'not-player': choices.notPlayers,
    column: pairs(choices.columns),
    same: pairs(choices.same),
    accept: choices.accept,
    'date-order': choices.dateOrder,
    encoding: choices.encoding,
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
