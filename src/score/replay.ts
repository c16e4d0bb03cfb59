import { Player } from './player.js';
import { type Ball, FRAMES, type Frames, nextRack, type Rack } from './rules.js';

/** A name's first word is the first name, and the rest is the last. */
export function playerNamed(name: string): Player {
  const space = name.indexOf(' ');
  return space < 0 ? new Player(name) : new Player(name.slice(0, space), name.slice(space + 1));
}

export function bowlFrame(player: Player, frame: number, balls: readonly Ball[]): void {
  player.storeBallsThrown(balls[0] as Ball, balls[1], frame, balls[2]);
  player.calculateFrameScore(frame);
}

export function replay(name: string, frames: Frames): Player {
  const player = playerNamed(name);
  frames.forEach((balls, index) => bowlFrame(player, index + 1, balls));
  return player;
}

/** The frame that the next ball belongs to; 11 when the game is over. */
export function frameInPlay(frames: Frames): number {
  const latest = frames.at(-1);
  return latest && nextRack(frames.length, latest) ? frames.length : frames.length + 1;
}

/** The frames of a whole game that begins with `begun`, with `aim` throwing the other balls. */
export function playOut(begun: Frames, aim: (rack: Rack) => Ball): Ball[][] {
  return Array.from({ length: FRAMES }, (_, index) => {
    const balls = [...(begun[index] ?? [])];
    for (let rack; (rack = nextRack(index + 1, balls));) balls.push(aim(rack));
    return balls;
  });
}

export function highestPossibleScore(frames: Frames): number {
  return (
    replay(
      '',
      playOut(frames, (rack) => rack.standing),
    ).getTotal() ?? 0
  );
}

/** A running total for each frame begun, with every ball not yet thrown counted as 0. */
export function totalsSoFar(frames: Frames): number[] {
  const player = replay(
    '',
    playOut(frames, () => 0),
  );
  return frames.map((_, index) => player.getScore(index + 1) ?? 0);
}
