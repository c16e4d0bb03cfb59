// A scorer and game maker that share no code with src/. A game is a list of frames of pin counts.
import fc from 'fast-check';

/** The running total of each frame, up to the first that cannot be scored yet. */
export function naiveTotals(balls) {
  const totals = [];
  let total = 0;
  for (let at = 0; totals.length < 10; at += balls[at] === 10 ? 1 : 2) {
    const counted = balls[at] === 10 || balls[at] + balls[at + 1] === 10 ? 3 : 2;
    if (at + counted > balls.length) break;
    for (const pins of balls.slice(at, at + counted)) total += pins;
    totals.push(total);
  }
  return totals;
}

export function isLegalTenth([a, b, c]) {
  if (a === 10) return c !== undefined && (b === 10 || b + c <= 10);
  if (a + b === 10) return c !== undefined;
  return a + b < 10 && c === undefined;
}

export function naiveMarks(frame) {
  let before;
  const marks = frame.map((pins) => {
    const isFirst = before === undefined;
    const clears = pins + (before ?? 0) === 10;
    before = isFirst && !clears ? pins : undefined;
    return clears ? (isFirst ? 'X' : '/') : pins === 0 ? '-' : String(pins);
  });
  return marks.join('');
}

const PINS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const PAIRS = PINS.flatMap((a) => PINS.map((b) => [a, b]));
export const ALL_TENTHS = PAIRS.flatMap((pair) => [pair, ...PINS.map((c) => [...pair, c])]);

const earlyFrame = fc.oneof(
  fc.constant([10]),
  fc.constantFrom(...PAIRS.filter(([a, b]) => a < 10 && a + b === 10)),
  fc.constantFrom(...PAIRS.filter(([a, b]) => a + b < 10)),
);

export const anyGame = fc
  .tuple(
    fc.array(earlyFrame, { minLength: 9, maxLength: 9 }),
    fc.constantFrom(...ALL_TENTHS.filter(isLegalTenth)),
  )
  .map(([early, tenth]) => [...early, tenth]);

/** The game's first `count` balls, still in frames. */
export function firstBalls(game, count) {
  return game
    .map((frame, index) => frame.slice(0, Math.max(0, count - game.slice(0, index).flat().length)))
    .filter((frame) => frame.length > 0);
}

export function holds(property, runs = 100) {
  return fc.assert(property, {
    seed: 20261225,
    numRuns: runs * Number(process.env.PROPERTY_SCALE ?? 1),
  });
}
