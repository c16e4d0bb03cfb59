import type { Choices } from '../common/answers.js';
import { type Diagnostic, isError } from '../common/diagnostic.js';
import { holdFile } from '../input/held-file.js';
import type { HeldFile, HeldTable } from '../input/held.js';
import { Intake } from '../input/intake.js';
import { contentOf } from '../input/read-games.js';
import { declaredBy } from '../parse/settle/declared.js';
import { afterReading, workOutLeague } from './league.js';
import type { LeagueSheet } from './sheet.js';
import { LeagueReader } from './typed/reader.js';

export interface LeagueOptions extends Choices {
  /** Make every warning an error. */
  readonly strict?: boolean;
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
  const how = declaredBy(options);
  const league = new LeagueReader(how);
  const intake = new Intake({ ...how, players: league.players }, league, {
    diagnostic: (found) => league.diagnostics.push(found),
  });
  const held: [string, HeldFile, HeldTable[]][] = [];
  for (const [source, content] of Object.entries(files)) {
    const file = await holdFile(contentOf(content), intake.optionsFor(source, false));
    held.push([source, file, league.takeOwnTables(file)]);
  }
  for (const [source, file, taken] of held) {
    if (intake.isLeftOut(source)) continue;
    file.readGames(intake.open(source, false).sink, intake.optionsFor(source, false), taken);
  }
  intake.end();
  const worked = workOutLeague(league.inputWith(intake), {
    ...how,
    name: options.name,
    week: options.week,
  });
  const wasRefused = league.diagnostics.some(isError);
  const diagnostics = [...league.diagnostics, ...afterReading(worked.diagnostics, wasRefused)];
  return {
    sheet: diagnostics.some(isError) ? undefined : worked.sheet,
    diagnostics,
    notes: [...intake.notes(worked.sheet.name), ...worked.sheet.waits.map((wait) => `${wait}.`)],
  };
}
