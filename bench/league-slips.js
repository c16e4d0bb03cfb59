// How often a league is asked about a real score, and how many slips are caught. Games are bowled ball by ball.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ours = await import('../dist/index.js');
const beside = process.env.BESIDE && pathToFileURL(join(process.env.BESIDE, 'dist/index.js'));
const [SEASONS, WEEKS, TEAMS, SIZE] = [40, 30, 10, 4];

let seed = 11;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** `skill` is the chance that a ball takes any one pin. It differs from game to game, so that a 70 average varies by about 17 pins, and a 180 by 29. */
function bowl(usual) {
  const skill = usual + (random() - 0.5) * 0.48 * (1.17 - usual);
  const roll = (pins) => {
    if (random() < (1 - skill) ** 2 * 0.7) return 0;
    return Array.from({ length: pins }).filter(() => random() < skill).length;
  };
  const player = new ours.Player('');
  for (let frame = 1; frame <= 10; frame++) {
    const first = roll(10);
    const second = first < 10 ? roll(10 - first) : frame === 10 ? roll(10) : 0;
    const third = roll(first === 10 && second < 10 ? 10 - second : 10);
    const hasThird = frame === 10 && first + second >= 10;
    player.storeBallsThrown(first, second, frame, hasThird ? third : undefined);
  }
  return player.calculateFrameScore(10);
}

const meanOf = (skill) =>
  Array.from({ length: 30 }, () => bowl(skill)).reduce((a, b) => a + b) / 30;

/** One bowler in five is a beginner, who improves. */
function madeSeason() {
  const bowlers = Array.from({ length: TEAMS * SIZE }, (_, at) => {
    const skill = random() < 0.2 ? 0.42 + random() * 0.2 : 0.7 + random() * 0.23;
    const entering = random() < 0.85 ? Math.floor(meanOf(skill)) : '';
    return { name: `Bowler ${at}`, team: Math.floor(at / SIZE), skill, entering };
  });
  const rows = Array.from({ length: WEEKS }, (_, week) =>
    bowlers.map(({ name, team, skill }) => {
      const now = skill + (skill < 0.7 ? (0.08 * week) / WEEKS : 0) + (random() - 0.5) * 0.03;
      return { lead: [week + 1, team + 1, `Team ${team}`, name], games: [now, now, now].map(bowl) };
    }),
  ).flat();
  return { bowlers, rows };
}

async function questions(library, { bowlers, rows }) {
  const roster = bowlers.map(({ name, team, entering }) => `${name},Team ${team},${entering}`);
  const scores = rows.map(({ lead, games }) => `${lead},${games}`);
  const { diagnostics } = await library.scoreLeague({
    'rules.csv': 'Setting,Value\nhandicap,90% of 220',
    'roster.csv': ['Bowler,Team,Entering', ...roster].join('\n'),
    'scores.csv': ['Week,Lane,Team,Bowler,G1,G2,G3', ...scores].join('\n'),
  });
  return diagnostics;
}

const SLIPS = {
  'last digit lost': (game) => Math.floor(game / 10),
  'first digit lost': (game) => (game > 100 ? game % 100 : undefined),
  'a 1 or 2 too many': (game) => (game < 100 ? game + 200 : game < 200 ? game + 100 : undefined),
  'first digits swapped': (game) => {
    const swapped = Number(String(game).replace(/(.)(.)/, '$2$1'));
    return swapped === game || swapped > 300 ? undefined : swapped;
  },
};

const seasons = Array.from({ length: SEASONS }, madeSeason);
for (const [name, library] of [
  ['this build', ours],
  ...(beside ? [['beside', await import(beside)]] : []),
]) {
  let needless = 0;
  for (const season of seasons) needless += (await questions(library, season)).length;
  console.log(
    `${name}: ${needless / SEASONS} needless questions in ${WEEKS} weeks of ${TEAMS} teams`,
  );
  for (const [kind, slip] of Object.entries(SLIPS)) {
    let [made, caught] = [0, 0];
    // One row in 41 has a slip, so that they seldom meet in one bowler's average.
    for (const { bowlers, rows } of seasons) {
      const typed = rows.map((row, at) => {
        const game = at % 41 === 0 ? slip(row.games[0]) : undefined;
        return game ? { ...row, games: row.games.with(0, game), line: at + 2 } : row;
      });
      const asked = await questions(library, { bowlers, rows: typed });
      const lines = typed.flatMap(({ line }) => line ?? []);
      made += lines.length;
      caught += lines.filter((line) => asked.some(({ place }) => place?.line === line)).length;
    }
    console.log(`  ${kind}: ${Math.round((100 * caught) / made)}% of ${made} caught`);
  }
}
