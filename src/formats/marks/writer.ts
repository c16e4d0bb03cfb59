import type { Player } from '../../scoring/player.js';

/** Quotes keep a name from passing for a comment, a date, JSON or a CSV header. */
function nameField(name: string): string {
  return /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** A game in marks. The bars make it read back at any point, even before the first ball. */
export function writeMarksGame(players: readonly Player[]): string {
  const lineOf = (player: Player): string => {
    const frames = player.getMarks().map((marks) => ` ${marks} |`);
    return `${nameField(player.getName())}: |${frames.join('')}\n`;
  };
  return players.map(lineOf).join('');
}
