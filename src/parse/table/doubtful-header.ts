import { type Answer, columnIs } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { listOf } from '../../common/words.js';
import { FRAMES, hasFillBalls, PERFECT_GAME, PINS, type Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { holdsTotals, isAnyTotal } from '../judge/columns.js';
import { parseMarks } from '../notation/balls.js';
import { areLegalBalls } from '../notation/frames.js';
import type { Column, Header } from '../notation/header.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import type { Renames } from '../notation/renames.js';
import { cellAt, cellsUnder, type Row } from '../notation/row.js';
import type { Setting } from './blocks.js';
import type { Fit } from './layouts/fit.js';
import { NO_GAMES_IN_TABLE } from './layouts/season-figures.js';
import { asGames, namerOf, withValues } from './suggest.js';

const FEWEST_TO_JUDGE = 3;
const MOST_GAMES_IN_A_SUM = 6;
/** A figure above three perfect games is a season's. */
const HIGHEST_SERIES = 3 * PERFECT_GAME;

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
function sumQuestion(
  header: Header,
  total: number,
  rows: readonly Row[],
  renames: Renames,
): Draft | undefined {
  const { columns } = header;
  const totalled = rows.filter((row) => parseTotal(cellAt(row, total)));
  const sums = totalled.flatMap((row) => {
    const parts = partsOfTotal(row, columns, parseTotal(cellAt(row, total)) ?? 0);
    return parts ? { row, parts } : [];
  });
  const [widest] = sums.toSorted((a, b) => b.parts.length - a.parts.length);
  if (!widest || sums.length * 2 <= totalled.length) return undefined;
  const { row, parts } = widest;
  const games = parts.filter(({ role }) => role !== 'handicap');
  const nameOf = namerOf(header, renames);
  const choices =
    games.length === 1 && games[0] ? { [nameOf(games[0])]: 'scratch' } : asGames(games, nameOf);
  const [own, headings] = [
    columns[total] as Column,
    listOf(parts.map(({ heading }) => `"${heading}"`)),
  ];
  return {
    code: 'unknown-column',
    message: `is "${own.heading}" one game? It is the sum of ${headings}`,
    hint: 'Head the games "Game 1", "Game 2" and so on, or one game "Scratch".',
    answers: [
      { label: 'the games are in those', options: { columns: choices } },
      ...(holdsTotals(cellsUnder(rows, total))
        ? [columnIs(nameOf(own), 'score', 'it is one game')]
        : []),
    ],
    cause: own.heading,
    place: row.placeOf(total),
  };
}

/** For a column headed Game that holds no games' numbers. */
function gameColumnQuestion({ header, layout }: Fit, rows: readonly Row[]): Draft | undefined {
  const column = header.columns[header.find('game number') ?? -1];
  if (
    !column ||
    column.isDeclared ||
    layout.frames ||
    header.has('marks') ||
    layout.games.length > 1
  ) {
    return undefined;
  }
  const figures = cellsUnder(rows, column.index).map(parseTotal);
  const jumps = figures.filter(
    (figure = 0, at) => Math.abs(figure - (figures[at - 1] ?? figure)) > 2,
  );
  if (!figures.every(couldBeTotal) || jumps.length * 2 < figures.length) return undefined;
  return {
    code: 'unknown-column',
    message: `does ${withValues(column, rows)} hold the scores, or the games' numbers?`,
    hint: 'Head the scores "Score".',
    answers: [
      columnIs(column.heading, 'score', 'the scores'),
      columnIs(column.heading, 'game', 'the numbers'),
    ],
    cause: column.heading,
  };
}

/** For a series that is hardly ever the sum of its row's games, and so is something else. */
function seriesQuestion(
  { header, layout }: Fit,
  rows: readonly Row[],
  scoring: Scoring,
): Draft | undefined {
  const column = header.columns[header.find('series') ?? header.total ?? -1];
  if (!column || !layout.scored.includes('game') || rows.length < FEWEST_TO_JUDGE) return undefined;
  const differing = rows.filter((row) =>
    layout
      .read(row, '', scoring)
      .some(({ diagnostics }) => diagnostics?.[0]?.code === 'series-differs'),
  );
  if (differing.length * 2 <= rows.length) return undefined;
  return {
    code: 'series-differs',
    message: `is ${withValues(column, rows)} the series? In most rows it is not the sum of the games`,
    hint: 'If it includes a handicap, add a column headed Handicap. If it has more games, head each as the others are.',
    proposes: 'the games are right',
    cause: column.heading,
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

/** What a header and its first rows together leave in doubt. */
export function refusalOf(fit: Fit, rows: readonly Row[], setting: Setting): Draft | undefined {
  const [{ header, layout }, { scoring }, { renames }] = [fit, setting.source, setting];
  if (layout.error && !(layout.lacksOnlyFillBall && !hasFillBalls(scoring, FRAMES))) {
    const cause = layout.error.message;
    return {
      code: layout.holdsNoGames ? 'season-figures' : 'bad-header',
      cause,
      ...layout.error,
      answers: repeatAnswers(fit, renames),
    };
  }
  if (header.isExport) return undefined;
  const question = gameColumnQuestion(fit, rows) ?? seriesQuestion(fit, rows, scoring);
  if (question && !setting.source.isAccepted(question)) return question;
  const { total } = header;
  if (total === undefined || layout.games[0]?.column !== total || layout.frames) return undefined;
  const figures = cellsUnder(rows, total).flatMap((cell) => parseTotal(cell) ?? []);
  if (figures.length > 1 && figures.every((figure) => figure > HIGHEST_SERIES)) {
    return { code: 'season-figures', ...NO_GAMES_IN_TABLE };
  }
  const isDeclared =
    header.columns[total]?.isDeclared === true && header.columns[total].role === 'score';
  return header.has('marks') || isDeclared ? undefined : sumQuestion(header, total, rows, renames);
}

/** Columns with one heading are told apart by their letters. */
function repeatAnswers({ header, layout }: Fit, renames: Renames): Answer[] {
  const repeats = header.repeats.filter(({ role }) => layout.scored.includes(role));
  if (repeats.length === 0 || layout.frames) return [];
  const nameOf = namerOf(header, renames);
  const all = header.columns.filter(({ role }) => role === repeats[0]?.role);
  return [
    { label: 'each is a game', options: { columns: asGames(all, nameOf) } },
    {
      label: 'only the first counts',
      options: { columns: Object.fromEntries(repeats.map((one) => [nameOf(one), ''])) },
    },
  ];
}

/** Whether the columns that are headed as balls hold whole games, so that the header is not understood after all. */
export function hasTotalsForBalls({ header, layout }: Fit, rows: readonly Row[]): boolean {
  const marks = layout.figures.length === 1 ? header.find('marks') : undefined;
  const frames = layout.frames ?? (marks === undefined ? undefined : [[marks]]);
  return frames !== undefined && holdsWholeGames(frames, rows);
}
