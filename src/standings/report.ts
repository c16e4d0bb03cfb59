import { count } from '../common/words.js';
import { type Period, periodInWords } from '../parse/period.js';
import { jsonTable } from '../render/json.js';
import type { Report } from '../render/report.js';
import { tableOf } from '../render/table.js';
import { textTable } from '../render/text-table.js';
import type { HandicapRule } from '../score/handicap.js';
import { shownStandings, STANDINGS_COLUMNS } from './columns.js';
import { standingsHtml } from './page.js';
import type { Season } from './season.js';
import { withMinGames } from './standing.js';

/** How the games and the figures are chosen. */
export interface StandingsChoices extends Period {
  readonly handicap: HandicapRule | undefined;
  readonly minGames: number | undefined;
}

/** For the reader of a page, who did not see the command. */
function inWords(choices: StandingsChoices): string[] {
  const { handicap, minGames } = choices;
  return [
    periodInWords(choices) && `Only games dated ${periodInWords(choices)} are counted.`,
    minGames && `A rank takes ${count(minGames, 'game')}.`,
    handicap &&
      `Handicap is ${handicap.percent}% of the pins by which the average is under ${handicap.basis}.`,
  ].filter((note): note is string => Boolean(note));
}

/** Undefined when nobody has finished a game. */
export function standingsReport(season: Season, choices: StandingsChoices): Report | undefined {
  const rows = withMinGames(season.standings(choices.handicap), choices.minGames ?? 0);
  if (rows.length === 0) return undefined;
  return {
    tables: () => ({ Standings: tableOf(STANDINGS_COLUMNS, rows) }),
    text: () => textTable(shownStandings(rows)),
    json: () => jsonTable('standings', STANDINGS_COLUMNS, rows),
    html: () => standingsHtml(rows, season, season.leftOut, inWords(choices)),
  };
}
