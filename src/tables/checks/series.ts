import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { clip } from '../../common/words.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import type { WrittenGame } from '../../parse/settle/written.js';
import { PERFECT_GAME } from '../../score/rules.js';
import type { Group } from '../plan/groups.js';

/** A series may include the handicap, for each game or once, and any score that was given for an absence. */
export function seriesQuestion(
  row: Row,
  name: string,
  { sums }: Group,
  games: readonly WrittenGame[],
  handicap: number,
): Draft | undefined {
  // A lost line break puts the next row in the series' cell.
  const isClaim = (cell: string): boolean =>
    parseTotal(cell) !== undefined || /\d\D+\d+\s+\d/.test(cell);
  const claims = sums.filter((column) => isClaim(cellAt(row, column)));
  const [column] = claims;
  if (column === undefined) return undefined;
  const totals = games.flatMap(({ result }) =>
    result.kind === 'total' ? (parseTotal(result.text) ?? NaN) : [],
  );
  const pins = sumOf(totals);
  if (totals.length === 0 || !totals.every((total) => total <= PERFECT_GAME)) return undefined;
  const given = sumOf(
    games.map(({ result }) => (result.kind === 'not-bowled' ? result.standIn : 0)),
  );
  const right = [pins, pins + given].flatMap((sum) =>
    [0, 1, totals.length, games.length].map((times) => sum + times * handicap),
  );
  if (claims.some((at) => right.includes(parseTotal(cellAt(row, at)) ?? NaN))) return undefined;
  const series = parseTotal(cellAt(row, column)) ?? 0;
  const odd = totals.length > 1 && totals.includes(pins - series) ? pins - series : undefined;
  const blind = odd
    ? ` It is the sum of the others, so the ${odd} may be a blind: if so, write b${odd}.`
    : '';
  return {
    code: 'series-differs',
    message: `are ${name}'s games right? They make ${pins}, and the series is recorded as ${clip(cellAt(row, column))}`,
    hint: `Correct the game or the series that is wrong.${blind}`,
    proposes: 'the games are right',
    cause: row.text,
    place: row.placeOf(column),
  };
}
