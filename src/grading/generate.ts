import type { Player } from '../score/player.js';
import { playOut, replay } from '../score/replay.js';
import type { Ball, Frames, Rack } from '../score/rules.js';

/** The next number of a sequence, from 0 up to but not including 1. */
export type Random = () => number;

export const MAX_SEED = 2 ** 32 - 1;

/** A counter put through the MurmurHash3 finaliser: whole-number steps, so the same everywhere. */
export function seededRandom(seed: number): Random {
  const mix = (value: number): number => {
    let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  let counter = mix(seed);
  return () => mix((counter = (counter + 0x9e3779b9) >>> 0)) / 2 ** 32;
}

/** 32 by 32 names cover the largest game, and no two are one typo apart. */
const FIRST_NAMES =
  `Ada Boris Carmen Dmitri Elena Farid Grace Hugo Ingrid Jamal Keiko Liam Marta Nikhil
  Olive Pedro Quinn Rosa Stefan Tara Umar Violet Wendell Ximena Yusuf Zoe Amir Bethany Colin Daphne
  Ezra Freya`.split(/\s+/);
const LAST_NAMES =
  `Abbott Becker Castillo Dubois Eriksen Fontaine Garcia Haddad Ivanov Jensen Kowalski
  Lindqvist Moreau Nakamura Okafor Patel Quigley Rossi Schmidt Tanaka Underwood Vargas Walsh Xu Young
  Zielinski Alvarez Brennan Chowdhury Delgado Ferreira Novak`.split(/\s+/);

function pick(names: readonly string[], random: Random): string {
  return names[Math.floor(random() * names.length)] ?? '';
}

/** `skill` runs from 0, a beginner who averages about 110, to 1, who averages about 200. */
function throwBall({ standing, fresh }: Rack, skill: number, random: Random): number {
  const chanceToClear = fresh ? 0.08 + 0.42 * skill : (0.5 + 0.5 * skill) / (0.85 + 0.2 * standing);
  if (random() < chanceToClear) return standing;
  if (random() < 0.05 * (1 - skill)) return 0;
  let left = 1;
  while (left < standing && random() < 0.66 - 0.2 * skill) left++;
  return standing - left;
}

export function randomFrames(random: Random): Ball[][] {
  const skill = random();
  return playOut([], (rack) => throwBall(rack, skill, random));
}

export function randomName(random: Random): string {
  return `${pick(FIRST_NAMES, random)} ${pick(LAST_NAMES, random)}`;
}

/** A finished game of players with distinct names. */
export function randomGame(
  players: number,
  random: Random,
  nextFrames: (random: Random) => Frames = randomFrames,
): Player[] {
  const names = new Set<string>();
  while (names.size < players) names.add(randomName(random));
  return [...names].map((name) => replay(name, nextFrames(random)));
}
