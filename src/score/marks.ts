import {
  type Ball,
  firstRack,
  isFoul,
  isSplit,
  nextRack,
  pinsOf,
  type Rack,
  type Scoring,
} from './rules.js';

function markAt(rack: Rack, ball: Ball): string {
  if (isFoul(ball)) return 'F';
  const pins = pinsOf(ball);
  if (pins === rack.standing) return rack.fresh ? 'X' : '/';
  return pins === 0 ? '-' : String(pins);
}

/** How the frame's ball at `index` is written: `X`, `/`, `-`, `F` or a digit. A no-tap strike keeps its digit. */
export function markOf(
  scoring: Scoring,
  frame: number,
  balls: readonly Ball[],
  index: number,
): string {
  const ball = balls[index];
  const rack = nextRack(scoring, frame, balls, index);
  return ball === undefined || rack === undefined ? '' : markAt(rack, ball);
}

/** A frame as on a score sheet, with a split's count in brackets: `(8)/`. */
export function frameMarks(scoring: Scoring, frame: number, balls: readonly Ball[]): string {
  let text = '';
  let rack: Rack | undefined = firstRack(scoring, frame);
  for (const ball of balls) {
    if (!rack) break;
    text += isSplit(ball) ? `(${markAt(rack, ball)})` : markAt(rack, ball);
    rack = rack.after[pinsOf(ball)];
  }
  return text;
}
