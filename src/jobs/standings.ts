import { count } from '../common/words.js';
import type { Run } from '../input/run.js';
import type { ExcelOption } from '../render/csv.js';
import { type OutputFormat, rendered } from '../render/report.js';
import { choosesGames, NoMatch, type StandingsChoices } from '../standings/choices.js';
import { orderNote, type ReportChoices, standingsReport } from '../standings/report.js';
import { Season } from '../standings/season.js';
import { Selection } from '../standings/selection.js';
import { MIN_GAMES_FOR_TREND } from '../standings/standing.js';
import type { Made } from './made.js';

interface Wanted extends StandingsChoices, ReportChoices, ExcelOption {
  readonly format: OutputFormat;
  /** For a page that offers the columns in menus. */
  readonly listsColumns?: boolean;
}

function reportOn(run: Run, season: Season, wanted: Wanted): Omit<Made, 'intake'> {
  const selection = run.hasQuestions ? undefined : new Selection(season);
  for (const question of selection?.questions ?? []) run.tell(question);
  if (!selection || run.hasQuestions) {
    return {
      withheld: 'no standings were made, as they depend on the answers to the questions above',
    };
  }
  const report = standingsReport(season, selection, wanted);
  const made = report && { pieces: rendered(report, wanted.format, wanted) };
  // Text has its notes in it, and shows no trend.
  if (wanted.format === 'text') return { ...made };
  const players = selection.groups.flatMap((group) => group.players);
  const note = orderNote(
    players.filter(({ games }) => games.length >= MIN_GAMES_FOR_TREND),
    season,
  );
  return { ...made, notes: note ? [...selection.notes, note] : selection.notes };
}

export async function makeStandings(run: Run, wanted: Wanted): Promise<Made & { season: Season }> {
  const { listsColumns = false } = wanted;
  const season = new Season(run.options, wanted, listsColumns);
  const intake = await run.read(
    {
      game: (game, file) => season.add(game, file),
      addsUp: true,
      keepsRows: listsColumns || choosesGames(wanted),
    },
    season.leftOut,
  );
  for (const found of season.diagnostics()) run.tell(found);
  const unfinished = season.leftOut.total('unfinished');
  try {
    const { notes = [], ...made } = reportOn(run, season, wanted);
    const last = unfinished > 0 ? [`${count(unfinished, 'unfinished game')} left out`] : [];
    return { ...made, intake, season, notes: [...notes, ...last] };
  } catch (error) {
    if (error instanceof NoMatch) return { intake, season, failure: error.message };
    throw error;
  }
}
