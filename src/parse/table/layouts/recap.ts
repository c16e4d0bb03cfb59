import { sumOf } from '../../../common/groups.js';
import { PERFECT_GAME } from '../../../score/rules.js';
import type { Header } from '../../notation/header.js';
import { parseTotal } from '../../notation/numbers.js';
import { cellAt, type Row } from '../../notation/row.js';
import { refusal, seriesMismatch, type WrittenGame } from '../../settle/written.js';
import { gameInCell, type Layout, movedTotal } from './layout.js';

/** Whether the last figure is the sum of two or more before it, perhaps with a handicap for each. */
function endsInSum(figures: readonly (number | undefined)[]): boolean {
  const parts = figures.filter((figure) => figure !== undefined);
  const last = parts.pop();
  const [sum, handicap = 0] = [sumOf(parts), parts.at(-1)];
  const games = parts.length - 1;
  if (games > 1 && (last === sum - handicap || last === sum + (games - 1) * handicap)) return true;
  return games > 0 && last === sum;
}

/** "Name, Game 1, Game 2, Game 3, Total": a league's night. */
export function recapLayout(header: Header, shownSeries?: number): Layout | undefined {
  const games = header
    .all('game')
    .map(({ index, numbers: [number = 0] }) => ({ column: index, number }));
  const isLog = header.has('date', 'week') && header.total === undefined;
  if (games.length < (header.hasPlayer || isLog ? 1 : 2)) return undefined;
  const series = header.find('series') ?? header.total ?? shownSeries;
  const columns = games.map(({ column }) => column);

  /** Whether a short row ends in its series, under another heading. Leaving out only the handicap is harmless. */
  function hasMovedSeries(row: Row): boolean {
    if (series === undefined || row.cells.length > series) return false;
    const figures = row.cells.map(parseTotal);
    const isAfterGames = columns.every((column) => column < figures.length - 1);
    const isSumOfGames = figures.at(-1) === sumOf(columns.map((column) => figures[column]));
    return !(isAfterGames && isSumOfGames) && endsInSum(figures.slice(columns[0]));
  }

  function checkSeries(row: Row, name: string, written: WrittenGame[]): WrittenGame[] {
    const recorded = parseTotal(cellAt(row, series));
    if (recorded === undefined || written.length === 0) return written;
    const totals = written.map(({ result }) =>
      result.kind === 'total' ? parseTotal(result.text) : undefined,
    );
    if (!totals.every((total): total is number => total !== undefined && total <= PERFECT_GAME)) {
      return written;
    }
    const sum = sumOf(totals);
    // A total beside a handicap column may include the handicap.
    if (recorded === sum || (recorded > sum && header.has('handicap'))) return written;
    const place = row.placeOf(series ?? 0);
    // League software writes an absentee's games so.
    if (recorded === 0 && totals.length > 1 && totals.every((total) => total === totals[0])) {
      const result = {
        kind: 'not-bowled',
        absence: 'absent',
        standIn: totals[0],
      } as const;
      return written.map((game) => ({ ...game, result }));
    }
    const diagnostics = [seriesMismatch(name, recorded, sum, place)];
    return written.map((game) => ({ ...game, diagnostics }));
  }

  return {
    description: "a night's totals",
    scored: ['game'],
    figures: series === undefined ? columns : [...columns, series],
    games,
    // Whatever its heading, a column that is the sum of the games is their series.
    asShownBy(sample) {
      const isSum = (row: Row, at: number): boolean =>
        parseTotal(cellAt(row, at)) ===
        sumOf(columns.map((column) => parseTotal(cellAt(row, column))));
      const found = header.columns.find(
        ({ role, index }) =>
          role === 'unknown' &&
          sample.filter((row) => isSum(row, index)).length * 2 > sample.length,
      );
      return recapLayout(header, games.length > 1 ? found?.index : undefined) as Layout;
    },
    read(row, name) {
      const written: WrittenGame[] = [];
      for (const { column, number } of games) {
        const result = gameInCell(row, column);
        if (result) written.push({ result, number });
      }
      if (!hasMovedSeries(row)) return checkSeries(row, name, written);
      const error = refusal(movedTotal(row, "a game's place"));
      return written.map((game, index) => ({
        ...game,
        ...error,
        diagnostics: index === 0 ? error.diagnostics : [],
      }));
    },
  };
}
