import { sumOf } from '../common/groups.js';
import { frameMarks } from '../score/marks.js';
import { FRAMES, type Frames, PINS, pinsOf } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';

// Games that hold every situation a scorer can meet, by construction.

const [STRIKE, SPARE, OPEN] = [[10], [7, 3], [4, 2]];

/** X, n/, -/, nn, n-, -n and --. */
const FRAME_KINDS: Frames = [STRIKE, SPARE, [0, 10], OPEN, [8, 0], [0, 5], [0, 0]];
/** A strike, a count and a miss. */
const BALL_KINDS = [10, 6, 0];

const TWO_BALLS = FRAME_KINDS.filter((frame) => frame !== STRIKE);
const isSpare = (frame: Frames[number]): boolean => sumOf(frame.map(pinsOf)) === PINS;

/** Every kind of tenth, telling a miss from a count. */
const TENTHS: Frames = [
  ...TWO_BALLS.flatMap((frame) =>
    isSpare(frame) ? BALL_KINDS.map((fill) => [...frame, fill]) : [frame],
  ),
  ...TWO_BALLS.map((fills) => [PINS, ...fills]),
  ...BALL_KINDS.map((fill) => [PINS, PINS, fill]),
];

/** Packs the runs of frames, in order, into openings of up to nine frames. No run is split. */
function packed(runs: readonly Frames[]): Frames[] {
  const openings: Frames[number][][] = [];
  for (const run of runs) {
    const last = openings.at(-1);
    if (last && last.length + run.length < FRAMES) last.push(...run);
    else openings.push([...run]);
  }
  return openings;
}

/**
 * A game of `start`, open frames, then `end`. `variant` varies the open frames, so that one
 * player's wrong total does not match another's right one.
 */
function gameOf(start: Frames, end: Frames, variant: number): Frames {
  const between = Array.from({ length: FRAMES - start.length - end.length }, (_, at) => [
    1 + ((at + variant) % 6),
    3,
  ]);
  return [...start, ...between, ...end];
}

const OPENINGS = packed([
  ...FRAME_KINDS.flatMap((first) => FRAME_KINDS.map((second) => [first, second])),
  ...FRAME_KINDS.map((third) => [STRIKE, STRIKE, third]),
]);

/** Each kind of frame before each and after two strikes, and each kind of tenth. */
export const EVERY_FRAME: readonly Frames[] = Array.from(
  { length: Math.max(OPENINGS.length, TENTHS.length) },
  (_, at) => gameOf(OPENINGS[at] ?? [], [TENTHS[at] ?? OPEN], at),
);

/** A tenth for each way that its first balls can go. Its third is unlike its second, so that a mix-up shows. */
function tenthsBy(balls: number): Frames {
  const kindOf = (tenth: Frames[number]): string =>
    frameMarks(TRADITIONAL, FRAMES, tenth).slice(0, balls).replace(/\d/g, 'n');
  const tenths = TENTHS.filter(([, second, third]) => second !== third);
  return [...new Map(tenths.map((tenth) => [kindOf(tenth), tenth])).values()];
}

/** A ninth frame, and an eighth, that take their bonus from each way that a tenth can start. */
export const EVERY_NINTH: readonly Frames[] = [
  ...tenthsBy(2).map((tenth) => [STRIKE, tenth]),
  ...tenthsBy(1).flatMap((tenth) => [
    [SPARE, tenth],
    [STRIKE, STRIKE, tenth],
  ]),
].map((end, at) => gameOf([], end, at));
