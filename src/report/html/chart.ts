import { PERFECT_GAME } from '../../scoring/rules.js';
import type { Score } from '../../stats/season.js';
import type { Standing } from '../../stats/standing.js';
import { count } from '../../text/words.js';
import { escapeHtml } from './page.js';

const [WIDTH, HEIGHT] = [320, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 308, 12, 160];
const SCORE_TICKS = [0, 100, 200, PERFECT_GAME];
const MAX_GAME_TICKS = 9;
/** Beyond this many games, dots would hide the line. */
const MAX_DOTS = 60;

/** One player's scores in reading order. Every chart has the same scale, so they compare. */
export function scoreChart(
  { player, average, highGame }: Standing,
  scores: readonly Score[],
): string {
  const x = (index: number): string =>
    (LEFT + ((index + 0.5) * (RIGHT - LEFT)) / scores.length).toFixed(1);
  const y = (score: number): string =>
    (BOTTOM - (score * (BOTTOM - TOP)) / PERFECT_GAME).toFixed(1);
  const across = (score: number): string =>
    `x1="${LEFT}" x2="${RIGHT}" y1="${y(score)}" y2="${y(score)}"`;
  const step = Math.ceil(
    scores.length / (scores.length < 1000 ? MAX_GAME_TICKS : MAX_GAME_TICKS / 2),
  );
  const name = escapeHtml(player);
  const parts = [
    ...SCORE_TICKS.map(
      (score) =>
        `<line ${across(score)}/><text x="${LEFT - 5}" y="${y(score)}" dy="4" text-anchor="end">${score}</text>`,
    ),
    ...scores.flatMap((_, index) =>
      index % step === 0
        ? [`<text x="${x(index)}" y="${BOTTOM + 15}" text-anchor="middle">${index + 1}</text>`]
        : [],
    ),
    `<text transform="translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)" text-anchor="middle">Score</text>`,
    `<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 6}" text-anchor="middle">Game</text>`,
    `<line class="average" ${across(average)}/>`,
    `<polyline points="${scores.map(({ total }, index) => `${x(index)},${y(total)}`).join(' ')}"/>`,
    ...(scores.length > MAX_DOTS ? [] : scores).map(
      ({ total, occasion }, index) =>
        `<circle cx="${x(index)}" cy="${y(total)}" r="3"><title>${total}, ${escapeHtml(occasion)}</title></circle>`,
    ),
  ];
  return `<figure>
<figcaption>${name} <span>average ${average} (dashed)</span></figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${name}: ${count(scores.length, 'game')}, average ${average}, high ${highGame}">
${parts.join('\n')}
</svg>
</figure>
`;
}
