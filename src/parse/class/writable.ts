import type { Draft } from '../../common/diagnostic.js';
import { bowlerOf, entriesOf, type Entry, type Game, statusOf } from '../../score/game.js';
import { frameInPlay } from '../../score/replay.js';
import { isName, nameOn, parseClassLine } from './line.js';

function whatCannotBeHeld({ name, result }: Entry, first: Entry): string | undefined {
  if (result.kind === 'total-only') return `${name} has a total without balls`;
  if (result.kind === 'not-bowled') return `${name}'s game was not bowled (${statusOf(result)})`;
  const frames = result.player.getFrames();
  if (frames.length === 0) return `${name} has no balls`;
  if (frameInPlay(result.player) === frames.length) {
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
