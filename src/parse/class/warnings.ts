import type { Draft } from '../../common/diagnostic.js';
import { listOf } from '../../common/words.js';
import { FRAMES, hasFillBalls, PINS } from '../../score/rules.js';
import { placeIn } from '../notation/lines.js';
import { howRead } from './errors.js';
import { placeOfWords } from './line.js';
import { type GameReading, isRead, type ReadLine, splitLine } from './readings.js';

/** Says how a game that fits differs from the exact format, in line order. */
export function warningsOf(
  { lines, isNumbered, strikes }: GameReading,
  names: readonly string[],
): Draft[] {
  const warnings: Draft[] = [];
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return warnings;
  const asRead = ({ shape, result }: ReadLine): string =>
    `Read as ${howRead(names, shape, isRead(result) ? result : [])}.`;

  if (!isNumbered) {
    warnings.push({
      code: 'no-frame-numbers',
      message: 'there are no frame numbers, so the ten lines were taken as frames 1 to 10',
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
    const frames = listOf(short.map(({ shape }) => String(shape.frame)));
    const example = short[0] ?? first;
    const { clearedBy } = first.shape.scoring.early;
    warnings.push({
      code: 'strike-without-zero',
      message: `a ${clearedBy}${clearedBy < PINS ? ' or more' : ''} was taken as a strike without its 0 in frame${short.length > 1 ? 's' : ''} ${frames}`,
      hint: `${asRead(example)} Write a strike as "${clearedBy} 0".`,
      place: placeOfWords(example.line, example.shape.firstWord, Infinity),
    });
  }
  if (last.shape.padded) {
    warnings.push({
      code: 'padded-tenth',
      message: 'the 0 after an open tenth frame was taken as filler',
      hint: `${asRead(last)} An open tenth needs only two numbers.`,
      place: placeIn(last.line),
    });
  }
  if (isNumbered && last.shape.firstWord === 0) {
    warnings.push({
      code: 'tenth-number-missing',
      message: 'the tenth line is a number short, so its first 10 was taken as a ball',
      hint: `${asRead(last)} If that is right, add 10 in front.`,
      place: placeOfWords(last.line, 0),
    });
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
