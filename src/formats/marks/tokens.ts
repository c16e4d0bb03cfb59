import type { Place } from '../../diagnostics/diagnostic.js';
import type { WrittenBall } from '../../scoring/faults.js';
import type { Player } from '../../scoring/player.js';
import { FRAMES, PINS } from '../../scoring/rules.js';
import { type Outcome, scoreWritten } from '../entry.js';
import { endOf, type Line, placeIn, type Token } from '../lines.js';
import { isBallLike, parseBall, splitMarks } from '../written-ball.js';
import { dealIntoFrames, readFrameTexts } from './frames.js';
import { STRONG_SEPARATOR } from './line.js';

function isOneBall({ text }: Token): boolean {
  const ball = parseBall(text);
  return typeof ball === 'number' ? ball <= PINS && !/^0\d/.test(text) : isBallLike(ball);
}

export function span(line: Line, tokens: readonly Token[]): Place {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first && last ? placeIn(line, first.start, endOf(last)) : placeIn(line);
}

/** Would the balls be a whole game if each `10,0` were one strike, as in the class format? */
function totalWithFiller(
  name: string,
  balls: readonly WrittenBall[],
  line: Line,
): number | undefined {
  const rest = [...balls];
  for (let frame = 1, at = 0; frame < FRAMES; frame++, at += rest[at] === PINS ? 1 : 2) {
    if (rest[at] === PINS && rest[at + 1] === 0) rest.splice(at + 1, 1);
  }
  if (rest.length === balls.length) return undefined;
  return scoreWritten({
    name,
    frames: dealIntoFrames(rest),
    placeOf: () => placeIn(line),
  }).entry?.getTotal();
}

/** A token for each ball, with nothing to show where frames end. */
function readBalls(name: string, tokens: readonly Token[], line: Line): Outcome<Player> {
  const balls = tokens.map(({ text }) => parseBall(text));
  const frames = dealIntoFrames(balls);
  const placeOf = (frame: number): Place => {
    const first = frames.slice(0, Math.max(0, frame - 1)).flat().length;
    return span(line, tokens.slice(first, first + (frames[frame - 1]?.length ?? 0)));
  };
  const { entry, problems } = scoreWritten({ name, frames, placeOf });
  const other = totalWithFiller(name, balls, line);
  if (other === undefined || other === entry?.getTotal()) return { entry, problems };
  const hint =
    'Pin counts have no 0 after a strike; remove it if it is not a ball, or write the game in marks.';
  if (!entry) return { entry, problems: problems.map((problem) => ({ ...problem, hint })) };
  const message = `${name}'s "10 0" was taken as a strike and a miss; as one strike it would make ${other}`;
  const place = span(
    line,
    tokens.slice(balls.findIndex((ball, at) => ball === PINS && balls[at + 1] === 0)).slice(0, 2),
  );
  return { entry, problems: [{ code: 'ambiguous-ten', message, hint, place }, ...problems] };
}

/**
 * The tokens of each frame. Two balls alone between stronger separators (`|7 /|`) are one frame,
 * nothing between two of them (`X,,7/`) is an empty frame, and the tenth takes all that is left.
 */
function groupByFrame(tokens: readonly Token[], text: string): Token[][] {
  const gapBefore = (index: number): string => {
    const [before, after] = [tokens[index - 1], tokens[index]];
    return before && after ? text.slice(endOf(before), after.start) : '|';
  };
  const isParted = (index: number): boolean => STRONG_SEPARATOR.test(gapBefore(index));
  const groups: Token[][] = [];
  tokens.forEach((token, index) => {
    const open = groups.at(-1);
    const isPair = (): boolean =>
      !isParted(index) &&
      isParted(index - 1) &&
      isParted(index + 1) &&
      [...(open ?? []), token].every(isOneBall);
    if (open && (groups.length >= FRAMES || (tokens.length > 2 && isPair()))) open.push(token);
    else if (/([,;|])[\s"]*\1/.test(gapBefore(index))) groups.push([], [token]);
    else groups.push([token]);
  });
  return groups;
}

/** Twelve marks or fewer may be frames that lost a ball, unless a lone / shows that they are balls. */
function isBallByBall(tokens: readonly Token[]): boolean {
  const pinCounts = tokens.filter(({ text }) => /^(\d|10)(\.0+)?$/.test(text)).length;
  if (pinCounts * 2 > tokens.length) return true;
  return (
    (tokens.length > FRAMES + 2 || tokens.some(({ text }) => text === '/')) &&
    tokens.every(isOneBall)
  );
}

/** Scores a line's tokens: one run of marks, a token for each ball, or one for each frame. */
export function readTokens(name: string, tokens: readonly Token[], line: Line): Outcome<Player> {
  const [only] = tokens;
  if (only && tokens.length === 1) {
    let start = only.start;
    const balls = splitMarks(only.text).map((text) => ({
      text,
      start: (start += text.length) - text.length,
    }));
    return readBalls(name, balls, line);
  }
  const groups = groupByFrame(tokens, line.text);
  const isPaired = groups.slice(0, FRAMES - 1).some((group) => group.length > 1);
  if (!isPaired && isBallByBall(tokens)) return readBalls(name, tokens, line);
  const placeOf = (frame: number): Place => span(line, groups[frame - 1] ?? []);
  const texts = groups.map((group) => group.map(({ text }) => text).join(' '));
  const { frames, problems } = readFrameTexts(texts, name, placeOf);
  const outcome = scoreWritten({ name, frames, placeOf });
  return { entry: outcome.entry, problems: [...problems, ...outcome.problems] };
}
