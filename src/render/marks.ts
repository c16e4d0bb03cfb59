import type { Player } from '../score/player.js';

/** Quotes keep a name from passing for a comment, a date, JSON or a CSV header. */
function nameField(name: string): string {
  return /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** The bars make a game read back at any point, even before the first ball. */
export function writeMarksLine(player: Player): string {
  const frames = player.getMarks().map((marks) => ` ${marks} |`);
  return `${nameField(player.getName())}: |${frames.join('')}`;
}

export function writeMarksGame(players: readonly Player[]): string {
  return players.map((player) => `${writeMarksLine(player)}\n`).join('');
}

/** `games` are in marks already. The title above each keeps it on a card of its own. */
export function writeMarksNight(date: string | undefined, games: readonly string[]): string {
  const titled = games.map((game, index) => `Game ${index + 1}\n${game}`);
  return [...(date === undefined ? [] : [`Date: ${date}\n`]), ...titled].join('\n');
}
