import { MAX_NAME_LENGTH } from '../settle/limits.js';
import type { Game } from '../scoring/game.js';
import { Player } from '../scoring/player.js';
import { replay } from '../scoring/replay.js';
import { nameKey } from '../text/names.js';

/**
 * The game's players as a score sheet holds them, or undefined when one has only a total, or none bowled.
 * A second Sam becomes "Sam 2", because in a saved file a repeated name starts a new card.
 */
export function sheetPlayers({ players }: Game): Player[] | undefined {
  if (players.length === 0 || !players.every((entry) => entry instanceof Player)) return undefined;
  const taken = new Set<string>();
  return players.map((player) => {
    let name = player.getName();
    for (let copy = 2; taken.has(nameKey(name)); copy++) {
      name = `${player.getName().slice(0, MAX_NAME_LENGTH - 5)} ${copy}`;
    }
    taken.add(nameKey(name));
    return replay(name, player.getFrames());
  });
}
