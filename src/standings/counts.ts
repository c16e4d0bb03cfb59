import {
  type Ball,
  FRAMES,
  isFoul,
  isSplit,
  nextRack,
  PINS,
  pinsOf,
  type Scoring,
} from '../score/rules.js';

/** What the balls of finished games add up to. */
export class BallCounts {
  games: number = 0;
  freshRacks: number = 0;
  firstBallPins: number = 0;
  strikes: number = 0;
  spareChances: number = 0;
  spares: number = 0;
  singlePinChances: number = 0;
  singlePinSpares: number = 0;
  splits: number = 0;
  splitChances: number = 0;
  splitsConverted: number = 0;
  openFrames: number = 0;
  cleanGames: number = 0;
  fouls: number = 0;

  addGame(scoring: Scoring, frames: readonly (readonly Ball[])[]): void {
    const closed = frames.filter((balls, index) => this.addFrame(scoring, index + 1, balls)).length;
    this.games++;
    this.openFrames += FRAMES - closed;
    if (closed === FRAMES) this.cleanGames++;
  }

  /** Counts rack by rack, and only real strikes. Returns whether the frame was scored as a strike or spare. */
  private addFrame(scoring: Scoring, frame: number, balls: readonly Ball[]): boolean {
    let isClosed = false;
    for (const [index, ball] of balls.entries()) {
      const rack = nextRack(scoring, frame, balls, index);
      const cleared = Number(pinsOf(ball) === rack?.standing);
      isClosed ||= pinsOf(ball) >= (rack?.clearedBy ?? PINS);
      if (isFoul(ball)) this.fouls++;
      if (isSplit(ball)) this.splits++;
      if (rack?.fresh) {
        this.freshRacks++;
        this.firstBallPins += pinsOf(ball);
        this.strikes += cleared;
        continue;
      }
      const first = balls[index - 1] ?? 0;
      this.spareChances++;
      this.spares += cleared;
      if (pinsOf(first) === PINS - 1) {
        this.singlePinChances++;
        this.singlePinSpares += cleared;
      }
      if (isSplit(first)) {
        this.splitChances++;
        this.splitsConverted += cleared;
      }
    }
    return isClosed;
  }
}
