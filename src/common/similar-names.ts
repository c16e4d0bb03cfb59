import type { Draft } from './diagnostic.js';
import { isWithinTypos } from './names.js';

/** Past this, the index of names would outgrow the games. */
const MOST_NAMES = 100_000;
/** Only so many earlier names are tried for each clue. */
const MOST_TRIED = 20;
/** Nearly every name as short as SAM is one letter from another. */
const SHORTEST_TYPO = 4;
const SHORTEST_START = 3;

interface Named {
  readonly key: string;
  readonly name: string;
}

export interface Likeness {
  readonly shortestTypo?: number;
  /** Whether "Ava" may be "Ava Torres", as a person's name may and a team's may not. */
  readonly mayBeShortened: boolean;
}

function spellingOf({ key }: Named): string {
  return key.normalize('NFD').replace(/[\p{M}.]/gu, '');
}

/** Two names that are a typo apart have one of these in common. */
function withALetterLess(spelling: string): string[] {
  return [
    spelling,
    ...Array.from(spelling, (_, at) => spelling.slice(0, at) + spelling.slice(at + 1)),
  ];
}

/** "Team 1" is no start of "Team 12". */
function startsOf(spelling: string): string[] {
  const starts = Array.from(spelling, (_, length) => spelling.slice(0, length));
  return starts.filter((start) => start.length >= SHORTEST_START && /\D$/.test(start));
}

/** "Madison Klein" and "Maddie Klein" both give "mad klein". */
function nicknameOf({ name }: Named): string | undefined {
  return /^(\p{L}{3})\p{L}* (\p{L}{2,})$/u.exec(name.toLowerCase())?.slice(1).join(' ');
}

function areAlike(
  one: Named,
  other: Named,
  { shortestTypo = SHORTEST_TYPO, mayBeShortened }: Likeness,
): boolean {
  const [short = '', long = ''] = [one, other].map(spellingOf).sort((a, b) => a.length - b.length);
  const lettersOf = (spelling: string): string => spelling.replace(/\d/g, '');
  // "Team 1" and "Team 2" are not alike, but "Jose" and "José" are.
  const isTypo =
    lettersOf(short) !== lettersOf(long) &&
    lettersOf(short).length >= shortestTypo &&
    isWithinTypos(short, long, 1);
  const isShortened =
    startsOf(long).includes(short) || (nicknameOf(one) ?? one) === nicknameOf(other);
  return short === long || isTypo || (mayBeShortened && isShortened);
}

function questionAbout({ name }: Named, twin: Named): Draft {
  return {
    code: 'similar-names',
    message: `is "${name}" another spelling of "${twin.name}"?`,
    hint: 'If so, correct the name.',
    answers: [
      { label: 'they are two', options: { players: [name] } },
      { label: `it is "${twin.name}"`, options: { same: { [name]: twin.name } } },
    ],
  };
}

/** A question for each name that is like an earlier one, unless the two `areKnownApart`. Only names that share a clue are compared. */
export function similarNames<One extends Named>(
  named: readonly One[],
  areKnownApart: (one: One, other: One) => boolean,
  likeness: Likeness,
): [later: One, question: Draft][] {
  if (named.length > MOST_NAMES) return [];
  const spellings = new Set(named.map(spellingOf));
  const byClue = new Map<string, One[]>();
  return named.flatMap((one): [One, Draft][] => {
    const spelling = spellingOf(one);
    const starts = startsOf(spelling).filter((start) => spellings.has(start));
    const clues = [...withALetterLess(spelling), ...starts, nicknameOf(one) ?? spelling];
    const earlier = new Set(clues.flatMap((clue) => byClue.get(clue) ?? []));
    for (const clue of clues) {
      const own = byClue.get(clue) ?? [];
      if (own.length < MOST_TRIED) byClue.set(clue, [...own, one]);
    }
    const twin = [...earlier].find(
      (other) => areAlike(one, other, likeness) && !areKnownApart(one, other),
    );
    return twin ? [[one, questionAbout(one, twin)]] : [];
  });
}
