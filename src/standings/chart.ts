import { count } from '../common/words.js';
import { escapeHtml } from '../render/html/page.js';
import type { Played } from './played.js';
import type { Season } from './season.js';
import type { Listed } from './standing.js';

/** A game's day or week, if it has one. */
function occasionOf(game: Played, { timeline }: Season): string | undefined {
  const { week, date } = game.card.night;
  const { day, order } = timeline.momentOf(game);
  const inWeek = week === undefined ? undefined : `Week ${week}`;
  return day ?? (date !== undefined && order !== undefined ? date : inWeek);
}

const [WIDTH, HEIGHT] = [320, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 312, 10, 166];
const MAX_SCORE_STEPS = 6;
/** Beyond this many games, dots would hide the line. */
const MAX_DOTS = 60;
/** A generous width for one character of a label. */
const CHARACTER = 7;

/** Round scores from just below the lowest to just above the highest. */
function scoreTicks(totals: readonly number[]): number[] {
  const low = totals.reduce((a, b) => Math.min(a, b));
  const high = totals.reduce((a, b) => Math.max(a, b));
  const stepsOf = (step: number): number => Math.ceil(high / step) - Math.floor(low / step);
  const step = [10, 20, 25].find((size) => stepsOf(size) <= MAX_SCORE_STEPS) ?? 50;
  const first = Math.floor(low / step) - (stepsOf(step) === 0 && low > 0 ? 1 : 0);
  return Array.from({ length: Math.max(1, stepsOf(step)) + 1 }, (_, at) => (first + at) * step);
}

/** The average of each `span` games in a row. */
function movingAverages(totals: readonly number[], span: number): number[] {
  let pins = 0;
  return totals
    .map((total, index) => (pins += total - (totals[index - span] ?? 0)) / span)
    .slice(span - 1);
}

/** As many occasions as fit, each at its first game. Games with no occasions are numbered. */
function axisLabels(occasions: (string | undefined)[], x: (index: number) => number): string[] {
  const isNumbered = occasions.every((occasion) => occasion === undefined);
  let free = 0;
  return occasions.flatMap((occasion, index) => {
    const label = isNumbered ? `${index === 0 ? 'Game ' : ''}${index + 1}` : occasion;
    if (label === undefined || label === occasions[index - 1]) return [];
    const half = (label.length * CHARACTER) / 2;
    const middle = Math.min(x(index), WIDTH - half);
    if (middle - half < free) return [];
    free = middle + half + CHARACTER;
    return `<path d="M${x(index)} ${BOTTOM}v5"/><text x="${middle}" y="${BOTTOM + 17}" text-anchor="middle">${escapeHtml(label)}</text>`;
  });
}

/** One player's scores, earliest first, with their moving average. Empty when their order is not known. */
export function scoreChart(row: Listed, games: readonly Played[], season: Season): string {
  const { player, average, highGame } = row;
  const scores = season.timeline.inOrder(games);
  if (!scores) return '';
  const occasions = scores.map((game) => occasionOf(game, season));
  const totals = scores.map(({ total }) => total);
  const ticks = scoreTicks(totals);
  const [low = 0, high = 0] = [ticks[0], ticks.at(-1)];
  const x = (index: number): number =>
    Math.round(10 * (LEFT + 4 + ((index + 0.5) * (RIGHT - LEFT - 4)) / scores.length)) / 10;
  const y = (score: number): string =>
    (BOTTOM - ((score - low) * (BOTTOM - TOP)) / (high - low)).toFixed(1);
  const across = (score: number): string =>
    `x1="${LEFT}" x2="${RIGHT}" y1="${y(score)}" y2="${y(score)}"`;
  const points = (values: readonly number[]): string =>
    values.map((value, at) => `${x(at + scores.length - values.length)},${y(value)}`).join(' ');
  // Whole series of three, and about a fifth of the games.
  const span = 3 * Math.max(1, Math.round(scores.length / 15));
  const isAveraged = scores.length > span;
  const name = escapeHtml(player);
  const parts = [
    ...ticks.map(
      (score) =>
        `<line ${across(score)}/><text x="${LEFT - 5}" y="${y(score)}" dy="4" text-anchor="end">${score}</text>`,
    ),
    ...axisLabels(occasions, x),
    `<line class="average" ${across(average)}/>`,
    `<polyline class="scores" points="${points(totals)}"/>`,
    ...(scores.length > MAX_DOTS ? [] : scores).map(
      ({ total, card }, index) =>
        `<circle cx="${x(index)}" cy="${y(total)}" r="2.5"><title>${total}, ${escapeHtml(occasions[index] ?? card.night.part.source)}</title></circle>`,
    ),
    isAveraged ? `<polyline class="moving" points="${points(movingAverages(totals, span))}"/>` : '',
  ];
  return `<figure>
<figcaption>${name} <span>Dashed: average ${average}.${isAveraged ? ` Thick: average of the last ${span}.` : ''}</span></figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${name}: ${count(scores.length, 'game')}, average ${average}, high ${highGame}">
${parts.join('\n')}
</svg>
</figure>
`;
}
