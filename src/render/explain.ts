import { PAGE_WIDTH, printable, wrap, wrapIndented } from '../common/terminal-text.js';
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

/** The rows, aligned. The columns that do not fit in the width go on a line below. */
function linesOf(rows: readonly string[][], width: number): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((row) => row[at]?.length ?? 0)),
  );
  const lineOf = (cells: readonly string[]): string =>
    `  ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd();
  const fits = (kept: number): boolean =>
    rows.every((row) => lineOf(row.slice(0, kept)).length <= width);
  let kept = widths.length;
  while (kept > 1 && !fits(kept)) kept--;
  return rows.flatMap((row) => {
    const rest = row.slice(kept).filter(Boolean).join(', ');
    return [lineOf(row.slice(0, kept)), ...(rest ? wrapIndented(`    ${rest}`, width) : [])];
  });
}

/** Each frame's arithmetic, for each player whose balls are known. `columns` is a terminal's width. */
export function explainGame(game: Game, columns: number = Infinity): string {
  const blocks = entriesOf(game).map(({ name, result }) => {
    const player = bowlerOf(result);
    if (!player) return '';
    const scoring = recordedName(player.getScoring());
    const heading = scoring ? `${name}, by ${scoring} scoring` : name;
    const rows = player.getMarks().map((marks, at) => cellsOf(player, marks, at + 1));
    const title = wrap(printable(heading), Math.min(PAGE_WIDTH, columns));
    return `\n${[...title, ...linesOf(rows, columns)].join('\n')}\n`;
  });
  return blocks.join('');
}
