import {
  bowlerOf,
  entriesOf,
  type Entry,
  type Game,
  ownScore,
  scoringIn,
  statusOf,
  totalOf,
} from '../score/game.js';
import { frameMarks } from '../score/marks.js';
import type { Player } from '../score/player.js';
import { type Ball, ballNumbers, FRAME_NUMBERS, pinsOf, type Scoring } from '../score/rules.js';
import { recordedName } from '../score/scorings.js';
import { csvTable, type ExcelOption } from './csv.js';
import type { Cell, Column } from './table.js';

export const CSV_REPORTS = ['games', 'frames', 'totals'] as const;

export interface CsvOptions extends ExcelOption {
  /** A row for each player's game (the default), for each frame, or for each game with only its total. */
  readonly report?: (typeof CSV_REPORTS)[number];
}

/** One entry of a card or, where `frame` is above 0, one frame of it. */
export interface ExportRow {
  readonly game: Game;
  readonly entry: Entry;
  readonly position: number;
  readonly player: Player | undefined;
  readonly scoring: Scoring;
  readonly frames: readonly Ball[][];
  readonly frame: number;
}

function pinsIn({ frames }: ExportRow, frame: number, ball: number): Cell {
  const thrown = frames[frame - 1]?.[ball - 1];
  return thrown === undefined ? undefined : pinsOf(thrown);
}

type Columns = readonly Column<ExportRow>[];

const LEADING: Columns = [
  { name: 'source', holds: 'text', value: ({ game }) => game.source },
  { name: 'game', value: ({ game }) => game.number },
  { name: 'date', holds: 'text', value: ({ game }) => game.date },
  { name: 'player', holds: 'text', value: ({ entry }) => entry.name },
];
const TOTAL: Column<ExportRow> = { name: 'total', value: ({ entry }) => totalOf(entry.result) };
const STATUS: Column<ExportRow> = { name: 'status', value: ({ entry }) => statusOf(entry.result) };
const SCORING: Column<ExportRow> = {
  name: 'scoring',
  value: ({ scoring }) => recordedName(scoring),
};
const TEAM_AND_WEEK: Columns = [
  { name: 'team', holds: 'text', value: ({ entry }) => entry.team },
  { name: 'week', value: ({ game }) => game.week },
];

const GAMES: Columns = [
  ...LEADING,
  ...FRAME_NUMBERS.flatMap((frame) =>
    ballNumbers(frame).map((ball) => ({
      name: `f${frame}b${ball}`,
      value: (row: ExportRow) => pinsIn(row, frame, ball),
    })),
  ),
  ...FRAME_NUMBERS.map((frame) => ({
    name: `score${frame}`,
    value: ({ player }: ExportRow) => player?.getScore(frame),
  })),
  TOTAL,
  STATUS,
  {
    name: 'marks',
    holds: 'marks',
    value: ({ scoring, frames }) =>
      frames.map((balls, index) => frameMarks(scoring, index + 1, balls)).join(' '),
  },
  { name: 'notes', holds: 'text', value: ({ entry }) => entry.notes || undefined },
  ...TEAM_AND_WEEK,
  { name: 'position', value: ({ position }) => position },
  {
    name: 'stand_in_score',
    value: ({ entry: { result } }) => (result.kind === 'not-bowled' ? result.standIn : undefined),
  },
  { name: 'has_refused_player', value: ({ game }) => (game.hasRefusedPlayer ? 'yes' : undefined) },
  SCORING,
];

const FRAMES: Columns = [
  ...LEADING,
  { name: 'frame', value: ({ frame }) => frame || undefined },
  ...[1, 2, 3].map((ball) => ({
    name: `ball${ball}`,
    value: (row: ExportRow) => pinsIn(row, row.frame, ball),
  })),
  {
    name: 'marks',
    holds: 'marks',
    value: ({ scoring, frames, frame }) => frameMarks(scoring, frame, frames[frame - 1] ?? []),
  },
  {
    name: 'frame_score',
    value: ({ player, frame }) => (player && frame ? ownScore(player, frame) : undefined),
  },
  {
    name: 'score',
    value: ({ entry, player, frame }) => (frame ? player?.getScore(frame) : totalOf(entry.result)),
  },
  STATUS,
  ...TEAM_AND_WEEK,
  SCORING,
];

export function exportColumns({ report }: CsvOptions): Columns {
  if (report === 'totals') return [...LEADING, TOTAL, STATUS];
  return report === 'frames' ? FRAMES : GAMES;
}

export function exportRows(games: readonly Game[], { report }: CsvOptions): ExportRow[] {
  const rows: ExportRow[] = [];
  for (const game of games) {
    entriesOf(game).forEach((entry, index) => {
      const player = bowlerOf(entry.result);
      const row = {
        game,
        entry,
        position: index + 1,
        player,
        scoring: player?.getScoring() ?? scoringIn(game),
        frames: player?.getFrames() ?? [],
        frame: 0,
      };
      // A game without frames keeps one row, so that it is not lost.
      if (report !== 'frames' || row.frames.length === 0) rows.push(row);
      else rows.push(...row.frames.map((_, at) => ({ ...row, frame: at + 1 })));
    });
  }
  return rows;
}

/** The games as CSV, with a header. */
export function writeCsv(games: readonly Game[], options: CsvOptions = {}): string {
  return csvTable(exportColumns(options), exportRows(games, options), options);
}
