import { findDates, findWeek, parseWeek, WEEK } from '../notation/dates.js';

/** When games were bowled, as it was written. */
export interface Occasion {
  readonly date: string | undefined;
  readonly week: number | undefined;
}

export const NO_OCCASION: Occasion = { date: undefined, week: undefined };

export function isKnown({ date, week }: Occasion): boolean {
  return date !== undefined || week !== undefined;
}

/** The date and week of `first`, with `second` supplying whichever is missing. */
export function either(first: Occasion, second: Occasion): Occasion {
  return { date: first.date ?? second.date, week: first.week ?? second.week };
}

const ISO_DATE = /(?<!\d)\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?!\d)/g;

/** From a file's name or its folder's. A YYYY-MM-DD counts anywhere in the path. */
export function occasionInPath(path: string): Occasion {
  const [stem = '', folder = ''] = path
    .replace(/\.\w+$/, '')
    .split(/[/\\]/)
    .reverse();
  const [inStem, inFolder] = [findDates(stem), findDates(folder)];
  // "may2.txt" may be May's second game.
  const dated = [...inStem.dates, ...inFolder.dates].find(
    (date) => date.monthFirst ?? date.dayFirst,
  );
  return {
    date: path.match(ISO_DATE)?.at(-1) ?? dated?.text,
    week:
      findWeek(inStem.rest) ??
      (/^w\d/i.test(stem) ? parseWeek(stem) : undefined) ??
      findWeek(inFolder.rest),
  };
}

/** A date in a title with one of these words is not when the games were bowled. */
const OTHER_DATE =
  /\b(print|updat|export|creat|sav|modifi|revis|generat)(ed|e)?\b|\b(due|next|as of|since|until|starts?|ends?|season)\b/i;

/** A comment may say anything, so it counts only when it says nothing else. */
export function occasionInTitle(text: string, isComment: boolean): Occasion {
  const { dates, impossible, rest } = findDates(text);
  const others = rest.replace(WEEK, '').replace(/\b(date|of|\w+day)\b/gi, '');
  if (isComment && /[\p{L}\d]/u.test(others)) return NO_OCCASION;
  // A mistyped date must not leave its games under the date above.
  const mistyped = impossible.filter((one) => /^(?=.*\d{4})(\S+|.*\p{L}.*)$/u.test(one));
  const written = dates.length > 0 ? dates.map((date) => date.text) : mistyped;
  const date =
    written.length === 1 && !OTHER_DATE.test(rest)
      ? written[0]
      : /^\W*(\d\d?\/\d\d?)\W*$/.exec(text)?.[1];
  return { date, week: /\bnext\b/i.test(rest) ? undefined : findWeek(rest) };
}

/** A heading starts with its occasion, as "Week 5, position round" does, and does not run on as "Week 5 is position round" does. */
export function isLikeHeading(text: string): boolean {
  const start = text.search(/[\p{L}\d]/u);
  const rest = findDates(text).rest.replace(WEEK, ' ').slice(start);
  return /^[\d ]/.test(rest) && !/^ +\p{Ll}+( \S+){2}/u.test(rest);
}
