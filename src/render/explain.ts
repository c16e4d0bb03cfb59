import { PAGE_WIDTH, printable, wrap } from '../common/terminal-text.js';
import { listOf } from '../common/words.js';
import { bowlerOf, entriesOf, type Game, ownScore } from '../score/game.js';
import type { Player } from '../score/player.js';
import { FRAMES, PINS } from '../score/rules.js';
import { recordedName } from '../score/scorings.js';

function cellsOf(player: Player, marks: string, frame: number): string[] {
  const { own, bonus, reason } = player.getScoring().frameSum(player.getFrames(), frame);
  const isCleared = own[0] === PINS || (own[0] ?? 0) + (own[1] ?? 0) === PINS;
  const fill = frame === FRAMES && isCleared ? own.slice(own[0] === PINS ? 1 : 2) : [];
  const extra = [...bonus, ...fill].map((pins) => String(pins ?? '?'));
  const score = ownScore(player, frame);
  const pins = [
    ...own,
    ...bonus,
    ...(score === undefined && bonus.length === 0 ? [undefined] : []),
  ];
  const kind = `${frame === FRAMES ? 'fill' : 'bonus'} ball${extra.length > 1 ? 's' : ''}`;
  return [
    `frame ${frame}`,
    marks,
    `${pins.map((count) => count ?? '?').join(' + ')}${score === undefined ? '' : ` = ${score}`}`,
    score === undefined ? '' : `total ${player.getScore(frame) ?? ''}`,
    reason ?? (extra.length > 0 ? `${kind} ${listOf(extra)}` : ''),
  ];
}

/** Each frame's arithmetic, for each player whose balls are known. */
export function explainGame(game: Game): string {
  const blocks = entriesOf(game).map(({ name, result }) => {
    const player = bowlerOf(result);
    if (!player) return '';
    const scoring = recordedName(player.getScoring());
    const heading = scoring ? `${name}, by ${scoring} scoring` : name;
    const rows = player.getMarks().map((marks, at) => cellsOf(player, marks, at + 1));
    const widthAt = (column: number): number =>
      Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const lines = rows.map(
      (row) =>
        `  ${row
          .map((cell, at) => cell.padEnd(widthAt(at)))
          .join('  ')
          .trimEnd()}`,
    );
    return `\n${[...wrap(printable(heading), PAGE_WIDTH), ...lines].join('\n')}\n`;
  });
  return blocks.join('');
}
