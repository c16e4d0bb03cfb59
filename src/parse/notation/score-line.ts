import { tidyName } from '../../common/names.js';
import { isDashes } from './balls.js';
import { endOf, isBlank, type Token, tokenize, withoutComment } from './lines.js';
import { narrow } from './numbers.js';
import { hasStrikeOrSpare, isFrameLike, isNearlyFrame, isRun } from './words.js';

/** A line cut into a name, `""` where it gives none, and the tokens of its balls. */
export interface Naming {
  readonly name: string;
  readonly tokens: readonly Token[];
}

/** A line, cut as it would be if it held a player's game. */
export interface ScoreLine {
  /** The likeliest first. Without a colon, a name may end in more than one place. */
  readonly namings: readonly [Naming, ...Naming[]];
  /** What ends the name. `boxes` is a colon and a bar, as a saved score sheet has. */
  readonly nameEnd: 'boxes' | 'quotes' | 'colon' | undefined;
  readonly date: string | undefined;
  /** A total that is labelled as one: `= 180`, `(180)`, `Total 180`. */
  readonly total: Token | undefined;
  /** Without its date, total and comment, and with each character where it was. */
  readonly text: string;
}

/** What may come before a plain name: a date, a row number, or a name in quotes instead. */
const LEAD =
  /^\s*(?:(?<date>\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.](?:19|20)?\d\d)[\s,;|:]+|\d{1,3}(?:[.)]\s+|(?:\s*[,;|\t]\s*| (?!.*:))(?="?[^\P{L}xfs]|\p{L}[^\P{L}xfs]))|"(?<name>(?:[^"]|"")*)"\s*:)/iu;
const LABELLED_TOTAL =
  /(?:(?:=|\b(?:total|score):?|\s[-–—](?=\s+\d{3}))\s{0,9}(\d+)|[([](\d{2,4})[)\]])[\s,;|"]{0,40}$/i;
/** A name, a colon and ten frames, as nearly every line is. */
const PLAIN_LINE =
  /^(\p{L}[^\s:"#/|=]*(?: [^\s:"#/|=]+){0,9}):(?: +(?:[\dX/F-]|\(\d\)){1,3}){10}$/u;

export const FRAMES_THAT_MAKE_DATA = 5;

/** Separators other than spaces. Where a line has both, these are the stronger. */
export const STRONG_SEPARATOR = /[,;|\t]/;

/** The last colon that comes before the frames, or -1. */
function nameColon(text: string): number {
  const last = text.lastIndexOf(':');
  if (last === text.indexOf(':')) return last;
  const tokens = tokenize(text);
  const inGame =
    tokens.find(
      (token) =>
        (isRun(token) || isFrameLike(token)) &&
        hasStrikeOrSpare(token) &&
        token.start > text.indexOf(':'),
    ) ??
    tokens.find(isRun) ??
    tokens.filter(isFrameLike)[FRAMES_THAT_MAKE_DATA - 1];
  return text.lastIndexOf(':', inGame?.start ?? last);
}

/** The places where a name with no colon after it could end. */
function namingsOf(text: string, written: string): ScoreLine['namings'] {
  const words = tokenize(text);
  const endingAt = (index: number): Naming => ({
    name: tidyName(written.slice(0, words[index]?.start ?? 0).replace(/["|]/g, ' ')).replace(
      /^[,; ]+|[-–—,， ;]{1,40}$/g,
      '',
    ),
    tokens: words.slice(index),
  });
  const first = Math.max(
    0,
    words.findIndex((word) => isNearlyFrame(word) || isRun(word)),
  );
  const isPunctuation = (word: string = ''): boolean =>
    word === '/' || (word.length === 1 && isDashes(word));
  const isPartedAt = (index: number): boolean => {
    const [before, after] = [words[index - 1], words[index]];
    return before !== undefined && STRONG_SEPARATOR.test(text.slice(endOf(before), after?.start));
  };

  // A dash before the first frame-like word may be a miss: "Ann - 8|9 -|" or "Ann - X 9-".
  let start = first;
  while (isPunctuation(words[start - 1]?.text)) start--;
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
    /^(player|bowler|team|game|lane|week|round)$/i.test(words[first - 1]?.text ?? '') &&
    /^\d+$/.test(words[first]?.text ?? '');
  if (isNumbered) return [endingAt(first + 1), endingAt(first)];
  return isPartedAt(first + 1) ? [endingAt(first), endingAt(first + 1)] : [endingAt(first)];
}

/** Undefined for a blank line or a comment. */
export function cutLine(line: string): ScoreLine | undefined {
  const plainName = PLAIN_LINE.exec(line)?.[1];
  if (plainName !== undefined) {
    const namings = [{ name: plainName, tokens: tokenize(line, plainName.length + 1) }] as const;
    return { namings, nameEnd: 'colon', date: undefined, total: undefined, text: line };
  }
  const lead = LEAD.exec(line);
  const quotedName = lead?.groups?.name?.replaceAll('""', '"');
  // Blanking the lead keeps every column where it is.
  const blanked = (quotedName === undefined ? '' : ':').padStart(lead?.[0].length ?? 0);
  const written = withoutComment(blanked + line.slice(blanked.length));
  const content = narrow(written);
  if (quotedName === undefined && isBlank(content)) return undefined;

  const labelled = LABELLED_TOTAL.exec(content);
  const figure = labelled?.[1] ?? labelled?.[2];
  const total =
    figure === undefined ? undefined : { text: figure, start: content.lastIndexOf(figure) };
  const text = content.slice(0, labelled?.index);
  const date = lead?.groups?.date;
  const colon = nameColon(text);
  if (colon < 0) {
    return { namings: namingsOf(text, written), nameEnd: undefined, date, total, text };
  }
  const name = tidyName(quotedName ?? written.slice(0, colon));
  const hasBoxes = /^\s*\|/.test(text.slice(colon + 1));
  const nameEnd = hasBoxes ? 'boxes' : quotedName === undefined ? 'colon' : 'quotes';
  return { namings: [{ name, tokens: tokenize(text, colon + 1) }], nameEnd, date, total, text };
}
