import { type Entry, type Game, TotalOnly, winnersOf } from '../scoring/game.js';
import { markOf } from '../scoring/marks.js';
import type { Player } from '../scoring/player.js';
import { replay } from '../scoring/replay.js';
import { type Ball, ballNumbers, FRAMES, isSplit } from '../scoring/rules.js';
import { listOf } from '../text/words.js';

/** One ball box of a card. */
export interface Box {
  readonly mark: string;
  readonly isSplit: boolean;
}

/** A frame's boxes from left to right. A strike in frames 1-9 goes in the second. */
export function boxesOf(frame: number, balls: readonly Ball[] = []): Box[] {
  const boxes = ballNumbers(frame).map((ball) => ({
    mark: markOf(frame, balls, ball - 1),
    isSplit: isSplit(balls[ball - 1] ?? 0),
  }));
  return frame < FRAMES && boxes[0]?.mark === 'X' ? boxes.reverse() : boxes;
}

export function headingOf({ source, number, date }: Game): string {
  return `${source}, game ${number}${date === undefined || source.includes(date) ? '' : `, ${date}`}`;
}

/** "Winner: Ann Lee (212)", a tie, or undefined while nobody has won. */
export function resultOf(winners: readonly Entry[]): string | undefined {
  if (winners.length === 0) return undefined;
  const names = listOf(winners.map((entry) => entry.getName()));
  return `${winners.length > 1 ? 'Tie' : 'Winner'}: ${names} (${winners[0]?.getTotal() ?? ''})`;
}

/** The player who is missing from a card might have won. */
export function knownWinners(game: Game): Entry[] {
  return game.hasRefusedPlayer ? [] : winnersOf(game.players);
}

/** The game as it stood after a frame, when later balls had earned no bonuses yet. */
export function gameThrough(game: Game, frame: number): Game {
  if (frame === FRAMES) return game;
  const earlier = (entry: Entry): Player =>
    replay(entry.getName(), entry instanceof TotalOnly ? [] : entry.getFrames().slice(0, frame));
  return { ...game, players: game.players.map(earlier) };
}
