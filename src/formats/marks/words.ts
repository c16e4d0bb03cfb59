import { PERFECT_GAME } from '../../scoring/rules.js';
import { type Token, tokenize, withoutComment } from '../lines.js';
import { isBallLike, parseMarks } from '../written-ball.js';

// Tests that tell a line of data from a title.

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

/** A frame, or one with a typo in it or brackets round it: `9o`, `[7/]`. */
export function isNearlyFrame(token: Token): boolean {
  return (
    isFrameLike(token) ||
    /^(\d[a-z]|\/.|.\/|[[(][\dx/f-]{1,3}[\])]?|[\dx/f-]{1,3}[\])])$/i.test(token.text)
  );
}

export function hasStrikeOrSpare({ text }: Token): boolean {
  return /[x×]|.\//i.test(text) && !DATE.test(text);
}

/** A game without separators, perhaps with a typo in it. */
export function isRun(token: Token): boolean {
  const { text } = token;
  if (text.length < 4) return false;
  const balls = parseMarks(text.replace(/[.[\]]/g, ''));
  if (balls.filter(isBallLike).length < balls.length * 0.8) return false;
  // A whole game of open frames can have the shape of two dates, but not with a year in each.
  const isDates = DATE.test(text) && (text.length < 19 || /(19|20)\d\d.*(19|20)\d\d|T/.test(text));
  return !isDates && (balls.length >= LONG_RUN || /[x×/]/i.test(text));
}

/** Few games score less; lanes, weeks and dates rarely count higher. */
const LOW_GAME = 40;

/** For a line like "Ann Lee 150 160 170": the name, and how many numbers could be a game's total. */
export function totalsAfterName(text: string): { name: string; totals: number } | undefined {
  const words = tokenize(withoutComment(text).replace(':', ' ')).map((token) => token.text);
  const nameEnd = 1 + words.findLastIndex((word) => !/^\d{1,3}$/.test(word));
  const totals = words
    .slice(nameEnd)
    .filter((word) => Number(word) >= LOW_GAME && Number(word) <= PERFECT_GAME).length;
  const name = words.slice(0, nameEnd).join(' ');
  return totals > 0 && !/\b(totals?|lanes?|averages?)\b|^$/i.test(name)
    ? { name, totals }
    : undefined;
}
