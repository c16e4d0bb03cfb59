import { printable } from '../common/terminal-text.js';
import { type Game, scoringIn } from '../score/game.js';
import type { Player } from '../score/player.js';
import { FRAME_NUMBERS, FRAMES } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';
import { scoringTitle } from './marks.js';

/** A frame's numbers, with a strike written `10 0`. */
export function classBalls(player: Player, frame: number): number[] {
  const third = frame === FRAMES ? player.getBall3() : undefined;
  return [player.getBall1(frame), player.getBall2(frame), third].filter(
    (pins) => pins !== undefined,
  );
}

/** A game in the exact class format. All its players have bowled the same whole frames. */
export function writeClassGame(players: readonly Player[]): string {
  const frames = FRAME_NUMBERS.slice(0, players[0]?.getFrames().length);
  const lines = [
    players.length,
    ...players.map((player) => printable(player.getName())),
    ...frames.map((frame) =>
      [frame, ...players.flatMap((player) => classBalls(player, frame))].join(' '),
    ),
  ];
  return `${lines.join('\n')}\n`;
}

/** Writes one game after another, with a comment wherever the scoring changes. */
export function classWriter(): (game: Game) => string {
  let above = TRADITIONAL;
  return (game) => {
    const scoring = scoringIn(game);
    const comment = scoring === above ? '' : `# ${scoringTitle(scoring)}`;
    above = scoring;
    return comment + writeClassGame(game.players as Player[]);
  };
}
