import { capitalised } from '../common/words.js';
import type { Column } from '../render/table.js';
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

export const GROUP_COLUMN: Column<{ readonly group?: string | undefined }> = {
  name: 'group',
  holds: 'text',
  value: (row) => row.group,
};

export const TREND: Column<Listed> = {
  name: 'trend',
  heading: 'Trend',
  value: ({ trend }) => (trend && trend > 0 ? `+${trend}` : trend),
};

/** What only the balls show, beyond strikes and spares. */
export const BALL_COLUMNS: readonly Column<Listed>[] = [
  {
    name: 'first_ball_average',
    heading: 'First ball',
    decimals: 2,
    value: (row) => row.firstBallAverage,
  },
  {
    name: 'single_pin_spares',
    heading: 'Single pins',
    value: (row) => row.singlePinChances && `${row.singlePinSpares ?? 0}/${row.singlePinChances}`,
  },
  { name: 'open_frames', heading: 'Open frames', value: (row) => row.openFrames },
];

const ONLY_IF_KNOWN = /^(handicap|strike_percent|spare_percent)$/;

/** People look for the handicap beside the average. A column that nobody has a figure in is left out. */
export function mainColumns(rows: readonly Listed[]): Column<Listed>[] {
  const shown = STANDINGS_COLUMNS.filter(
    (column) => column.heading && (!ONLY_IF_KNOWN.test(column.name) || isKnownIn(rows, column)),
  );
  const handicap = shown.filter(({ name }) => name === 'handicap');
  return shown.flatMap((column) =>
    column.name === 'average' ? [column, ...handicap] : handicap.includes(column) ? [] : column,
  );
}

export function isKnownIn(rows: readonly Listed[], { value }: Column<Listed>): boolean {
  return rows.some((row) => value(row) !== undefined);
}

/** Those of the balls, and the one that ranks the rows if it is not among those `shown`. */
export function moreColumns(
  rows: readonly Listed[],
  shown: readonly Column<Listed>[],
  sorted: Column<Listed>,
): Column<Listed>[] {
  const more = BALL_COLUMNS.filter((column) => isKnownIn(rows, column));
  const isShown = [...shown, ...more].some(({ name }) => name === sorted.name);
  return isShown
    ? more
    : [...more, { ...sorted, heading: capitalised(sorted.name.replaceAll('_', ' ')) }];
}
