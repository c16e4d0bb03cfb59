import { type Ball, isFoul, isSplit, nextRack, pinsOf } from './rules.js';

/** How the frame's ball at `index` is written: `X`, `/`, `-`, `F` or a digit. */
export function markOf(frame: number, balls: readonly Ball[], index: number): string {
  const ball = balls[index];
  const rack = nextRack(frame, balls, index);
  if (ball === undefined || rack === undefined) return '';
  if (isFoul(ball)) return 'F';
  const pins = pinsOf(ball);
  if (pins === rack.standing) return rack.fresh ? 'X' : '/';
  return pins === 0 ? '-' : String(pins);
}

/** A frame as on a score sheet, with a split's count in brackets: `(8)/`. */
export function frameMarks(frame: number, balls: readonly Ball[]): string {
  let text = '';
  balls.forEach((ball, index) => {
    const mark = markOf(frame, balls, index);
    text += isSplit(ball) ? `(${mark})` : mark;
  });
  return text;
}
