// No-tap and current-frame scorers that share no code with src/. A game is a list of frames of pin counts.
import fc from 'fast-check';
import { ALL_TENTHS, isLegalTenth, naiveMarks, naiveTotals } from './naive.js';

const CANDIDATES = [...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((pins) => [pins]), ...ALL_TENTHS];

function withGames(scoring, strike) {
  const early = CANDIDATES.filter(
    ([a, b, c]) => c === undefined && (a >= strike ? b === undefined : a + b <= 10),
  );
  const anyOf = (frames) => fc.constantFrom(...frames);
  const anyFrame = fc.oneof(anyOf(early), anyOf(early.filter(({ length }) => length === 1)));
  const anyGame = fc
    .tuple(
      fc.array(anyFrame, { minLength: 9, maxLength: 9 }),
      anyOf(CANDIDATES.filter(scoring.isTenth)),
    )
    .map(([frames, tenth]) => [...frames, tenth]);
  return { ...scoring, early, anyGame, candidates: CANDIDATES };
}

function noTap(strike) {
  /** The frame as it would be if each no-tap strike had been a real one. */
  const asTens = (frame) => {
    let before;
    return frame.map((pins) => {
      const counted = before === undefined && pins >= strike ? 10 : pins;
      before = before === undefined && counted < 10 ? counted : undefined;
      return counted;
    });
  };
  return withGames(
    {
      isTenth: (frame) => frame.length > 1 && isLegalTenth(asTens(frame)),
      totals: (game) => naiveTotals(game.flatMap(asTens)),
      marks: (frame) =>
        [...naiveMarks(asTens(frame))]
          .map((mark, at) => (mark === 'X' && frame[at] < 10 ? frame[at] : mark))
          .join(''),
    },
    strike,
  );
}

const currentFrame = withGames(
  {
    isTenth: ([a, b, c]) => c === undefined && (a === 10 ? b === undefined : a + b <= 10),
    totals(game) {
      let total = 0;
      return game
        .filter(([a, b]) => a === 10 || b !== undefined)
        .map(([a, b]) => (total += a === 10 ? 30 : a + b === 10 ? 10 + a : a + b));
    },
    marks: naiveMarks,
  },
  10,
);

export const NAIVE_SCORINGS = {
  'no-tap': noTap(9),
  'no-tap-8': noTap(8),
  'no-tap-7': noTap(7),
  'current-frame': currentFrame,
};
