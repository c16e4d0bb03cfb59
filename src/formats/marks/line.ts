import { tidyName } from '../../text/names.js';
import { endOf, isBlank, isFrameHeadings, type Token, tokenize, withoutComment } from '../lines.js';
import { hasStrikeOrSpare, isFrameLike, isNearlyFrame, isRun } from './words.js';

/** A line cut into a name, `""` where it gives none, and the tokens of its balls. */
export interface Naming {
  readonly name: string;
  readonly tokens: readonly Token[];
}

/** A line of data. */
export interface MarksLine {
  /** The likeliest first. Without a colon, a name may end in more than one place. */
  readonly namings: readonly [Naming, ...Naming[]];
  readonly date: string | undefined;
  /** A total that is labelled as one: `= 180`, `(180)`, `Total 180`. */
  readonly total: Token | undefined;
}

/** What may come before a plain name: a date, a list number, or a name in quotes instead. */
const LEAD =
  /^\s*(?:(?<date>\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/(?:19|20)?\d\d)[\s,;|:]+|\d{1,3}[.)]\s+|"(?<name>(?:[^"]|"")*)"\s*:)/;
const LABELLED_TOTAL =
  /(?:(?:=|\b(?:total|score):?|\s[-–—](?=\s+\d{3}))\s{0,9}(\d+)|[([](\d{2,4})[)\]])[\s,;|"]{0,40}$/i;
const FRAMES_THAT_MAKE_DATA = 5;
const PERFECT_RUN = 'XXXXXXXXXXXX';

/** Separators other than spaces. Where a line has both, these are the stronger. */
export const STRONG_SEPARATOR = /[,;|\t]/;

function nameBefore(text: string, end: number): string {
  const name = tidyName(text.slice(0, end).replace(/["|]/g, ' '));
  return name.replace(/^[,; ]+|[-–—,; ]{1,40}$/g, '');
}

/** The last colon that comes before the frames, or -1. */
function nameColon(text: string): number {
  const last = text.lastIndexOf(':');
  if (last === text.indexOf(':')) return last;
  return text.lastIndexOf(
    ':',
    tokenize(text).filter(isFrameLike)[FRAMES_THAT_MAKE_DATA - 1]?.start ?? last,
  );
}

function isLong(tokens: readonly Token[]): boolean {
  return (
    tokens.filter(isNearlyFrame).length >= FRAMES_THAT_MAKE_DATA ||
    tokens.some((token) => token.text.length >= PERFECT_RUN.length && isRun(token))
  );
}

/** Mostly marks, or two to begin with, and a strike or spare among them. */
function isGameBegun(tokens: readonly Token[]): boolean {
  const marks = tokens.filter((token) => isFrameLike(token) || isRun(token));
  return (
    (marks.length * 2 > tokens.length || (marks.length > 1 && marks[1] === tokens[1])) &&
    marks.some(hasStrikeOrSpare)
  );
}

/** The places where a name with no colon after it could end. */
function namingsOf(text: string): MarksLine['namings'] {
  const words = tokenize(text);
  const endingAt = (index: number): Naming => ({
    name: nameBefore(text, words[index]?.start ?? 0),
    tokens: words.slice(index),
  });
  const first = Math.max(
    0,
    words.findIndex((word) => isNearlyFrame(word) || isRun(word)),
  );
  const isPunctuation = (index: number): boolean => /^[-–—/]$/.test(words[index]?.text ?? '');
  const isPartedAt = (index: number): boolean => {
    const [before, after] = [words[index - 1], words[index]];
    return before !== undefined && STRONG_SEPARATOR.test(text.slice(endOf(before), after?.start));
  };

  // A dash before the first frame-like word may be a miss: "Ann - 8|9 -|" or "Ann - X 9-".
  let start = first;
  while (isPunctuation(start - 1)) start--;
  if (start === 0) return [endingAt(0)];
  if (start < first) {
    const mustBeBalls = first - start > 1 || isPartedAt(start);
    return mustBeBalls
      ? [endingAt(start), endingAt(start + 1)]
      : [endingAt(first), endingAt(start)];
  }
  if (isPartedAt(first)) return [endingAt(first)];
  // The name may take the next word too: "Player 1 6 4 ..." and "Malcolm X, 7/, ...".
  const isNumbered =
    /^(player|bowler|team|game|lane)$/i.test(words[first - 1]?.text ?? '') &&
    /^\d+$/.test(words[first]?.text ?? '');
  if (isNumbered) return [endingAt(first + 1), endingAt(first)];
  return isPartedAt(first + 1) ? [endingAt(first), endingAt(first + 1)] : [endingAt(first)];
}

/**
 * Undefined for a title. With `longOnly`, a short line such as "Malcolm X" is a title too: only
 * five frame-like words or a long run of marks make data.
 */
export function parseMarksLine(fullText: string, longOnly: boolean = false): MarksLine | undefined {
  const lead = LEAD.exec(fullText);
  const quotedName = lead?.groups?.name?.replaceAll('""', '"');
  // Blanking the lead keeps every column where it is.
  const blanked = (quotedName === undefined ? '' : ':').padStart(lead?.[0].length ?? 0);
  const content = withoutComment(blanked + fullText.slice(blanked.length));
  if (quotedName === undefined && isBlank(content)) return undefined;

  const labelled = LABELLED_TOTAL.exec(content);
  const figure = labelled?.[1] ?? labelled?.[2];
  const total =
    figure === undefined ? undefined : { text: figure, start: content.lastIndexOf(figure) };
  const text = content.slice(0, labelled?.index);
  const colon = nameColon(text);
  const namings: MarksLine['namings'] =
    colon < 0
      ? namingsOf(text)
      : [{ name: tidyName(quotedName ?? text.slice(0, colon)), tokens: tokenize(text, colon + 1) }];
  const [{ tokens }] = namings;

  // Bars after a name are a score sheet's boxes, however few of them are filled.
  const hasBoxes =
    colon >= 0 &&
    /^\s*\|/.test(text.slice(colon + 1)) &&
    tokens.every((token) => isNearlyFrame(token) || token.text === '-');
  const isData =
    isLong(tokens) || isLong(tokenize(text))
      ? !isFrameHeadings(text)
      : !longOnly && (hasBoxes || isGameBegun(tokens));
  return isData ? { namings, date: lead?.groups?.date, total } : undefined;
}
