import type { ColumnChoices, Draft } from '../../common/diagnostic.js';
import { byColumns, columnFlags } from '../../common/remedies.js';
import { listOf } from '../../common/words.js';
import { FRAMES, hasFillBalls, PERFECT_GAME, PINS, type Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { isAnyTotal } from '../guesses/columns.js';
import { parseMarks } from '../notation/balls.js';
import { areLegalBalls } from '../notation/frames.js';
import type { Column, Header } from '../notation/header.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, cellsUnder, type Row } from '../notation/row.js';
import type { Fit } from './layouts/fit.js';
import { NO_GAMES_IN_TABLE } from './layouts/season-figures.js';
import { asGames } from './suggest.js';

const MOST_GAMES_IN_A_SUM = 6;
/** A figure above three perfect games is a season's. */
const HIGHEST_SERIES = 3 * PERFECT_GAME;

/** Why a table is not read. `season-figures` is an error only where a file has no other table. */
export interface Refusal extends Draft {
  readonly code: 'bad-header' | 'bad-total' | 'season-figures';
}

/** The neighbouring cells of game size that add up to the total, as a series' games or a handicap do. */
function partsOfTotal(row: Row, columns: readonly Column[], total: number): Column[] | undefined {
  // A lane and an average add up to a score only by chance.
  const figures = columns.map(({ role, index }) =>
    /^(lane|average|week|date|id|player id)/.test(role) ? 0 : (parseTotal(cellAt(row, index)) ?? 0),
  );
  for (const first of figures.keys()) {
    let [sum, next] = [0, first];
    while (sum < total && (figures[next] ?? 0) > PINS && next - first < MOST_GAMES_IN_A_SUM) {
      sum += figures[next++] ?? 0;
    }
    if (sum === total && next - first >= 2) return columns.slice(first, next);
  }
  return undefined;
}

/** For a column of totals that is a series, or a score with its handicap. */
function sumRefusal({ columns }: Header, total: number, rows: readonly Row[]): Refusal | undefined {
  const totalled = rows.filter((row) => parseTotal(cellAt(row, total)));
  const sums = totalled.flatMap((row) => {
    const parts = partsOfTotal(row, columns, parseTotal(cellAt(row, total)) ?? 0);
    return parts ? { row, parts } : [];
  });
  const [widest] = sums.toSorted((a, b) => b.parts.length - a.parts.length);
  if (!widest || sums.length * 2 <= totalled.length) return undefined;
  const { row, parts } = widest;
  const games = parts.filter(({ role }) => role !== 'handicap');
  const choices: ColumnChoices =
    games.length === 1 && games[0] ? [[games[0].heading, 'scratch']] : asGames(games);
  const headings = listOf(parts.map(({ heading }) => `"${heading}"`));
  return {
    code: 'bad-total',
    message: `"${columns[total]?.heading ?? ''}" is the sum of ${headings}, so it may not be one game`,
    ...byColumns(choices, `If the games are in those, add: ${columnFlags(choices)}`),
    place: row.placeOf(total),
  };
}

/** Whether the cells under "1, 2, 3" are numbers that no frame could be. */
function holdsWholeGames(frames: readonly (readonly number[])[], rows: readonly Row[]): boolean {
  const cells = frames
    .slice(0, FRAMES - 1)
    .flatMap(([column]) => cellsUnder(rows, column).filter(Boolean));
  const totals = cells.filter(
    (cell) =>
      isAnyTotal(cell) && (cell.length > 2 || !areLegalBalls(TRADITIONAL, parseMarks(cell))),
  );
  return totals.length * 3 > cells.length * 2;
}

/** What the header and its first rows together show to be wrong with a table. */
export function refusalOf(
  { header, layout }: Fit,
  rows: readonly Row[],
  scoring: Scoring,
): Refusal | undefined {
  if (layout.error && !(layout.lacksOnlyFillBall && !hasFillBalls(scoring, FRAMES))) {
    return { code: layout.holdsNoGames ? 'season-figures' : 'bad-header', ...layout.error };
  }
  const { total } = header;
  if (total === undefined || layout.games[0]?.column !== total || layout.frames) return undefined;
  const figures = cellsUnder(rows, total).flatMap((cell) => parseTotal(cell) ?? []);
  if (figures.length > 1 && figures.every((figure) => figure > HIGHEST_SERIES)) {
    return { code: 'season-figures', ...NO_GAMES_IN_TABLE };
  }
  return header.has('marks') ? undefined : sumRefusal(header, total, rows);
}

/** Whether the columns that are headed as balls hold whole games, so that the header is not understood after all. */
export function hasTotalsForBalls({ header, layout }: Fit, rows: readonly Row[]): boolean {
  const marks = layout.figures.length === 1 ? header.find('marks') : undefined;
  const frames = layout.frames ?? (marks === undefined ? undefined : [[marks]]);
  return frames !== undefined && holdsWholeGames(frames, rows);
}
