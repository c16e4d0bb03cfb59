import type { Token } from '../lines.js';
import { isBallLike, parseMarks } from '../written-ball.js';

// Tests on single words, which tell a line of data from a title.

const PLAIN_FRAME = /^[\dX/F-]{1,3}$/;
const DATE = /^(\d{1,4}[-/.]\d{1,4}([-/.]\d{1,4})?([-–]|T[\d:.Z+-]*)?){1,2}$/;
/** The fewest balls of a game with no strike or spare is 20; this allows for a few lost. */
const LONG_RUN = 15;

/** One to three balls. A dash or slash on its own is punctuation as often as not. */
export function isFrameLike({ text }: Token): boolean {
  if (PLAIN_FRAME.test(text)) return text !== '-' && text !== '/';
  if (text.length > 9 || /^[–—]$/.test(text)) return false;
  const balls = parseMarks(text.replace(/^(\d+)\.0+$/, '$1'));
  return balls.length <= 3 && balls.every(isBallLike);
}

/** A frame, or one with a typo in it, such as `9o`. */
export function isNearlyFrame(token: Token): boolean {
  return isFrameLike(token) || /^(\d[a-z]|\/.|.\/)$/i.test(token.text);
}

export function hasStrikeOrSpare({ text }: Token): boolean {
  return /[x×]|.\//i.test(text) && !DATE.test(text);
}

/** A game without separators, perhaps with a typo in it. */
export function isRun(token: Token): boolean {
  const { text } = token;
  if (text.length < 4) return false;
  const balls = parseMarks(text);
  if (balls.filter(isBallLike).length < balls.length * 0.8) return false;
  // A whole game of open frames can have the shape of two dates, but not with a year in each.
  const isDates = DATE.test(text) && (text.length < 19 || /(19|20)\d\d.*(19|20)\d\d|T/.test(text));
  return !isDates && (balls.length >= LONG_RUN || /[x×/]/i.test(text));
}
