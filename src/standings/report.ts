import { count, listOf } from '../common/words.js';
import { type Period, periodInWords } from '../parse/time/period.js';
import { jsonTable } from '../render/json.js';
import type { Report } from '../render/report.js';
import { tableOf } from '../render/table.js';
import { textTable } from '../render/text-table.js';
import type { HandicapRule } from '../score/handicap.js';
import type { Scoring } from '../score/rules.js';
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

function scoringsInWords(scorings: readonly Scoring[]): string[] {
  return scorings.length > 1
    ? [`These figures mix ${listOf(scorings.map(({ name }) => name))} scoring.`]
    : scorings.flatMap(({ notice }) => (notice ? `${notice}.` : []));
}

/** Undefined when nobody has finished a game. */
export function standingsReport(season: Season, choices: StandingsChoices): Report | undefined {
  const rows = withMinGames(season.standings(choices.handicap), choices.minGames ?? 0);
  if (rows.length === 0) return undefined;
  const scorings = scoringsInWords([...season.scorings.keys()]);
  return {
    tables: () => ({ Standings: tableOf(STANDINGS_COLUMNS, rows) }),
    text: () => textTable(shownStandings(rows)) + scorings.map((note) => `${note}\n`).join(''),
    json: () => jsonTable('standings', STANDINGS_COLUMNS, rows),
    html: () => standingsHtml(rows, season, season.leftOut, [...scorings, ...inWords(choices)]),
  };
}
