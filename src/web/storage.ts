import { writeMarksGame } from '../formats/marks/writer.js';
import { fieldOf } from '../formats/json/parse.js';
import type { Player } from '../scoring/player.js';
import { readGameFile } from './game-file.js';

/** Saved state is `{"version": 1, "game": "<the game in marks>"}`. */
const VERSION = 1;

export const BLOCKED =
  'This browser will not store the game, so a reload would lose it. Use Save to keep it.';
const DAMAGED =
  'The stored game was damaged, or is from a newer version, so this sheet starts afresh.';

function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  }
  return hash.toString(36);
}

function decode(stored: string): readonly Player[] | undefined {
  try {
    const state: unknown = JSON.parse(stored);
    const game = fieldOf(state, 'game');
    if (fieldOf(state, 'version') !== VERSION || typeof game !== 'string') return undefined;
    const { players } = readGameFile(game, 'stored');
    // A line that reads as a title, or is refused, would drop a player unnoticed.
    return players?.length === game.trimEnd().split('\n').length ? players : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps one page's game in localStorage. */
export class Store {
  /** All pages opened from disk share one storage, so the key names the page and its first game. */
  readonly key: string;

  constructor(startingGame: string) {
    this.key = `bowl-card:sheet:${location.pathname}:${hashOf(startingGame)}`;
  }

  load(): { players?: readonly Player[]; trouble?: string } {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored === null) return {};
      const players = decode(stored);
      if (players) return { players };
      // Set aside, where the next change will not overwrite it.
      localStorage.setItem(`${this.key}:unreadable`, stored);
      return { trouble: DAMAGED };
    } catch {
      return { trouble: BLOCKED };
    }
  }

  /** False when the browser refuses. */
  save(players: readonly Player[]): boolean {
    try {
      localStorage.setItem(
        this.key,
        JSON.stringify({ version: VERSION, game: writeMarksGame(players) }),
      );
      return true;
    } catch {
      return false;
    }
  }
}
