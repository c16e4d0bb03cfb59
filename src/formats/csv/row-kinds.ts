import { parseMarksLine } from '../marks/line.js';
import { totalsAfterName } from '../marks/words.js';

// Tests for the rows of a sheet that are not games.

const SUMMARY_WORD = '(totals?|sub-?totals?|averages?|avg|series|handicap|hdcp|hcp)';
/** "Team total" and "Average (week 1)" label summaries; "Total Recall" is a team. */
const SUMMARY_LABEL = new RegExp(
  `(^|\\s)${SUMMARY_WORD}(\\W*$|\\s*[:(]| (for|of|pins|score|with|per)\\b)|^(team|sum|points|high|scratch)( (game|scratch|score))?\\W*$`,
  'i',
);
const FIGURE_START = /^(\d|[-/x]{1,3}$|f[-/f]?$|[-x(][-/xf(\d)]{1,4}$)/i;

/** Like a ball, a frame or a total, whether or not a legal one. */
export function startsLikeFigure(cell: string): boolean {
  return FIGURE_START.test(cell);
}

/** An empty row, a lone cell of text or a date, or a short row with no figure in it. */
export function isTitle(cells: readonly string[], hasFigure: boolean, width: number): boolean {
  const filled = cells.filter((cell) => cell !== '');
  if (hasFigure) return filled.length === 1 && /\s|\d[-/.]\d+[-/.]\d/.test(filled.join(''));
  return filled.length <= 1 || cells.length < width;
}

/** A line that is no row, but no title either: "Week 41" is one, and "Bo,160" lost a cell. */
export function holdsScores(text: string, isUnderHeader: boolean): boolean {
  const totals = isUnderHeader ? (totalsAfterName(text)?.totals ?? 0) : 0;
  return (
    totals > 1 ||
    (totals === 1 && /[,;\t]\s*\d/.test(text)) ||
    parseMarksLine(text, true) !== undefined
  );
}

/** `name` is undefined in a sheet with no player column, where the label may be in any cell. */
export function isSummary(
  cells: readonly string[],
  name: string | undefined,
  hasBalls: boolean,
): boolean {
  if (name === undefined) return cells.some((cell) => SUMMARY_LABEL.test(cell));
  return name === '' ? !hasBalls : SUMMARY_LABEL.test(name);
}
