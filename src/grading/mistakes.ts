import { sumOf } from '../common/groups.js';
import { FRAMES, type Frames, nextRack, PINS, pinsOf } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';

/** A frame as a scorer meets it. */
interface Situation {
  readonly number: number;
  readonly own: readonly number[];
  /** What the rules add, with 0 for a ball not yet thrown. */
  readonly bonus: readonly number[];
  readonly later: readonly (readonly number[])[];
  /** In frames 1-9 only. */
  readonly isStrike: boolean;
  readonly isSpare: boolean;
  readonly isPending: boolean;
}

/** A classic wrong scorer. */
export interface Mistake {
  /** It completes "These are the totals that come out when ...". */
  readonly says: string;
  /** A small game whose first frame, or whose frame `from`, shows it. */
  readonly example: Frames;
  readonly from?: number;
  /** What it adds up for the frame, or false where it makes no difference. */
  readonly adds: (frame: Situation) => readonly number[] | false;
}

const isTenth = ({ number, own }: Situation): boolean => number === FRAMES && own.length === 3;
const isDouble = ({ isStrike, bonus }: Situation): boolean => isStrike && bonus[0] === PINS;
const ballsAfter = ({ later }: Situation, count: number): number[] => later.flat().slice(0, count);
const fillBalls = ({ own }: Situation): number[] => own.slice(own[0] === PINS ? 1 : 2);

export const MISTAKES: readonly Mistake[] = [
  {
    says: 'strikes and spares earn no bonus',
    example: [[10], [4, 3]],
    adds: ({ own }) => own,
  },
  {
    says: 'a strike earns only one bonus ball, as when the 0 of its own "10 0" is counted as the first',
    example: [[10], [4, 3]],
    adds: (frame) => frame.isStrike && [PINS, 0, ...ballsAfter(frame, 1)],
  },
  {
    says: 'a strike before another strike looks only one frame on, so that the 0 of "10 0" is counted as a bonus ball',
    example: [[10], [10], [4, 3]],
    adds: (frame) => isDouble(frame) && frame.number < FRAMES - 1 && [PINS, PINS, 0],
  },
  {
    says: 'a strike in the ninth, before one in the tenth, looks for an eleventh frame and misses the first fill ball',
    example: [[10], [10, 6, 2]],
    from: FRAMES - 1,
    adds: (frame) => isDouble(frame) && frame.number === FRAMES - 1 && [PINS, PINS, 0],
  },
  {
    says: 'a strike before another strike takes both balls of the frame after that',
    example: [[10], [10], [4, 3]],
    adds: ({ isStrike, later: [next, after] }) =>
      isStrike && next?.length === 1 && [PINS, PINS, ...(after ?? []).slice(0, 2)],
  },
  {
    says: '"0 10" is taken for a strike, though it is a spare',
    example: [
      [0, 10],
      [4, 3],
    ],
    adds: (frame) => frame.isSpare && frame.own[0] === 0 && [...frame.own, ...ballsAfter(frame, 2)],
  },
  {
    says: 'a spare earns two bonus balls, as only a strike should',
    example: [
      [7, 3],
      [4, 3],
    ],
    adds: (frame) => frame.isSpare && [...frame.own, ...ballsAfter(frame, 2)],
  },
  {
    says: 'a spare takes both balls of the next frame, and not only the first',
    example: [
      [7, 3],
      [4, 3],
    ],
    adds: ({ isSpare, own, later: [next = []] }) => isSpare && [...own, ...next.slice(0, 2)],
  },
  {
    says: 'a spare earns no bonus ball',
    example: [
      [7, 3],
      [4, 3],
    ],
    adds: ({ isSpare, own }) => isSpare && own,
  },
  {
    says: 'a miss is skipped as a bonus ball, though it was thrown',
    example: [[10], [0, 7], [4, 3]],
    adds: ({ own, bonus, later }) => [
      ...own,
      ...later.flat().filter(Boolean).slice(0, bonus.length),
    ],
  },
  {
    says: 'the ninth frame gets no bonus from the tenth',
    example: [[10], [4, 3]],
    from: FRAMES - 1,
    adds: ({ number, own }) => number === FRAMES - 1 && own,
  },
  {
    says: 'a strike in the ninth takes all three balls of the tenth',
    example: [[10], [10, 6, 2]],
    from: FRAMES - 1,
    adds: (frame) =>
      frame.isStrike && frame.number === FRAMES - 1 && [PINS, ...ballsAfter(frame, 3)],
  },
  {
    says: 'fill balls are counted twice, as pins and again as a bonus',
    example: [[10, 4, 3]],
    from: FRAMES,
    adds: (frame) => isTenth(frame) && [...frame.own, ...fillBalls(frame)],
  },
  {
    says: 'a strike among the fill balls earns a bonus of its own',
    example: [[10, 10, 3]],
    from: FRAMES,
    adds: (frame) =>
      isTenth(frame) &&
      fillBalls(frame)[0] === PINS && [...frame.own, ...fillBalls(frame).slice(1)],
  },
  {
    says: "the tenth frame's third ball is not counted",
    example: [[6, 4, 3]],
    from: FRAMES,
    adds: (frame) => isTenth(frame) && frame.own.slice(0, 2),
  },
  {
    says: 'fill balls are not counted',
    example: [[10, 4, 3]],
    from: FRAMES,
    adds: (frame) => isTenth(frame) && [PINS],
  },
  {
    says: 'a "/" among the fill balls counts as 10, and not as the pins that were left',
    example: [[10, 7, 3]],
    from: FRAMES,
    adds: (frame) =>
      isTenth(frame) &&
      nextRack(TRADITIONAL, FRAMES, frame.own, 2)?.fresh === false &&
      sumOf(fillBalls(frame)) === PINS && [...frame.own.slice(0, 2), PINS],
  },
  {
    says: 'a frame that waits for its bonus scores nothing, though only the balls not yet thrown count as 0',
    example: [[10]],
    adds: ({ isPending }) => isPending && [0],
  },
];

/** What a scorer with these mistakes, or with none, adds up for a frame. */
export function addends(
  frames: Frames,
  number: number,
  mistakes: readonly Mistake[],
): readonly number[] {
  const { own, bonus } = TRADITIONAL.frameSum(frames, number);
  const situation: Situation = {
    number,
    own,
    bonus: bonus.map((pins) => pins ?? 0),
    later: frames.slice(number).map((balls) => balls.map(pinsOf)),
    isStrike: bonus.length === 2,
    isSpare: bonus.length === 1,
    isPending: bonus.includes(undefined),
  };
  const right = [...own, ...situation.bonus];
  for (const { adds } of mistakes) {
    const wrong = adds(situation);
    if (wrong && sumOf(wrong) !== sumOf(right)) return wrong;
  }
  return right;
}

export function totalsWith(frames: Frames, mistakes: readonly Mistake[]): number[] {
  let total = 0;
  return frames.map((_, index) => (total += sumOf(addends(frames, index + 1, mistakes))));
}
