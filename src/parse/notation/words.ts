import { isBallLike, isDashes, parseMarks } from './balls.js';
import { findDates } from './dates.js';
import type { Token } from './lines.js';

// What one word of a line looks like.

const PLAIN_FRAME = /^[\dX/F-]{1,3}$/;
/** No letter of it is a mark, so it is spared being read ball by ball. */
const PLAIN_WORD = /^[a-eg-wyz]+$/i;
const DATE = /^(\d{1,4}[-/.]\d{1,4}([-/.]\d{1,4})?([-–]|T[\d:.Z+-]*)?){1,2}$/;
/** The fewest balls of a game with no strike or spare is 20; this allows for a few lost. */
export const LONG_RUN = 15;

/** One to three balls. A dash or slash on its own is punctuation as often as not. */
export function isFrameLike({ text }: Token): boolean {
  if (PLAIN_FRAME.test(text)) return text !== '-' && text !== '/';
  if (text.length > 9 || (text.length === 1 && isDashes(text))) return false;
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
  if (text.length < 4 || PLAIN_WORD.test(text)) return false;
  const balls = parseMarks(text.replace(/[.[\]]/g, ''));
  if (balls.filter(isBallLike).length < balls.length * 0.8) return false;
  // A game of open frames written together (`9-8-7-...`) can look like a range of dates, but a range has two years.
  const isDates = DATE.test(text) && (text.length < 19 || /(19|20)\d\d.*(19|20)\d\d|T/.test(text));
  return !isDates && (balls.length >= LONG_RUN || /[x×/]/i.test(text));
}

/** How many balls the word has, if it has nothing else and is no date or phone number. */
export function ballsIn({ text }: Token): number {
  if (PLAIN_WORD.test(text)) return 0;
  const balls = parseMarks(text);
  const isDate =
    (/(19|20)\d\d/.test(text) && (text.length === 4 || DATE.test(text))) ||
    (text.length > 5 && findDates(text).dates[0]?.text === text);
  return balls.every(isBallLike) && !isDate && !/^\(?\d{3}\)?-?(\d{3}-)?\d{4}$/.test(text)
    ? balls.length
    : 0;
}

/** Whether a game is run together with other text, as after a lost space or line break. */
export function holdsRun(text: string): boolean {
  return text.match(/[\dx/f-]{12,}/gi)?.some((run) => isRun({ text: run, start: 0 })) ?? false;
}
