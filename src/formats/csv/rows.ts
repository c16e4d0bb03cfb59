import type { Place, Problem } from '../../diagnostics/diagnostic.js';
import type { WrittenBall } from '../../scoring/faults.js';
import { boxesIn, canLeaveSplit, FRAME_NUMBERS, FRAMES, nextRack } from '../../scoring/rules.js';
import type { Result } from '../cards.js';
import { checkRecorded, parseTotal, scoreTotalOnly, scoreWritten } from '../entry.js';
import { readFrameTexts, withFlags, withoutFiller } from '../marks/frames.js';
import { parseBall } from '../written-ball.js';
import { type Header, totalColumn } from './header.js';
import { type CsvRecord, placeOfCells } from './records.js';

type Column = number | undefined;

export function cellAt({ cells }: CsvRecord, column: Column): string {
  return column === undefined ? '' : (cells?.[column] ?? '');
}

/** Reads the games in the rows under one header. */
export class RowReader {
  /** For each frame, its ball columns or its one column of marks. */
  private readonly frames: Column[][];
  private readonly splits: Column[][];
  private readonly scores: Column[];
  /** A recap's game numbers with their columns. */
  private readonly games: [number, number][];
  private readonly total: Column;
  /** The columns that hold balls or totals. */
  readonly figures: readonly number[];

  constructor(private readonly header: Header) {
    const { columns, layout } = header;
    const boxes = (kind: string): Column[][] =>
      FRAME_NUMBERS.map((frame) =>
        [1, 2, 3].slice(0, boxesIn(frame)).map((ball) => columns.get(`${kind} ${frame} ${ball}`)),
      );
    this.frames =
      layout === 'balls'
        ? boxes('ball')
        : layout === 'frames'
          ? FRAME_NUMBERS.map((frame) => [columns.get(`frame ${frame}`)])
          : [];
    this.splits = columns.has('split 1 1') ? boxes('split') : [];
    this.scores = FRAME_NUMBERS.map((frame) => columns.get(`score ${frame}`));
    this.games =
      layout === 'recap'
        ? [...columns]
            .filter(([key]) => key.startsWith('game '))
            .map(([key, column]) => [Number(key.slice(5)), column])
        : [];
    this.total = totalColumn(columns);
    this.figures = [
      ...this.frames.flat(),
      ...this.games.map(([, column]) => column),
      this.total,
    ].filter((column) => column !== undefined);
  }

  /** How many frames the row has begun. */
  framesIn(record: CsvRecord): number {
    return (
      1 +
      this.frames.findLastIndex((columns) =>
        columns.some((column) => cellAt(record, column) !== ''),
      )
    );
  }

  /** Nothing for a row with no game in it. */
  read(record: CsvRecord, name: string): Result[] {
    if (this.header.layout === 'recap') return this.readRecap(record, name);
    const begun = this.framesIn(record);
    if (begun > 0 || cellAt(record, this.header.columns.get('status')) === 'unfinished') {
      return [this.readBalls(record, name, begun)];
    }
    return this.totalOnly(record, name, this.total);
  }

  private totalOnly(record: CsvRecord, name: string, column: Column): Result[] {
    const text = cellAt(record, column);
    return /^[-–—]*$/.test(text)
      ? []
      : [scoreTotalOnly(name, text, () => placeOfCells(record, column ?? 0))];
  }

  private readRecap(record: CsvRecord, name: string): Result[] {
    const results = this.games.flatMap(([number, column]) =>
      this.totalOnly(record, name, column).map((result) => ({ ...result, column: number })),
    );
    const recorded = parseTotal(cellAt(record, this.total));
    const sum = results.reduce((pins, { entry }) => pins + (entry?.getTotal() ?? NaN), 0);
    // A total beside a handicap column may include the handicap.
    const mayBeMore = this.header.columns.has('handicap');
    if (recorded === undefined || !(recorded < sum || (recorded > sum && !mayBeMore)))
      return results;
    const mismatch: Problem = {
      code: 'total-mismatch',
      message: `${name}'s total is recorded as ${recorded}, but the games make ${sum}`,
      hint: 'The games were used. Correct the game or the total that is wrong.',
      place: placeOfCells(record, this.total ?? 0),
    };
    results.at(-1)?.problems.push(mismatch);
    return results;
  }

  private readBalls(record: CsvRecord, name: string, begun: number): Result {
    const placeOf = (frame: number): Place => {
      const columns = (this.frames[frame - 1] ?? [0]).map((column) => column ?? 0);
      return placeOfCells(record, Math.min(...columns), Math.max(...columns));
    };
    const texts = this.frames
      .slice(0, begun)
      .map((columns) => columns.map((column) => cellAt(record, column)));
    const written =
      this.header.layout === 'frames'
        ? readFrameTexts(
            texts.map(([text = '']) => text.replace(/^'|\.0+$/g, '')),
            name,
            placeOf,
          )
        : {
            frames: texts.map((boxes, index) => this.readBoxes(record, index + 1, boxes)),
            problems: [],
          };
    const marks = cellAt(record, this.header.columns.get('marks'));
    const frames = /[(F]/.test(marks)
      ? withFlags(written.frames, marks.split(' '))
      : written.frames;
    const { entry, problems } = scoreWritten({ name, frames, placeOf });
    const recorded = entry
      ? checkRecorded(entry, {
          scores: this.scores.map((column) => parseTotal(cellAt(record, column))),
          total: parseTotal(cellAt(record, this.total)),
          placeOf: (frame) => placeOfCells(record, this.scores[frame - 1] ?? this.total ?? 0),
        })
      : [];
    return { entry, problems: [...written.problems, ...problems, ...recorded] };
  }

  private readBoxes(record: CsvRecord, frame: number, boxes: readonly string[]): WrittenBall[] {
    const balls = boxes.map(parseBall);
    // A score sheet has the X in a frame's second box.
    if (frame < FRAMES && balls[0] === '' && balls[1] === 'X') return ['X'];
    // An empty box before a filled one is a lost ball.
    const gap = balls.indexOf('');
    if (gap >= 0 && balls.slice(gap).every((ball) => ball === '')) balls.length = gap;

    const pins = balls.map((ball) => (typeof ball === 'object' ? ball.pins : ball));
    const counts = pins.every((ball) => typeof ball === 'number') ? pins : undefined;
    if (counts?.[2] === 0 && !nextRack(frame, counts, 2)) balls.pop();
    this.splits[frame - 1]?.forEach((column, index) => {
      const [ball, rack] = [balls[index], counts && nextRack(frame, counts, index)];
      const isFlagged = /^(1(\.0+)?|x|y|yes|true)$/i.test(cellAt(record, column));
      if (isFlagged && typeof ball === 'number' && rack && canLeaveSplit(rack, ball))
        balls[index] = { pins: ball, split: true };
    });
    return withoutFiller(frame, balls);
  }
}
