import type { Place, Problem } from '../../diagnostics/diagnostic.js';
import type { WrittenBall } from '../../scoring/faults.js';
import type { Player } from '../../scoring/player.js';
import { FRAMES, PERFECT_GAME, PINS } from '../../scoring/rules.js';
import { Cards } from '../cards.js';
import { checkRecorded, type Outcome, parseTotal, scoreWritten } from '../entry.js';
import { endOf, isCommentLine, type Line, type LineReader, placeIn, type Token } from '../lines.js';
import type { Source } from '../source.js';
import { isBallLike, parseBall, splitMarks } from '../written-ball.js';
import { dealIntoFrames, readFrameTexts } from './frames.js';
import { type MarksLine, parseMarksLine, STRONG_SEPARATOR } from './line.js';

function isOneBall({ text }: Token): boolean {
  const ball = parseBall(text);
  return typeof ball === 'number' ? ball <= PINS && !/^0\d/.test(text) : isBallLike(ball);
}

function span(line: Line, tokens: readonly Token[]): Place {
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

/** Joins `|7 /|`: two balls with only spaces between them, alone between stronger separators. */
function groupByFrame(tokens: readonly Token[], text: string): Token[][] {
  const isParted = (index: number): boolean => {
    const [before, after] = [tokens[index - 1], tokens[index]];
    return !before || !after || STRONG_SEPARATOR.test(text.slice(endOf(before), after.start));
  };
  const groups: Token[][] = [];
  tokens.forEach((token, index) => {
    const open = groups.at(-1);
    const isPair = (): boolean =>
      open?.length === 1 &&
      open.every(isOneBall) &&
      isOneBall(token) &&
      !isParted(index) &&
      isParted(index - 1) &&
      isParted(index + 1);
    if (open && (groups.length === FRAMES || (tokens.length > 2 && isPair()))) open.push(token);
    else groups.push([token]);
  });
  return groups;
}

function readTokens(
  name: string,
  tokens: readonly Token[],
  marks: MarksLine,
  line: Line,
): Outcome<Player> {
  const [only] = tokens;
  if (only && tokens.length === 1) {
    let start = only.start;
    const balls = splitMarks(only.text).map((text) => ({
      text,
      start: (start += text.length) - text.length,
    }));
    return readBalls(name, balls, line);
  }
  const groups = groupByFrame(tokens, marks.text);
  const isPaired = groups.slice(0, FRAMES - 1).some((group) => group.length > 1);
  const pinCounts = tokens.filter((token) => /^(\d|10)(\.0+)?$/.test(token.text)).length;
  // Twelve marks or fewer, each one ball, may be frames that lost a ball.
  if (
    !isPaired &&
    (pinCounts * 2 > tokens.length || (tokens.length > FRAMES + 2 && tokens.every(isOneBall)))
  ) {
    return readBalls(name, tokens, line);
  }
  const placeOf = (frame: number): Place => span(line, groups[frame - 1] ?? []);
  const texts = groups.map((group) => group.map(({ text }) => text).join(' '));
  const { frames, problems } = readFrameTexts(texts, name, placeOf);
  const outcome = scoreWritten({ name, frames, placeOf });
  return { entry: outcome.entry, problems: [...problems, ...outcome.problems] };
}

function isFinished({ entry }: Outcome): boolean {
  return entry?.getTotal() !== undefined;
}

function readLine(
  marks: MarksLine,
  line: Line,
  defaultName: string,
): Outcome<Player> & { name: string } {
  const longer = marks.withLongerName && readLine(marks.withLongerName, line, defaultName);
  if (longer && isFinished(longer)) return longer;
  const name = marks.name || defaultName;
  let outcome = readTokens(name, marks.tokens, marks, line);
  let { total } = marks;

  // A bare number after a whole game is its total, unless it could be a frame too many.
  const last = marks.tokens.at(-1);
  const figure = parseTotal(last?.text ?? '');
  if (
    !total &&
    !isFinished(outcome) &&
    figure !== undefined &&
    figure > PINS &&
    figure <= PERFECT_GAME
  ) {
    const without = readTokens(name, marks.tokens.slice(0, -1), marks, line);
    if (isFinished(without) && (figure >= 100 || figure === without.entry?.getTotal()))
      [outcome, total] = [without, last];
  }
  const { entry } = outcome;
  const recorded: Problem[] =
    entry && total
      ? checkRecorded(entry, {
          scores: [],
          total: Number(total.text),
          placeOf: () => span(line, [total]),
        })
      : [];
  return { name, entry, problems: [...outcome.problems, ...recorded] };
}

export function isWholeGame(marks: MarksLine): boolean {
  return isFinished(readLine(marks, { text: marks.text, number: 0 }, ''));
}

/** A player's game a line, as on a score sheet or as pin counts. */
export class MarksReader implements LineReader {
  private readonly cards: Cards;

  constructor(private readonly source: Source) {
    this.cards = new Cards(source);
  }

  line(text: string, number: number): void {
    if (isCommentLine(text)) return;
    const marks = parseMarksLine(text);
    if (!marks) return this.cards.close();
    const result = readLine(marks, { text, number }, this.source.defaultPlayerName);
    const heading = { source: this.source.name, date: marks.date ?? this.source.date, game: '' };
    this.cards.add(heading, result.name, [result]);
  }

  end(): void {
    this.cards.close();
  }
}
