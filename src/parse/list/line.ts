import { tidyName } from '../../common/names.js';
import { PINS } from '../../score/rules.js';
import { isLikeTitle, isSummaryLabel, labelOf, withoutLabels } from '../judge/labels.js';
import { isBallLike, parseBall } from '../notation/balls.js';
import { findDates, HIGHEST_WEEK } from '../notation/dates.js';
import { type Token, tokenize, withoutComment, withoutRemark } from '../notation/lines.js';
import { LOW_GAME, narrow, parseTotal } from '../notation/numbers.js';

/** A name, its figures, or both. */
export interface ListLine {
  readonly name: string;
  readonly figures: readonly Token[];
  /** A last figure that is written as the sum of the others: `= 445` or `(445)`. */
  readonly series: Token | undefined;
  readonly date: string | undefined;
  /** Whether its one figure is a pin count or a mark. */
  readonly isBall: boolean;
  /** Whether its words may as well be a title or a date, so that only the lines round it can tell. */
  readonly mayBeTitle: boolean;
}

const NAME =
  /^(\p{L}[\p{L}\p{M}.,'’()-]*( [\p{L}\p{M}\p{So}\p{Cf}.'’()-]+){0,5}|(player|bowler|student|team) ?#?\d\d?)$/iu;

/** A row number, a colon, and the dashes of "151-139-162". */
const PUNCTUATION =
  /^\s*\d{1,3}[.)]\s|[:=]|-(?:(?<=\b\d{3}-(?:\d\d-)?)(?=\d\d)|(?<=\b\d\d-)(?=\d{3}\b)|(?<=\b[4-9]\d-)(?=[4-9]\d-(?:[4-9]\d|\d{3})\b)|(?<=\b[4-9]\d-[4-9]\d-)(?=[4-9]\d\b))/g;
/** "= 445" or "(445)" after a total. */
const SERIES = /(?<=\d\d)[\s,]{1,9}(?:= {0,9}\d{2,4}|\(\d{2,4}\))\s*$/;
/** With one of these in its remark, a figure may be no game that was bowled. */
const CHANGES_MEANING =
  /\b(abs|blind|vacan|inj|pace|av[eg]|h(an)?di?ca?p|hcp|series|total|paid|owe)/i;

/** Undefined for any other line. Unless it `mayBeNumbered`, no figure is part of a date, or of a name such as "Player 2". */
export function parseListLine(line: string, mayBeNumbered: boolean = true): ListLine | undefined {
  const written = narrow(withoutComment(line));
  const bare = withoutRemark(written);
  // Some courses end a line of scores with -1.
  const body = (CHANGES_MEANING.test(written.slice(bare.length)) ? written : bare).replace(
    /(?<=\d)\s+-1\s*$/,
    '',
  );
  const { dates, rest } = mayBeNumbered ? findDates(body) : { dates: [], rest: body };
  const hasSeries = SERIES.test(rest);
  const text = rest
    .replace(SERIES, (series) => series.replace(/\D/g, ' '))
    .replace(PUNCTUATION, (part) => ' '.repeat(part.length));
  const words = tokenize(text);
  const ball = parseBall(words.at(-1)?.text ?? '');
  const isMark = typeof ball !== 'number' ? isBallLike(ball) : ball === 0;
  let first = isMark
    ? words.length - 1
    : 1 + words.findLastIndex((word) => parseTotal(word.text) === undefined);
  if (
    mayBeNumbered &&
    /^(player|bowler|student|team|game|week)$/i.test(words[first - 1]?.text ?? '') &&
    !isMark &&
    Number(words[first]?.text) <=
      (/^week/i.test(words[first - 1]?.text ?? '') ? HIGHEST_WEEK : LOW_GAME - 1)
  ) {
    first++;
  }
  const lead = tidyName(text.slice(0, words[first]?.start).replace(/["|;]/g, ' ')).replace(
    /^[, ]+|[-–—, ]{1,40}$/g,
    '',
  );
  const name = withoutLabels(lead) || (/^\p{L}+$/u.test(lead) ? lead : '');
  // "Bo needs" is the start of a sentence.
  const isName = NAME.test(name) && (!/^\p{Lu}.* \p{Ll}+$/u.test(name) || labelOf(name) !== false);
  const figures = words.slice(first);
  const series = hasSeries && figures.length > 2 ? figures.pop() : undefined;
  // In "Ann 150 (190)" the second may include a handicap.
  if (hasSeries && !series && figures.length > 1) return undefined;
  // "Ann X 72" is two frames, and "Malcolm X 172" a total.
  const marks = words.slice(0, first).filter((word) => /^[x/f-]+$/i.test(word.text)).length;
  const hasMarks =
    marks > 2 ||
    (tokenize(name).some((word) => /^[x/f-]+$/i.test(word.text)) &&
      figures.length > 0 &&
      !(Number(figures[0]?.text) >= 100 && line.search(/:.*[a-z]/i) < 0));
  if (lead === '' ? figures.length === 0 : !isName || hasMarks) return undefined;
  const isBall = figures.length === 1 && (isMark || (typeof ball === 'number' && ball <= PINS));
  const mayBeTitle =
    name !== '' &&
    (!mayBeNumbered || isLikeTitle(name) || withoutLabels(name) === '' || isSummaryLabel(name));
  return { name, figures, series, date: dates[0]?.text, isBall, mayBeTitle };
}
