export const FRAMES = 10;
export const PINS = 10;
export const PERFECT_GAME = 300;

/** One delivery: a pin count, or a pin count flagged as a foul or as leaving a split. */
export type Ball =
  number | { readonly pins: number; readonly foul?: boolean; readonly split?: boolean };

/** The balls really thrown in each frame. */
export type Frames = readonly (readonly Ball[])[];

/** What a ball faces. Ten pins can stand in a rack that is not fresh: after a miss or a foul. */
export interface Rack {
  readonly standing: number;
  readonly fresh: boolean;
  /** For each pin count, what the frame's next ball faces: nothing when the frame is over. */
  readonly after: readonly (Rack | undefined)[];
}

/**
 * Every way that a frame can go on from a rack. A frame has two balls, unless the pins are
 * cleared: then it has `ballsIfCleared`, and any that are left start on a fresh rack.
 */
function rackTree(
  ballsIfCleared: number,
  ball = 1,
  balls = 2,
  standing = PINS,
  fresh = true,
): Rack {
  const after = Array.from({ length: standing + 1 }, (_, pins) => {
    const isCleared = pins === standing;
    const allowed = isCleared ? ballsIfCleared : balls;
    if (ball >= allowed) return undefined;
    return rackTree(
      ballsIfCleared,
      ball + 1,
      allowed,
      isCleared ? PINS : standing - pins,
      isCleared,
    );
  });
  return { standing, fresh, after };
}

const EARLY_FRAME = rackTree(1);
const TENTH_FRAME = rackTree(3);

export function pinsOf(ball: Ball): number {
  return typeof ball === 'number' ? ball : ball.pins;
}

export function isFoul(ball: Ball): boolean {
  return typeof ball !== 'number' && ball.foul === true;
}

export function isSplit(ball: Ball): boolean {
  return typeof ball !== 'number' && ball.split === true;
}

export function firstRack(frame: number): Rack {
  return frame === FRAMES ? TENTH_FRAME : EARLY_FRAME;
}

/** The rack after the frame's first `thrown` balls, or undefined when the frame is over. */
export function nextRack(
  frame: number,
  balls: readonly Ball[],
  thrown: number = balls.length,
): Rack | undefined {
  let rack: Rack | undefined = firstRack(frame);
  for (let index = 0; index < thrown; index++) rack = rack?.after[pinsOf(balls[index] ?? 0)];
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

/** The ball boxes that a score sheet gives the frame. */
export function ballNumbers(frame: number): number[] {
  return frame === FRAMES ? [1, 2, 3] : [1, 2];
}

/** Drops the 0 of a strike written `10 0`, where the layout shows that it is in the same frame. */
export function withoutFiller<Written>(frame: number, balls: readonly Written[]): Written[] {
  const isStrike = balls[0] === PINS || balls[0] === 'X';
  const hasFiller = frame < FRAMES && isStrike && balls.length === 2 && balls[1] === 0;
  return balls.slice(0, hasFiller ? 1 : undefined);
}

/** The pins that make a frame's score. A bonus ball not yet thrown is undefined. */
export function countedBalls(
  frames: Frames,
  frame: number,
): { own: number[]; bonus: (number | undefined)[] } {
  const own = (frames[frame - 1] ?? []).map(pinsOf);
  const later = [...(frames[frame] ?? []), ...(frames[frame + 1] ?? [])].map(pinsOf);
  const earnsBonus = frame < FRAMES && (own[0] ?? 0) + (own[1] ?? 0) === PINS;
  return { own, bonus: earnsBonus ? [later[0], later[1]].slice(0, 3 - own.length) : [] };
}
