import type { Place } from '../../diagnostics/diagnostic.js';
import type { WrittenBall } from '../../scoring/faults.js';
import { tidyName } from '../../text/names.js';
import {
  endOf,
  isBlank,
  isFrameHeadings,
  type Line,
  placeIn,
  tokenize,
  withoutComment,
} from '../lines.js';
import { isBallLike, parseBall } from '../written-ball.js';

export interface ClassLine extends Line {
  /** Its words, read as balls. In a numbered frame line the first is the frame number. */
  readonly balls: readonly WrittenBall[];
  /** A lone number: a player count if a name follows. */
  readonly isCount: boolean;
  /** Mostly balls, so neither a name nor a title. */
  readonly isFrame: boolean;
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

const PLAIN_NAME = /^(?![FXfx]+\b)[A-Za-z]{2,}( (?![FXfx]{3})[A-Za-z]+){0,4}$/;
const NO_BALLS: readonly WrittenBall[] = [];

/** The line without its comment, and with the word of "Frame 4:" blanked. */
function contentOf(text: string): string {
  return withoutComment(text).replace(/^\s*frame(?=\s+\d+\W+[\dxf-]\d?\b)/i, (word) =>
    ' '.repeat(word.length),
  );
}

/** Undefined for a blank line or a comment. */
export function parseClassLine(text: string, number: number): ClassLine | undefined {
  const plain = plainNumbers(text);
  if (plain) {
    return plain.length === 0
      ? undefined
      : { text, number, balls: plain, isCount: plain.length === 1, isFrame: true };
  }
  if (PLAIN_NAME.test(text)) {
    return { text, number, balls: NO_BALLS, isCount: false, isFrame: false };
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
  return { text, number, balls, isCount, isFrame };
}

/** False for a line that is plainly a name, or too short a row of numbers, to spare the test. */
export function mayBeMarks({ balls, text }: ClassLine): boolean {
  return balls !== NO_BALLS && (balls.length >= 5 || /[^\d ]/.test(text));
}

const QUOTED_CELL = /(?<=^|[,;\t])"((?:[^"]|"")*)"(?=[,;\t]|$)/g;

/** Separators inside a name become one space, and a spreadsheet's quotes come off. */
export function nameOn(line: ClassLine): string {
  if (line.balls === NO_BALLS) return line.text;
  const cells = withoutComment(line.text)
    .trim()
    .replace(QUOTED_CELL, (_, cell: string) => cell.replaceAll('""', '"'));
  return tidyName(cells.replace(/[,;]/g, ' '));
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
