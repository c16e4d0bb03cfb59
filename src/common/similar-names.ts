import type { Draft } from './diagnostic.js';
import { isWithinTypos, nameKey } from './names.js';

/** Comparing every pair of names stops being quick beyond this. */
const MAX_NAMES_TO_COMPARE = 1000;
/** Nearly every name as short as SAM is one letter from another. */
const SHORTEST_ALIKE = 4;

interface Named {
  readonly key: string;
  readonly name: string;
}

/** "Bo Diaz (C)", "Bo Diaz 2025" and "Bo D." may each be Bo Diaz. */
function isVariant(name: string, plain: string): boolean {
  const [, stem, initial] = /^(.+?)(?: ?\(.*\)| (?:19|20)\d\d|( \p{L})\.?)$/u.exec(name) ?? [];
  if (stem === undefined) return false;
  return initial ? plain.startsWith(stem + initial) : nameKey(plain) === nameKey(stem);
}

/**
 * A question for each name that is one typo or a small addition from an earlier one, unless the two `areKnownApart`.
 * "Team 1" and "Team 2" are not alike.
 */
export function similarNames<One extends Named>(
  named: readonly One[],
  areKnownApart: (one: One, other: One) => boolean,
  shortest: number = SHORTEST_ALIKE,
): [later: One, question: Draft][] {
  if (named.length > MAX_NAMES_TO_COMPARE) return [];
  const names = named.map((one) => ({
    letters: one.key.replace(/\d/g, ''),
    unaccented: one.key.normalize('NFD').replace(/\p{M}/gu, ''),
    isPlain: !/[).\d]$| \p{L}$/u.test(one.name),
    one,
  }));
  return names.flatMap(({ letters, unaccented, isPlain, one }, index): [One, Draft][] => {
    const isSpeltAlike = (other: (typeof names)[number]): boolean =>
      other.letters !== letters &&
      (other.unaccented === unaccented ||
        (Math.min(letters.length, other.letters.length) >= shortest &&
          isWithinTypos(other.one.key, one.key, 1)));
    const twin = names.find(
      (other, at) =>
        at < index &&
        (isSpeltAlike(other) ||
          (isPlain !== other.isPlain &&
            (isVariant(one.name, other.one.name) || isVariant(other.one.name, one.name)))) &&
        !areKnownApart(one, other.one),
    )?.one;
    if (!twin) return [];
    const answers = [
      { label: `it is "${twin.name}"`, options: { same: { [one.name]: twin.name } } },
      { label: 'they are two', options: { players: [one.name] } },
    ];
    const message = `is "${one.name}" another spelling of "${twin.name}"?`;
    return [[one, { code: 'similar-names', message, hint: 'If so, correct the name.', answers }]];
  });
}
