import type { Season } from '../../stats/season.js';
import type { HandicapRule, Standing } from '../../stats/standing.js';
import { figureColumns } from '../standings.js';
import { scoreChart } from './chart.js';
import { escapeHtml, PAGE_END, pageStart } from './page.js';

export function standingsHtml(
  rows: readonly Standing[],
  season: Season,
  rule: HandicapRule | undefined,
): string {
  const columns = figureColumns(rows);
  const headings = ['Rank', 'Player', ...columns.map(([heading = '']) => heading)];
  const rowHtml = ({ rank, player }: Standing, index: number): string => {
    const figures = columns.map((column) => `<td>${column[index + 1] ?? ''}</td>`);
    return `<tr><td>${rank}</td><th scope="row">${escapeHtml(player)}</th>${figures.join('')}</tr>\n`;
  };
  return `${pageStart('Standings')}<div class="scroll" role="region" aria-label="Standings table" tabindex="0">
<table class="standings">
<thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr></thead>
<tbody>
${rows.map(rowHtml).join('')}</tbody>
</table>
</div>
${rule ? `<p>Handicap is ${rule.percent}% of the pins by which the average is under ${rule.basis}.</p>` : ''}
<h2>Scores over the season</h2>
<div class="charts">
${rows.map((row) => scoreChart(row, season.scoresOf(row.player))).join('')}</div>
${PAGE_END}`;
}
