import { Player } from './player.js';
import { type Ball, FRAMES, type Frames, nextRack, type Rack, type Scoring } from './rules.js';
import { TRADITIONAL } from './scorings.js';

/** A name's first word is the first name, and the rest is the last. */
export function playerNamed(name: string, scoring: Scoring): Player {
  const space = name.indexOf(' ');
  return space < 0
    ? new Player(name, '', scoring)
    : new Player(name.slice(0, space), name.slice(space + 1), scoring);
}

export function bowlFrame(player: Player, frame: number, balls: readonly Ball[]): void {
  player.storeBallsThrown(balls[0] as Ball, balls[1], frame, balls[2]);
  player.calculateFrameScore(frame);
}

export function replay(name: string, frames: Frames, scoring: Scoring = TRADITIONAL): Player {
  const player = playerNamed(name, scoring);
  frames.forEach((balls, index) => bowlFrame(player, index + 1, balls));
  return player;
}

/** The frame that the next ball belongs to; 11 when the game is over. */
export function frameInPlay(player: Player): number {
  const frames = player.getFrames();
  const latest = frames.at(-1);
  return frames.length + (latest && nextRack(player.getScoring(), frames.length, latest) ? 0 : 1);
}

/** The frames of a whole game that begins with `begun`, with `aim` throwing the other balls. */
export function playOut(
  begun: Frames,
  aim: (rack: Rack) => Ball,
  scoring: Scoring = TRADITIONAL,
): Ball[][] {
  return Array.from({ length: FRAMES }, (_, index) => {
    const balls = [...(begun[index] ?? [])];
    for (let rack; (rack = nextRack(scoring, index + 1, balls));) balls.push(aim(rack));
    return balls;
  });
}

export function highestPossibleScore(player: Player): number {
  const scoring = player.getScoring();
  const frames = playOut(player.getFrames(), (rack) => rack.standing, scoring);
  return replay('', frames, scoring).getTotal() ?? 0;
}

/** A running total for each frame begun, with every ball not yet thrown counted as 0. */
export function totalsSoFar(frames: Frames, scoring: Scoring = TRADITIONAL): number[] {
  const player = replay(
    '',
    playOut(frames, () => 0, scoring),
    scoring,
  );
  return frames.map((_, index) => player.getScore(index + 1) ?? 0);
}
