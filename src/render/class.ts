import type { Draft } from '../common/diagnostic.js';
import { printable } from '../common/printable.js';
import { isName, nameOn, parseClassLine } from '../parse/class/line.js';
import { bowlerOf, entriesOf, type Entry, type Game, statusOf } from '../score/game.js';
import type { Player } from '../score/player.js';
import { frameInPlay } from '../score/replay.js';
import { FRAME_NUMBERS, FRAMES } from '../score/rules.js';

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

function whatCannotBeHeld({ name, result }: Entry, first: Entry): string | undefined {
  if (result.kind === 'total-only') return `${name} has a total without balls`;
  if (result.kind === 'not-bowled') return `${name}'s game was not bowled (${statusOf(result)})`;
  const frames = result.player.getFrames();
  if (frames.length === 0) return `${name} has no balls`;
  if (frameInPlay(frames) === frames.length) {
    return `${name} has only part of frame ${frames.length}`;
  }
  if (frames.length !== bowlerOf(first.result)?.getFrames().length) {
    return `${name} and ${first.name} have not bowled the same number of frames`;
  }
  const line = parseClassLine(name, 1);
  return line && isName(line) && nameOn(line) === name
    ? undefined
    : `"${name}" would not be read back as that name`;
}

/** Why the game cannot be written in the class format, if it cannot. */
export function classRefusal(game: Game): Draft | undefined {
  const entries = entriesOf(game);
  const reason = entries.map((entry) => whatCannotBeHeld(entry, entries[0] ?? entry)).find(Boolean);
  if (reason === undefined) return undefined;
  return {
    code: 'not-writable',
    message: `game ${game.number} was not written, as the class format cannot hold it: ${reason}`,
    hint: 'Mend that, or write the games as CSV.',
  };
}
