import { ballError, BowlingError, checkBall, shortFrameError } from './errors.js';
import { frameMarks } from './marks.js';
import {
  type Ball,
  canFall,
  firstRack,
  FRAME_NUMBERS,
  FRAMES,
  isFoul,
  isSplit,
  NO_BALL,
  pinsOf,
  type Rack,
  type Scoring,
  type ScoringName,
} from './rules.js';
import { scoringOf, TRADITIONAL } from './scorings.js';

const BOXES = 2 * FRAMES + 1;
const NO_BALLS = Array.from({ length: BOXES }, () => NO_BALL);
const NO_SCORES = FRAME_NUMBERS.map(() => 0);

/** @internal */
export function firstBox(frame: number): number {
  if (!Number.isInteger(frame) || frame < 1 || frame > FRAMES) {
    throw new BowlingError({
      code: 'bad-frame',
      message: `there is no frame ${frame}`,
      hint: `Frames count from 1 to ${FRAMES}.`,
    });
  }
  return 2 * (frame - 1);
}

/** A foul or a split is copied, so that its caller cannot change it after the check. */
function flagged(ball: Ball): Ball | undefined {
  if (isFoul(ball)) return Object.freeze({ pins: 0, foul: true });
  return isSplit(ball) ? Object.freeze({ pins: pinsOf(ball), split: true }) : undefined;
}

/** One person's name and ten frames. Frames count from 1. No call can make the game illegal. */
export class Player {
  /** The pins in each box: two for each of frames 1-9, and three for the tenth. */
  private readonly ballsThrown: number[] = NO_BALLS.slice();
  /** The fouls and splits, by box. Most games have none. */
  private flags: (Ball | undefined)[] | undefined;
  /** Running totals; the first `framesScored` are settled. */
  private readonly frameScores: number[] = NO_SCORES.slice();
  private readonly scoring: Scoring;
  private framesStarted: number = 0;
  private framesDone: number = 0;
  private framesScored: number = 0;

  constructor(
    private readonly firstName: string,
    private readonly lastName: string = '',
    scoring: Scoring | ScoringName = TRADITIONAL,
  ) {
    this.scoring = scoring === TRADITIONAL ? scoring : scoringOf(scoring);
  }

  getScoring(): Scoring {
    return this.scoring;
  }

  getFirstName(): string {
    return this.firstName;
  }

  getLastName(): string {
    return this.lastName;
  }

  getName(): string {
    return this.lastName === '' ? this.firstName : `${this.firstName} ${this.lastName}`;
  }

  /**
   * Records a frame, or corrects one recorded before. After a strike in frames 1-9, `ball2` is 0
   * or undefined. Only the latest frame may be half thrown.
   */
  storeBallsThrown(ball1: Ball, ball2: Ball | undefined, frame: number, ball3?: Ball): void {
    const box = firstBox(frame);
    if (frame > this.framesDone + 1) throw this.notThrown(this.framesDone + 1);
    let rack = this.rackAfter(firstRack(this.scoring, frame), frame, ball1);
    // The 0 of "10 0" is notation, not a ball.
    const second = !rack && ball2 === 0 && ball3 === undefined ? undefined : ball2;
    if (second !== undefined || ball3 !== undefined) {
      rack = this.rackAfter(rack, frame, second as Ball, ball1);
    }
    if (ball3 !== undefined) rack = this.rackAfter(rack, frame, ball3, ball1, second);
    const done = !rack;
    if (frame >= this.framesStarted) {
      this.framesStarted = frame;
      this.framesDone = done ? frame : frame - 1;
    } else if (!done) {
      throw new BowlingError(shortFrameError(this.getName(), frame, 1));
    }

    const isCorrection = this.ballsThrown[box] !== NO_BALL;
    if (isCorrection) this.framesScored = 0;
    this.put(box, ball1);
    this.put(box + 1, second);
    if (frame === FRAMES) this.put(box + 2, ball3);
  }

