import { readFileSync } from 'node:fs';
import { isChangedGradebook, VERDICT_COLUMNS } from '../../grading/grades.js';
import { isChangedText } from '../../grading/seal.js';
import { hasRulesOrRoster } from '../../league/input/recognise.js';
import { decodeWhole } from '../../parse/bytes/decode.js';
import { type HeldTable, holdFile } from '../../parse/held-file.js';
import { CSV_REPORTS, exportColumns } from '../../render/export.js';
import { STANDINGS_COLUMNS } from '../../standings/columns.js';

/** The headers of the reports that have a row for each game, player or case. Earlier versions wrote their start. */
const OUR_HEADERS = [
  ...CSV_REPORTS.map((report) => exportColumns({ report })),
  STANDINGS_COLUMNS,
  VERDICT_COLUMNS,
].map((columns) => columns.map(({ name }) => name));

/** A column was added to one of those reports, with a heading or without. */
function hasNewColumn([header = [], ...rows]: readonly (readonly string[])[]): boolean {
  const shared = OUR_HEADERS.map((names) =>
    [...names, undefined].findIndex((name, at) => name === undefined || name !== header[at]),
  );
  const ours = Math.max(...shared);
  return ours >= 2 && [header, ...rows].some((cells) => cells.slice(ours).some(Boolean));
}

/** Why the file is someone's own work, which no run could write again, if it is. */
export async function typedWorkIn(path: string): Promise<string | undefined> {
  const bytes = readFileSync(path);
  const { tables, reports } = await holdFile(bytes, { source: path, refuseExports: true });
  const isChanged = (table: HeldTable): boolean => {
    const rows = table
      .rows()
      .map(({ cells }) => cells)
      .filter((cells) => cells.some(Boolean));
    return isChangedGradebook(rows) || (reports.includes(table) && hasNewColumn(rows));
  };
  // A workbook keeps the notes on its cells in a part of this name, which we never write.
  const hasCellNotes = reports.length > 0 && bytes.includes('xl/comments');
  if (
    hasCellNotes ||
    [...tables, ...reports].some(isChanged) ||
    isChangedText(decodeWhole(bytes))
  ) {
    return 'has been typed in since bowl-card wrote it';
  }
  return hasRulesOrRoster(tables) ? "holds a league's rules or roster" : undefined;
}
