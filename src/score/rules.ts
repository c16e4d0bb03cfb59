export const FRAMES = 10;
export const PINS = 10;
export const PERFECT_GAME = 300;
/** In a box where no ball was thrown. A list of only numbers is much quicker than one with gaps. */
export const NO_BALL = -1;

/** One delivery: a pin count, or a pin count flagged as a foul or as leaving a split. */
export type Ball =
  number | { readonly pins: number; readonly foul?: boolean; readonly split?: boolean };

/** The balls really thrown in each frame. */
export type Frames = readonly (readonly Ball[])[];

/** What a ball faces. Ten pins can stand in a rack that is not fresh: after a miss or a foul. */
export interface Rack {
  readonly standing: number;
  readonly fresh: boolean;
  /** The fewest pins that make a strike or a spare of it. Only no-tap asks for less than all. */
  readonly clearedBy: number;
  /** For each pin count, what the frame's next ball faces: nothing when the frame is over. */
  readonly after: readonly (Rack | undefined)[];
}

export type ScoringName = 'traditional' | 'no-tap' | 'no-tap-8' | 'no-tap-7' | 'current-frame';

/** The figures that add up to a frame's score. A bonus ball not yet thrown is undefined. */
export interface FrameSum {
  readonly own: number[];
  readonly bonus: (number | undefined)[];
  /** For a bonus that is no later ball. */
  readonly reason?: string;
}

/** A way to score ten-pin: the racks that a frame's balls face, and what the frame is worth. */
export interface Scoring {
  readonly name: ScoringName;
  /** @internal What a card or a page says of it. Traditional scoring goes without saying. */
  readonly notice: string | undefined;
  /** @internal The first rack of frames 1-9. */
  readonly early: Rack;
  /** @internal */
  readonly tenth: Rack;
  /** @internal The score of the frame whose first ball is in `boxes[first]`, or undefined while it waits. */
  frameScore(boxes: readonly number[], first: number): number | undefined;
  /** @internal */
  frameSum(frames: Frames, frame: number): FrameSum;
}

/**
 * Every way that a frame can go on from a rack. A frame has two balls, unless the pins are
 * cleared: then it has `ballsIfCleared`, and any that are left start on a fresh rack.
 */
export function rackTree(ballsIfCleared: number, strike: number = PINS): Rack {
  const rack = (ball: number, balls: number, standing: number, fresh: boolean): Rack => {
    const clearedBy = fresh ? strike : standing;
    const after = Array.from({ length: standing + 1 }, (_, pins) => {
      const isCleared = pins >= clearedBy;
      const allowed = isCleared ? ballsIfCleared : balls;
      return ball < allowed
        ? rack(ball + 1, allowed, isCleared ? PINS : standing - pins, isCleared)
        : undefined;
    });
    return { standing, fresh, clearedBy, after };
  };
  return rack(1, 2, PINS, true);
}

export function pinsOf(ball: Ball): number {
  return typeof ball === 'number' ? ball : ball.pins;
}

export function isFoul(ball: Ball): boolean {
  return typeof ball !== 'number' && ball.foul === true;
}

export function isSplit(ball: Ball): boolean {
  return typeof ball !== 'number' && ball.split === true;
}

export function firstRack(scoring: Scoring, frame: number): Rack {
  return frame === FRAMES ? scoring.tenth : scoring.early;
}

/** The rack after the frame's first `thrown` balls, or undefined when the frame is over. */
export function nextRack(
  scoring: Scoring,
  frame: number,
  balls: readonly Ball[],
  thrown: number = balls.length,
): Rack | undefined {
  let rack: Rack | undefined = firstRack(scoring, frame);
  for (let index = 0; index < thrown; index++) rack = rack?.after[pinsOf(balls[index] ?? 0)];
  return rack;
}

/** Whether it is a whole number of the pins that are standing. */
export function canFall(rack: Rack, pins: number): boolean {
  return pins in rack.after;
}

/** Whether a strike or spare earns more balls in the frame itself. */
export function hasFillBalls(scoring: Scoring, frame: number): boolean {
  return firstRack(scoring, frame).after[PINS] !== undefined;
}

/** Whether the frame's ball at `index` is a strike though pins were left standing. */
export function isNoTapStrike(
  scoring: Scoring,
  frame: number,
  balls: readonly Ball[],
  index: number,
): boolean {
  const pins = pinsOf(balls[index] ?? 0);
  return (
    pins >= scoring.early.clearedBy &&
    pins < PINS &&
    nextRack(scoring, frame, balls, index)?.fresh === true
  );
}

/** A split takes a rack's first ball, the head pin down and two or more pins left. */
export function canLeaveSplit(rack: Rack, pins: number): boolean {
  return rack.fresh && pins >= 1 && pins <= PINS - 2;
}

export const FRAME_NUMBERS: readonly number[] = Array.from({ length: FRAMES }, (_, i) => i + 1);

/** The ball boxes that a score sheet gives the frame. */
export function ballNumbers(frame: number): number[] {
  return frame === FRAMES ? [1, 2, 3] : [1, 2];
}

/** Those of `ballNumbers` that the scoring can fill. */
export function boxNumbers(scoring: Scoring, frame: number): number[] {
  return hasFillBalls(scoring, frame) ? [1, 2, 3] : [1, 2];
}

/** Whether what was written is a count of pins that makes a strike on a fresh rack. */
export function isStrikeInPins(scoring: Scoring, written: unknown): boolean {
  return typeof written === 'number' && written >= scoring.early.clearedBy && written <= PINS;
}

/** Drops the 0 of a strike written `10 0`, where the layout shows that it is in the same frame. */
export function withoutFiller<Written>(
  scoring: Scoring,
  frame: number,
  balls: readonly Written[],
): Written[] {
  const isStrike = balls[0] === 'X' || isStrikeInPins(scoring, balls[0]);
  const hasFiller =
    isStrike && !hasFillBalls(scoring, frame) && balls.length === 2 && balls[1] === 0;
  return balls.slice(0, hasFiller ? 1 : undefined);
}
