import { narrow, parseTotal } from './numbers.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
export const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const MONTH = `(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)`;
const DAY = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const YEAR = '(?:19|20)\\d\\d';

/** The 3 of "Week 3 September" is no day. */
const NOT_A_COUNT = '(?<!(?:week|wk|game|round|lane)[ _.:#-]{0,3})';

const SPELLINGS = [
  `(?<year>${YEAR})(?<gap>[-/._ ])(?<month>\\d\\d?)\\k<gap>(?<day>\\d\\d?)`,
  `(?<year>${YEAR})(?<month>\\d\\d)(?<day>\\d\\d)`,
  `(?<year>${YEAR})年(?<month>\\d\\d?)月(?<day>\\d\\d?)日`,
  `(?<first>\\d\\d?)(?<gap>[-/._])(?<second>\\d\\d?)\\k<gap>(?<year>${YEAR}|\\d\\d)`,
  `(?<first>\\d\\d?) (?<second>\\d\\d?) (?<year>${YEAR})`,
  `${NOT_A_COUNT}${DAY}(?: of |[-/. _]+)${MONTH}(?![a-z]|[. ]+\\d\\d?(?:st|nd|rd|th)?,? ${YEAR})(?:[-/.,_ ]+(?<year>${YEAR})|[-/](?<short>\\d\\d))?`,
  `(?<![a-z])${MONTH}[-/. _]*${DAY}(?:[-/.,_ ]+(?<year>${YEAR})|[-/](?<short>\\d\\d))?`,
];
let patterns: RegExp[] | undefined;

export interface WrittenDate {
  readonly text: string;
  /** As YYYY-MM-DD, under each order of day and month that makes a date of it. */
  readonly monthFirst: string | undefined;
  readonly dayFirst: string | undefined;
  /** Whether it is written in figures with the year last, so that the order is in question. */
  readonly hasYearLast: boolean;
}

function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

function dateOf(text: string, parts: Record<string, string | undefined>): WrittenDate | undefined {
  const written = parts.year ?? parts.short;
  const figure = Number(written ?? 2000);
  const year = figure > 99 ? figure : figure + (figure < 70 ? 2000 : 1900);
  const named = MONTHS.indexOf(parts.name?.slice(0, 3).toLowerCase() ?? '') + 1;
  const [month, day] = [
    named || Number(parts.month ?? parts.first),
    Number(parts.day ?? parts.second),
  ];
  const hasYearLast = parts.first !== undefined;
  const monthFirst = isoDate(year, month, day);
  const dayFirst = hasYearLast ? isoDate(year, day, month) : monthFirst;
  if (!monthFirst && !dayFirst) return undefined;
  // Without its year a date names an occasion, but no day.
  return written === undefined
    ? { text, monthFirst: undefined, dayFirst: undefined, hasYearLast }
    : { text, monthFirst, dayFirst, hasYearLast };
}

interface FoundDates {
  readonly dates: WrittenDate[];
  /** What is written like a date and is no day, such as 2026-20-01. */
  readonly impossible: string[];
  /** The text without its dates, and with each character where it was. */
  readonly rest: string;
}

/** Blanks the name of a date's own weekday before it. Any other word there may be a name, as Sun is. */
function withoutWeekday(before: string, { monthFirst, dayFirst }: WrittenDate): string {
  return before.replace(/(?<![\p{L}\d] ?)([a-z]{3,9})\.?,? {1,3}$/iu, (whole, word: string) => {
    const weekday = WEEKDAYS.findIndex((name) => name.startsWith(word.toLowerCase()));
    const days = [monthFirst, dayFirst].flatMap((day) => (day ? new Date(day).getUTCDay() : []));
    const isOwn = days.length === 0 ? weekday >= 0 : days.includes(weekday);
    return isOwn ? ' '.repeat(whole.length) : whole;
  });
}

export function findDates(text: string): FoundDates {
  const [dates, impossible]: [WrittenDate[], string[]] = [[], []];
  let rest = narrow(text);
  if (
    !/\d[-/._ 年]\d\d?[-/._ 月]\d|\d{8}/.test(rest) &&
    !/jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec/i.test(rest)
  ) {
    return { dates, impossible, rest };
  }
  patterns ??= SPELLINGS.map((spelling) => new RegExp(`(?<!\\d)${spelling}(?!\\d)`, 'gi'));
  for (const pattern of patterns) {
    for (const { 0: match, index, groups = {} } of rest.matchAll(pattern)) {
      const date = dateOf(text.slice(index, index + match.length), groups);
      if (!date) {
        if (groups.year && /\D/.test(match)) impossible.push(match);
        continue;
      }
      dates.push(date);
      rest =
        withoutWeekday(rest.slice(0, index), date) +
        ' '.repeat(match.length) +
        rest.slice(index + match.length);
    }
  }
  return { dates, impossible, rest };
}

/** A date that fills a cell, which may be a spreadsheet's count of days since 1899. */
export function parseDate(text: string): WrittenDate | undefined {
  const days = parseTotal(text) ?? 0;
  if (days < 20_000 || days > 80_000) return findDates(text).dates[0];
  const day = new Date(Date.UTC(1899, 11, 30 + days)).toISOString().slice(0, 10);
  return { text, monthFirst: day, dayFirst: day, hasYearLast: false };
}

export const WEEK = /(?<!\p{L})(?:week|wk)[\s_.:#-]{0,3}(\d{1,3})(?!\d)/giu;

/** The week in "Week 3" or "wk03". Text that names several weeks names none. */
export function findWeek(text: string): number | undefined {
  const weeks = [...text.matchAll(WEEK)];
  return weeks.length === 1 ? Number(weeks[0]?.[1]) : undefined;
}

/** A week that fills a cell or is a file's whole name: `3`, `W3`, `Week 3`. */
export function parseWeek(text: string): number | undefined {
  const week = parseTotal(text.replace(/^(week|wk|w)?[\s.#]*/i, ''));
  return week !== undefined && week < 1000 ? week : undefined;
}

/** A day and a month alone, in either order. */
export const YEARLESS = /^(0?[1-9]|[12]\d|3[01])[/-](0?[1-9]|[12]\d|3[01])$/;

export const HIGHEST_WEEK = 53;

export function isMonth(word: string): boolean {
  return new RegExp(`^${MONTH}$`, 'i').test(word);
}
