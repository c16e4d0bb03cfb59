import type { Place } from '../../../common/diagnostic.js';
import { unguardMarks } from '../../../common/guard.js';
import { listOf } from '../../../common/words.js';
import type { Scoring } from '../../../score/rules.js';
import { parseAbsence } from '../../notation/absences.js';
import { isDashes } from '../../notation/balls.js';
import { withFlags, type WrittenBalls } from '../../notation/frames.js';
import type { Header } from '../../notation/header.js';
import { cellAt, figureAt, type Row } from '../../notation/row.js';
import type { Layout } from './layout.js';
import { recordedReader, wholeGameReader } from './totals.js';

export type ReadBalls = (
  row: Row,
  framesBegun: number,
  placeOf: (frame: number) => Place,
  name: string,
  scoring: Scoring,
) => WrittenBalls;

/** What the layouts with columns for each frame share. */
export function byFrame(
  header: Header,
  frames: readonly (readonly number[])[],
  missing: readonly string[],
  readBalls: ReadBalls,
): Pick<Layout, 'figures' | 'games' | 'frames' | 'error' | 'lacksOnlyFillBall' | 'read'> {
  const [marks, status, boxes] = [header.find('marks'), header.find('status'), frames.flat()];
  const [readWhole, recordedIn] = [wholeGameReader(header), recordedReader(header)];
  const shown = missing.length > 3 ? [...missing.slice(0, 2), 'others'] : missing;
  return {
    figures: [...boxes, header.total, marks].filter((column) => column !== undefined),
    games: [{ column: header.total }],
    frames,
    error:
      missing.length === 0
        ? undefined
        : {
            message: `there is no column for ${listOf(shown)}`,
            hint: 'Add what is missing. If the columns hold whole games, name them "Game 1", "Game 2" and so on.',
          },
    lacksOnlyFillBall: missing.length === 1 && frames.every(({ length }) => length === 2),
    read(row, name, scoring) {
      // A lone dash in every cell means a crossed-out row. A real gutter game has "--" in a frame's
      // cell, or nothing in the fill ball's box.
      const isStruckOut = boxes.every(
        (column) => cellAt(row, column).length === 1 && isDashes(cellAt(row, column)),
      );
      const begun = isStruckOut
        ? 0
        : 1 +
          frames.findLastIndex((columns) => columns.some((column) => figureAt(row, column) !== ''));
      if (begun === 0 && cellAt(row, status) !== 'unfinished') return readWhole(row, name, scoring);
      const first = cellAt(row, boxes[0]);
      const absence = first !== 'X' && /^\p{L}/u.test(first) ? parseAbsence(first) : undefined;
      if (absence && boxes.every((column) => ['', first].includes(cellAt(row, column)))) {
        return [{ result: absence }];
      }

      const placeOf = (frame: number): Place => {
        const columns = frames[frame - 1] ?? [0];
        return row.placeOf(Math.min(...columns), Math.max(...columns));
      };
      let balls = readBalls(row, begun, placeOf, name, scoring);
      const flags = cellAt(row, marks);
      if (/[(F]/.test(flags)) {
        balls = { ...balls, frames: withFlags(balls.frames, unguardMarks(flags).split(' ')) };
      }
      return [{ result: { kind: 'balls', balls, recorded: recordedIn(row) } }];
    },
  };
}
