import type { Draft } from './diagnostic.js';
import { isWithinTypos } from './names.js';

/** Comparing every pair of names stops being quick beyond this. */
const MAX_NAMES_TO_COMPARE = 1000;

interface Named {
  readonly key: string;
  readonly name: string;
  readonly source: string;
}

/** A warning for each name that is one typo from an earlier one. "Team 1" and "Team 2" are not, nor are J and Q. */
export function similarNames<One extends Named>(
  bowlers: readonly One[],
): [later: One, warning: Draft][] {
  if (bowlers.length > MAX_NAMES_TO_COMPARE) return [];
  const names = bowlers.map((bowler) => ({
    letters: bowler.key.replace(/\d/g, ''),
    unaccented: bowler.key.normalize('NFD').replace(/\p{M}/gu, ''),
    bowler,
  }));
  return names.flatMap(({ letters, unaccented, bowler }, index): [One, Draft][] => {
    const twin = names.find(
      (other, at) =>
        at < index &&
        other.letters !== letters &&
        (other.unaccented === unaccented ||
          (letters.length > 1 && isWithinTypos(other.bowler.key, bowler.key, 1))),
    )?.bowler;
    if (!twin) return [];
    const message = `"${bowler.name}" is very like "${twin.name}" in ${twin.source}`;
    const hint = 'They were counted as two players; if they are one, correct the name.';
    return [[bowler, { code: 'similar-names', message, hint }]];
  });
}
