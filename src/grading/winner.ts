import { type Case, finalOf } from './cases.js';
import type { Flaw } from './flaws.js';
import { linesOf, playersNamedIn } from './parts.js';

const WINNER = /\b(winner|wins|won|champion)\b/i;

/** The last line that names one winner. */
export function flawInWinner({ players }: Case, printed: string): Flaw | undefined {
  const lines = linesOf(printed);
  const at = lines.findLastIndex((line) => WINNER.test(line));
  const line = lines[at] ?? '';
  const said = /(:|\bis)\s*$/.test(line) ? `${line} ${lines[at + 1] ?? ''}` : line;
  const [named, other] = [
    ...playersNamedIn(
      said,
      players.map(({ name }) => name),
    ),
  ].map((index) => players[index]);
  const top = players.reduce((best, player) => (finalOf(player) > finalOf(best) ? player : best));
  if (
    !named ||
    other ||
    /\b(no|not|false|frame)\b/i.test(line) ||
    finalOf(named) === finalOf(top)
  ) {
    return undefined;
  }
  return {
    kind: 'wrong-winner',
    reason: `${named.name} is named the winner, and ${top.name} won`,
    player: named,
    printed,
  };
}
