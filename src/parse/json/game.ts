import type { Place } from '../../common/diagnostic.js';
import { absenceNamed } from '../notation/absences.js';
import { readFrameWords, withFlags } from '../notation/frames.js';
import { placeIn } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { settle, type Settled } from '../settle/settle.js';
import { refusal, type WrittenGame } from '../settle/written.js';
import { fieldOf, framesOf, itemsOf, JSON_SHAPE, textOf } from './values.js';

function totalIn(value: unknown): string {
  return textOf(value, 'total') || textOf(value, 'score');
}

export function gameIn(
  value: unknown,
  name: string,
  placeOf: (frame: number) => Place,
): WrittenGame {
  const status = textOf(value, 'status');
  const absence = absenceNamed(status);
  if (absence) {
    const standIn = parseTotal(textOf(value, 'stand_in_score'));
    return { result: { kind: 'not-bowled', absence, standIn } };
  }
  return status === 'total-only'
    ? { result: { kind: 'total', text: totalIn(value), place: () => placeOf(0), meansZero: true } }
    : ballsIn(value, name, placeOf);
}

/** A list of frames, or an object that has one. */
function ballsIn(value: unknown, name: string, placeOf: (frame: number) => Place): WrittenGame {
  const words = itemsOf(value, 'frames').map((frame) => textOf(frame).trim());
  const inMarks = itemsOf(value, 'frames').some((frame) => typeof frame === 'string')
    ? readFrameWords(
        words.slice(0, 1 + words.findLastIndex(Boolean)).map((word) => word.split(/[\s,]+/)),
        name,
        placeOf,
      )
    : undefined;
  const written = inMarks?.frames ?? framesOf(fieldOf(value, 'frames') ?? value);
  if (!written) {
    const message = 'this JSON is not a list of frames';
    return refusal({ code: 'bad-json', message, hint: JSON_SHAPE, place: placeOf(0) });
  }
  const frames = withFlags(
    written,
    itemsOf(value, 'marks').map((marks) => textOf(marks)),
  );
  const scores = itemsOf(value, 'scores').map((score) => parseTotal(textOf(score)));
  const recorded = { scores, total: parseTotal(totalIn(value)), placeOf };
  return {
    result: { kind: 'balls', balls: { frames, placeOf, assumed: inMarks?.assumed }, recorded },
  };
}

/** Scores the one game of the protocol that `bowl-totals` speaks. Its messages show no places. */
export function settleJsonGame(value: unknown, text: string): Settled {
  const place = (): Place => placeIn({ text, number: 1 });
  return settle({ name: 'the bowler', place }, ballsIn(value, 'the bowler', place));
}
