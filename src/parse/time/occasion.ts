import { findDates, YEARLESS, findWeek, parseWeek, WEEK } from '../notation/dates.js';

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

/** A day and a month among words. "Lanes 3-4" and "Game 1/2" have none. */
const DAY_AND_MONTH =
  /(?<![\w/.-]|(?:lane|pair|frame|game|week|won|lost)s?:? )\d\d?[/-]\d\d?(?![\w/.-])/gi;

function yearlessIn(text: string): string[] {
  return (text.match(DAY_AND_MONTH) ?? []).filter((date) => YEARLESS.test(date));
}

/** What is left of a title or a name without its dates and weeks. */
export function withoutOccasion(text: string): string {
  const { rest, impossible } = findDates(text);
  return [...impossible, ...yearlessIn(rest)].reduce(
    (left, date) => left.replace(date, ''),
    rest.replace(WEEK, ''),
  );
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
    date: path.match(ISO_DATE)?.at(-1) ?? dated?.text ?? yearlessIn(inStem.rest)[0],
    week:
      findWeek(inStem.rest) ??
      (/^w\d/i.test(stem) ? parseWeek(stem) : undefined) ??
      findWeek(inFolder.rest),
  };
}

/** A date in a title with one of these words is not when the games were bowled. */
const OTHER_DATE =
  /\b(print|updat|export|creat|sav|modifi|revis|generat)(ed|e)?\b|\b(due|next|as of|since|until|starts?|ends?|season)\b/i;

/** The date and week in a title. A comment gives them only if it has no other words. */
export function occasionInTitle(text: string, isComment: boolean): Occasion {
  const { dates, impossible, rest } = findDates(text);
  const others = withoutOccasion(text).replace(/\b(date|of|\w+day)\b/gi, '');
  if (isComment && /[\p{L}\d]/u.test(others)) return NO_OCCASION;
  // A mistyped date must not leave its games under the date above.
  const mistyped = impossible.filter((one) => /^(?=.*\d{4})(\S+|.*\p{L}.*)$/u.test(one));
  const written = [dates.map((date) => date.text), mistyped, yearlessIn(rest)].find(
    (some) => some.length > 0,
  );
  const date = written?.length === 1 && !OTHER_DATE.test(rest) ? written[0] : undefined;
  return { date, week: /\b(next|due)\b/i.test(rest) ? undefined : findWeek(rest) };
}
