import type { Choices } from '../common/answers.js';
import type { Diagnostic } from '../common/diagnostic.js';
import { holdFile } from '../input/held-file.js';
import { contentOf } from '../input/read-games.js';
import { type HeldInput, HeldRun } from '../input/run.js';
import type { LeagueSheet } from '../league/sheet.js';
import { declaredBy } from '../parse/settle/declared.js';
import { readLeague } from './league.js';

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
  const held: HeldInput[] = [];
  for (const [path, content] of Object.entries(files)) {
    const file = await holdFile(contentOf(content), { ...how, source: path, isInFolder: true });
    held.push({ path, isNamed: false, file });
  }
  const run = new HeldRun(how, held);
  const { sheet, intake } = await readLeague(run, { name: options.name, week: options.week });
  return {
    sheet: run.hasErrors ? undefined : sheet,
    diagnostics: run.diagnostics,
    notes: [...intake.notes(sheet.name), ...sheet.waits.map((wait) => `${wait}.`)],
  };
}
