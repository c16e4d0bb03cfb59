import { tidyName } from '../../text/names.js';
import { endOf, isBlank, type Token, tokenize, withoutComment } from '../lines.js';
import { hasStrikeOrSpare, isFrameLike, isNearlyFrame, isRun } from './words.js';

/** A line of data, cut into its parts. */
export interface MarksLine {
  /** The part with the tokens in it, each at its own column. */
  readonly text: string;
  /** `""` where the line gives none. */
  readonly name: string;
  readonly date: string | undefined;
  readonly tokens: readonly Token[];
  /** A total that is labelled as one: `= 180`, `(180)`, `Total 180`. */
  readonly total: Token | undefined;
  /** The line again with a longer name, for `Player 1,6,4,...` and `Malcolm X, 7/, ...`. */
  readonly withLongerName?: MarksLine;
}

/** What may come before a plain name: a date, a list number, or a name in quotes instead. */
const LEAD =
  /^\s*(?:(?<date>\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/(?:19|20)\d\d)[\s,;|:]+|\d{1,3}[.)]\s+|"(?<name>(?:[^"]|"")*)"\s*:)/;
const LABELLED_TOTAL =
  /(?:(?:=|\b(?:total|score):?)\s{0,9}(\d+)|[([](\d{2,4})[)\]])[\s,;|"]{0,40}$/i;
const FRAME_HEADINGS = /(^|\D)1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W+9\W+10(\D|$)/;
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

/** Mostly marks, with a strike or spare among them. */
function isGameBegun(tokens: readonly Token[]): boolean {
  const marks = tokens.filter((token) => isFrameLike(token) || isRun(token));
  return marks.length * 2 > tokens.length && marks.some(hasStrikeOrSpare);
}

/** Takes the name from before a colon, or else from the words before the first frame. */
function splitName(text: string): Pick<MarksLine, 'name' | 'tokens'> & { colon: number } {
  const colon = nameColon(text);
  if (colon >= 0)
    return { name: tidyName(text.slice(0, colon)), tokens: tokenize(text, colon + 1), colon };
  const words = tokenize(text);
  const tokens = words.slice(
    Math.max(
      0,
      words.findIndex((word) => isNearlyFrame(word) || isRun(word)),
    ),
  );
  return { name: nameBefore(text, tokens[0]?.start ?? 0), tokens, colon };
}

/** In `Player 1,6,4`, the first token is joined to the name and parted from the frames. */
function withLongerName(line: MarksLine): MarksLine {
  const { text, name, tokens } = line;
  const [first, second] = tokens;
  if (name === '' || !first || !second) return line;
  const isJoined = !STRONG_SEPARATOR.test(
    /\W*$/.exec(text.slice(0, first.start).slice(-9))?.[0] ?? '',
  );
  if (!isJoined || !STRONG_SEPARATOR.test(text.slice(endOf(first), second.start))) return line;
  return {
    ...line,
    withLongerName: { ...line, name: nameBefore(text, endOf(first)), tokens: tokens.slice(1) },
  };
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
  if (isBlank(content)) return undefined;

  const labelled = LABELLED_TOTAL.exec(content);
  const figure = labelled?.[1] ?? labelled?.[2];
  const total =
    figure === undefined ? undefined : { text: figure, start: content.lastIndexOf(figure) };
  const text = content.slice(0, labelled?.index);
  const { name, tokens, colon } = splitName(text);

  // Bars after a name are a score sheet's boxes, however few of them are filled.
  const hasBoxes =
    colon >= 0 &&
    /^\s*\|/.test(text.slice(colon + 1)) &&
    tokens.every((token) => isNearlyFrame(token) || token.text === '-');
  const isData =
    isLong(tokens) || isLong(tokenize(text))
      ? !FRAME_HEADINGS.test(text)
      : !longOnly && (hasBoxes || isGameBegun(tokens));
  if (!isData) return undefined;
  const line = {
    text,
    name: tidyName(quotedName ?? name),
    date: lead?.groups?.date,
    tokens,
    total,
  };
  return colon < 0 ? withLongerName(line) : line;
}
