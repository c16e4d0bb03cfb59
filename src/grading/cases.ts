import { onceFor } from '../common/remember.js';
import { dealIntoFrames } from '../parse/notation/frames.js';
import { totalsSoFar } from '../score/replay.js';
import type { Ball, Frames } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';
import { type Random, randomFrames, randomName, seededRandom } from './generate.js';
import { EVERY_FRAME, EVERY_NINTH } from './situations.js';

/** `totals` is the JSON protocol; `card` is the class assignment, from a file name to a score card; `player` is its Java class; `assignment` is both. */
export const TASKS = ['totals', 'card', 'player', 'assignment'] as const;
export type Task = (typeof TASKS)[number];

export interface CasePlayer {
  readonly name: string;
  readonly frames: Frames;
}

/** A game to put to a program. Its right answer comes from the rules. */
export interface Case {
  readonly name: string;
  /** In the totals task there is one player, with no name. */
  readonly players: readonly CasePlayer[];
  /** How many names of missing files are typed before the real one. */
  readonly badNames?: number;
}

/** A case's games are scored once, however often a card is searched for them. */
export const rightTotals = onceFor((frames: Frames): readonly number[] => totalsSoFar(frames));

export function finalOf({ frames }: Pick<CasePlayer, 'frames'>): number {
  return rightTotals(frames).at(-1) ?? 0;
}

export function totalsCase(name: string, frames: Frames): Case {
  return { name, players: [{ name: '', frames }] };
}

const EIGHT_OPEN = [3, 4, 6, 2, 5, 0, 7, 1, 2, 6, 8, 1, 4, 4, 0, 5];
const NINE_OPEN = [...EIGHT_OPEN, 6, 3];

/** Each is named for the rule that scorers get wrong, and has as little else in it as it can. */
const RULES: Readonly<Record<string, readonly number[]>> = {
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
};

const PARTIAL_GAMES: typeof RULES = {
  'partial-no-frames': [],
  'partial-ends-on-strike': [4, 3, 10],
  'partial-ends-on-spare': [4, 3, 6, 4],
  'partial-ends-on-two-strikes': [10, 10],
};

const OPEN = [...NINE_OPEN, 2, 7];
const OTHER_OPEN = [2, 3, 8, 1, 1, 5, 6, 3, 4, 2, 3, 3, 7, 2, 5, 1, 2, 2, 1, 3];
const THIRD_OPEN = [8, 1, 7, 2, 6, 3, 9, 0, 5, 4, 8, 1, 7, 2, 6, 2, 9, 0, 4, 5];

/** The player who meets the rule comes last, so that a fill ball moves nobody else's balls. */
const CARD_RULES: Readonly<Record<string, readonly (readonly number[])[]>> = {
  'open-frames': [OTHER_OPEN, THIRD_OPEN, OPEN],
  'one-player': [OPEN],
  ...Object.fromEntries(
    Object.entries({
      'strike-earns-two-balls': [10, ...NINE_OPEN],
      'two-strikes': [10, 10, ...EIGHT_OPEN],
      'three-strikes': [10, 10, 10, ...EIGHT_OPEN.slice(2)],
      ...RULES,
      'gutter-game': Array<number>(20).fill(0),
      'perfect-game': Array<number>(12).fill(10),
    }).map(([name, balls]) => [name, [OTHER_OPEN, balls]]),
  ),
  'fill-ball-in-mid-line': [[...NINE_OPEN, 6, 4, 5], OTHER_OPEN],
};

const RANDOM_GAMES = 20;
const RANDOM_CARDS = 10;
const PLAYERS_A_CARD = 3;
/** Only open frames, so that only the number of players can make it fail. */
const SIX_OPEN = [OTHER_OPEN, THIRD_OPEN, OPEN].flatMap((balls) => [
  balls,
  [1, 1, ...balls.slice(2)],
]);

function framesOf(balls: readonly number[]): Frames {
  return dealIntoFrames(TRADITIONAL, balls) as Ball[][];
}

const SITUATIONS = Object.entries({ 'every-frame': EVERY_FRAME, 'every-ninth': EVERY_NINTH });

/** The named rules, then seeded games, then every situation. */
export function totalsCases(seed: number): Case[] {
  const random = seededRandom(seed);
  return [
    ...Object.entries({ ...RULES, ...PARTIAL_GAMES }).map(([name, balls]) =>
      totalsCase(name, framesOf(balls)),
    ),
    ...Array.from({ length: RANDOM_GAMES }, (_, index) =>
      totalsCase(`random-${index + 1}`, randomFrames(random)),
    ),
    ...SITUATIONS.flatMap(([name, games]) =>
      games.map((frames, at) => totalsCase(`${name}-${at + 1}`, frames)),
    ),
  ];
}

/** No two names share a word, so a first or last name alone identifies a player in the output. */
function named(games: readonly Frames[], random: Random): CasePlayer[] {
  const words = new Set<string>();
  return games.map((frames) => {
    let name = randomName(random);
    while (name.split(' ').some((word) => words.has(word))) name = randomName(random);
    for (const word of name.split(' ')) words.add(word);
    return { name, frames };
  });
}

/** No two share a final score, so that scores given to the wrong player always show. */
function randomCard(players: number, random: Random): Frames[] {
  const games = new Map<number, Frames>();
  while (games.size < players) {
    const frames = randomFrames(random);
    games.set(finalOf({ frames }), frames);
  }
  return [...games.values()];
}

/** The games, on cards of a few players who differ in their final scores. */
function onCards(games: readonly Frames[]): Frames[][] {
  const cards: Frames[][] = [];
  for (const game of games) {
    const card = cards.find(
      (own) =>
        own.length < PLAYERS_A_CARD &&
        own.every((frames) => finalOf({ frames }) !== finalOf({ frames: game })),
    );
    if (card) card.push(game);
    else cards.push([game]);
  }
  return cards;
}

export function cardCases(seed: number): Case[] {
  const random = seededRandom(seed);
  return [
    ...Object.entries(CARD_RULES).map(([name, games]) => ({
      name,
      players: named(games.map(framesOf), random),
    })),
    {
      name: 'asks-again-for-a-bad-name',
      players: named([OTHER_OPEN, OPEN].map(framesOf), random),
      badNames: 1,
    },
    ...Array.from({ length: RANDOM_CARDS }, (_, index) => ({
      name: `random-${index + 1}`,
      players: named(randomCard(2 + (index % 3), random), random),
    })),
    ...SITUATIONS.flatMap(([name, games]) =>
      onCards(games).map((card, at) => ({
        name: `${name}-${at + 1}`,
        players: named(card, random),
      })),
    ),
    { name: 'six-players', players: named(SIX_OPEN.map(framesOf), random) },
    {
      name: 'asks-again-twice',
      players: named([OTHER_OPEN, OPEN].map(framesOf), random),
      badNames: 2,
    },
  ];
}
