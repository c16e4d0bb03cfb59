import { type Cell, type CsvOptions, csvTable, guard } from '../formats/csv/table.js';
import { JSON_REPORT_END, jsonReportStart, toJson } from '../formats/json/writer.js';
import type { Standing } from '../stats/standing.js';
import { printable } from '../text/printable.js';
import { padEnd, PAGE_WIDTH, widthOf, wrap } from '../text/width.js';

/** The fields of CSV and JSON, in order. New ones go at the end. */
const FIELDS: Readonly<Record<string, (row: Standing) => Cell>> = {
  rank: (row) => row.rank,
  player: (row) => row.player,
  games: (row) => row.games,
  pins: (row) => row.pins,
  average: (row) => row.average,
  high_game: (row) => row.highGame,
  high_series: (row) => row.highSeries,
  strikes: (row) => row.strikes,
  strike_chances: (row) => row.strikeChances,
  spares: (row) => row.spares,
  spare_chances: (row) => row.spareChances,
  strike_percent: (row) => row.strikePercent,
  spare_percent: (row) => row.sparePercent,
  first_ball_average: (row) => row.firstBallAverage,
  single_pin_spares: (row) => row.singlePinSpares,
  single_pin_chances: (row) => row.singlePinChances,
  open_frames: (row) => row.openFrames,
  clean_games: (row) => row.cleanGames,
  splits: (row) => row.splits,
  split_chances: (row) => row.splitChances,
  splits_converted: (row) => row.splitsConverted,
  fouls: (row) => row.fouls,
  handicap: (row) => row.handicap,
};

/** The figures that people see beside a name, in the terminal and on the page. */
const FIGURES: Readonly<Record<string, (row: Standing) => Cell>> = {
  Games: (row) => row.games,
  Pins: (row) => row.pins,
  Avg: (row) => row.average,
  Hdcp: (row) => row.handicap,
  High: (row) => row.highGame,
  Series: (row) => row.highSeries,
  'Strike%': (row) => row.strikePercent?.toFixed(1),
  'Spare%': (row) => row.sparePercent?.toFixed(1),
};

/** Each column of figures as its heading, then a cell for each row. */
export function figureColumns(rows: readonly Standing[]): string[][] {
  const shown = Object.entries(FIGURES).filter(
    ([heading]) => heading !== 'Hdcp' || rows[0]?.handicap !== undefined,
  );
  return shown.map(([heading, value]) => [heading, ...rows.map((row) => String(value(row) ?? ''))]);
}

function widest(cells: readonly string[]): number {
  return cells.reduce((width, cell) => Math.max(width, widthOf(cell)), 0);
}

function alignRight(cells: readonly string[]): string[] {
  const width = widest(cells);
  return cells.map((cell) => cell.padStart(width));
}

export function standingsTable(rows: readonly Standing[]): string {
  const ranks = alignRight(['Rank', ...rows.map((row) => String(row.rank))]);
  const columns = figureColumns(rows).map(alignRight);
  const figures = ranks.map((_, index) => columns.map((column) => column[index]).join('  '));
  const room = PAGE_WIDTH - widest(ranks) - widest(figures) - 4;
  const names = ['Player', ...rows.map((row) => row.player)].map((name) =>
    wrap(printable(name), room),
  );
  const width = widest(names.flat());
  const lines = names.flatMap(([first = '', ...rest], index) => [
    [ranks[index], padEnd(first, width), figures[index]].join('  ').trimEnd(),
    ...rest.map((part) => ' '.repeat((ranks[0]?.length ?? 0) + 2) + part),
  ]);
  return `${lines.join('\n')}\n`;
}

export function standingsCsv(rows: readonly Standing[], options: CsvOptions): string {
  return csvTable({ ...FIELDS, player: (row) => guard(row.player) }, rows, options);
}

export function standingsJson(rows: readonly Standing[]): string {
  const fields = Object.entries(FIELDS);
  const items = rows.map((row) =>
    toJson(Object.fromEntries(fields.map(([name, value]) => [name, value(row)]))),
  );
  return jsonReportStart('standings') + items.join(',\n') + JSON_REPORT_END;
}
