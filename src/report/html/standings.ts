import type { Season } from '../../stats/season.js';
import type { HandicapRule, Standing } from '../../stats/standing.js';
import { shownStandings } from '../standings.js';
import { scoreChart } from './chart.js';
import { PAGE_END, pageStart } from './page.js';
import { htmlTable } from './table.js';

export function standingsHtml(
  rows: readonly Standing[],
  season: Season,
  rule: HandicapRule | undefined,
): string {
  return `${pageStart('Standings')}${htmlTable('Standings table', shownStandings(rows))}${rule ? `<p>Handicap is ${rule.percent}% of the pins by which the average is under ${rule.basis}.</p>` : ''}
<h2>Scores over the season</h2>
<div class="charts">
${rows.map((row) => scoreChart(row, season.scoresOf(row.player))).join('')}</div>
${PAGE_END}`;
}
