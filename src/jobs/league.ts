import { isPlainError } from '../common/diagnostic.js';
import type { Intake } from '../input/intake.js';
import type { Run } from '../input/run.js';
import type { Planning } from '../league/ahead/draw-order.js';
import { notesAhead } from '../league/ahead/schedule.js';
import { workOutLeague } from '../league/league.js';
import { type Extra, extraReport, isExtra } from '../league/reports/report.js';
import type { LeagueReport } from '../league/reports/tables.js';
import { weeklyReport } from '../league/reports/weekly.js';
import type { LeagueSheet } from '../league/sheet.js';
import { LeagueReader } from '../league/typed/reader.js';
import type { ExcelOption } from '../render/csv.js';
import { type OutputFormat, rendered } from '../render/report.js';
import type { Made } from './made.js';

interface Which {
  /** For a league whose rules give none. */
  readonly name?: string | undefined;
  readonly week?: number | undefined;
  readonly report?: LeagueReport | Extra | undefined;
}

interface Wanted extends Which, ExcelOption {
  readonly format: OutputFormat;
  /** How the user can say whether the day or the month comes first. */
  readonly orderRemedy: string;
}

/** The sheet is to be trusted only when the run has no errors. */
export async function readLeague(
  run: Run,
  { name, week, report }: Which,
): Promise<{ sheet: LeagueSheet; planning: Planning; intake: Intake }> {
  const reader = new LeagueReader(run.options);
  const intake = await run.read(reader);
  const { diagnostics, ...league } = workOutLeague(reader.inputWith(intake), {
    ...run.options,
    name,
    week,
    isFinal: report === 'final',
  });
  // A score that was refused leaves a hole, which the league would ask about again.
  const found = [...reader.diagnostics, ...diagnostics];
  for (const one of run.hasErrors ? found.filter(isPlainError) : found) run.tell(one);
  return { ...league, intake };
}

export async function makeLeague(
  run: Run,
  wanted: Wanted,
): Promise<Made & { sheet: LeagueSheet; planning: Planning }> {
  const { week, report, format } = wanted;
  const league = await readLeague(run, wanted);
  const { sheet, planning, intake } = league;
  if (run.hasErrors) {
    return {
      ...league,
      withheld:
        'no sheet was made, as one bad week would spoil every later handicap. Mend or answer what is above',
    };
  }
  if (planning.teams.length === 0) {
    return { ...league, failure: 'there are no teams or scores here' };
  }
  if (week !== undefined && week !== (sheet.week ?? 0)) {
    return { ...league, failure: `week ${week} has no scores` };
  }
  if (!isExtra(report)) {
    const pieces = rendered(weeklyReport(sheet, report, intake.leftOut), format, wanted);
    return { ...league, pieces, notes: sheet.waits.map((wait) => `i${wait.slice(1)}`) };
  }
  const extra = extraReport(report, sheet, planning);
  if (!extra) {
    const failure = `the season has no week after week ${sheet.week ?? 0}. Raise "weeks" in the rules`;
    return { ...league, failure };
  }
  const pieces = rendered(extra, format as Exclude<OutputFormat, 'json'>, wanted);
  return { ...league, pieces, notes: notesAhead(report, planning, wanted.orderRemedy) };
}
