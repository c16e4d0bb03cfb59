import { type Ball, isFoul, isSplit, nextRack, pinsOf, type Scoring } from './rules.js';

/** How the frame's ball at `index` is written: `X`, `/`, `-`, `F` or a digit. A no-tap strike keeps its digit. */
export function markOf(
  scoring: Scoring,
  frame: number,
  balls: readonly Ball[],
  index: number,
): string {
  const ball = balls[index];
  const rack = nextRack(scoring, frame, balls, index);
  if (ball === undefined || rack === undefined) return '';
  if (isFoul(ball)) return 'F';
  const pins = pinsOf(ball);
  if (pins === rack.standing) return rack.fresh ? 'X' : '/';
  return pins === 0 ? '-' : String(pins);
}

/** A frame as on a score sheet, with a split's count in brackets: `(8)/`. */
export function frameMarks(scoring: Scoring, frame: number, balls: readonly Ball[]): string {
  let text = '';
  balls.forEach((ball, index) => {
    const mark = markOf(scoring, frame, balls, index);
    text += isSplit(ball) ? `(${mark})` : mark;
  });
  return text;
}
