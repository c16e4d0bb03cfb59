import type { ColumnChoices } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { byColumns, columnFlags, type Remedy } from '../../common/remedies.js';
import {
  countsUp,
  holdsDates,
  holdsNames,
  holdsTotals,
  middleOf,
  mostly,
} from '../guesses/columns.js';
import type { Stray } from '../guesses/other-lines.js';
import type { Column, Header } from '../notation/header.js';
import { isAside, meaningOf } from '../notation/headings.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, cellsUnder, type Row } from '../notation/row.js';

/** Takes the columns for the games of a night, in order. */
export function asGames(columns: readonly Column[]): ColumnChoices {
  return columns.flatMap(({ heading, role, numbers }, at) =>
    role === 'game' && numbers[0] === at + 1 ? [] : [[heading, `Game ${at + 1}`] as const],
  );
}

/** Whether the column is, row by row, the sum or the mean of two or more just before it. */
function sumsUp(column: Column, others: readonly Column[], rows: readonly Row[]): boolean {
  const before = others.filter(({ index }) => index < column.index);
  const fits = (row: Row): boolean => {
    const figure = Number(cellAt(row, column.index).replace(',', '.'));
    const sum = sumOf(before.map(({ index }) => parseTotal(cellAt(row, index))));
    return figure === sum || Math.abs(figure - sum / before.length) < 1;
  };
  return before.length > 1 && rows.filter(fits).length * 2 > rows.length;
}

/** The choices that would have the table read, worked out from what its columns hold. */
function suggested(header: Header, rows: readonly Row[]): ColumnChoices {
  const open = header.columns.filter(({ isDeclared }) => !isDeclared);
  const cells = ({ index }: Column): string[] => cellsUnder(rows, index);
  /** Columns that are not known come before those known as something else. */
  const holding = (test: (cells: string[]) => boolean, roles: RegExp): Column[] => {
    const found = open.filter((column) => roles.test(column.role) && test(cells(column)));
    const unknown = found.filter(({ role }) => !isAside(role));
    return unknown.length > 0 ? unknown : found;
  };
  // Down the side, "Game 1" and "Game 2" show that the columns are players.
  const [numbers] = holding(
    (own) => mostly(own, (cell) => meaningOf(cell).role === 'game'),
    /^unknown$/,
  );
  if (numbers && !header.hasPlayer) return [[numbers.heading, 'game'] as const];
  const totals = holding(
    (own) => holdsTotals(own) && !countsUp(own),
    /^(unknown|frame|game|marks|other.*|(first|last) name)$/,
  );
  const highest = Math.max(...totals.map((column) => middleOf(cells(column))));
  const games: Column[] = [];
  for (const column of totals) {
    if (middleOf(cells(column)) * 2 >= highest && !sumsUp(column, games, rows)) games.push(column);
  }
  const distinct = (column: Column): number => new Set(cells(column)).size;
  const isNamed = header.hasPlayer && !games.some(({ role }) => role.endsWith(' name'));
  const [player] = isNamed
    ? []
    : holding(holdsNames, /^unknown$/).sort((a, b) => distinct(b) - distinct(a));
  const [date] = header.has('date') ? [] : holding(holdsDates, /^(unknown|other)$/);
  const scores =
    games.length === 1 && games[0] ? [[games[0].heading, 'score'] as const] : asGames(games);
  const hasScores =
    header.columns.some(
      ({ role, isDeclared }) => isDeclared && /^(game|score|scratch|total|pins)$/.test(role),
    ) ||
    (header.total !== undefined && games.length < 2);
  if (scores.length === 0 && !hasScores) return [];
  return [
    ...(player ? [[player.heading, 'player'] as const] : []),
    ...(date ? [[date.heading, 'date'] as const] : []),
    ...(hasScores ? [] : scores),
  ];
}

/** The one error for a table that is not understood. */
export function notUnderstood(header: Header, rows: readonly Row[]): Stray & Remedy {
  const columns = suggested(header, rows);
  return {
    message: 'these headings do not say where the players and their scores are',
    ...byColumns(
      columns,
      columns.length > 0
        ? `If this is what the columns hold, add: ${columnFlags(columns)}`
        : 'Rename the columns, as in "Player,Date,Score", or say what they are: --column THEIRS=player --column THEIRS=score.',
    ),
  };
}
