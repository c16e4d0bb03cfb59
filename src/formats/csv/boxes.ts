import type { WrittenBall } from '../../scoring/faults.js';
import { canLeaveSplit, FRAMES, nextRack, PINS, withoutFiller } from '../../scoring/rules.js';
import { parseBall } from '../written-ball.js';

const YES = /^(1(\.0+)?|x|y|yes|true)$/i;

/** A frame from a cell for each ball and, where the sheet has them, a split flag for each. */
export function readBoxes(
  frame: number,
  boxes: readonly string[],
  splitFlags: readonly string[] = [],
): WrittenBall[] {
  const balls = boxes.map(parseBall);
  // A score sheet has the X in a frame's second box.
  if (frame < FRAMES && balls[0] === '' && balls[1] === 'X') return ['X'];
  // Empty boxes at the end were not thrown. One before a filled box stays, and is refused.
  while (balls.at(-1) === '') balls.pop();

  const pins = balls.map((ball) =>
    ball === 'X' ? PINS : typeof ball === 'string' ? undefined : ball,
  );
  const counts = pins.every((ball) => ball !== undefined) ? pins : undefined;
  // An open tenth may have 0 in its third box.
  if (counts?.[2] === 0 && !nextRack(frame, counts, 2)) balls.pop();
  splitFlags.forEach((flag, index) => {
    const [ball, rack] = [
      balls[index],
      nextRack(
        frame,
        pins.map((count) => count ?? 0),
        index,
      ),
    ];
    if (YES.test(flag) && typeof ball === 'number' && rack && canLeaveSplit(rack, ball)) {
      balls[index] = { pins: ball, split: true };
    }
  });
  return withoutFiller(frame, balls);
}
