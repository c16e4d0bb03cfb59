import { MAX_PLAYERS } from '../common/limits.js';
import { type ClassLine, isMarksGame } from '../parse/class/line.js';
import { plainCells } from '../parse/notation/cells.js';
import { hasBalls, likenessOf } from '../parse/notation/likeness.js';
import { isFrameHeadings, type Line } from '../parse/notation/lines.js';
import type { Renames } from '../parse/notation/renames.js';
import { cutLine } from '../parse/notation/score-line.js';
import { readGameTokens, wholeTotal } from '../parse/notation/tokens.js';
import { PINS } from '../score/rules.js';
import { SCORINGS } from '../score/scorings.js';
import { DELIMITERS } from '../tables/grid/delimited.js';
import { spacedHeaderIn } from '../tables/grid/lined-up.js';
import { splitLine } from '../tables/grid/list-line.js';
import { isHeader, isUnknownHeader } from '../tables/plan/header.js';
import { isGameSized } from '../tables/words/cells.js';

// What a line shows of its file's format.

export function isHeaderLine({ text }: Line, renames: Renames): boolean {
  const isCut = DELIMITERS.some(
    (one) => text.includes(one) && isHeader(plainCells(text, one), renames),
  );
  return isCut || (!isFrameHeadings(text) && spacedHeaderIn(text, renames) !== undefined);
}

export function isUnderHeadings({ text }: Line, above: Line | undefined): boolean {
  return DELIMITERS.some((one) => {
    const cells = plainCells(text, one);
    const headings = plainCells(above?.text ?? '', one);
    return cells.length > 2 && !headings.includes('X') && isUnknownHeader(headings, cells);
  });
}

/** A line that the score sheet saved, such as `Ann: |X|7/|`. It is marks even with few balls or an odd name. */
export function isSavedLine(text: string): boolean {
  return text.includes(': |') && likenessOf(text) !== undefined;
}

/** Whether the line is a whole game in marks. Every scoring is tried, since the file may name one later. */
export function isMarksLine(line: ClassLine): boolean {
  const namings = isMarksGame(line) ? (cutLine(line.text)?.namings ?? []) : [];
  return namings.some(({ tokens }) =>
    SCORINGS.some(
      (scoring) =>
        wholeTotal(scoring, readGameTokens(scoring, '', tokens, line).balls.frames) !== undefined,
    ),
  );
}

/** Balls that make no whole game. Figures such as "85 92 78 88 95" are more likely totals. */
export function hasSomeBalls({ text }: Line): boolean {
  const figures = splitLine(text)?.figures ?? [];
  const areTotals =
    figures.length > 0 &&
    figures.length < 9 &&
    figures.every(isGameSized) &&
    !/[\d-][-/](\s|$)/.test(text);
  return !areTotals && hasBalls(likenessOf(text));
}

/** A count of players and at least one name. */
export interface ClassHead {
  readonly count: number;
  readonly names: number;
}

/** A lone number starts a new head, and each line after it that is not a game counts as a name. */
export function headAfter(head: ClassHead | undefined, line: ClassLine): ClassHead | undefined {
  if (line.isCount) return { count: Number(line.balls[0]), names: 0 };
  return head && !isMarksGame(line) ? { count: head.count, names: head.names + 1 } : head;
}

/** Frame 1 with two balls for each of the names can be nothing but a class file. */
export function isExactFirstFrame(head: ClassHead | undefined, text: string): boolean {
  const balls = /^1((?: (?:10|\d))+) *$/.exec(text)?.[1]?.trim().split(' ');
  return head !== undefined && head.names === head.count && balls?.length === 2 * head.count;
}

/** Whether balls follow the names. A lone number may be a list's total, so it counts only up to 10, after the last name. */
export function isFirstFrame(head: ClassHead | undefined, line: ClassLine): boolean {
  if (!head || head.names === 0 || !line.isFrame) return false;
  return line.isCount ? head.names === head.count && Number(line.balls[0]) <= PINS : true;
}

/** Numbered frames with no count above them are a class file that lost its head. */
export function isSecondFrame(line: ClassLine, above: ClassLine | undefined): boolean {
  const isPins = line.balls.every((ball) => typeof ball !== 'number' || ball <= PINS);
  return (
    line.isFrame &&
    !line.isCount &&
    isPins &&
    line.balls[0] === 2 &&
    above?.isFrame === true &&
    above.balls[0] === 1
  );
}

/** Whether a count and names with no frames may be a class file. A count of 40 or more is likelier a score. */
export function isCutOffHead(head: ClassHead | undefined): boolean {
  return (
    head !== undefined &&
    head.names > 0 &&
    head.count <= MAX_PLAYERS &&
    !isGameSized(String(head.count))
  );
}
