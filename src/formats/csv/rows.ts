import type { Place, Problem } from '../../diagnostics/diagnostic.js';
import { ballNumbers, FRAME_NUMBERS, PINS } from '../../scoring/rules.js';
import type { Player } from '../../scoring/player.js';
import type { Result } from '../cards.js';
import { checkRecorded, parseTotal, scoreTotalOnly, scoreWritten } from '../entry.js';
import { readFrameTexts, withFlags } from '../marks/frames.js';
import { readMarksGame } from '../marks/game.js';
import { type MarksLine, parseMarksLine } from '../marks/line.js';
import { readBoxes } from './boxes.js';
import { type Header, totalColumn } from './header.js';
import { type CsvRecord, placeOfCells } from './records.js';

type Column = number | undefined;

export function cellAt({ cells }: CsvRecord, column: Column): string {
  return column === undefined ? '' : (cells?.[column] ?? '');
}

/** Statistics programs write NA where a sheet has nothing. */
function figureAt(record: CsvRecord, column: Column): string {
  const text = cellAt(record, column);
  return text.length > 1 && /^(n\/?a|nan|null)$/i.test(text) ? '' : text;
}

/** Whether neighbouring cells of game size add up to the total, as a series' games or a handicap do. */
function isSumOfNeighbours(cells: readonly string[], total: number): boolean {
  const numbers = cells.map((cell) => parseTotal(cell) ?? 0);
  return numbers.some((_, first) => {
    let [sum, next] = [0, first];
    while (sum < total && (numbers[next] ?? 0) > PINS) sum += numbers[next++] ?? 0;
    return sum === total && next - first >= 2 && next - first <= 6;
  });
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
        ballNumbers(frame).map((ball) => columns.get(`${kind} ${frame} ${ball}`)),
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
    this.total =
      layout === 'recap' ? (columns.get('series') ?? totalColumn(columns)) : totalColumn(columns);
    this.figures = [
      ...this.frames.flat(),
      ...this.games.map(([, column]) => column),
      this.total,
      columns.get('marks'),
    ].filter((column) => column !== undefined);
  }

  /** How many frames the row has begun. */
  private framesIn(record: CsvRecord): number {
    // Dashes in every box, even one that no gutter game has, strike a row out.
    const isDash = (column: Column): boolean => /^[-–—]$/.test(cellAt(record, column));
    if (this.header.layout === 'balls' && this.frames.every((columns) => columns.every(isDash))) {
      return 0;
    }
    return (
      1 +
      this.frames.findLastIndex((columns) =>
        columns.some((column) => figureAt(record, column) !== ''),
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
    const marks = this.marksIn(record);
    if (marks) return [this.readMarksCell(record, name, marks)];

    const total = parseTotal(cellAt(record, this.total));
    if (
      this.header.layout !== 'totals' ||
      !total ||
      !isSumOfNeighbours(record.cells ?? [], total)
    ) {
      return this.totalOnly(record, name, this.total);
    }
    const problem: Problem = {
      code: 'bad-total',
      message: `${name}'s total of ${total} is the sum of other cells, so it may not be one game`,
      hint: 'Head the columns of games "Game 1", "Game 2" and so on, or a score before handicap "Scratch".',
      place: placeOfCells(record, this.total ?? 0),
    };
    return [{ entry: undefined, problems: [problem] }];
  }

  hasBalls(record: CsvRecord): boolean {
    return this.framesIn(record) > 0 || this.marksIn(record) !== undefined;
  }

  /** A whole game in one cell. */
  private marksIn(record: CsvRecord): MarksLine | undefined {
    return parseMarksLine(cellAt(record, this.header.columns.get('marks')));
  }

  private readMarksCell(record: CsvRecord, name: string, marks: MarksLine): Result {
    const column = this.header.columns.get('marks');
    const { entry, problems } = readMarksGame(
      { ...marks, namings: [{ name, tokens: marks.namings[0].tokens }] },
      { text: cellAt(record, column), number: 0 },
      name,
    );
    const placed = problems.map((problem) => ({
      ...problem,
      place: placeOfCells(record, column ?? 0),
    }));
    return { entry, problems: [...placed, ...this.checkTotals(record, entry)] };
  }

  private checkTotals(record: CsvRecord, player: Player | undefined): Problem[] {
    if (!player) return [];
    return checkRecorded(player, {
      scores: this.scores.map((column) => parseTotal(cellAt(record, column))),
      total: parseTotal(cellAt(record, this.total)),
      placeOf: (frame) => placeOfCells(record, this.scores[frame - 1] ?? this.total ?? 0),
    });
  }

  private totalOnly(record: CsvRecord, name: string, column: Column): Result[] {
    const text = figureAt(record, column);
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
    if (recorded === undefined || !(recorded < sum || (recorded > sum && !mayBeMore))) {
      return results;
    }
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
      .map((columns) => columns.map((column) => figureAt(record, column)));
    const written =
      this.header.layout === 'frames'
        ? readFrameTexts(
            texts.map(([text = '']) => text.replace(/^'|\.0+$/g, '')),
            name,
            placeOf,
          )
        : {
            frames: texts.map((boxes, index) =>
              readBoxes(
                index + 1,
                boxes,
                this.splits[index]?.map((column) => cellAt(record, column)),
              ),
            ),
            problems: [],
          };
    const marks = cellAt(record, this.header.columns.get('marks')).replace(/^'/, '');
    const frames = /[(F]/.test(marks)
      ? withFlags(written.frames, marks.split(' '))
      : written.frames;
    const { entry, problems } = scoreWritten({ name, frames, placeOf });
    return {
      entry,
      problems: [...written.problems, ...problems, ...this.checkTotals(record, entry)],
    };
  }
}
