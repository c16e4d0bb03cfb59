import { PINS } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { isDashes, parseMarks } from './balls.js';
import { findDates, WEEK } from './dates.js';
import { areLegalBalls } from './frames.js';
import { isFrameHeadings, type Token, tokenize, withoutComment, withoutRemark } from './lines.js';
import { couldBeTotal, parseTotal } from './numbers.js';
import { cutLine, FRAMES_THAT_MAKE_DATA, type ScoreLine } from './score-line.js';
import {
  ballsIn,
  hasStrikeOrSpare,
  holdsRun,
  isFrameLike,
  isNearlyFrame,
  isRun,
  LONG_RUN,
} from './words.js';
import { isLikeTitle, withoutLabels } from './labels.js';

// The one answer to "could this line be someone's score?".

/** Numbers after a name, or after none, that are not plainly balls: "Ann Lee 150 160". */
export interface Figures {
  readonly kind: 'figures';
  readonly name: string;
  readonly figures: readonly number[];
  /** How many of them could be a game's total. */
  readonly totals: number;
}

/** A `game` has too many balls to be anything else. A `part`, such as "Malcolm X", may be a name. */
export interface Balls {
  readonly kind: 'game' | 'part';
  readonly line: ScoreLine;
}

/** Too broken to read, and too like a score to pass in silence. */
export const POSSIBLE_SCORE = { kind: 'possible-score' } as const;

export type Likeness = Balls | Figures | typeof POSSIBLE_SCORE;

export function hasBalls(likeness: Likeness | undefined): likeness is Balls {
  return likeness?.kind === 'game' || likeness?.kind === 'part';
}

const PERFECT_RUN = 12;
/** No ordinary word has this many marks in a row. */
const SHORT_RUN = 6;

function isLong(tokens: readonly Token[]): boolean {
  let frames = 0;
  for (const token of tokens) {
    if (isNearlyFrame(token) && ++frames === FRAMES_THAT_MAKE_DATA) return true;
  }
  return tokens.some((token) => token.text.length >= PERFECT_RUN && isRun(token));
}

/** Mostly marks with a strike or spare among them, or a run of marks that a slip has broken. */
function isBegun(tokens: readonly Token[]): boolean {
  const marks = tokens.filter((token) => isFrameLike(token) || isRun(token));
  const words = tokens.filter(({ text }) => text !== '-').length;
  const isMostly = marks.length * 2 > words || (marks.length > 1 && marks[1] === tokens[1]);
  return (
    marks.some(
      (token) => hasStrikeOrSpare(token) && (isMostly || token.text.length >= SHORT_RUN),
    ) || tokens.reduce((balls, token) => balls + ballsIn(token), 0) >= LONG_RUN
  );
}

/** Frames with a miss or a foul among them, which no other figures have: `9- 81`. */
function isOpenFrames(tokens: readonly Token[]): boolean {
  return (
    tokens.every((token) => isFrameLike(token) && parseMarks(token.text).length <= 2) &&
    tokens.some(({ text }) => /\d\D|\D\d|--/.test(text))
  );
}

/** A frame or two of a game: "9,1" or "2/63", but not a lone number or a day such as "1/15". */
function isStartOfGame(words: readonly Token[]): boolean {
  const texts = words.map(({ text }) => text);
  if (/^(\d*|[01]?\d[-/][0-3]?\d|[0-3]?\d[-/][01]?\d)$/.test(texts.join(' '))) return false;
  const isPinCounts = texts.every((text) => (parseTotal(text) ?? Infinity) <= PINS);
  return (
    isPinCounts ||
    (words.every((word) => ballsIn(word) > 0) &&
      areLegalBalls(TRADITIONAL, texts.flatMap(parseMarks)))
  );
}

