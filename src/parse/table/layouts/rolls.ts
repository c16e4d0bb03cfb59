import type { Draft } from '../../../common/diagnostic.js';
import type { WrittenBall } from '../../../score/errors.js';
import {
  ballNumbers,
  FRAME_NUMBERS,
  FRAMES,
  isStrikeInPins,
  type Scoring,
} from '../../../score/rules.js';
import { parseBall } from '../../notation/balls.js';
import { dealIntoFrames } from '../../notation/frames.js';
import { figureAt } from '../../notation/row.js';
import { wholeTotal } from '../../notation/tokens.js';
import { boxesReader } from './balls.js';
import { byFrame } from './by-frame.js';
import type { FitLayout } from './layout.js';

/** The balls in the order thrown, without the empty cells or zeros that fill up the row. */
function inOrderThrown(scoring: Scoring, balls: readonly WrittenBall[]): WrittenBall[][] {
  const written = balls.slice(0, 1 + balls.findLastIndex((ball) => ball !== ''));
  for (let end = 1 + written.findLastIndex((ball) => ball !== 0); end < written.length; end++) {
    const frames = dealIntoFrames(scoring, written.slice(0, end));
    if (wholeTotal(scoring, frames) !== undefined) return frames;
  }
  return dealIntoFrames(scoring, written);
}

/** "Roll 1" to "Roll 21": a score sheet's boxes, or the balls one after another. */
export const rollsLayout: FitLayout = (header) => {
  if (header.all('roll').length <= FRAMES) return undefined;
  const numbers = FRAME_NUMBERS.map((frame) =>
    ballNumbers(frame).map((ball) => 2 * frame - 2 + ball),
  );
  const frames = numbers.map((rolls) => rolls.flatMap((roll) => header.find('roll', roll) ?? []));
  const missing = numbers.flat().filter((roll) => header.find('roll', roll) === undefined);
  const readBoxes = boxesReader(frames);
  return {
    description: 'a game, roll by roll',
    scored: ['roll'],
    ...byFrame(
      header,
      frames,
      missing.map((roll) => `roll ${roll}`),
      (row, begun, placeOf, name, scoring) => {
        const boxed = readBoxes(row, begun, placeOf, name, scoring);
        const columns = frames.flat();
        const thrown = inOrderThrown(
          scoring,
          columns.map((column) => parseBall(figureAt(row, column))),
        );
        const [asBoxes, asThrown] = [
          wholeTotal(scoring, boxed.frames),
          wholeTotal(scoring, thrown),
        ];
        if (asBoxes !== undefined && asThrown !== undefined && asBoxes !== asThrown) {
          const strike = Math.max(
            0,
            boxed.frames.findIndex(([first]) => isStrikeInPins(scoring, first)),
          );
          const assumed: Draft = {
            code: 'ambiguous-ten',
            message: `is ${name}'s "${figureAt(row, frames[strike]?.[0])} 0" one strike? As a strike and a miss the game would make ${asThrown}`,
            proposes: 'it is one strike',
            cause: 'boxes',
            hint: "Leave a strike's second box empty.",
            place: placeOf(1 + strike),
          };
          return { ...boxed, assumed };
        }
        const hasBallAfterStrike = boxed.frames
          .slice(0, FRAMES - 1)
          .some(
            ([first, second]) =>
              second !== undefined && (first === 'X' || isStrikeInPins(scoring, first)),
          );
        if (asBoxes !== undefined || (asThrown === undefined && !hasBallAfterStrike)) return boxed;
        const firstOf = (frame: number): number =>
          thrown.slice(0, Math.max(0, frame - 1)).flat().length;
        return {
          frames: thrown,
          placeOf: (frame) =>
            row.placeOf(columns[firstOf(frame)] ?? 0, columns[firstOf(frame + 1) - 1]),
        };
      },
    ),
  };
};
