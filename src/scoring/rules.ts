export const FRAMES = 10;
export const PINS = 10;
export const PERFECT_GAME = 300;

/** One delivery: a pin count, or a pin count flagged as a foul or as leaving a split. */
export type Ball =
  number | { readonly pins: number; readonly foul?: boolean; readonly split?: boolean };

/** What a ball faces. Ten pins can stand in a rack that is not fresh: after a miss or a foul. */
export interface Rack {
  readonly standing: number;
  readonly fresh: boolean;
}

const FRESH_RACK: Rack = { standing: PINS, fresh: true };
const USED_RACKS: readonly Rack[] = Array.from({ length: PINS + 1 }, (_, standing) => ({
  standing,
  fresh: false,
}));

export function pinsOf(ball: Ball): number {
  return typeof ball === 'number' ? ball : ball.pins;
}

export function isFoul(ball: Ball): boolean {
  return typeof ball !== 'number' && ball.foul === true;
}

export function isSplit(ball: Ball): boolean {
  return typeof ball !== 'number' && ball.split === true;
}

/**
 * The rack that faces the bowler after the frame's first `thrown` balls, or undefined when the
 * frame is over. Clearing the pins ends frames 1-9, and earns the tenth its third ball.
 */
export function nextRack(
  frame: number,
  balls: readonly Ball[],
  thrown: number = balls.length,
): Rack | undefined {
  let rack: Rack | undefined = FRESH_RACK;
  let allowed = 2;
  for (let index = 0; rack !== undefined && index < thrown; index++) {
    const left: number = rack.standing - pinsOf(balls[index] ?? 0);
    if (left === 0) allowed = frame === FRAMES ? 3 : 1;
    if (index + 1 >= allowed) return undefined;
    rack = left === 0 ? FRESH_RACK : USED_RACKS[left];
  }
  return rack;
}

/** A split takes a rack's first ball, the head pin down and two or more pins left. */
export function canLeaveSplit(rack: Rack, pins: number): boolean {
  return rack.fresh && pins >= 1 && pins <= PINS - 2;
}

/**
 * The score of the frame whose first ball is in `boxes[first]`, or undefined while it waits.
 * An open frame counts two balls; a strike or spare counts three, wherever they were thrown.
 */
export function frameScore(
  boxes: readonly (Ball | undefined)[],
  first: number,
): number | undefined {
  // The furthest ball that can count follows two strikes, each with an empty box.
  const end = Math.min(first + 5, boxes.length);
  let pins = 0;
  let counted = 0;
  for (let box = first; box < end; box++) {
    const ball = boxes[box];
    if (ball === undefined) continue;
    pins += pinsOf(ball);
    counted++;
    if (counted === 3 || (counted === 2 && pins < PINS)) return pins;
  }
  return undefined;
}

export const FRAME_NUMBERS: readonly number[] = Array.from({ length: FRAMES }, (_, i) => i + 1);

/** How many ball boxes a score sheet gives the frame. */
export function boxesIn(frame: number): number {
  return frame === FRAMES ? 3 : 2;
}
