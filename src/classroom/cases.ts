import { dealIntoFrames } from '../notation/frames.js';
import type { Ball } from '../scoring/rules.js';
import { randomFrames, seededRandom } from './generate.js';

/** A game to put to a scorer. Its right answer comes from the rules. */
export interface Case {
  readonly name: string;
  readonly frames: readonly (readonly Ball[])[];
}

const EIGHT_OPEN = [3, 4, 6, 2, 5, 0, 7, 1, 2, 6, 8, 1, 4, 4, 0, 5];
const NINE_OPEN = [...EIGHT_OPEN, 6, 3];

/** Each is named for the rule that scorers get wrong, and has as little else in it as it can. */
const MISTAKES: Readonly<Record<string, readonly number[]>> = {
  'spare-earns-one-ball': [7, 3, ...NINE_OPEN],
  'strike-then-miss': [10, 0, 7, ...EIGHT_OPEN],
  'strike-then-two-misses': [10, 0, 0, ...EIGHT_OPEN],
  'two-strikes-then-miss': [10, 10, 0, 4, ...EIGHT_OPEN.slice(2)],
  'miss-then-ten-is-a-spare': [0, 10, ...NINE_OPEN],
  'ninth-strike-bonus-from-tenth': [...EIGHT_OPEN, 10, 4, 3],
  'ninth-spare-bonus-from-tenth': [...EIGHT_OPEN, 8, 2, 4, 3],
  'ninth-strike-into-tenth-strike': [...EIGHT_OPEN, 10, 10, 6, 2],
  'fill-balls-are-not-frames': [...NINE_OPEN, 10, 4, 3],
  'fill-balls-earn-no-bonus': [...NINE_OPEN, 10, 10, 10],
  'tenth-spare-then-strike': [...NINE_OPEN, 6, 4, 10],
  'tenth-strike-then-spare': [...NINE_OPEN, 10, 7, 3],
  'tenth-two-strikes-then-miss': [...NINE_OPEN, 10, 10, 0],
  'partial-no-frames': [],
  'partial-ends-on-strike': [4, 3, 10],
  'partial-ends-on-spare': [4, 3, 6, 4],
  'partial-ends-on-two-strikes': [10, 10],
};

const RANDOM_CASES = 20;

/** The named mistakes, then seeded games. */
export function madeCases(seed: number): Case[] {
  const random = seededRandom(seed);
  return [
    ...Object.entries(MISTAKES).map(([name, balls]) => ({
      name,
      frames: dealIntoFrames(balls) as Ball[][],
    })),
    ...Array.from({ length: RANDOM_CASES }, (_, index) => ({
      name: `random-${index + 1}`,
      frames: randomFrames(random),
    })),
  ];
}
