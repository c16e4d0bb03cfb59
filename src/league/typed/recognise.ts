import type { HeldFile } from '../../parse/held.js';
import { Header } from '../../parse/notation/header.js';
import type { Renames } from '../../parse/notation/renames.js';
import type { Row } from '../../parse/notation/row.js';
import { ROWS_TO_SEARCH } from './find-tables.js';
import { LeagueReader } from './reader.js';

/** Whether a table is a league's rules, roster or schedule, or says which teams met. */
export function looksLikeLeague(tables: HeldFile['tables'], renames: Renames): boolean {
  const showsMatches = ({ cells }: Row): boolean => {
    const header = new Header(cells, renames);
    return header.has('team') && header.has('lane', 'opponent');
  };
  return (
    new LeagueReader({ renames }).takeOwnTables({ tables }).length > 0 ||
    tables.some((table) => table.rows(ROWS_TO_SEARCH).some(showsMatches))
  );
}
