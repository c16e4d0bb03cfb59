import type { Place } from '../../../common/diagnostic.js';
import { unguardMarks } from '../../../common/guard.js';
import { FRAME_NUMBERS } from '../../../score/rules.js';
import { hasBalls, likenessOf } from '../../judge/likeness.js';
import type { Header } from '../../notation/header.js';
import { tokenize } from '../../notation/lines.js';
import { narrow, parseTotal } from '../../notation/numbers.js';
import { cellAt, figureAt, type Row } from '../../notation/row.js';
import { readGameTokens } from '../../notation/tokens.js';
import type { Recorded } from '../../settle/written.js';
import { type FitLayout, gameInCell, type Layout } from './layout.js';

/** The totals that a row records beside its balls. */
export function recordedReader(header: Header): (row: Row) => Recorded {
  const { total } = header;
  const scores =
    header.all('running total').length > 0
      ? FRAME_NUMBERS.map((frame) => header.find('running total', frame))
      : [];
  return (row) => ({
    scores: scores.map((column) => parseTotal(cellAt(row, column))),
    total: parseTotal(cellAt(row, total)),
    placeOf: (frame) => row.placeOf(scores[frame - 1] ?? total ?? 0),
  });
}

/** A whole game in one cell, in marks or as a total. Rows with no balls in their boxes have these too. */
export function wholeGameReader(header: Header): Layout['read'] {
  const [marks, total, recordedIn] = [header.find('marks'), header.total, recordedReader(header)];
  return (row, name, scoring) => {
    const text = marks === undefined ? '' : narrow(unguardMarks(figureAt(row, marks)));
    const inMarks = text === '' ? undefined : gameInCell(row, marks);
    const inTotal = gameInCell(row, total);
    if (inMarks?.kind === 'not-bowled') return [{ result: inMarks }];
    // Beside a total, "Frames" and "Marks" may be counts.
    const likeness = inMarks && likenessOf(text);
    const line = hasBalls(likeness) ? likeness.line : undefined;
    if (!inMarks || (inTotal && !line && !/\d[\s,|]+\d/.test(text))) {
      return inTotal ? [{ result: inTotal }] : [];
    }
    const tokens = line?.namings[0].tokens ?? tokenize(text);
    const { frames, assumed, framesUnder } = readGameTokens(scoring, name, tokens, {
      text,
      number: row.number,
    }).balls;
    const placeOf = (): Place => row.placeOf(marks ?? 0);
    const balls = {
      frames,
      framesUnder,
      placeOf,
      assumed: assumed && { ...assumed, place: placeOf() },
    };
    return [{ result: { kind: 'balls', balls, recorded: recordedIn(row) } }];
  };
}

/** "Name, Date, Score" or "Name, Marks". */
export const totalsLayout: FitLayout = (header) => {
  const [total, marks] = [header.total, header.find('marks')];
  if ((total ?? marks) === undefined || header.has('games')) return undefined;
  if (!header.hasPlayer && !header.has('date', 'week', 'game number', 'player id')) {
    return undefined;
  }

  return {
    description: marks === undefined ? "a game's total" : 'a game in marks',
    scored: ['scratch', 'score', 'total'],
    figures: [total, marks].filter((column) => column !== undefined),
    games: [{ column: total }],
    error: header.has('frame number')
      ? {
          message: 'this table has a row for each frame or ball',
          hint: 'Give it a row for each game.',
        }
      : undefined,
    read: wholeGameReader(header),
  };
};
