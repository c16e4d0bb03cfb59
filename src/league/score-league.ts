import { type Diagnostic, isError } from '../common/diagnostic.js';
import { holdFile } from '../parse/held-file.js';
import type { HeldFile, HeldTable } from '../parse/held.js';
import { Intake } from '../parse/intake.js';
import { Renames } from '../parse/notation/headings.js';
import { contentOf, fileOptions, type ReadOptions } from '../parse/read-games.js';
import { LeagueReader } from './input/reader.js';
import { workOutLeague } from './league.js';
import type { LeagueSheet } from './sheet.js';

export interface LeagueOptions extends Pick<
  ReadOptions,
  'strict' | 'encoding' | 'columns' | 'players' | 'dateOrder' | 'scoring'
> {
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
  const how = fileOptions(options);
  const league = new LeagueReader(how.renames ?? new Renames(), how.players);
  const intake = new Intake({ ...how, players: league.players }, league, {
    diagnostic: (found) => league.diagnostics.push(found),
  });
  const held: [string, HeldFile, HeldTable[]][] = [];
  for (const [source, content] of Object.entries(files)) {
    const file = await holdFile(contentOf(content), intake.optionsFor(source, false));
    held.push([source, file, league.takeOwnTables(file)]);
  }
  for (const [source, file, taken] of held) {
    file.readGames(intake.open(source, false).sink, intake.optionsFor(source, false), taken);
  }
  intake.end();
  const worked = workOutLeague(league.inputWith(intake.calendar), {
    ...options,
    scoring: how.scoring,
  });
  const diagnostics = [...league.diagnostics, ...worked.diagnostics];
  return {
    sheet: diagnostics.some(isError) ? undefined : worked.sheet,
    diagnostics,
    notes: [...intake.notes(worked.sheet.name), ...worked.sheet.waits.map((wait) => `${wait}.`)],
  };
}
