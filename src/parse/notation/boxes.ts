import type { Place } from '../../common/diagnostic.js';
import type { WrittenBall } from '../../score/errors.js';
import {
  canLeaveSplit,
  hasFillBalls,
  nextRack,
  PINS,
  pinsOf,
  type Scoring,
  withoutFiller,
} from '../../score/rules.js';
import { parseBall } from './balls.js';
import type { WrittenBalls } from './frames.js';
import { cellAt, figureAt, type Row } from './row.js';

/** The columns of each frame. */
export type FrameColumns = readonly (readonly number[])[];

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

/** Up to the last frame that has something in it. */
export function framesBegun(row: Row, frames: FrameColumns): FrameColumns {
  const isBegun = (columns: readonly number[]): boolean =>
    columns.some((column) => figureAt(row, column) !== '');
  return frames.slice(0, 1 + frames.findLastIndex(isBegun));
}

/** Frame 0 is the row's start. */
export function placeOfFrame(row: Row, frames: FrameColumns, frame: number): Place {
  const columns = frames[frame - 1] ?? [0];
  return row.placeOf(Math.min(...columns), Math.max(...columns));
}

/** For a row whose frames have a column for each box, and perhaps one for each box's split flag. */
export function ballsInBoxes(
  scoring: Scoring,
  row: Row,
  frames: FrameColumns,
  splits: FrameColumns = [],
): WrittenBalls {
  return {
    placeOf: (frame) => placeOfFrame(row, frames, frame),
    frames: framesBegun(row, frames).map((columns, index) =>
      readBoxes(
        scoring,
        index + 1,
        columns.map((column) => parseBall(figureAt(row, column))),
        splits[index]?.map((column) => cellAt(row, column)),
      ),
    ),
  };
}
