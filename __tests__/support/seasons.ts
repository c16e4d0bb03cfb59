// Made-up seasons as people keep them, with their true figures. Nothing here comes from src/.
import { asCsv, DATES, LAYOUTS, TABLES, totalOf } from './layouts.js';

const words = (text) => text.split(', ');
const PLAIN_NAMES = words(
  'Ingrid Holm, Osvaldo Ruiz, Priya Nair, Kwame Boateng, Ann Lee, Bo Diaz, Hana Sato, Gus Walsh, Ivo Berger, Fay Rossi, Eli Novak, Dee Okafor',
);
const NAMES = [
  ...PLAIN_NAMES,
  ...words(
    'Winter, Summer, Low, Max, Min, Lane, May, June, Liz Dues, Tom Weeks, Lois Lane, Ben Money, Jimmy Page, Won, Mark, Dad, Mum, SAM, SAR, CAT, MAT, Dan Smith, Don Smith, Jo, Li Wei, 山田 太郎, Zoë, Seán O’Neil, Anne-Marie Roy, Best, Day, Bill Rounds, Sunday Adeleke, Mo Games, Ace, Total Recall, Les Pins, Player 7, J. R. Ewing, Chris',
  ),
];
const PLAIN_TEAMS = words('Herons, Larks, Owls, Hawks, Pin Pals');
const TEAMS = [
  ...PLAIN_TEAMS,
  ...words(
    'Big Money, Below Average, The Averages, Split Ends, Triple X, Team 4, Spare Parts, Lucky Strikes, High Rollers, Lane Brains, 3 Amigos, Game Over',
  ),
];
const TITLES = words(
  'Tuesday Mixed, Sunset Lanes bowling league, Bowling results, League night, Winter league 2026, Scores, Handicap league, Junior bowling, Practice scores, Fall season',
);
const FILE_NAMES = words(
  'scores, season, Tuesday, league 2026, results (1), export, Bowling, makeups, Big Money, games-final',
);
const DATE_SPELLINGS = [
  DATES,
  ['3/19/2026', '3/26/2026'],
  ['19.03.2026', '26.03.2026'],
  ['3/5/2026', '3/12/2026'],
  ['5 March 2026', '12 March 2026'],
  ['2026/03/05', '2026/03/12'],
];
/** Each is a heading, and its cell in a row. */
const EXTRA_COLUMNS = [
  ['Lane', (row) => 11 + (row % 2)],
  ['Age', (row) => 31 + (row % 4) * 7],
  ['Hdcp', (row) => 20 + (row % 4) * 11],
  ['Avg', (row) => 140 + (row % 4) * 9],
  ['Paid', () => 15],
  ['Center', () => 'Sunset Lanes'],
  ['GameType', (row) => (row % 3 ? 'League' : 'Practice')],
  ['Notes', (row) => (row % 5 ? '' : 'new ball; 15 lb')],
  ['Oil', (row) => (row % 2 ? 'House' : 'Sport')],
  ['Strikes', (row) => row % 7],
  ['Shoe size', (row) => 7 + (row % 4)],
  ['Email', (row) => `b${row % 4}@example.com`],
];

function gameOf(random, skill) {
  const ball = (standing) =>
    random() < skill ? standing : Math.floor(standing * (0.45 + 0.55 * random()));
  const rack = () => {
    const first = ball(10);
    return first === 10 ? [10] : [first, ball(10 - first)];
  };
  const frames = Array.from({ length: 10 }, rack);
  const tenth = frames[9];
  if (tenth[0] + (tenth[1] ?? 0) === 10) frames[9] = [...tenth, ...rack(), ...rack()].slice(0, 3);
  return frames;
}

/** Mulberry32. */
export function randomOf(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const gamesOf = (random, games, skill = 0.15 + random() * 0.35) =>
  Array.from({ length: games }, () => gameOf(random, skill));

/** A file, and each bowler's games and pins. An awkward one draws all but its scores from the wide lists. */
export async function seasonOf(seed, layout, isAwkward) {
  const random = randomOf(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (list, count) => {
    const picked = new Set();
    while (picked.size < count) picked.add(pick(list));
    return [...picked];
  };
  const teams = some(isAwkward ? TEAMS : PLAIN_TEAMS, 2);
  const season = some(isAwkward ? NAMES : PLAIN_NAMES, 4).map((name, at) => {
    const games = gamesOf(random, 6);
    return { name, team: teams[at >> 1], nights: [games.slice(0, 3), games.slice(3)] };
  });
  let content = await LAYOUTS[layout](season);
  if (isAwkward && TABLES[layout]) {
    const extras = some(EXTRA_COLUMNS, pick([0, 1, 2])).filter(
      ([heading]) => !season.some(({ name }) => name === heading),
    );
    const rows = TABLES[layout](season).map((cells, row) => [
      ...cells,
      ...extras.map(([heading, cell]) => (row === 0 ? heading : cell(row - 1))),
    ]);
    content = asCsv(rows);
  }
  if (isAwkward && typeof content === 'string') {
    const dates = pick(DATE_SPELLINGS);
    content = DATES.reduce((text, date, at) => text.replaceAll(date, dates[at]), content);
    if (random() < 0.5 && !layout.startsWith('JSON')) content = `${pick(TITLES)}\n${content}`;
  }
  const pinsOf = ({ nights }) => nights.flat().reduce((pins, game) => pins + totalOf(game), 0);
  return {
    content,
    source: `${isAwkward ? pick(FILE_NAMES) : 'scores'}.csv`,
    truth: season.map((bowler) => `${bowler.name}=6/${pinsOf(bowler)}`).sort(),
  };
}
