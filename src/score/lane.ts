import { ballError, BowlingError, checkBall } from './errors.js';
import { markOf } from './marks.js';
import { firstBox, type Player } from './player.js';
import { bowlFrame, frameInPlay, highestPossibleScore, replay } from './replay.js';
import {
  type Ball,
  boxNumbers,
  FRAMES,
  nextRack,
  type Scoring,
  type ScoringName,
} from './rules.js';
import { scoringOf, TRADITIONAL } from './scorings.js';

const BOWLER = 'The bowler';

/** Scores one player ball by ball, for a live display. Frames count from 1. */
export class BowlingLane {
  private player: Player;

  constructor(scoring: Scoring | ScoringName = TRADITIONAL) {
    this.player = replay(BOWLER, [], scoringOf(scoring));
  }

  /** Records a ball. An impossible one throws; one after the game is over is ignored. */
  dropPins(ball: Ball): void {
    if (this.gameOver()) return;
    const frame = this.currentFramePosition();
    const balls = this.ballsIn(frame);
    // `Player` would take an undefined second ball for a frame half thrown.
    const code = checkBall(nextRack(this.scoring, frame, balls), ball);
    if (code) throw new BowlingError(ballError(this.scoring, code, BOWLER, frame, balls, ball));
    bowlFrame(this.player, frame, [...balls, ball]);
  }

  /** Takes back the last ball. Returns false when there is none. */
  undo(): boolean {
    const frames = this.player.getFrames();
    const taken = frames.at(-1)?.pop();
    this.player = replay(
      BOWLER,
      frames.filter((balls) => balls.length > 0),
      this.scoring,
    );
    return taken !== undefined;
  }

  gameOver(): boolean {
    return this.player.getTotal() !== undefined;
  }

  /** 1 to 10; it stays 10 at the end. */
  currentFramePosition(): number {
    return Math.min(frameInPlay(this.player), FRAMES);
  }

  /** How many pins the next ball faces; 0 when the game is over. */
  pinsStanding(): number {
    const frame = this.currentFramePosition();
    return nextRack(this.scoring, frame, this.ballsIn(frame))?.standing ?? 0;
  }

  /** The frame's two marks, or three where it has fill balls; a box with no ball is `""`. */
  pinsDropped(frame: number): string[] {
    const balls = this.ballsIn(frame);
    return boxNumbers(this.scoring, frame).map((ball) =>
      markOf(this.scoring, frame, balls, ball - 1),
    );
  }

  /** The running total; `""` while the frame is incomplete or waits for a bonus. */
  score(frame: number): string {
    return String(this.player.getScore(frame) ?? '');
  }

  highestPossibleScore(): number {
    return highestPossibleScore(this.player);
  }

  /** The game so far under a name, to draw or to keep. Later balls do not change it. */
  getPlayer(name: string = 'Player'): Player {
    return replay(name, this.player.getFrames(), this.scoring);
  }

  private get scoring(): Scoring {
    return this.player.getScoring();
  }

  private ballsIn(frame: number): Ball[] {
    return this.player.getFrames()[firstBox(frame) / 2] ?? [];
  }
}
