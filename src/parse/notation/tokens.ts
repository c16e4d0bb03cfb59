import type { Place } from '../../common/diagnostic.js';
import { remembering } from '../../common/remember.js';
import { addBall, type WrittenBall } from '../../score/errors.js';
import { replay } from '../../score/replay.js';
import {
  type Ball,
  FRAMES,
  hasFillBalls,
  isStrikeInPins,
  nextRack,
  PERFECT_GAME,
  PINS,
  pinsOf,
  type Scoring,
} from '../../score/rules.js';
import { isBallLike, parseBall, parseMarks, splitMarks } from './balls.js';
import {
  dealIntoFrames,
  readFrameWords,
  withoutNewFiller,
  type WrittenBalls,
  type WrittenFrames,
} from './frames.js';
import { endOf, type Line, placeOfTokens, type Token } from './lines.js';
import { parseTotal } from './numbers.js';
import { STRONG_SEPARATOR } from './score-line.js';

/** The cause of the question about a 0 after a strike among pin counts. */
export const PIN_COUNTS = 'pin counts';

/** Two separators with nothing between them. */
const EMPTY_CELL = /([,;|])[\s"]*\1/;

/** The total, if the frames are a whole and legal game. It chooses between readings of a line. */
export function wholeTotal(scoring: Scoring, written: WrittenFrames): number | undefined {
  if (written.length !== FRAMES) return undefined;
  const frames = written.map((): Ball[] => []);
  const isWhole = frames.every(
    (balls, index) =>
      withoutNewFiller(scoring, index + 1, written[index] ?? []).every(
        (ball) =>
          !addBall(scoring, index + 1, balls, typeof ball === 'object' ? pinsOf(ball) : ball),
      ) && !nextRack(scoring, index + 1, balls),
  );
  return isWhole ? replay('', frames, scoring).getTotal() : undefined;
}

function isOneBall({ text }: Token): boolean {
  const ball = parseBall(text);
  return typeof ball === 'number' ? ball <= PINS && !/^0\d/.test(text) : isBallLike(ball);
}

function gapBefore(tokens: readonly Token[], index: number, text: string): string {
  const [before, after] = [tokens[index - 1], tokens[index]];
  return before && after ? text.slice(endOf(before), after.start) : '|';
}

/** Would the balls be a whole game if each `10,0` were one strike, as in the class format? */
function totalWithFiller(scoring: Scoring, balls: readonly WrittenBall[]): number | undefined {
  const rest = [...balls];
  for (let frame = 1, at = 0; frame <= FRAMES && !hasFillBalls(scoring, frame); frame++) {
    const isStrike = isStrikeInPins(scoring, rest[at]);
    // A strike with no 0 after it shows that a 0 is a ball.
    if (isStrike && rest[at + 1] !== 0) return undefined;
    if (isStrike) rest.splice(at + 1, 1);
    at += isStrike ? 1 : 2;
  }
  return rest.length === balls.length
    ? undefined
    : wholeTotal(scoring, dealIntoFrames(scoring, rest));
}

/** A token for each ball, with nothing to show where frames end. */
function readBalls(
  scoring: Scoring,
  name: string,
  written: readonly Token[],
  line: Line,
): WrittenBalls {
  // An empty cell is a lost ball, unless it is a strike's other box.
  const isStrike = (token?: Token): boolean =>
    /^x$/i.test(token?.text ?? '') || isStrikeInPins(scoring, parseTotal(token?.text ?? ''));
  const tokens = written.flatMap((token, at) =>
    EMPTY_CELL.test(gapBefore(written, at, line.text)) &&
    !isStrike(written[at - 1]) &&
    !isStrike(token)
      ? [{ text: '', start: token.start - 1 }, token]
      : token,
  );
  const balls = tokens.map(({ text }) => parseBall(text));
  const frames = dealIntoFrames(scoring, balls);
  const placeOf = (frame: number): Place => {
    const first = frames.slice(0, Math.max(0, frame - 1)).flat().length;
    return placeOfTokens(line, tokens.slice(first, first + (frames[frame - 1]?.length ?? 0)));
  };
  const other = totalWithFiller(scoring, balls);
  if (other === undefined || other === wholeTotal(scoring, frames)) {
    return { frames, placeOf };
  }
  const hint =
    'Pin counts have no 0 after a strike; remove it if it is not a ball, or write the game in marks.';
  const ten = balls.findIndex((ball, at) => isStrikeInPins(scoring, ball) && balls[at + 1] === 0);
  const message = `is ${name}'s "${pinsOf(balls[ten] as Ball)} 0" a strike and a miss? As one strike the game would make ${other}`;
  const place = placeOfTokens(line, tokens.slice(ten, ten + 2));
  return {
    frames,
    placeOf,
    hint,
    assumed: {
      code: 'ambiguous-ten',
      message,
      hint,
      place,
      proposes: 'the 0 is a miss',
      cause: PIN_COUNTS,
    },
  };
}

/**
 * The tokens of each frame. Two balls alone between stronger separators (`|7 /|`) are one frame,
 * nothing between two of them (`X,,7/`) is an empty frame, and the tenth takes all that is left.
 */
function groupByFrame(tokens: readonly Token[], text: string): Token[][] {
  const isParted = (index: number): boolean =>
    STRONG_SEPARATOR.test(gapBefore(tokens, index, text));
  const hasSeparators = STRONG_SEPARATOR.test(text);
  const groups: Token[][] = [];
  tokens.forEach((token, index) => {
    const open = groups.at(-1);
    const isPair = (): boolean =>
      hasSeparators &&
      !isParted(index) &&
      isParted(index - 1) &&
      isParted(index + 1) &&
      [...(open ?? []), token].every(isOneBall);
    if (open && (groups.length >= FRAMES || (tokens.length > 2 && isPair()))) open.push(token);
    else if (hasSeparators && EMPTY_CELL.test(gapBefore(tokens, index, text))) {
      groups.push([], [token]);
    } else groups.push([token]);
  });
  return groups;
}

/** Whether each token is one ball. Up to twelve single marks may instead be frames that lost a ball, unless one is a lone /. */
function isBallByBall(scoring: Scoring, tokens: readonly Token[]): boolean {
  const isPinCount = ({ text }: Token): boolean =>
    (parseTotal(text) ?? Infinity) <= PINS && !/^0\d/.test(text);
  // A no-tap strike is one digit, as a frame and as a ball alike.
  const telling = tokens.filter(
    ({ text }) => text.length > 1 || !isStrikeInPins(scoring, Number(text)),
  );
  if (telling.filter(isPinCount).length * 2 > telling.length) return true;
  return (
    (tokens.length > FRAMES + 2 || tokens.some(({ text }) => text === '/')) &&
    tokens.every(isOneBall)
  );
}

/** A line's tokens: one run of marks, a token for each ball, or one for each frame. */
function readTokens(
  scoring: Scoring,
  name: string,
  tokens: readonly Token[],
  line: Line,
): WrittenBalls {
  const [only] = tokens;
  if (only && tokens.length === 1) {
    let start = only.start;
    const balls = splitMarks(only.text).map((text) => ({
      text,
      start: (start += text.length) - text.length,
    }));
    return readBalls(scoring, name, balls, line);
  }
  const groups = groupByFrame(tokens, line.text);
  const isPaired = groups.some((group, index) => index < FRAMES - 1 && group.length > 1);
  if (!isPaired && isBallByBall(scoring, tokens)) {
    return readBalls(scoring, name, tokens, line);
  }
  return readFrameWords(
    groups.map((group) => group.map(({ text }) => text)),
    name,
    (frame) => placeOfTokens(line, groups[frame - 1] ?? []),
  );
}

/** The balls of a word that is plainly one frame, such as `7/`. False for a lone digit or `10`, which may be a pin count. */
const plainFrame = remembering(
  (text) => /^(?!10$)(X|([\dX/F-]|\(\d\)){2,3})$/.test(text) && parseMarks(text),
);

/** Ten plain frames with nothing but one separator between them, as nearly every line has. */
function readPlainFrames(tokens: readonly Token[], line: Line): WrittenBalls | undefined {
  if (tokens.length !== FRAMES) return undefined;
  const frames: WrittenFrames[number][] = [];
  const gap = line.text[endOf(tokens[0] as Token)];
  for (const token of tokens) {
    const balls = plainFrame(token.text);
    const next = tokens[frames.length + 1];
    if (!balls || (next && (next.start !== endOf(token) + 1 || line.text[endOf(token)] !== gap))) {
      return undefined;
    }
    frames.push(balls);
  }
  return {
    frames,
    placeOf: (frame) => placeOfTokens(line, frame > 0 ? tokens.slice(frame - 1, frame) : []),
  };
}

/** A bare number after a whole game is its total, unless it could be a frame too many. */
export function readGameTokens(
  scoring: Scoring,
  name: string,
  tokens: readonly Token[],
  line: Line,
): { balls: WrittenBalls; total: Token | undefined } {
  const balls = readPlainFrames(tokens, line) ?? readTokens(scoring, name, tokens, line);
  const last = tokens.at(-1);
  const figure = tokens.length === FRAMES ? 0 : (parseTotal(last?.text ?? '') ?? 0);
  if (figure > PINS && figure <= PERFECT_GAME && wholeTotal(scoring, balls.frames) === undefined) {
    const without = readTokens(scoring, name, tokens.slice(0, -1), line);
    const bowled = wholeTotal(scoring, without.frames);
    if (bowled === figure || (bowled !== undefined && figure >= 100)) {
      return { balls: without, total: last };
    }
  }
  return { balls, total: undefined };
}
