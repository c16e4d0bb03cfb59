// How a file says which scoring its games have.
import { expect, test } from '@jest/globals';
import { readGames } from '../../src/index.js';

/** World Bowling's example: 192 in current-frame, and 161 in traditional. */
const GAME = 'X 7/ 9- X X 81 9/ X 72 81';
const CELLS = GAME.replaceAll(' ', ',');
const FRAMES = '1,2,3,4,5,6,7,8,9,10';
/** 265 in no-tap, and 90 in traditional. */
const NINES = `${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((frame) => `${frame} 9 0\n`).join('')}10 7 2\n`;
const record = (name, more) => ({ name, marks: GAME, ...more });
const doubt = (name, scoring, total, traditional) =>
  `were these games bowled as ${scoring}, which is named above? ${name}'s would make ${total}, and not ${traditional}`;

function outcome(text, options) {
  const { games, diagnostics } = readGames(text, { source: 'file.txt', ...options });
  const totals = games
    .flatMap(({ players }) => players)
    .map((one) => `${one.getName()} ${one.getTotal()}`);
  return [totals.join(', '), ...diagnostics.map(({ message }) => message)];
}

test.each([
  [
    'under a name',
    `Ann\n${GAME}\nBo\n${GAME}\nCy\nScoring: current-frame\n${GAME}`,
    'Ann 161, Bo 161, Cy 192',
  ],
  [
    'under each name',
    `Ann\nScoring: current-frame\n${GAME}\nBo\nScoring: traditional\n${GAME}`,
    'Ann 192, Bo 161',
  ],
  ['but not in a name', `Scoring Machines\n${GAME}\nBo\n${GAME}`, 'Scoring Machines 161, Bo 161'],
  ['after a week', `Week 3 - Scoring: current-frame\nAnn: ${GAME}`, 'Ann 192'],
  ['before a week', `Scoring: current-frame - Week 3\nAnn: ${GAME}`, 'Ann 192'],
  ['after a date', `Date: 2026-03-05   Scoring system: current frame\nAnn: ${GAME}`, 'Ann 192'],
  [
    'in a cell of a title',
    `Week 3,,Scoring: current-frame,,\nName,${FRAMES}\nAnn,${CELLS}`,
    'Ann 192',
  ],
  ['in two cells', `Scoring,current-frame,,\nName,${FRAMES}\nAnn,${CELLS}`, 'Ann 192'],
  [
    'under a longer heading',
    `Scoring system,Name,${FRAMES}\ncurrent-frame,Ann,${CELLS}`,
    'Ann 192',
  ],
  [
    "on a night's first row",
    `Date,Scoring,Name,${FRAMES}\n2026-03-05,current-frame,Ann,${CELLS}\n,,Bo,${CELLS}\n2026-03-12,traditional,Cy,${CELLS}\n,,Di,${CELLS}`,
    'Ann 192, Bo 192, Cy 161, Di 161',
  ],
  [
    'at the top of a JSON file',
    JSON.stringify({
      scoring: 'current-frame',
      players: [record('Ann'), record('Bo', { scoring: 'traditional' })],
    }),
    'Ann 192, Bo 161',
  ],
  [
    'between the names and the frames',
    `1\nAnn\n# Scoring: no-tap\n${NINES}1\n# Scoring: traditional\nBo\n${NINES}`,
    'Ann 265, Bo 90',
  ],
  ['above a list', 'Scoring: no-tap\nAnn 250 260\nBo 150 160', 'Ann 250, Bo 150, Ann 260, Bo 160'],
])('a scoring is read %s', (_, text, totals) => expect(outcome(text)).toEqual([totals]));

test.each([
  [`9-pin no-tap night\n1\nAnn\n${NINES}`, '', doubt('Ann', 'no-tap', 265, 90)],
  [`# Format: current frame\nAnn: ${GAME}`, '', doubt('Ann', 'current-frame', 192, 161)],
  [
    `Scoring,Name,${FRAMES}\ncurrent-frame,Ann,${CELLS}\n,Bo,${CELLS}`,
    'Ann 192',
    doubt('Bo', 'current-frame', 192, 161),
  ],
  [
    JSON.stringify({ scoring: 'curent frame', players: [record('Ann')] }),
    '',
    'which scoring is "curent frame"?',
  ],
])('a scoring that is only mentioned is asked about: %#', (text, ...expected) => {
  expect(outcome(text)).toEqual(expected);
});

test('a mention is no matter where the total is the same, or the scoring is given', () => {
  expect(outcome('No-tap night\nAnn: X X X X X X X X X 72')).toEqual(['Ann 265']);
  expect(outcome(`No-tap night\n1\nAnn\n${NINES}`, { scoring: 'traditional' })).toEqual(['Ann 90']);
});

test.each([
  ['no-tap', '10,9,9,10,9,9,10,9,9,0 5', 250],
  ['traditional', '10,10,10,10,10,10,10,10,10,9 0', 267],
  ['traditional', '10,10,10,10,10,10,10,10,10,10 10 10', 300],
  ['traditional', '10,10,10,10,10,10,10,10,10,10 9 1', 289],
])('among %s pin counts, each 10 of %s is a strike', (scoring, cells, total) => {
  expect(outcome(`Name,${FRAMES}\nAnn,${cells}`, { scoring })).toEqual([`Ann ${total}`]);
});
