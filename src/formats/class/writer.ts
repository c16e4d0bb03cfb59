import type { Player } from '../../scoring/player.js';
import { FRAME_NUMBERS, FRAMES } from '../../scoring/rules.js';

/** A finished game in the exact class format. */
export function writeClassGame(players: readonly Player[]): string {
  const frameLine = (frame: number): string => {
    const balls = players.flatMap((player) => [
      player.getBall1(frame),
      player.getBall2(frame),
      frame === FRAMES ? player.getBall3() : undefined,
    ]);
    return [frame, ...balls.filter((pins) => pins !== undefined)].join(' ');
  };
  const lines = [
    players.length,
    ...players.map((player) => player.getName()),
    ...FRAME_NUMBERS.map(frameLine),
  ];
  return `${lines.join('\n')}\n`;
}
