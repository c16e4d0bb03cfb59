import type { Player } from '../score/player.js';
import type { Scoring } from '../score/rules.js';
import { recordedName } from '../score/scorings.js';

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

/** The title that tells a reader how the games below it are scored. */
export function scoringTitle({ name }: Scoring): string {
  return `Scoring: ${name}\n`;
}

/** `games` are in marks already. The title above each keeps it on a card of its own. */
export function writeMarksNight(
  date: string | undefined,
  scoring: Scoring,
  games: readonly string[],
): string {
  const head =
    (date === undefined ? '' : `Date: ${date}\n`) +
    (recordedName(scoring) ? scoringTitle(scoring) : '');
  const titled = games.map((game, index) => `Game ${index + 1}\n${game}`);
  return [head, ...titled].filter(Boolean).join('\n');
}
