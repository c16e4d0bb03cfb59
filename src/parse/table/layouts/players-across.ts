import { holdsTotals, middleOf } from '../../judge/columns.js';
import { isSummaryLabel } from '../../judge/labels.js';
import { HIGHEST_WEEK } from '../../notation/dates.js';
import type { Column, Header } from '../../notation/header.js';
import { cellsUnder, type Row } from '../../notation/row.js';
import type { Source } from '../../settle/source.js';
import type { PanelColumn, Split } from './layout.js';

const SCORE_OF = /^(.+)['’]s score$/i;
const LIKE_A_NAME = /^[\p{Lu}\p{Lo}][\p{L} .'’-]*( \d)?$/u;

export function panelsFor(
  header: Header,
  players: readonly (readonly [Column, string])[],
): PanelColumn[][] {
  const others = header.columns.filter((column) => !players.some(([own]) => own === column));
  const shared = others
    .filter(({ role }) => /^(date|week|game number)$/.test(role))
    .map(({ heading, index }) => ({ heading, from: index }));
  if (others.some(({ role }) => /^(player|.*name|team)$/.test(role)) || shared.length === 0) {
    return [];
  }
  return players.map(([{ index }, name]) => [
    { heading: 'Player', from: name },
    ...shared,
    { heading: 'Score', from: index },
  ]);
}

/** "Date, Ann's score, Bo's score". */
export const playersAcross: Split = (header) =>
  panelsFor(
    header,
    header.columns.flatMap((column) => {
      const name = column.isDeclared ? undefined : SCORE_OF.exec(column.heading)?.[1];
      return name === undefined ? [] : [[column, name] as const];
    }),
  );

/** "Date, Ann, Bo". Only the rows show which headings may be people. */
export function namesAcross(
  header: Header,
  rows: readonly Row[],
  source: Pick<Source, 'isPlayer' | 'isNotPlayer'>,
): Column[] {
  const cells = ({ index }: Column): string[] => cellsUnder(rows, index);
  const named = header.columns.filter(
    ({ heading, isDeclared }) =>
      !isDeclared &&
      !source.isNotPlayer(heading) &&
      (LIKE_A_NAME.test(heading) || source.isPlayer(heading)),
  );
  const isPlain = ({ role, heading }: Column): boolean =>
    role === 'unknown' || source.isPlayer(heading);
  const middles = named
    .filter((column) => isPlain(column) && holdsTotals(cells(column)))
    .map((column) => middleOf(cells(column)));
  // A column with a known heading counts as a player's only if its median is above any week number,
  // and above half the lowest median of the other players.
  const least = Math.max(HIGHEST_WEEK, Math.min(...middles) / 2);
  const columns = named.filter((column) =>
    isPlain(column)
      ? holdsTotals(cells(column)) || cells(column).every((cell) => /^-?$/.test(cell))
      : holdsTotals(cells(column)) &&
        middleOf(cells(column)) > least &&
        !isSummaryLabel(column.heading),
  );
  const bowled = columns.filter((column) => holdsTotals(cells(column)));
  return bowled.length < 2 ? [] : columns;
}
