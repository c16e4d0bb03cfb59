import type { Diagnostic } from '../common/diagnostic.js';
import { AnyFile } from '../parse/any-file.js';
import { Renames } from '../parse/notation/headings.js';
import { bytesOf, type ReadOptions } from '../parse/read-games.js';
import type { Sink } from '../parse/settle/source.js';
import { whyPassedOver } from '../parse/tabs.js';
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
  const note = (source: string, text: string): void => void notes.push(`${source}: ${text}`);
  const sink: Sink = {
    league,
    note,
    game: (game) => league.game(game),
    refused: () => undefined,
    diagnostic(diagnostic) {
      const reason = whyPassedOver(diagnostic);
      if (reason) note(diagnostic.source, `passed over: ${reason}`);
      else league.diagnostics.push(diagnostic);
    },
  };
  for (const [source, content] of Object.entries(files)) {
    const file = new AnyFile(sink, {
      source,
      renames,
      strict: options.strict,
      claim: league.claim,
      refuseExports: true,
    });
    file.write(typeof content === 'string' ? content : bytesOf(content), true);
    await file.finish();
  }
  const worked = workOutLeague(league.input, options);
  const diagnostics = [...league.diagnostics, ...worked.diagnostics];
  return {
    sheet: diagnostics.some(({ severity }) => severity === 'error') ? undefined : worked.sheet,
    diagnostics,
    notes,
  };
}