/** Whether the line holds totals: several three-digit numbers and no X or /. Among frames, only the tenth has three digits. */
function isTotals(text: string): boolean {
  const numbers = findDates(text).rest.match(/(?<![\dx/])\d+(?![\dx/])/gi) ?? [];
  const long = numbers.filter(({ length }) => length === 3).length;
  return long > 2 && long * 3 > numbers.length && !/(^|\s)x+(\s|$)|\d\/(?!\d)/i.test(text);
}

/** Whether a title has a number that could be a score, if its words were really a name. */
export function hasPossibleScore(title: string): boolean {
  const rest = findDates(title).rest.replace(WEEK, '');
  const figures = rest.match(/(?<![\d$£€#]|\d[-:./])\d{2,3}(?![\p{L}\d%]|[-:./]\d)/gu) ?? [];
  return figures.map(Number).some(couldBeTotal);
}

function figuresIn(text: string): Figures | undefined {
  // A remark may follow: "Bo 160 (sub)".
  const { rest } = findDates(withoutRemark(withoutComment(text)).replace(/\([^()\d]*\)\s*$/, ''));
  const [, lead, afterColon] = /^(.*\D|.*\d(?=:\s))[:=](.*)$/s.exec(rest) ?? [];
  // As in "Bo 150-160 (310)".
  const words = tokenize(
    (afterColon ?? rest).replace(/\((\d{2,3})\)|(?<=\b\d{3})-(?=\d{3}(?!\d|-\d{4}))/g, ' $1'),
  );
  const isFigure = (word: Token): boolean =>
    parseTotal(word.text) !== undefined || ballsIn(word) > 1;
  const nameEnd = 1 + words.findLastIndex((word) => !isFigure(word) && !isDashes(word.text));
  const figureWords = words.slice(nameEnd).filter(isFigure);
  const figures = figureWords.map((word) => parseTotal(word.text) ?? 0);
  const totals = figures.filter(couldBeTotal).length;
  const before = [lead ?? '', ...words.slice(0, nameEnd).map((word) => word.text)].join(' ').trim();
  const isBalls =
    lead !== undefined && nameEnd === 0
      ? figureWords.length > 0 && figureWords.every((word) => ballsIn(word) > 0)
      : isStartOfGame(figureWords);
  const name = withoutLabels(before);
  // "Game 1: 180" is a score, and "Game: 3" is not.
  if (!(totals > 0 || (isBalls && name !== '')) || isLikeTitle(/\d/.test(before) ? name : before)) {
    return undefined;
  }
  return { kind: 'figures', name, figures, totals };
}

/** Undefined for a title, a date, a comment or a blank line. */
export function likenessOf(text: string): Likeness | undefined {
  const line = cutLine(text);
  if (!line) return undefined;
  const { name, tokens } = line.namings[0];
  if (/\d{3}\D+\d{3}/.test(line.text) && isTotals(line.text)) {
    const figures = (line.text.match(/\d+/g) ?? []).map(Number);
    const totals = figures.filter(couldBeTotal).length;
    const isTitle = isLikeTitle(name) && tokens.length < FRAMES_THAT_MAKE_DATA;
    const found = figuresIn(text);
    if (found && found.totals > 2) return found;
    return isTitle ? undefined : { kind: 'figures', name: '', figures, totals };
  }
  if (isLong(tokens) || isLong(tokenize(line.text))) {
    return line.text.includes('10') && isFrameHeadings(line.text)
      ? undefined
      : { kind: 'game', line };
  }
  // Bars after a name are a score sheet's boxes, however few of them are filled.
  const hasBoxes =
    line.nameEnd === 'boxes' && tokens.every((token) => isNearlyFrame(token) || token.text === '-');
  if (hasBoxes || isBegun(tokens) || (isOpenFrames(tokens) && !isLikeTitle(withoutLabels(name)))) {
    return { kind: 'part', line };
  }
  if (holdsRun(line.text)) return POSSIBLE_SCORE;
  return /[\d０-９]/.test(text) ? figuresIn(text) : undefined;
}
