import { type Entry, type Game, ownScore, statusOf } from '../../scoring/game.js';
import { frameMarks } from '../../scoring/marks.js';
import { Player } from '../../scoring/player.js';
import { type Ball, ballNumbers, FRAME_NUMBERS, pinsOf } from '../../scoring/rules.js';
import { type Cell, csvHeader, type CsvOptions, csvRows, guard, guardMarks } from './table.js';

export const CSV_REPORTS = ['games', 'frames'] as const;

export interface GamesCsvOptions extends CsvOptions {
  /** A row for each player's game (the default), or for each frame. */
  readonly report?: (typeof CSV_REPORTS)[number];
}

const LEADING = ['source', 'game', 'date', 'player'];
const HEADERS = {
  games: [
    ...LEADING,
    ...FRAME_NUMBERS.flatMap((frame) => ballNumbers(frame).map((ball) => `f${frame}b${ball}`)),
    ...FRAME_NUMBERS.map((frame) => `score${frame}`),
    ...['total', 'status', 'marks', 'notes'],
  ],
  frames: [
    ...LEADING,
    'frame',
    'ball1',
    'ball2',
    'ball3',
    'marks',
    'frame_score',
    'score',
    'status',
  ],
};

function pinsIn(balls: readonly Ball[] | undefined, index: number): Cell {
  const ball = balls?.[index];
  return ball === undefined ? undefined : pinsOf(ball);
}

/** Completes a row that has its leading cells. */
function gameRow(row: Cell[], entry: Entry, notes: string, options: CsvOptions): Cell[] {
  const player = entry instanceof Player ? entry : undefined;
  const frames = player?.getFrames() ?? [];
  for (const frame of FRAME_NUMBERS) {
    for (const ball of ballNumbers(frame)) row.push(pinsIn(frames[frame - 1], ball - 1));
  }
  for (const frame of FRAME_NUMBERS) row.push(player?.getScore(frame));
  const marks = frames.map((balls, index) => frameMarks(index + 1, balls)).join(' ');
  row.push(entry.getTotal(), statusOf(entry), guardMarks(marks, options), guard(notes));
  return row;
}

/** A game without frames keeps one row, so that it is not lost. */
function frameRows(leading: Cell[], entry: Entry, options: CsvOptions): Cell[][] {
  const frames = entry instanceof Player ? entry.getFrames() : [];
  if (!(entry instanceof Player) || frames.length === 0) {
    return [[...leading, ...new Array<Cell>(6), entry.getTotal(), statusOf(entry)]];
  }
  return frames.map((balls, index) => {
    const frame = index + 1;
    const pins = [0, 1, 2].map((box) => pinsIn(balls, box));
    return [
      ...leading,
      frame,
      ...pins,
      guardMarks(frameMarks(frame, balls), options),
      ownScore(entry, frame),
      entry.getScore(frame),
      statusOf(entry),
    ];
  });
}

export function gamesCsvHeader(options: GamesCsvOptions): string {
  return csvHeader(HEADERS[options.report ?? 'games'], options);
}

export function gamesCsvRows(games: readonly Game[], options: GamesCsvOptions): string {
  const rows: Cell[][] = [];
  for (const game of games) {
    const [source, date] = [guard(game.source), guard(game.date ?? '')];
    game.players.forEach((entry, index) => {
      const leading = [source, game.number, date, guard(entry.getName())];
      if (options.report === 'frames') rows.push(...frameRows(leading, entry, options));
      else rows.push(gameRow(leading, entry, game.notes[index] ?? '', options));
    });
  }
  return csvRows(rows, options);
}

/** The games as CSV, with a header. */
export function writeCsv(games: readonly Game[], options: GamesCsvOptions = {}): string {
  return gamesCsvHeader(options) + gamesCsvRows(games, options);
}
