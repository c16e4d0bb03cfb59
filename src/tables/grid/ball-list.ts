import { mostly } from '../../common/groups.js';
import { parseBall } from '../../parse/notation/balls.js';
import { dealIntoFrames } from '../../parse/notation/frames.js';
import { isBlank, isCommentLine, type Line } from '../../parse/notation/lines.js';
import type { Row } from '../../parse/notation/row.js';
import { wholeTotal } from '../../parse/notation/tokens.js';
import { FRAMES, type Scoring } from '../../score/rules.js';
import { CutLine, type Grid } from './grid.js';

const NAME_AND_WORD = /^\s*(\p{L}.{0,200}?)[\s,;:]+([^\s,;:]+)[\s,;]*$/u;

function isBallLine({ text }: Line): boolean {
  const [, name = '', ball = ''] = NAME_AND_WORD.exec(text) ?? [];
  return /^(\d|10|[xf/-])$/i.test(ball) && !/^(game|week|round)$/i.test(name);
}

/** Whether most lines are a name and one ball. A few such lines could be anything, unless the user says so. */
export function isBallList(lines: readonly Line[], isSaidToBeList: boolean): boolean {
  const filled = lines.filter(({ text }) => !isBlank(text) && !isCommentLine(text));
  return (isSaidToBeList || filled.length >= FRAMES) && mostly(filled, isBallLine);
}

/** Gathers single balls into a row for each player's game. A title starts new games. */
export function ballListGrid(lines: readonly Line[], scoring: Scoring): Grid {
  const gathered: { line: Line; name?: string; balls: string[] }[] = [];
  const begun = new Map<string, string[]>();
  for (const line of lines.filter(({ text }) => !isBlank(text) && !isCommentLine(text))) {
    const [, name = '', ball = ''] = NAME_AND_WORD.exec(line.text) ?? [];
    if (!begun.has(name) && !isBallLine(line)) {
      begun.clear();
      gathered.push({ line, balls: [] });
      continue;
    }
    const balls = begun.get(name) ?? [];
    if (balls.push(ball) === 1) gathered.push({ line, name, balls });
    const isOver = wholeTotal(scoring, dealIntoFrames(scoring, balls.map(parseBall))) !== undefined;
    if (isOver || balls.length > 2 * FRAMES) begun.delete(name);
    else begun.set(name, balls);
  }
  const rows = gathered.map(
    ({ line, name, balls }): Row =>
      new CutLine(line, name === undefined ? [line.text.trim()] : [name, balls.join(' ')]),
  );
  return { header: new CutLine({ text: '', number: 0 }, ['Player', 'Marks']), rows };
}
