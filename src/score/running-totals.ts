import { addBall, ballError, BowlingError, shortFrameError, type WrittenBall } from './errors.js';
import { replay, totalsSoFar } from './replay.js';
import { type Ball, nextRack, withoutFiller } from './rules.js';
import { TRADITIONAL } from './scorings.js';

const BOWLER = 'The bowler';

function ballsOf(written: readonly WrittenBall[], frame: number, isLatest: boolean): Ball[] {
  const balls: Ball[] = [];
  for (const ball of withoutFiller(TRADITIONAL, frame, written)) {
    const code = addBall(TRADITIONAL, frame, balls, ball);
    if (code) throw new BowlingError(ballError(TRADITIONAL, code, BOWLER, frame, balls, ball));
  }
  if (nextRack(TRADITIONAL, frame, balls) && (!isLatest || balls.length === 0)) {
    throw new BowlingError(shortFrameError(BOWLER, frame, balls.length));
  }
  return balls;
}

/** A running total for each frame, as `bowl-totals` prints them: an unthrown bonus ball counts 0. */
export function runningTotals(frames: readonly (readonly (Ball | 'X' | '/')[])[]): number[] {
  const balls = frames.map((written, index) =>
    ballsOf(written, index + 1, index === frames.length - 1),
  );
  return totalsSoFar(replay(BOWLER, balls).getFrames());
}