  /**
   * Settles every total that the stored balls decide, earlier frames that waited for a bonus
   * included. Returns this frame's running total, or undefined while it is pending.
   */
  calculateFrameScore(frame: number): number | undefined {
    if (this.ballsThrown[firstBox(frame)] === NO_BALL) throw this.notThrown(frame);
    this.settle();
    return frame <= this.framesScored ? this.frameScores[frame - 1] : undefined;
  }

  getBall1(frame: number): number | undefined {
    return this.pinsIn(firstBox(frame));
  }

  /** 0 after a strike in frames 1-9. */
  getBall2(frame: number): number | undefined {
    return this.pinsIn(firstBox(frame) + 1) ?? (frame <= this.framesDone ? 0 : undefined);
  }

  getBall3(): number | undefined {
    return this.pinsIn(BOXES - 1);
  }

  /** The running total, or undefined while it is pending. */
  getScore(frame: number): number | undefined {
    const index = firstBox(frame) / 2;
    if (index >= this.framesScored) this.settle();
    return index < this.framesScored ? this.frameScores[index] : undefined;
  }

  /** The final score, or undefined while the game is unfinished. */
  getTotal(): number | undefined {
    return this.getScore(FRAMES);
  }

  /** The balls really thrown in each frame begun. */
  getFrames(): Ball[][] {
    const frames: Ball[][] = [];
    for (let frame = 1; frame <= this.framesStarted; frame++) {
      const box = firstBox(frame);
      const first = this.ballIn(box) as Ball;
      const second = this.ballIn(box + 1);
      const third = frame === FRAMES ? this.ballIn(box + 2) : undefined;
      if (second === undefined) frames.push([first]);
      else frames.push(third === undefined ? [first, second] : [first, second, third]);
    }
    return frames;
  }

  /** Each frame begun, as on a score sheet: `["X", "(8)/", "9-"]`. */
  getMarks(): string[] {
    return this.getFrames().map((balls, index) => frameMarks(this.scoring, index + 1, balls));
  }

  private settle(): void {
    let total = this.framesScored === 0 ? 0 : (this.frameScores[this.framesScored - 1] ?? 0);
    while (this.framesScored < this.framesDone) {
      const score = this.scoring.frameScore(this.ballsThrown, 2 * this.framesScored);
      if (score === undefined) break;
      total += score;
      this.frameScores[this.framesScored++] = total;
    }
  }

  /** Throws unless the ball can be thrown at the rack, which `first` and `second` left. */
  private rackAfter(
    rack: Rack | undefined,
    frame: number,
    ball: Ball,
    first?: Ball,
    second?: Ball,
  ): Rack | undefined {
    // Nearly every ball is a plain, legal count.
    if (typeof ball === 'number' && rack !== undefined && canFall(rack, ball)) {
      return rack.after[ball];
    }
    const code = typeof ball === 'string' ? 'bad-ball' : checkBall(rack, ball);
    if (!code) return rack?.after[pinsOf(ball)];
    const before = [first, second].filter((earlier) => earlier !== undefined);
    throw new BowlingError(ballError(this.scoring, code, this.getName(), frame, before, ball));
  }

  private put(box: number, ball: Ball | undefined): void {
    this.ballsThrown[box] = typeof ball === 'object' ? ball.pins : (ball ?? NO_BALL);
    if (typeof ball === 'object' || this.flags !== undefined) {
      (this.flags ??= [])[box] = flagged(ball ?? 0);
    }
  }

  private pinsIn(box: number): number | undefined {
    const pins = this.ballsThrown[box];
    return pins === NO_BALL ? undefined : pins;
  }

  private ballIn(box: number): Ball | undefined {
    return this.flags?.[box] ?? this.pinsIn(box);
  }

  private notThrown(frame: number): BowlingError {
    return new BowlingError({
      code: 'frame-skipped',
      message: `${this.getName()} has not finished frame ${frame}`,
      hint: 'Store each frame whole before the next, and before calculating its score.',
    });
  }
}
