import type { Draft } from '../../common/diagnostic.js';
import { count } from '../../common/words.js';
import { ballError, checkBall, shortFrameError, whyOver } from '../../score/errors.js';
import { frameMarks } from '../../score/marks.js';
import { type Ball, FRAMES, hasFillBalls, nextRack, PINS, pinsOf } from '../../score/rules.js';
import { isBallLike } from '../notation/balls.js';
import { placeIn } from '../notation/lines.js';
import { placeOfWords } from './line.js';
import { type GameReading, isRead, type ReadLine, splitLine, type Stop } from './readings.js';

const PLAYERS_TO_SHOW = 4;

/** "Ann Lee 7/, Bo Diaz X": how a line was dealt out. */
export function howRead(
  names: readonly string[],
  { scoring, frame }: ReadLine['shape'],
  frames: readonly Ball[][],
): string {
  const shown = frames
    .slice(0, PLAYERS_TO_SHOW)
    .map((balls, index) => `${names[index] ?? ''} ${frameMarks(scoring, frame, balls)}`);
  return [...shown, ...(frames.length > PLAYERS_TO_SHOW ? ['...'] : [])].join(', ');
}

/**
 * The error for a wrong frame number. If the `next` line carries on the right numbering, this one
 * is a typo; otherwise a line is missing or repeated.
 */
function numberingError({ line, shape }: ReadLine, next: ReadLine | undefined): Draft {
  const [label, expected] = [line.balls[0], shape.frame];
  const place = placeOfWords(line, 0);
  if (
    typeof label === 'number' &&
    label >= 1 &&
    label <= FRAMES &&
    next?.line.balls[0] !== expected + 1
  ) {
    if (label < expected) {
      const message = `frame ${label} ${label === expected - 1 ? 'is repeated' : `comes after frame ${expected - 1}`}`;
      return {
        code: 'frame-repeated',
        message,
        hint: 'Remove the extra line, or correct its frame number.',
        place,
      };
    }
    const lost =
      label === expected + 1 ? `frame ${expected} is` : `frames ${expected} to ${label - 1} are`;
    const hint = `Add what is missing or, if this is frame ${expected}, start the line with ${expected}.`;
    return { code: 'frame-skipped', message: `${lost} missing`, hint, place };
  }
  if (expected > FRAMES) {
    const hint = "Put fill balls on the tenth frame's line, and a player count above a new game.";
    return { code: 'bad-frame', message: `this line comes after frame ${FRAMES}`, hint, place };
  }
  const hint = `Start the line with ${expected}, or with # if it is a comment.`;
  return {
    code: 'bad-frame',
    message: `this line does not start with frame number ${expected}`,
    hint,
    place,
  };
}

/**
 * A fill ball too many or too few shifts every later ball of the tenth, so the line breaks far
 * from its cause. This finds the first player whose fill ball would explain the whole line.
 */
function fillBallError(
  { line, shape }: ReadLine,
  stop: Stop,
  names: readonly string[],
): Draft | undefined {
  const { scoring } = shape;
  let word = shape.firstWord;
  for (const [index, balls] of [...stop.frames, stop.balls].entries()) {
    const name = names[index];
    if (name === undefined || balls.length < 2) break;
    const restReadsFrom = (firstWord: number): boolean =>
      firstWord <= line.balls.length &&
      isRead(splitLine(line, { ...shape, firstWord, players: names.length - index - 1 }));
    if (nextRack(scoring, FRAMES, balls, 2)) {
      if (restReadsFrom(word + 2)) {
        return { ...shortFrameError(name, FRAMES, 2), place: placeOfWords(line, word, word + 1) };
      }
    } else if (restReadsFrom(word + 3)) {
      return {
        ...ballError(scoring, 'extra-ball', name, FRAMES, balls, 0),
        place: placeOfWords(line, word + 2),
      };
    }
    word += balls.length;
  }
  return undefined;
}

function lineError(read: ReadLine, stop: Stop, names: readonly string[]): Draft {
  const { line, shape } = read;
  const { scoring, frame, firstWord } = shape;
  const { word, frames, balls } = stop;
  const name = names[Math.min(frames.length, names.length - 1)] ?? '';
  const written = line.balls[word];
  const words = line.balls.slice(firstWord);
  const isAllBalls = words.every(isBallLike);
  const fillBall = hasFillBalls(scoring, frame) && isAllBalls && fillBallError(read, stop, names);
  if (fillBall) return fillBall;

  // With two numbers for each player, the count tells a lost ball from a wrong one.
  const isTwoEach =
    !hasFillBalls(scoring, frame) &&
    shape.strikes === 'exact' &&
    isAllBalls &&
    !words.includes('X');
  const surplus = isTwoEach ? words.length - 2 * names.length : 0;
  const counts = `${count(words.length, 'ball')} for ${count(names.length, 'player')}`;
  const sofar = frames.length > 0 ? ` So far it reads ${howRead(names, shape, frames)}.` : '';
  if (written === undefined || surplus < 0) {
    const { code, message, hint } = shortFrameError(name, frame, balls.length);
    const place = placeOfWords(line, word - balls.length, word);
    return {
      code,
      message,
      hint:
        names.length > 1
          ? `The line has ${counts}; the gap may be another player's.${sofar} ${hint}`
          : hint,
      place,
    };
  }
  if (isBallLike(written) && (frames.length === names.length || surplus > 0)) {
    const reason =
      frame === FRAMES
        ? [...frames, balls].map((own) => whyOver(scoring, frame, own)).find(Boolean)
        : undefined;
    const { code, message } = ballError(scoring, 'extra-ball', name, frame, balls, written);
    return {
      code,
      message,
      hint: `The line has ${counts}.${sofar} ${reason ?? 'Remove the extra one.'}`,
      place: placeOfWords(line, word),
    };
  }
  const code = checkBall(nextRack(scoring, frame, balls), written) ?? 'bad-ball';
  if (code === 'extra-ball') {
    const message = `${name} has a second ball after a strike in frame ${frame}`;
    return {
      code,
      message,
      hint: `${whyOver(scoring, frame, balls) ?? ''} Write a strike as "${pinsOf(balls[0] ?? PINS)} 0".`.trimStart(),
      place: placeOfWords(line, word - 1, word),
    };
  }
  const sharesRack =
    code === 'too-many-pins' &&
    nextRack(scoring, frame, balls)?.fresh === false &&
    pinsOf(balls.at(-1) ?? 0) > 0;
  return {
    ...ballError(scoring, code, name, frame, balls, written),
    place: placeOfWords(line, sharesRack ? word - 1 : word, word),
  };
}

/** One error for each bad line of the reading. */
export function errorsOf({ lines, isNumbered }: GameReading, names: readonly string[]): Draft[] {
  const last = lines.at(-1);
  // With no numbers and not ten lines, no line's frame is known, so no other error would be sound.
  if (last && !isNumbered && lines.length !== FRAMES) {
    return [
      {
        code: lines.length < FRAMES ? 'frame-skipped' : 'frame-repeated',
        message: `this game has ${count(lines.length, 'frame line')} and no frame numbers`,
        hint: `Give it exactly ${FRAMES} lines, or start each line with its frame number.`,
        place: placeIn(last.line),
      },
    ];
  }
  return lines.flatMap((read, index): Draft[] => {
    if (read.result === undefined) return [numberingError(read, lines[index + 1])];
    return isRead(read.result) ? [] : [lineError(read, read.result, names)];
  });
}
