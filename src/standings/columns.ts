import { type Column, type Shown, shownColumns } from '../render/table.js';
import type { Listed } from './standing.js';

export const STANDINGS_COLUMNS: readonly Column<Listed>[] = [
  { name: 'rank', heading: 'Rank', value: (row) => row.rank },
  { name: 'player', heading: 'Player', holds: 'text', value: (row) => row.player },
  { name: 'games', heading: 'Games', value: (row) => row.games },
  { name: 'pins', heading: 'Pins', value: (row) => row.pins },
  { name: 'average', heading: 'Avg', value: (row) => row.average },
  { name: 'high_game', heading: 'High', value: (row) => row.highGame },
  { name: 'high_series', heading: 'Series', value: (row) => row.highSeries },
  { name: 'strikes', value: (row) => row.strikes },
  { name: 'strike_chances', value: (row) => row.strikeChances },
  { name: 'spares', value: (row) => row.spares },
  { name: 'spare_chances', value: (row) => row.spareChances },
  { name: 'strike_percent', heading: 'Strike%', decimals: 1, value: (row) => row.strikePercent },
  { name: 'spare_percent', heading: 'Spare%', decimals: 1, value: (row) => row.sparePercent },
  { name: 'first_ball_average', value: (row) => row.firstBallAverage },
  { name: 'single_pin_spares', value: (row) => row.singlePinSpares },
  { name: 'single_pin_chances', value: (row) => row.singlePinChances },
  { name: 'open_frames', value: (row) => row.openFrames },
  { name: 'clean_games', value: (row) => row.cleanGames },
  { name: 'splits', value: (row) => row.splits },
  { name: 'split_chances', value: (row) => row.splitChances },
  { name: 'splits_converted', value: (row) => row.splitsConverted },
  { name: 'fouls', value: (row) => row.fouls },
  { name: 'handicap', heading: 'Hdcp', value: (row) => row.handicap },
  { name: 'trend', value: (row) => row.trend },
];

/** People look for the handicap beside the average, and only where there is one. */
export function shownStandings(rows: readonly Listed[]): Shown[] {
  const shown = shownColumns(STANDINGS_COLUMNS, rows);
  const handicap = shown.filter(({ heading }) => heading === 'Hdcp');
  return shown.flatMap((column) => {
    if (column.heading === 'Avg' && rows[0]?.handicap !== undefined) return [column, ...handicap];
    return handicap.includes(column) ? [] : column;
  });
}
