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
    adds: ({ own }) => own,
  },
  {
    says: 'a strike earns only one bonus ball, as when the 0 of its own "10 0" is counted as the first',
    adds: (frame) => frame.isStrike && [PINS, 0, ...ballsAfter(frame, 1)],
  },
  {
    says: 'a strike before another strike looks only one frame on, so that the 0 of "10 0" is counted as a bonus ball',
    adds: (frame) => isDouble(frame) && frame.number < FRAMES - 1 && [PINS, PINS, 0],
  },
  {
    says: 'a strike in the ninth, before one in the tenth, looks for an eleventh frame and misses the first fill ball',
    adds: (frame) => isDouble(frame) && frame.number === FRAMES - 1 && [PINS, PINS, 0],
  },
  {
    says: 'a strike before another strike takes both balls of the frame after that',
    adds: ({ isStrike, later: [next, after] }) =>
      isStrike && next?.length === 1 && [PINS, PINS, ...(after ?? []).slice(0, 2)],
  },
  {
    says: '"0 10" is taken for a strike, though it is a spare',
    adds: (frame) => frame.isSpare && frame.own[0] === 0 && [...frame.own, ...ballsAfter(frame, 2)],
  },
  {
    says: 'a spare earns two bonus balls, as only a strike should',
    adds: (frame) => frame.isSpare && [...frame.own, ...ballsAfter(frame, 2)],
  },
  {
    says: 'a spare takes both balls of the next frame, and not only the first',
    adds: ({ isSpare, own, later: [next = []] }) => isSpare && [...own, ...next.slice(0, 2)],
  },
  {
    says: 'a spare earns no bonus ball',
    adds: ({ isSpare, own }) => isSpare && own,
  },
  {
    says: 'a miss is skipped as a bonus ball, though it was thrown',
    adds: ({ own, bonus, later }) => [
      ...own,
      ...later.flat().filter(Boolean).slice(0, bonus.length),
    ],
  },
  {
    says: 'the ninth frame gets no bonus from the tenth',
    adds: ({ number, own }) => number === FRAMES - 1 && own,
  },
  {
    says: 'a strike in the ninth takes all three balls of the tenth',
    adds: (frame) =>
      frame.isStrike && frame.number === FRAMES - 1 && [PINS, ...ballsAfter(frame, 3)],
  },
  {
    says: 'fill balls are counted twice, as pins and again as a bonus',
    adds: (frame) => isTenth(frame) && [...frame.own, ...fillBalls(frame)],
  },
  {
    says: 'a strike among the fill balls earns a bonus of its own',
    adds: (frame) =>
      isTenth(frame) &&
      fillBalls(frame)[0] === PINS && [...frame.own, ...fillBalls(frame).slice(1)],
  },
  {
    says: "the tenth frame's third ball is not counted",
    adds: (frame) => isTenth(frame) && frame.own.slice(0, 2),
  },
  {
    says: 'fill balls are not counted',
    adds: (frame) => isTenth(frame) && [PINS],
  },
  {
    says: 'a "/" among the fill balls counts as 10, and not as the pins that were left',
    adds: (frame) =>
      isTenth(frame) &&
      nextRack(TRADITIONAL, FRAMES, frame.own, 2)?.fresh === false &&
      sumOf(fillBalls(frame)) === PINS && [...frame.own.slice(0, 2), PINS],
  },
  {
    says: 'a frame that waits for its bonus scores nothing, though only the balls not yet thrown count as 0',
    adds: ({ isPending }) => isPending && [0],
  },
];

/** What a scorer with this mistake gives a frame. */
function scoreWith(frames: Frames, number: number, { adds }: Mistake): number {
  const { own, bonus } = TRADITIONAL.frameSum(frames, number);
  const wrong = adds({
    number,
    own,
    bonus: bonus.map((pins) => pins ?? 0),
    later: frames.slice(number).map((balls) => balls.map(pinsOf)),
    isStrike: bonus.length === 2,
    isSpare: bonus.length === 1,
    isPending: bonus.includes(undefined),
  });
  return sumOf(wrong || [...own, ...bonus]);
}

export function totalsWith(frames: Frames, mistake: Mistake): number[] {
  let total = 0;
  return frames.map((_, index) => (total += scoreWith(frames, index + 1, mistake)));
}
