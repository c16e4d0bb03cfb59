import type { Draft } from '../../common/diagnostic.js';
import { unguardMarks } from '../../common/guard.js';
import { parseBall } from '../../parse/notation/balls.js';
import { ballsInBoxes, framesBegun, placeOfFrame } from '../../parse/notation/boxes.js';
import { dealIntoFrames, readFrameWords, type WrittenBalls } from '../../parse/notation/frames.js';
import { tokenize } from '../../parse/notation/lines.js';
import { cellAt, figureAt, type Row } from '../../parse/notation/row.js';
import { readGameTokens, wholeTotal } from '../../parse/notation/tokens.js';
import type { WrittenBall } from '../../score/errors.js';
import { FRAMES, isStrikeInPins, type Scoring } from '../../score/rules.js';
import type { BallsPlan } from '../plan/groups.js';

/** How to read one row's balls. */
export interface Bowled {
  readonly row: Row;
  readonly name: string;
  readonly scoring: Scoring;
  /** Whether to take `-9` for `9-`, and ask. */
  readonly turnsMisses: boolean;
}

function inOneCell({ row, name, scoring }: Bowled, column: number): WrittenBalls {
  const line = { text: unguardMarks(cellAt(row, column)), number: row.number };
  const { balls } = readGameTokens(scoring, name, tokenize(line.text), line);
  const assumed = balls.assumed && { ...balls.assumed, place: row.placeOf(column) };
  return { ...balls, assumed, placeOf: () => row.placeOf(column) };
}

function turnedMiss(cell: string): Draft {
  return {
    code: 'negative-frame',
    message: `is "${cell}" a miss and then pins? A spreadsheet makes that of a typed "${cell.slice(1)}-"`,
    hint: 'Format the columns as text, and type the cell again.',
    proposes: `it was "${cell.slice(1)}-"`,
    asWritten: 'it is a miss and then pins',
    cause: '',
  };
}

function inFrames({ row, name, turnsMisses }: Bowled, { frames }: BallsPlan): WrittenBalls {
  const words = framesBegun(row, frames).map((columns) =>
    columns
      .flatMap((column) =>
        figureAt(row, column)
          .replace(/\.0+$/, '')
          .split(/[\s,]+/),
      )
      .filter(Boolean),
  );
  const placeOf: WrittenBalls['placeOf'] = (frame) => placeOfFrame(row, frames, frame);
  const turned = turnsMisses ? words.findIndex((frame) => /^-[1-9]$/.test(frame.join())) : -1;
  if (turned < 0) return readFrameWords(words, name, placeOf);
  const asTyped = words.map((frame) => frame.map((word) => word.replace(/^-(\d)$/, '$1-')));
  const balls = readFrameWords(asTyped, name, placeOf);
  return {
    ...balls,
    assumed: balls.assumed ?? {
      ...turnedMiss(words[turned]?.join() ?? ''),
      place: placeOf(turned + 1),
    },
  };
}

/** The balls in the order thrown, without the empty cells or zeros that fill up the row. */
function inOrderThrown(scoring: Scoring, balls: readonly WrittenBall[]): WrittenBall[][] {
  const written = balls.slice(0, 1 + balls.findLastIndex((ball) => ball !== ''));
  for (let end = 1 + written.findLastIndex((ball) => ball !== 0); end < written.length; end++) {
    const frames = dealIntoFrames(scoring, written.slice(0, end));
    if (wholeTotal(scoring, frames) !== undefined) return frames;
  }
  return dealIntoFrames(scoring, written);
}

/** Under "Roll 1" to "Roll 21", each ball is in its box on a paper sheet, or they come one after another. */
function inRolls({ row, name, scoring }: Bowled, { frames }: BallsPlan): WrittenBalls {
  const columns = frames.flat();
  const boxed = ballsInBoxes(scoring, row, frames);
  const thrown = inOrderThrown(
    scoring,
    columns.map((column) => parseBall(figureAt(row, column))),
  );
  const asBoxes = wholeTotal(scoring, boxed.frames);
  const asThrown = wholeTotal(scoring, thrown);
  const isStrike = (ball: WrittenBall | undefined): boolean =>
    ball === 'X' || isStrikeInPins(scoring, ball);
  if (asBoxes === undefined) {
    const hasBallAfterStrike = boxed.frames
      .slice(0, FRAMES - 1)
      .some(([first, second]) => isStrike(first) && second !== undefined);
    const firstOf = (frame: number): number =>
      thrown.slice(0, Math.max(0, frame - 1)).flat().length;
    const placeOf: WrittenBalls['placeOf'] = (frame) =>
      row.placeOf(columns[firstOf(frame)] ?? 0, columns[firstOf(frame + 1) - 1]);
    return asThrown !== undefined || hasBallAfterStrike ? { frames: thrown, placeOf } : boxed;
  }
  if ((asThrown ?? asBoxes) === asBoxes) return boxed;
  const strike = Math.max(
    0,
    boxed.frames.findIndex(([first]) => isStrike(first)),
  );
  const assumed: Draft = {
    code: 'ambiguous-ten',
    message: `is ${name}'s "${figureAt(row, frames[strike]?.[0])} 0" one strike? As a strike and a miss the game would make ${asThrown ?? ''}`,
    proposes: 'it is one strike',
    cause: 'boxes',
    hint: "Leave a strike's second box empty.",
    place: boxed.placeOf(1 + strike),
  };
  return { ...boxed, assumed };
}

export function ballsIn(bowled: Bowled, plan: BallsPlan): WrittenBalls {
  switch (plan.kind) {
    case 'marks':
      return inOneCell(bowled, plan.frames[0]?.[0] ?? 0);
    case 'frames':
      return inFrames(bowled, plan);
    case 'rolls':
      return inRolls(bowled, plan);
    case 'balls':
      return ballsInBoxes(bowled.scoring, bowled.row, plan.frames, plan.splits);
  }
}
