import type { WrittenBall } from '../../../score/errors.js';
import {
  ballNumbers,
  canLeaveSplit,
  FRAME_NUMBERS,
  FRAMES,
  hasFillBalls,
  nextRack,
  PINS,
  pinsOf,
  type Scoring,
  withoutFiller,
} from '../../../score/rules.js';
import { parseBall } from '../../notation/balls.js';
import { cellAt, figureAt } from '../../notation/row.js';
import { byFrame, type ReadBalls } from './by-frame.js';
import type { FitLayout } from './layout.js';

const YES = /^(1(\.0+)?|x|y|yes|true)$/i;

function pinsIn(ball: WrittenBall): number {
  if (typeof ball === 'string') return ball === 'X' ? PINS : NaN;
  return pinsOf(ball);
}

function isOpen({ early }: Scoring, first: number, second: number): boolean {
  return first < early.clearedBy && first + second < PINS;
}

/** A frame from the ball in each box and, where the sheet has them, a split flag for each. */
function readBoxes(
  scoring: Scoring,
  frame: number,
  balls: WrittenBall[],
  splitFlags?: readonly string[],
): WrittenBall[] {
  // A score sheet has the X in a frame's second box.
  if (!hasFillBalls(scoring, frame) && balls[0] === '' && balls[1] === 'X') return ['X'];
  // Empty boxes at the end were not thrown. One before a filled box stays, and is refused.
  while (balls[balls.length - 1] === '') balls.pop();
  // An open tenth may have 0 in its third box.
  if (balls[2] === 0 && isOpen(scoring, pinsIn(balls[0] ?? ''), pinsIn(balls[1] ?? ''))) {
    balls.pop();
  }
  splitFlags?.forEach((flag, index) => {
    const ball = balls[index];
    const rack =
      YES.test(flag) &&
      nextRack(
        scoring,
        frame,
        balls.map((before) => pinsIn(before) || 0),
        index,
      );
    if (typeof ball === 'number' && rack && canLeaveSplit(rack, ball)) {
      balls[index] = { pins: ball, split: true };
    }
  });
  return balls[1] === 0 ? withoutFiller(scoring, frame, balls) : balls;
}

/** Reads a row whose frames have a column for each box. */
export function boxesReader(
  frames: readonly (readonly number[])[],
  splits: readonly (readonly (number | undefined)[])[] = [],
): ReadBalls {
  return (row, begun, placeOf, _name, scoring) => ({
    placeOf,
    frames: frames.slice(0, begun).map((columns, index) =>
      readBoxes(
        scoring,
        index + 1,
        columns.map((column) => parseBall(figureAt(row, column))),
        splits[index]?.map((column) => cellAt(row, column)),
      ),
    ),
  });
}

/** "f1b1, f1b2, ... f10b3". */
export const ballsLayout: FitLayout = (header) => {
  const boxesOf = (role: 'ball' | 'split'): (number | undefined)[][] =>
    FRAME_NUMBERS.map((frame) => ballNumbers(frame).map((ball) => header.find(role, frame, ball)));
  const boxes = boxesOf('ball');
  if (header.all('ball').length < FRAMES || boxes[0]?.includes(undefined)) return undefined;
  const splits = header.find('split', 1, 1) === undefined ? [] : boxesOf('split');
  const frames = boxes.map((columns) => columns.filter((column) => column !== undefined));
  const missing = boxes.flatMap((columns, frame) =>
    columns.flatMap((column, ball) =>
      column === undefined ? `frame ${frame + 1} ball ${ball + 1}` : [],
    ),
  );
  return {
    description: 'a game, ball by ball',
    scored: ['ball'],
    ...byFrame(header, frames, missing, boxesReader(frames, splits)),
  };
};
