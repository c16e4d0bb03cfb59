import { parseAbsence } from '../../notation/absences.js';
import { couldBeTotal, parseTotal } from '../../notation/numbers.js';
import { cellAt, type Row } from '../../notation/row.js';
import type { Column, Header } from '../header.js';
import type { PanelColumn, Split } from './layout.js';

const SCORE_OF = /^(.+)['’]s score$/i;
const LIKE_A_NAME = /^\p{Lu}[\p{L} .'’-]*$/u;

function panelsFor(
  header: Header,
  players: readonly (readonly [Column, string])[],
): PanelColumn[][] {
  const shared = header.columns
    .filter(({ role }) => /^(date|week|game number)$/.test(role))
    .map(({ heading, index }) => ({ heading, from: index }));
  if (header.hasPlayer || shared.length === 0) return [];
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
      const name = column.role === 'unknown' ? SCORE_OF.exec(column.heading)?.[1] : undefined;
      return name === undefined ? [] : [[column, name] as const];
    }),
  );

/** "Date, Ann, Bo". Only the first row shows which unknown headings may be people. */
export function namesAcross(header: Header, row: Row): PanelColumn[][] {
  const isGame = ({ index }: Column): boolean =>
    couldBeTotal(parseTotal(cellAt(row, index))) || parseAbsence(cellAt(row, index)) !== undefined;
  const columns = header.columns.filter(
    (column) =>
      column.role === 'unknown' &&
      LIKE_A_NAME.test(column.heading) &&
      (isGame(column) || /^-?$/.test(cellAt(row, column.index))),
  );
  const players = columns.map((column) => [column, column.heading] as const);
  return columns.filter(isGame).length < 2 ? [] : panelsFor(header, players);
}
