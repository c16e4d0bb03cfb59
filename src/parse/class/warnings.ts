import type { DiagnosticCode, Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import { FRAMES, hasFillBalls, PINS } from '../../score/rules.js';
import { placeIn } from '../notation/lines.js';
import { howRead } from './errors.js';
import { placeOfWords } from './line.js';
import {
  type GameReading,
  isRead,
  opensWithThreeTens,
  type ReadLine,
  splitLine,
} from './readings.js';

const NO_NUMBERS = 'there are no frame numbers, so the ten lines were taken as frames 1 to 10';
const PADDED = 'the 0 after an open tenth frame was taken as filler';
const TEN_AS_BALL = 'the tenth line is a number short, so its first 10 was taken as a ball';

function bareStrikesIn(lines: readonly ReadLine[]): string {
  const clearedBy = lines[0]?.shape.scoring.early.clearedBy ?? PINS;
  const frames = listOf(lines.map(({ shape }) => String(shape.frame)));
  return `a ${clearedBy}${clearedBy < PINS ? ' or more' : ''} was taken as a strike without its 0 in frame${lines.length > 1 ? 's' : ''} ${frames}`;
}

/** Whether this player's strike is a number with no 0 after it. */
function hasBareStrike({ line, shape, result }: ReadLine, player: number): boolean {
  if (!isRead(result) || result[player]?.length !== 1) return false;
  const stop = splitLine(line, { ...shape, players: player });
  const strike = isRead(stop) ? 0 : stop.word;
  const isBare = shape.strikes === 'bare' || line.balls[strike + 1] !== 0;
  return typeof line.balls[strike] === 'number' && isBare;
}

/** The repairs that touched one player's balls. */
export function notesOn({ lines, isNumbered }: GameReading, player: number): string {
  const bare = lines.filter((line) => hasBareStrike(line, player));
  const { shape, result } = lines.at(-1) ?? {};
  return [
    !isNumbered && NO_NUMBERS,
    bare.length > 0 && bareStrikesIn(bare),
    shape?.padded && isRead(result) && result[player]?.length === 2 && PADDED,
    isNumbered && shape?.firstWord === 0 && player === 0 && TEN_AS_BALL,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Whether a number may have been typed twice: without the repeat, the line is a different, legal tenth frame. */
function mayHaveDouble({ line, shape, result }: ReadLine): boolean {
  return line.balls.some((ball, at) => {
    if (ball !== line.balls[at + 1]) return false;
    const other = splitLine(
      { ...line, balls: line.balls.toSpliced(at, 1) },
      { ...shape, padded: false },
    );
    return isRead(other) && JSON.stringify(other) !== JSON.stringify(result);
  });
}

/**
 * Says how a game that fits differs from the exact format, in line order. One lost or doubled number
 * can look like a slip, so a slip is repaired only where it comes twice, or is one of the file's `habits`.
 */
export function repairsOf(
  { lines, isNumbered, strikes }: GameReading,
  names: readonly string[],
  habits: Set<DiagnosticCode>,
): Draft[] {
  const warnings: Draft[] = [];
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return warnings;
  const asRead = ({ shape, result }: ReadLine): string =>
    `Read as ${howRead(names, shape, isRead(result) ? result : [])}.`;

  const repair = (times: number, read: ReadLine, doubt: string, warning: Draft): void => {
    if (times > 1) habits.add(warning.code);
    const question: Draft = {
      ...warning,
      code: 'lost-number',
      message: `is frame ${read.shape.frame} right? ${doubt}`,
      hint: 'Correct the line, with a strike as "10 0" and two numbers for an open tenth.',
      proposes: `it reads ${howRead(names, read.shape, isRead(read.result) ? read.result : [])}`,
    };
    warnings.push(habits.has(warning.code) ? warning : question);
  };
  if (!isNumbered) {
    warnings.push({
      code: 'no-frame-numbers',
      message: NO_NUMBERS,
      hint: 'Start each line with its frame number.',
      place: placeOfWords(first.line, 0),
    });
  }
  if (strikes === 'bare' || strikes === 'mixed') {
    const short = lines.filter(
      ({ line, shape }) =>
        !hasFillBalls(shape.scoring, shape.frame) &&
        !isRead(splitLine(line, { ...shape, strikes: 'exact' })),
    );
    const example = short[0] ?? first;
    const { clearedBy } = first.shape.scoring.early;
    const zeros = sumOf(
      short.map(({ line, shape }) => shape.firstWord + 2 * names.length - line.balls.length),
    );
    repair(
      Math.max(zeros, short.length),
      example,
      'It is a number short, which may be the 0 of a strike or a ball that was lost',
      {
        code: 'strike-without-zero',
        message: bareStrikesIn(short),
        hint: `${asRead(example)} Write a strike as "${clearedBy} 0".`,
        place: placeOfWords(example.line, example.shape.firstWord, Infinity),
      },
    );
  }
  if (last.shape.padded) {
    const open = isRead(last.result) ? last.result.filter(({ length }) => length === 2) : [];
    repair(
      open.length > 1 || !mayHaveDouble(last) ? 2 : 1,
      last,
      'It has a number too many, which may be a 0 after an open frame or a ball that was typed twice',
      {
        code: 'padded-tenth',
        message: PADDED,
        hint: `${asRead(last)} An open tenth needs only two numbers.`,
        place: placeIn(last.line),
      },
    );
  }
  if (isNumbered && last.shape.firstWord === 0) {
    const place = placeOfWords(last.line, 0);
    const hint = `${asRead(last)} If that is right, add 10 in front.`;
    // One lost ball looks the same, so it is repaired only if the game also leaves out some strikes' zeros.
    const isSure = strikes === 'mixed' && opensWithThreeTens(last.line);
    warnings.push(
      isSure
        ? { code: 'tenth-number-missing', message: TEN_AS_BALL, hint, place }
        : {
            code: 'lost-number',
            message:
              "is frame 10 right? It is a number short, which may be the frame's number or a ball",
            hint: `${hint} If not, add the ball that was lost.`,
            proposes: `it reads ${howRead(names, last.shape, isRead(last.result) ? last.result : [])}`,
            place,
          },
    );
  }
  if (lines.length < FRAMES) {
    warnings.push({
      code: 'unfinished-game',
      message: `the game stops after frame ${lines.length}`,
      hint: 'It has no totals. If it was finished, add the missing lines.',
      place: placeOfWords(last.line, 0),
    });
  }
  return warnings;
}
