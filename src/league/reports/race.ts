import { groupBy, sumOf } from '../../common/groups.js';
import { wrap } from '../../common/terminal-text.js';
import { escapeHtml } from '../../render/html/page.js';
import { tidy } from '../scoring/points.js';
import type { LeagueSheet } from '../sheet.js';

const [WIDTH, LEFT, RIGHT, TOP, AXIS] = [440, 34, 300, 10, 34];
const [LEAST_HEIGHT, LABEL_HEIGHT, LABEL_WIDTH] = [170, 14, 19];
/** The leaders each have a colour, and the others are grey. */
const COLOURED = 8;
const MOST_TICKS = 9;

function stepFor(range: number): number {
  return [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => range / step < MOST_TICKS - 2) ?? 1000;
}

/** Labels as near their lines' ends as they can be without touching. `ends` run from top to bottom. */
function spread(ends: readonly number[], bottom: number): number[] {
  const down: number[] = [];
  for (const end of ends) down.push(Math.max(end, (down.at(-1) ?? -Infinity) + LABEL_HEIGHT));
  return down.map((y, at) => Math.min(y, bottom - (down.length - 1 - at) * LABEL_HEIGHT));
}

/** Each team's points against the league's average, week by week. Plain totals would all rise together. */
export function raceChart({ standings: [current], matches }: LeagueSheet): string {
  const weeks = [
    ...groupBy(
      matches.filter(({ week }) => week >= (current?.firstWeek ?? 0)),
      ({ week }) => week,
    ),
  ];
  if (!current || weeks.length === 0) return '';
  const { teams } = current;
  const meanWon = sumOf(teams.map(({ won }) => won)) / teams.length;
  const leads = teams.map(({ team, won }) => {
    const gains = weeks.map(
      ([, night]) =>
        (night.find((match) => match.team === team)?.points ?? 0) -
        sumOf(night.map(({ points }) => points)) / teams.length,
    );
    // A team that was carried in starts ahead or behind.
    let lead = tidy(won - meanWon - sumOf(gains));
    return [lead, ...gains.map((gain) => (lead += gain))];
  });
  const [least, most] = leads
    .flat()
    .reduce(([low, high], lead) => [Math.min(low, lead), Math.max(high, lead)], [-1, 1]);
  const bottom = TOP + Math.max(LEAST_HEIGHT, teams.length * LABEL_HEIGHT);
  const x = (at: number): string => (LEFT + (at * (RIGHT - LEFT)) / weeks.length).toFixed(1);
  const y = (lead: number): number =>
    Number((TOP + ((most - lead) * (bottom - TOP)) / (most - least)).toFixed(1));
  const [step, weekStep] = [stepFor(most - least), Math.ceil(weeks.length / MOST_TICKS)];
  const ticks = Array.from(
    { length: Math.floor(most / step) - Math.ceil(least / step) + 1 },
    (_, at) => (Math.ceil(least / step) + at) * step,
  );
  const labels = spread(
    leads.map((own) => y(own.at(-1) ?? 0)),
    bottom,
  );
  const lines = teams.map(({ team, won }, at) => {
    const own = leads[at] ?? [];
    const [name = '', rest] = wrap(team, LABEL_WIDTH - String(won).length);
    // The figure comes first, where wide letters cannot push it out of the picture.
    const label = (labels[at] ?? 0).toFixed(1);
    return `<g class="${at < COLOURED ? `team${at}` : 'pack'}"><polyline points="${own.map((lead, week) => `${x(week)},${y(lead)}`).join(' ')}"/><path d="M${RIGHT} ${y(own.at(-1) ?? 0)}L${RIGHT + 12} ${label}"/><text x="${RIGHT + 15}" y="${label}" dy="4">${won} ${escapeHtml(name)}${rest ? '…' : ''}</text></g>`;
  });
  const parts = [
    ...ticks.map(
      (tick) =>
        `<line${tick === 0 ? ' class="even"' : ''} x1="${LEFT}" x2="${RIGHT}" y1="${y(tick)}" y2="${y(tick)}"/><text x="${LEFT - 5}" y="${y(tick)}" dy="4" text-anchor="end">${tick > 0 ? '+' : ''}${tick}</text>`,
    ),
    ...weeks.flatMap(([week], at) =>
      (weeks.length - 1 - at) % weekStep === 0
        ? `<text x="${x(at + 1)}" y="${bottom + 16}" text-anchor="middle">${week}</text>`
        : [],
    ),
    `<text x="${(LEFT + RIGHT) / 2}" y="${bottom + 30}" text-anchor="middle">Week</text>`,
    ...lines.reverse(),
  ];
  return `<section class="race">
<h2>The race for points</h2>
<figure>
<svg viewBox="0 0 ${WIDTH} ${bottom + AXIS}" role="img" aria-label="Each team's points, week by week. The standings have the figures.">
${parts.join('\n')}
</svg>
<figcaption><span>Points ahead of or behind the league's average</span></figcaption>
</figure>
</section>
`;
}
