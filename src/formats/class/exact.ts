import { BowlingError } from '../../scoring/faults.js';
import type { Player } from '../../scoring/player.js';
import { playerNamed } from '../../scoring/replay.js';
import { type Ball, FRAMES, nextRack } from '../../scoring/rules.js';
import type { ClassLine } from './line.js';

/** False when the line has the wrong number or the wrong count. `Player` refuses all else. */
function bowlLine(players: readonly Player[], frame: number, line: ClassLine): boolean {
  const words = line.balls as readonly Ball[];
  if (words[0] !== frame || (frame < FRAMES && words.length !== 1 + 2 * players.length)) {
    return false;
  }
  let next = 1;
  for (const player of players) {
    const ball1 = words[next++] as Ball;
    const ball2 = words[next++] as Ball;
    const ball3 = frame === FRAMES && nextRack(frame, [ball1, ball2]) ? words[next++] : undefined;
    player.storeBallsThrown(ball1, ball2, frame, ball3);
    player.calculateFrameScore(frame);
  }
  return next === words.length;
}

/** Scores a whole game of numbers in the exact format, as nearly all are. Undefined for any other. */
export function readExact(
  names: readonly string[],
  lines: readonly ClassLine[],
): Player[] | undefined {
  if (lines.length !== FRAMES) return undefined;
  const players = names.map(playerNamed);
  try {
    return lines.every((line, index) => bowlLine(players, index + 1, line)) ? players : undefined;
  } catch (error) {
    if (error instanceof BowlingError) return undefined;
    throw error;
  }
}
