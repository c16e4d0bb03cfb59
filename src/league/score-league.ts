import type { Diagnostic } from '../common/diagnostic.js';
import { holdFile } from '../parse/held-file.js';
import { Intake } from '../parse/intake.js';
import { Renames } from '../parse/notation/headings.js';
import { contentOf, type ReadOptions } from '../parse/read-games.js';
import { LeagueReader } from './input/reader.js';
import { workOutLeague } from './league.js';
import type { LeagueSheet } from './sheet.js';

export interface LeagueOptions extends Pick<ReadOptions, 'strict' | 'columns'> {
  /** For a league whose rules give none. */
  readonly name?: string;
  /** Leave out the weeks after this one. */
  readonly week?: number;
}

/** Works a league out from its files, by name: one workbook, or its rules, roster and scores. An error means no sheet. */
export async function scoreLeague(
  files: Readonly<Record<string, string | Uint8Array | ArrayBuffer>>,
  options: LeagueOptions = {},
): Promise<{
  readonly sheet: LeagueSheet | undefined;
  readonly diagnostics: Diagnostic[];
  readonly notes: string[];
}> {
  const renames = new Renames(options.columns);
  const league = new LeagueReader(renames);
  const notes: string[] = [];
  const intake = new Intake({ renames, strict: options.strict }, league, {
    diagnostic: (found) => league.diagnostics.push(found),
    note: (source, text) => notes.push(`${source}: ${text}`),
  });
  for (const [source, content] of Object.entries(files)) {
    const file = await holdFile(contentOf(content), intake.optionsFor(source, false));
    const inlet = intake.open(source, false);
    file.readGames(inlet.sink, league.takeOwnTables(file));
    inlet.end(false);
  }
  const worked = workOutLeague(league.input, options);
  const diagnostics = [...league.diagnostics, ...worked.diagnostics];
  return {
    sheet: diagnostics.some(({ severity }) => severity === 'error') ? undefined : worked.sheet,
    diagnostics,
    notes,
  };
}
