import { tidyName } from '../../common/names.js';
import { parseAbsence } from '../../parse/notation/absences.js';
import { findDates } from '../../parse/notation/dates.js';
import { withoutComment } from '../../parse/notation/lines.js';
import { narrow } from '../../parse/notation/numbers.js';
import { PERFECT_GAME } from '../../score/rules.js';

export interface ListLine {
  readonly date: string;
  readonly label: string;
  readonly figures: readonly string[];
  readonly series: string;
  /** Whether it follows "=" or is in brackets. Otherwise only its size shows it. */
  readonly isSeriesMarked: boolean;
  readonly remark: string;
}

const BULLET = /^([-*•] +|\d{1,3}[.)] +(?=\p{L}))/u;
const BEFORE_COLON = /^(?=[^:]*\p{L})(.*):/u;
const BEFORE_FIGURES = /^((?:#\d+ |\d+)?\p{L}.*?(?: \(\d+\))?)(?=[\s,;=]+\(?\d+(?![\p{L}\d])|$)/u;
const NUMBERED = /^(.*\b(?:game|gm|week|wk|round|lanes?|team|player|bowler) ?#?\d\d?\b)/i;
/** A remark may have a figure that is too small to be a game, as "(lane 12)" has. */
const REMARK = /\s*(?:\((?!\d+\))((?:[^()\d]|\b[1-3]?\d\b)*|[+-]\d+)\)|[-–] (\p{Ll}.*)$)/gu;
const SERIES = /\s*(?:=\s*(\d+)|\((\d+)\))(?:\s*\([\d.]+\))?$/;
const TIME = /[ T]\d\d?:\d\d(?!\d)(:\d\d)?( ?[ap]m)?/i;
const LONGEST_LINE = 1000;
const FIGURE = /^\d{1,4}(\.\d+)?$/;

/** A date with no year must be set off from the figures, since May is also a name. */
function leadingDate(text: string): string {
  const [date] = findDates(text).dates;
  const start = date ? text.indexOf(date.text) : -1;
  if (!date) return /^\d\d?\/\d\d?(?=:|\s|$)/.exec(text)?.[0] ?? '';
  const end = start + date.text.length;
  const isSetOff = date.monthFirst ?? date.dayFirst ?? /^([:,]| -|$)/.test(text.slice(end));
  if (!isSetOff) return '';
  const hasWeekday = findDates(text).rest.slice(0, start).trim() === '';
  return hasWeekday ? text.slice(0, end) : date.text;
}

/** Splits "Bo Diaz: 120-99-141 (360)". Undefined if the line does not end in figures. */
export function splitLine(line: string): ListLine | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const whole = tidyName(
    narrow(withoutComment(line)).replaceAll('"', '').replace(TIME, ''),
  ).replace(BULLET, '');
  const date = leadingDate(whole);
  const text = whole.replace(date, '').replace(/^[\s,;:-]+/, '');
  const label =
    (BEFORE_COLON.exec(text) ?? NUMBERED.exec(text) ?? BEFORE_FIGURES.exec(text))?.[1] ?? '';
  const tail = text.slice(label.length);
  const remark = [...tail.matchAll(REMARK)].map((match) => match[1] ?? match[2]).join(' ');
  const bare = tail.replace(REMARK, '');
  const marked = /\d.*[=(]/.test(bare) ? SERIES.exec(bare) : null;
  const figures = bare
    .slice(0, marked?.index)
    .split(/[\s,;:=/|()+–-]+/)
    .filter((piece) => piece !== '');
  if (!figures.some((piece) => FIGURE.test(piece))) return undefined;
  if (!figures.every((piece) => FIGURE.test(piece) || parseAbsence(piece))) return undefined;
  if (figures.every((piece) => /^(19|20)\d\d$/.test(piece))) return undefined;
  // After two games, a figure too big for a game is the series. Only the average may follow it.
  const big = figures.findIndex((piece) => Number(piece) > PERFECT_GAME);
  const hasSeries = big >= 2 && big >= figures.length - 2;
  return {
    date,
    label: label.replace(/[\s,;:–-]+$/, ''),
    figures: hasSeries ? figures.slice(0, big) : figures,
    series: (hasSeries ? figures[big] : (marked?.[1] ?? marked?.[2])) ?? '',
    isSeriesMarked: marked !== null,
    remark,
  };
}
