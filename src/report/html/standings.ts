import type { Season } from '../../stats/season.js';
import type { Listed } from '../../stats/standing.js';
import type { LeftOut } from '../left-out.js';
import { shownStandings } from '../standings.js';
import { scoreChart } from './chart.js';
import { leftOutHtml, PAGE_END, pageStart } from './page.js';
import { htmlTable } from './table.js';

const TREND_NOTE =
  "Trend is the average of the later half of a player's games less that of the earlier half. It takes six games.";

/** `notes` say how the games and the figures were chosen. */
export function standingsHtml(
  rows: readonly Listed[],
  season: Season,
  leftOut: LeftOut,
  notes: readonly string[],
): string {
  const trends = rows.map(({ trend }) =>
    (trend ?? 0) > 0 ? `+${trend ?? 0}` : String(trend ?? ''),
  );
  const columns = [...shownStandings(rows), { heading: 'Trend', isText: false, cells: trends }];
  return `${pageStart('Standings')}${leftOutHtml(leftOut)}${htmlTable('Standings table', columns)}<p class="note">${[...notes, TREND_NOTE].join(' ')}</p>
<h2>Scores over the season</h2>
<div class="charts">
${rows.map((row) => scoreChart(row, season.scoresOf(row.player))).join('')}</div>
${PAGE_END}`;
}
