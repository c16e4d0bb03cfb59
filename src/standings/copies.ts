import { groupBy, sumOf } from '../common/groups.js';
import type { Part } from './occasions.js';
import type { Played } from './played.js';

// The only games that are dropped unasked are those that another file has exactly.

/** The games that count, and each part that lost some with the part that has them. */
export interface CountedOnce {
  readonly games: readonly Played[];
  readonly copies: ReadonlyMap<Part, Part>;
  /** The games of every part that is no whole copy. */
  readonly compared: readonly Played[];
}

function contentsOf(games: readonly Played[]): string {
  return games
    .map(({ who, card, total, balls }) => `${card.night.occasion} ${who.key} ${total} ${balls}`)
    .join();
}

/** Two files of one total each are often equal by chance, so those are copies only if they have one source. */
function wholeCopies(games: readonly Played[]): Map<Part, Part> {
  const parts = [...groupBy(games, ({ card }) => card.night.part)];
  const bySize = groupBy(parts, ([{ source }, own]) =>
    own.length < 2 && own[0].balls === ''
      ? source
      : `${own.length} ${sumOf(own.map(({ total }) => total))}`,
  );
  const same = [...bySize.values()]
    .filter((alike) => alike.length > 1)
    .flatMap((alike) => [...groupBy(alike, ([, own]) => contentsOf(own)).values()]);
  return new Map(same.flatMap(([[first], ...others]) => others.map(([part]) => [part, first])));
}

/**
 * A file or tab that repeats another exactly counts once. So does a game with the occasion, number,
 * bowler and balls of one in another file, as when the score sheet is saved twice in a night.
 */
export function countedOnce(all: readonly Played[]): CountedOnce {
  const copies = wholeCopies(all);
  const others = all.filter(({ card }) => !copies.has(card.night.part));
  const firstParts = new Map<string, Part>();
  const games = others.filter(({ who, card: { night, number }, balls }) => {
    if (balls === '' || night.occasion === '') return true;
    const key = `${night.series} ${number} ${who.key} ${balls}`;
    const first = firstParts.get(key) ?? night.part;
    firstParts.set(key, first);
    if (first !== night.part) copies.set(night.part, first);
    return first === night.part;
  });
  return { games, copies, compared: others };
}
