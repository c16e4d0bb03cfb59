import type { HeldFile } from '../../input/held.js';
import { columnsUnder, rolesOf } from '../../parse/notation/columns.js';
import { Renames } from '../../parse/notation/renames.js';
import type { Row } from '../../parse/notation/row.js';
import { ownTableIn, ROWS_TO_SEARCH } from './find-tables.js';
import { LeagueReader } from './reader.js';

/** Whether a table is a league's rules, roster or schedule, or says which teams met. */
export function looksLikeLeague(tables: HeldFile['tables'], renames: Renames): boolean {
  const showsMatches = ({ cells }: Row): boolean => {
    const { team, lane, opponent } = rolesOf(columnsUnder(cells, renames));
    return team !== undefined && (lane ?? opponent) !== undefined;
  };
  return (
    new LeagueReader({ renames }).takeOwnTables({ tables }).length > 0 ||
    tables.some((table) => !table.isReport && table.cells(ROWS_TO_SEARCH).rows.some(showsMatches))
  );
}

export function hasRules(tables: HeldFile['tables']): boolean {
  return tables.some((table) => ownTableIn(table, new Renames())?.kind === 'rules');
}
