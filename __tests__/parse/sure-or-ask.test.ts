// A season gives its true figures or a question, and never other figures.
import { describe, expect, test } from '@jest/globals';
import { mergeChoices } from '../../src/common/answers.js';
import { readGamesAsync, standings } from '../../src/index.js';
import { read } from '../support/games.js';
import { LAYOUTS, totalOf } from '../support/layouts.js';
import { gamesOf, randomOf, seasonOf } from '../support/seasons.js';

/** Set SEASONS for a longer run. docs/guessing.md gives its rate. */
const SEASONS = Number(process.env.SEASONS ?? 12);
/** A heading is never known to be a person. */
const ALWAYS_ASKED = 'bare names across';

async function outcome({ content, source }, options = {}) {
  const { games, diagnostics } = await readGamesAsync(content, { source, ...options });
  const rows = standings(games, { ...options, onDiagnostic: (found) => diagnostics.push(found) });
  return {
    figures: rows.map(({ player, games, pins }) => `${player}=${games}/${pins}`).sort(),
    question: diagnostics.find(({ isQuestion }) => isQuestion),
    others: diagnostics.filter(({ isQuestion }) => !isQuestion).map(({ message }) => message),
  };
}

/** Whether some of the answers on offer lead to the true figures. */
async function canBeAnswered(season, options = {}, depth = 0) {
  const { figures, question } = await outcome(season, options);
  if (!question) return String(figures) === String(season.truth);
  for (const answer of depth < 4 ? question.answers : []) {
    if (await canBeAnswered(season, mergeChoices(options, answer.options), depth + 1)) return true;
  }
  return false;
}

describe.each([
  ['plain', false, 0],
  ['awkward', true, 0.02],
])('%s seasons', (kind, isAwkward, mostAsked) => {
  const asked = [];
  const layouts = Object.keys(LAYOUTS);
  test.each(layouts)('as %s', async (layout) => {
    for (let run = 0; run < SEASONS; run++) {
      const season = await seasonOf(run * 100 + layouts.indexOf(layout), layout, isAwkward);
      const { figures, question, others } = await outcome(season);
      const text = typeof season.content === 'string' ? season.content.slice(0, 400) : run;
      if (layout !== ALWAYS_ASKED) asked.push(question && `${layout}: ${question.message}`);
      if (question)
        expect([text, question.message, await canBeAnswered(season)]).toEqual([
          text,
          question.message,
          true,
        ]);
      else expect({ text, figures, others }).toEqual({ text, figures: season.truth, others: [] });
    }
  });

  test(`are asked about in at most ${mostAsked * 100}% of runs`, () => {
    const questions = asked.filter(Boolean);
    if (process.env.SEASONS)
      console.log(`${kind}: ${questions.length} of ${asked.length}`, questions);
    expect(questions.slice(Math.floor(asked.length * mostAsked))).toEqual([]);
  });
});

test('no class file with one number lost or doubled is repaired into another game', () => {
  const random = randomOf(7);
  const repaired = [];
  for (let run = 0; run < 3000; run++) {
    const games = gamesOf(random, 1 + (run % 4));
    const lines = games[0].map((_, at) => [
      at + 1,
      ...games.flatMap((game) => (at < 9 && game[at].length === 1 ? [10, 0] : game[at])),
    ]);
    const line = lines[Math.floor(random() * 10)];
    const at = Math.floor(random() * line.length);
    line.splice(at, 1, ...(run % 8 < 4 ? [] : [line[at], line[at]]));
    const names = games.map((_, player) => `Player ${'ABCD'[player]}`);
    const text = [games.length, ...names, ...lines.map((numbers) => numbers.join(' '))].join('\n');
    const found = read(text);
    const totals = found.games[0]?.players.map((player) => player.getTotal());
    // With no warning, the slip has left a file in the exact format, which nothing could tell from a true one.
    const isOther = totals && String(totals) !== String(games.map(totalOf));
    if (isOther && found.diagnostics.length > 0) repaired.push(text);
  }
  expect(repaired).toEqual([]);
});
