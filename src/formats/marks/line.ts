import { FRAMES } from '../../scoring/rules.js';
import { tidyName } from '../../text/names.js';
import { endOf, isBlank, type Token, tokenize, withoutComment } from '../lines.js';
import { isBallLike, parseMarks } from '../written-ball.js';

/** A line of data, cut into its parts. */
export interface MarksLine {
  /** Without its comment. */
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

const QUOTED_NAME = /^\s*"((?:[^"]|"")*)"\s*:/;
const LEADING_DATE = /^\s*(\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/(?:19|20)\d\d)(?=[\s,;|:])[\s,;|:]*/;
const LABELLED_TOTAL =
  /(?:(?:=|\b(?:total|score):?)\s{0,9}(\d+)|[([](\d{2,4})[)\]])[\s,;|"]{0,40}$/i;
const DATE = /^(\d{1,4}[-/.]\d{1,4}([-/.]\d{1,4})?([-–]|T[\d:.Z+-]*)?){1,2}$/;
const FRAME_HEADINGS = /(^|\D)1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W+9\W+10(\D|$)/;
const PLAIN_FRAME = /^[\dX/F-]{1,3}$/;

/** One to three balls. A dash or slash on its own is punctuation as often as not. */
function isFrameLike({ text }: Token): boolean {
  if (PLAIN_FRAME.test(text)) return text !== '-' && text !== '/';
  if (text.length > 9) return false;
  const balls = parseMarks(text.replace(/^(\d+)\.0+$/, '$1'));
  return balls.length <= 3 && balls.every(isBallLike) && !/^[–—]$/.test(text);
}

function hasStrikeOrSpare({ text }: Token): boolean {
  return !DATE.test(text) && /[x×]|.\//i.test(text);
}

/** A game without separators, perhaps with a typo in it. */
function isRun(token: Token): boolean {
  if (
    token.text.length < 4 ||
    DATE.test(token.text.length < 19 || /\d{4}[-/.]|[-/.]\d{4}/.test(token.text) ? token.text : '')
  )
    return false;
  const balls = parseMarks(token.text);
  return (
    balls.filter(isBallLike).length >= balls.length * 0.8 &&
    (balls.length >= 15 || hasStrikeOrSpare(token))
  );
}

/** A mistyped first frame (`9o`) must not pass for the end of a name. */
function endsName(token: Token): boolean {
  return isFrameLike(token) || isRun(token) || /^[\d/].?$|^.\/$/.test(token.text);
}

function nameBefore(text: string, end: number): string {
  return tidyName(text.slice(0, end).replace(/["|]/g, ' ')).replace(/^[,; ]+|[-–—,; ]+$/g, '');
}

/** The last colon that comes before the frames. */
function nameColon(text: string, tokens: readonly Token[]): number {
  return text.includes(':')
    ? text.lastIndexOf(':', tokens.filter(isFrameLike)[4]?.start ?? Infinity)
    : -1;
}

/**
 * Undefined for a title. With `longOnly`, a short line such as "Malcolm X" is a title too: only
 * five frame-like words or a long run of marks make data.
 */
export function parseMarksLine(fullText: string, longOnly: boolean = false): MarksLine | undefined {
  const quoted = QUOTED_NAME.exec(fullText);
  const dated = LEADING_DATE.exec(fullText);
  const lead = (quoted ?? dated)?.[0].length ?? 0;
  // Blanking the lead keeps every column where it is.
  let text = quoted
    ? ' '.repeat(lead) + withoutComment(`.${fullText.slice(lead)}`).slice(1)
    : ' '.repeat(lead) + withoutComment(fullText).slice(lead);
  if (!quoted && isBlank(text)) return undefined;

  const labelled = LABELLED_TOTAL.exec(text);
  const figure = labelled?.[1] ?? labelled?.[2];
  const total =
    figure === undefined ? undefined : { text: figure, start: text.lastIndexOf(figure) };
  if (labelled) text = text.slice(0, labelled.index);

  const words = tokenize(text);
  const colon = quoted ? lead - 1 : nameColon(text, words);
  const tokens =
    colon >= 0 ? tokenize(text, colon + 1) : words.slice(Math.max(0, words.findIndex(endsName)));
  const isLong =
    words.filter(isFrameLike).length >= 5 ||
    tokens.filter(isFrameLike).length >= 5 ||
    tokens.some((token) => isRun(token) && token.text.length >= FRAMES + 2);
  // Bars after a name are a score sheet's boxes, however few of them are filled.
  const hasBoxes = colon >= 0 && /^\s*\|/.test(text.slice(colon + 1));
  if (isLong) {
    if (FRAME_HEADINGS.test(text)) return undefined;
  } else {
    const marks = tokens.filter((token) => isFrameLike(token) || isRun(token));
    if (
      longOnly ||
      !(hasBoxes || (marks.length * 2 > tokens.length && marks.some(hasStrikeOrSpare)))
    )
      return undefined;
  }

  const [first, second] = tokens;
  const name =
    quoted?.[1] !== undefined
      ? tidyName(quoted[1].replaceAll('""', '"'))
      : colon >= 0
        ? tidyName(text.slice(0, colon))
        : nameBefore(text, first?.start ?? 0);
  const line = { text, name, date: dated?.[1], tokens, total };
  const mayBeInName =
    colon < 0 &&
    name !== '' &&
    first &&
    second &&
    !/[,;|\t]\s*$/.test(text.slice(0, first.start)) &&
    /[,;|\t]/.test(text.slice(endOf(first), second.start));
  return mayBeInName
    ? {
        ...line,
        withLongerName: { ...line, name: nameBefore(text, endOf(first)), tokens: tokens.slice(1) },
      }
    : line;
}
