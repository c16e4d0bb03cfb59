import { addBall } from '../../score/errors.js';
import {
  type Ball,
  FRAMES,
  hasFillBalls,
  nextRack,
  PINS,
  type Scoring,
} from '../../score/rules.js';
import type { ClassLine } from './line.js';

/**
 * What follows a strike in frames 1-9. `exact`: a 0 after 10, nothing after X. `filled`: a 0 after
 * both. `bare`: nothing. `mixed`: a 0 after 10 where there is one.
 */
type StrikeStyle = 'exact' | 'filled' | 'bare' | 'mixed';

/** The readings, in the order they are tried. A wider search would accept many damaged games. */
const STRIKE_STYLES: readonly StrikeStyle[] = ['exact', 'filled', 'bare', 'mixed'];

/** Where a line stopped making sense: at this word, with these frames read. */
export interface Stop {
  readonly word: number;
  /** The frames of the players before the one whose frame is wrong. */
  readonly frames: Ball[][];
  /** That player's legal balls. */
  readonly balls: Ball[];
}

interface LineShape {
  readonly scoring: Scoring;
  readonly frame: number;
  readonly players: number;
  readonly firstWord: number;
  readonly strikes: StrikeStyle;
  /** Whether an open tenth has 0 as its third number. */
  readonly padded?: boolean;
}

/** Deals a line's balls out to the players. */
export function splitLine(line: ClassLine, shape: LineShape): Ball[][] | Stop {
  const { scoring, frame, strikes } = shape;
  const words = line.balls;
  const frames: Ball[][] = [];
  let word = shape.firstWord;
  while (frames.length < shape.players) {
    const balls: Ball[] = [];
    for (; nextRack(scoring, frame, balls); word++) {
      const written = words[word];
      if (written === undefined || addBall(scoring, frame, balls, written)) {
        return { word, frames, balls };
      }
    }

    let hasFiller = hasFillBalls(scoring, frame) && shape.padded === true && balls.length === 2;
    if (balls.length === 1 && strikes !== 'bare') {
      hasFiller =
        strikes === 'filled' ||
        (typeof words[word - 1] === 'number' && (strikes === 'exact' || words[word] === 0));
    }
    if (hasFiller) {
      if (words[word] !== 0) return { word, frames, balls };
      word++;
    }
    frames.push(balls);
  }
  return word < words.length ? { word, frames, balls: [] } : frames;
}

export interface ReadLine {
  readonly line: ClassLine;
  readonly shape: LineShape;
  /** Undefined when the line's frame number is wrong; `shape.frame` is then the one expected. */
  readonly result: Ball[][] | Stop | undefined;
}

/** A whole game under one reading. */
export interface GameReading {
  readonly strikes: StrikeStyle;
  readonly isNumbered: boolean;
  readonly lines: ReadLine[];
  readonly badLines: number;
}

export function isRead(result: ReadLine['result']): result is Ball[][] {
  return Array.isArray(result);
}

function readLine(line: ClassLine, shape: LineShape): ReadLine {
  const result = shape.frame > FRAMES ? undefined : splitLine(line, shape);
  return (
    (shape.frame === FRAMES && !isRead(result) && retry(line, { ...shape, padded: true })) || {
      line,
      shape,
      result,
    }
  );
}

function retry(line: ClassLine, shape: LineShape): ReadLine | undefined {
  const result = splitLine(line, shape);
  return isRead(result) ? { line, shape, result } : undefined;
}

function read(
  scoring: Scoring,
  gameLines: readonly ClassLine[],
  players: number,
  strikes: StrikeStyle,
  isNumbered: boolean,
): GameReading {
  const firstWord = isNumbered ? 1 : 0;
  let previous = 0;
  // Without numbers, nothing would show which line of a short game is missing.
  let badLines = isNumbered || gameLines.length === FRAMES ? 0 : 1;
  const lines = gameLines.map((line, index): ReadLine => {
    const label = isNumbered ? line.balls[0] : index + 1;
    // A number may follow the last one or match the line's position, so that one wrong, lost or doubled line is one error.
    const fits = label === previous + 1 || label === index + 1;
    const shape = { scoring, frame: fits ? label : previous + 1, players, firstWord, strikes };
    if (typeof label === 'number' && label <= FRAMES) previous = label;
    const outcome = fits ? readLine(line, shape) : { line, shape, result: undefined };
    if (!isRead(outcome.result)) badLines++;
    return outcome;
  });
  return { strikes, isNumbered, lines, badLines };
}

function readsToNinth({ lines }: GameReading): boolean {
  return (
    lines.length === FRAMES &&
    lines.every(({ result }, index) => index === FRAMES - 1 || isRead(result))
  );
}

/** Three 10s are hard to count, so a fourth for the frame's number is easily left out. */
export function opensWithThreeTens(line: ClassLine | undefined): boolean {
  return [0, 1, 2].every((word) => line?.balls[word] === PINS);
}

/** A tenth line with no legal reading gets one more try, with its leading 10 as a ball. */
function withTenAsBall(reading: GameReading): GameReading | undefined {
  const last = reading.lines.at(-1);
  if (!reading.isNumbered || !readsToNinth(reading) || last?.line.balls[0] !== PINS) {
    return undefined;
  }
  const tenth = retry(last.line, { ...last.shape, firstWord: 0 });
  return tenth && { ...reading, lines: [...reading.lines.slice(0, -1), tenth], badLines: 0 };
}

/** The first reading that fits the whole game, or else the one with the fewest bad lines. */
export function bestReading(
  scoring: Scoring,
  lines: readonly ClassLine[],
  players: number,
): GameReading {
  const tried: GameReading[] = [];
  for (const strikes of STRIKE_STYLES) {
    for (const isNumbered of [true, false]) {
      const reading = read(scoring, lines, players, strikes, isNumbered);
      if (reading.badLines === 0) return reading;
      tried.push(reading);
    }
  }
  // This repair is limited, or it would read "10 7 3", a tenth that lacks its fill ball, as a strike, 7 and 3.
  const nearest = tried.find(readsToNinth);
  const mayLackNumber = nearest?.strikes === 'mixed' || opensWithThreeTens(lines.at(-1));
  const repaired = nearest && mayLackNumber && withTenAsBall(nearest);
  if (repaired) return repaired;
  return tried.reduce((best, reading) => (reading.badLines < best.badLines ? reading : best));
}
