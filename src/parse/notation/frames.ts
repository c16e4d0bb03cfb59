import type { Draft, Place } from '../../common/diagnostic.js';
import { remembering } from '../../common/remember.js';
import { addBall, type WrittenBall } from '../../score/errors.js';
import {
  type Ball,
  FRAMES,
  nextRack,
  PINS,
  pinsOf,
  type Scoring,
  withoutFiller,
} from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { isDashes, parseMarks } from './balls.js';

export type WrittenFrames = readonly (readonly WrittenBall[])[];

/** A game's balls as they were written, with what had to be assumed to tell its frames apart. */
export interface WrittenBalls {
  readonly frames: WrittenFrames;
  /** Called only for a diagnostic. Frame 0 is the name. */
  readonly placeOf: (frame: number) => Place;
  readonly assumed?: Draft | undefined;
  /** The likely remedy for whatever is wrong with the balls. */
  readonly hint?: string;
}

/**
 * Deals balls into frames by the rules. It stops at the first illegal ball, which it leaves at
 * the end of the last frame: after that, nothing says where frames begin.
 */
export function dealIntoFrames(scoring: Scoring, written: readonly WrittenBall[]): WrittenBall[][] {
  const frames: WrittenBall[][] = [];
  let balls: Ball[] = [];
  for (const ball of written) {
    if (
      frames.length === 0 ||
      (frames.length < FRAMES && !nextRack(scoring, frames.length, balls))
    ) {
      frames.push([]);
      balls = [];
    }
    frames.at(-1)?.push(ball);
    const code = addBall(scoring, frames.length, balls, ball);
    if (code === 'impossible-split') balls.push(pinsOf(ball as Ball));
    else if (code) break;
  }
  return frames;
}

/**
 * Drops the 0 after a strike that ends its frame only under this scoring, such as no-tap's `9 0`. Where
 * `10 0` is allowed is each format's own matter.
 */
export function withoutNewFiller(
  scoring: Scoring,
  frame: number,
  balls: readonly WrittenBall[],
): readonly WrittenBall[] {
  return balls[1] === 0 && withoutFiller(TRADITIONAL, frame, balls).length > 1
    ? withoutFiller(scoring, frame, balls)
    : balls;
}

/** Whether the balls are a game, or the start of one. */
export function areLegalBalls(scoring: Scoring, written: readonly WrittenBall[]): boolean {
  return dealIntoFrames(scoring, written).every((frame, index) => {
    const balls: Ball[] = [];
    return frame.every((ball) => !addBall(scoring, index + 1, balls, ball));
  });
}

/** Text such as "oops" is kept whole, so that its error quotes all of it. */
const ballsOf = remembering((word): readonly WrittenBall[] =>
  /[^\P{L}xfs]{2}/iu.test(word) ? [word] : parseMarks(word),
);

/**
 * Reads the words of each frame: `7/`, or `7` and `/` apart. Written together, `10` is a strike to
 * some people and a 1 and a miss to others; the other frames show which, or it asks.
 */
export function readFrameWords(
  frames: readonly (readonly string[])[],
  name: string,
  placeOf: (frame: number) => Place,
): WrittenBalls {
  const tenIn = frames.findIndex((words) => words.includes('10'));
  let assumed: Draft | undefined;
  let tenIsBall = false;
  if (tenIn >= 0) {
    const others = Array.from(
      frames
        .filter((words) => words.join() !== '10')
        .flat()
        .join(''),
    );
    const writesX = others.some((char) => 'xX×'.includes(char));
    const writesDash = others.some(isDashes);
    // The tenth's words may stand apart in any style, so they count only when every word is a pin count.
    const isPinCounts = frames.every((words) => words.every((word) => /^(\d|10)$/.test(word)));
    const isApart = frames
      .slice(0, isPinCounts ? FRAMES : FRAMES - 1)
      .some((words) => words.length > 1);
    tenIsBall = isApart || (!writesX && (writesDash || !others.includes('0')));
    if (!isApart && !(writesX && !writesDash && others.includes('0'))) {
      assumed = {
        code: 'ambiguous-ten',
        message: `is ${name}'s "10" in frame ${tenIn + 1} a strike, or one pin and a miss?`,
        proposes: `it is ${tenIsBall ? 'a strike' : 'one pin and a miss'}`,
        cause: `frame ${String(tenIsBall)}`,
        hint: 'Write X for a strike, and 1- for one pin and a miss.',
        place: placeOf(tenIn + 1),
      };
    }
  }
  const read = (word: string): readonly WrittenBall[] =>
    tenIsBall && word === '10' ? [PINS] : ballsOf(word);
  return {
    frames: frames.map((words) =>
      words.length === 1 ? read(words[0] ?? '') : words.flatMap(read),
    ),
    placeOf,
    assumed,
  };
}

/** Puts an export's fouls and splits, which only its marks hold, back on the balls they match. */
export function withFlags(frames: WrittenFrames, marks: readonly string[]): WrittenFrames {
  return frames.map((balls, frame) => {
    const marked = parseMarks(marks[frame] ?? '');
    return balls.map((ball, index) => {
      const flagged = marked[index];
      return typeof flagged === 'object' && flagged.pins === ball ? flagged : ball;
    });
  });
}
