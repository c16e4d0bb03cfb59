import {
  type Ball,
  FRAMES,
  type Frames,
  type FrameSum,
  isNoTapStrike,
  NO_BALL,
  PINS,
  pinsOf,
  rackTree,
  type Scoring,
  type ScoringName,
} from './rules.js';

/** The box of the ball that follows. A strike leaves one box empty. */
function boxAfter(boxes: readonly number[], box: number): number {
  return boxes[box + 1] === NO_BALL ? box + 2 : box + 1;
}

/** An open frame counts two balls; a strike or spare counts three, wherever they were thrown. */
function scoreWithBonus(boxes: readonly number[], first: number): number | undefined {
  const second = boxAfter(boxes, first);
  const secondPins = boxes[second] ?? NO_BALL;
  if (secondPins === NO_BALL) return undefined;
  const pins = (boxes[first] ?? 0) + secondPins;
  if (pins < PINS) return pins;
  const thirdPins = boxes[boxAfter(boxes, second)] ?? NO_BALL;
  return thirdPins === NO_BALL ? undefined : pins + thirdPins;
}

function sumWithBonus(frames: Frames, frame: number): FrameSum {
  const own = (frames[frame - 1] ?? []).map(pinsOf);
  const later = [...(frames[frame] ?? []), ...(frames[frame + 1] ?? [])].map(pinsOf);
  const earnsBonus = frame < FRAMES && (own[0] ?? 0) + (own[1] ?? 0) === PINS;
  return { own, bonus: earnsBonus ? [later[0], later[1]].slice(0, 3 - own.length) : [] };
}

export const TRADITIONAL: Scoring = {
  name: 'traditional',
  notice: undefined,
  early: rackTree(1),
  tenth: rackTree(3),
  frameScore: scoreWithBonus,
  frameSum: sumWithBonus,
};

/** Traditional scoring, in which `strike` pins or more on a fresh rack count as ten. */
function noTap(name: ScoringName, strike: number): Scoring {
  const asCounted = (balls: readonly Ball[], frame: number): number[] =>
    balls.map((ball, index) => (isNoTapStrike(scoring, frame, balls, index) ? PINS : pinsOf(ball)));
  const scoring: Scoring = {
    name,
    notice: `No-tap scoring: ${strike} pins or more is a strike`,
    early: rackTree(1, strike),
    tenth: rackTree(3, strike),
    frameScore(boxes, first) {
      const tenthBox = 2 * (FRAMES - 1);
      const early = boxes
        .slice(0, tenthBox)
        .map((ball, box) => (box % 2 === 0 && ball >= strike ? PINS : ball));
      const tenth = boxes.slice(tenthBox).filter((ball) => ball !== NO_BALL);
      return scoreWithBonus([...early, ...asCounted(tenth, FRAMES)], first);
    },
    frameSum: (frames, frame) =>
      sumWithBonus(
        frames.map((balls, index) => asCounted(balls, index + 1)),
        frame,
      ),
  };
  return scoring;
}

/** World Bowling's: a strike is 30, and a spare is 10 and its own first ball again. */
function ownBonus(first: number, second: number): number | undefined {
  if (first === PINS) return 2 * PINS;
  return first + second === PINS ? first : undefined;
}

const CURRENT_FRAME: Scoring = {
  name: 'current-frame',
  notice: 'Current-frame scoring',
  early: TRADITIONAL.early,
  tenth: TRADITIONAL.early,
  frameScore(boxes, box) {
    const [first, second] = [boxes[box] ?? 0, Math.max(0, boxes[box + 1] ?? 0)];
    return first + second + (ownBonus(first, second) ?? 0);
  },
  frameSum(frames, frame) {
    const own = (frames[frame - 1] ?? []).map(pinsOf);
    const bonus = ownBonus(own[0] ?? 0, own[1] ?? 0);
    if (bonus === undefined) return { own, bonus: [] };
    const reason = own.length === 1 ? 'a strike is 30' : 'the first ball counts again';
    return { own, bonus: [bonus], reason };
  },
};

export const NO_TAPS: readonly Scoring[] = [
  noTap('no-tap', 9),
  noTap('no-tap-8', 8),
  noTap('no-tap-7', 7),
];
export const SCORINGS: readonly Scoring[] = [TRADITIONAL, ...NO_TAPS, CURRENT_FRAME];
export const SCORING_NAMES: readonly ScoringName[] = SCORINGS.map(({ name }) => name);

/** Callers in plain JavaScript can pass anything, so a name that is none throws a `RangeError`. */
export function scoringOf(given: Scoring | ScoringName): Scoring {
  const scoring = SCORINGS.find((one) => one === given || one.name === given);
  if (!scoring) throw new RangeError(`A scoring is one of ${SCORING_NAMES.join(', ')}.`);
  return scoring;
}

/** What a file records of a scoring. Traditional is the one that it does not name. */
export function recordedName(scoring: Scoring): ScoringName | undefined {
  return scoring === TRADITIONAL ? undefined : scoring.name;
}
