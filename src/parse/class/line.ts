import type { Place } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { remembering } from '../../common/remember.js';
import type { WrittenBall } from '../../score/errors.js';
import { likenessOf } from '../notation/likeness.js';
import { isBallLike, parseBall } from '../notation/balls.js';
import {
  endOf,
  isBlank,
  isFrameHeadings,
  type Line,
  placeIn,
  tokenize,
  withoutComment,
} from '../notation/lines.js';
import { narrow } from '../notation/numbers.js';

export interface ClassLine extends Line {
  /** Its words, read as balls. In a numbered frame line the first is the frame number. */
  readonly balls: readonly WrittenBall[];
  /** A lone number: a player count if a name follows. */
  readonly isCount: boolean;
  /** Mostly balls, so neither a name nor a title. */
  readonly isFrame: boolean;
  /** Nothing but a name, so that its words were not read as balls. */
  readonly isPlainName: boolean;
}

const SPACE = 32;
const ZERO = 48;

/** The numbers of a line with nothing but spaces and small numbers, which nearly every line is. */
function plainNumbers(text: string): number[] | undefined {
  const numbers: number[] = [];
  let value = -1;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === SPACE) {
      if (value >= 0) numbers.push(value);
      value = -1;
    } else if (code >= ZERO && code <= ZERO + 9 && value < 10) {
      value = value < 0 ? code - ZERO : value * 10 + code - ZERO;
    } else return undefined;
  }
  if (value >= 0) numbers.push(value);
  return numbers;
}

/** Up to six words, of which the first has a letter that is no mark. `NO_NAME` rules out those that hold a game. */
const NAME = /^[xfsXFS]*[^\P{L}xfsXFS][\p{L}\p{M}\d.'’-]*(?:,? [\p{L}\p{M}\d.'’()-]+){0,5}$/u;
/** The same in Latin letters, which are several times quicker to test for. */
const LATIN_NAME =
  /^[xfsXFS]*[a-eg-rt-wyzA-EG-RT-WYZ][a-zA-ZÀ-ÖØ-öø-ɏ\d.'’-]*(?:,? [a-zA-ZÀ-ÖØ-öø-ɏ\d.'’()-]+){0,5}$/;
const NO_NAME = /^(?:frame|totals?)\b|[\dxf-]{6}|(?: [\dxf(-]\S*){4}/i;
const looksLikeName = remembering(
  (text) => (LATIN_NAME.test(text) || NAME.test(text)) && !NO_NAME.test(text),
);

/** The line without its comment, and with the word of "Frame 4:" blanked. */
function contentOf(text: string): string {
  return narrow(withoutComment(text)).replace(/^\s*frame(?=\s+\d+\W+[\dxf-]\d?\b)/i, (word) =>
    ' '.repeat(word.length),
  );
}

/** Undefined for a blank line or a comment. */
export function parseClassLine(text: string, number: number): ClassLine | undefined {
  const plain = plainNumbers(text);
  if (plain) {
    return plain.length === 0
      ? undefined
      : {
          text,
          number,
          balls: plain,
          isCount: plain.length === 1,
          isFrame: true,
          isPlainName: false,
        };
  }
  if (looksLikeName(text)) {
    return { text, number, balls: [], isCount: false, isFrame: false, isPlainName: true };
  }

  const content = contentOf(text);
  if (isBlank(content) || isFrameHeadings(content)) return undefined;
  const words = tokenize(content).map((token) => token.text);
  // A frame number may be written "4:", "4." or "4)".
  const balls = words.map((word, index) =>
    parseBall(index === 0 ? word.replace(/^(\d+)[:.)]$/, '$1') : word),
  );
  const isCount =
    typeof balls[0] === 'number' &&
    /\d/.test(content) &&
    (balls.length === 1 || /^\s*\d+ (players?|bowlers?)[\s,;]*$/i.test(content));
  const isTitle =
    /\p{L}{2}/u.test(words[0] ?? '') ||
    /^\W*(\d\d? \d\d? \d{4}|\d{4} \d\d? \d\d?)\W*$/.test(content);
  const isFrame = !isTitle && balls.filter(isBallLike).length * 2 > balls.length;
  return { text, number, balls, isCount, isFrame, isPlainName: false };
}

/** Whether it is one player's game in marks. A plain name or a few numbers are spared the test. */
export function isMarksGame({ balls, text, isPlainName }: ClassLine): boolean {
  const mayBe = !isPlainName && (balls.length >= 5 || /[^\d ]/.test(text));
  return mayBe && likenessOf(text)?.kind === 'game';
}

/** "Malcolm X" and a lone "F" are names here; a line with five frame-like words is not. */
export function isName(line: ClassLine): boolean {
  if (line.isCount) return false;
  if (line.isFrame) return line.balls.length === 1;
  return !isMarksGame(line);
}

const QUOTED_CELL = /(?<=^|[,;\t])"((?:[^"]|"")*)"(?=[,;\t]|$)/g;

/** A spreadsheet's separators become one space and its quotes come off. "Lee, Ann" keeps its comma. */
export function nameOn(line: ClassLine): string {
  if (line.isPlainName) return line.text;
  const cells = withoutComment(line.text)
    .trim()
    .replace(QUOTED_CELL, (_, cell: string) => cell.replaceAll('""', '"'));
  return tidyName(cells.replace(/;|,(?! +\p{L})/gu, ' '));
}

/** The place of the line's words `first` to `last`. A word that is not there is past its end. */
export function placeOfWords(line: Line, first: number, last: number = first): Place {
  const tokens = tokenize(contentOf(line.text));
  const final = tokens.at(-1);
  const lineEnd = final ? endOf(final) : 0;
  const [from, to] = [tokens[first], tokens[last]];
  return from
    ? placeIn(line, from.start, to ? endOf(to) : lineEnd)
    : placeIn(line, lineEnd, lineEnd + 1);
}
