import { expect, test } from '@jest/globals';
import { standings } from '../../src/index.js';
import { standingsReport } from '../../src/standings/report.js';
import { Selection } from '../../src/standings/selection.js';
import { declaredBy } from '../../src/parse/settle/declared.js';
import { Season } from '../../src/standings/season.js';
import { MARKS, OFFICIAL, read } from '../support/games.js';

const gamesOf = (rows, source = 'a.csv') =>
  read(`Name,Score,Date\n${rows.map((row) => `${row},\n`).join('')}`, { source }).games;
const totals = (name, scores, date = '') => scores.map((score) => `${name},${score},${date}`);

test("counts the rule book's game by fresh racks", () => {
  expect(standings(read(`Ann: ${OFFICIAL}`).games)).toEqual([
    {
      rank: 1,
      player: 'Ann',
      games: 1,
      pins: 180,
      average: 180,
      highGame: 180,
      highSeries: undefined,
      strikes: 6,
      strikeChances: 12,
      spares: 2,
      spareChances: 5,
      strikePercent: 50,
      sparePercent: 40,
      firstBallAverage: 8.25,
      singlePinSpares: 0,
      singlePinChances: 1,
      openFrames: 3,
      cleanGames: 0,
      splits: 1,
      splitChances: 1,
      splitsConverted: 1,
      fouls: 1,
      handicap: undefined,
    },
  ]);
});

test.each([
  [
    'X X X X X X X X X XXX',
    {
      strikeChances: 12,
      spareChances: 0,
      sparePercent: undefined,
      cleanGames: 1,
      splits: undefined,
    },
  ],
  [
    '9/ -/ X X X X X X X X72',
    {
      strikes: 8,
      strikeChances: 11,
      strikePercent: 72.7,
      spares: 2,
      spareChances: 3,
      singlePinSpares: 1,
      cleanGames: 1,
    },
  ],
  [
    '(7)1 X X X X X X X X 9/(8)',
    { splits: 2, splitChances: 1, splitsConverted: 0, openFrames: 1, cleanGames: 0 },
  ],
])('counts %s', (marks, expected) => {
  expect(standings(read(marks).games)).toMatchObject([expected]);
});

test('total-only games count in no ball statistic, and unfinished games in nothing', () => {
  const games = [
    ...gamesOf(['Ann,200', 'Bo,100']),
    ...read(`Ann: ${MARKS}\nAnn: X X\nCy: X`).games,
  ];
  expect(standings(games)).toMatchObject([
    { player: 'Ann', games: 2, pins: 368, highGame: 200, strikes: 4, openFrames: 2 },
    { player: 'Bo', games: 1, strikes: undefined, openFrames: undefined, fouls: undefined },
  ]);
});

test('drops the fraction from an average, but ranks by it', () => {
  const games = gamesOf([
    ...totals('Ann', [149]),
    ...totals('Bo', [149, 150, 150]),
    ...totals('Cy', [148, 150]),
    ...totals('Di', [40]),
  ]);
  expect(
    standings(games).map(({ rank, player, average }) => `${rank} ${player} ${average}`),
  ).toEqual(['1 Bo 149', '2 Ann 149', '2 Cy 149', '4 Di 40']);
});

test.each([
  [
    'the first three, then the next three',
    gamesOf(totals('A', [100, 200, 200, 200, 100, 110, 300])),
    500,
  ],
  ['the better second series', gamesOf(totals('A', [100, 100, 100, 110, 110, 110])), 330],
  [
    'one date, across files',
    [...gamesOf([...totals('A', [100, 110], 'd1'), 'A,300,d2']), ...gamesOf(['A,120,d1'], 'b.csv')],
    330,
  ],
  [
    'one file, where there is no date',
    [...gamesOf(totals('A', [100, 110])), ...gamesOf(['A,120'], 'b.csv')],
    undefined,
  ],
])('a series is %s', (_, games, highSeries) => {
  expect(standings(games)[0].highSeries).toBe(highSeries);
});

test.each([
  [90, 230, 133, 87],
  [90, 230, 159, 63],
  [90, 230, 145, 76],
  [90, 230, 153, 69],
  [90, 230, 194, 32],
  [70, 220, 130, 63],
  [90, 200, 210, 0],
])('%i percent of %i at average %i is %i', (percent, basis, average, handicap) => {
  expect(
    standings(gamesOf(totals('A', [average, average + 1])), { handicap: { percent, basis } })[0]
      .handicap,
  ).toBe(handicap);
});

test('letter case, spacing and Unicode form make no new player', () => {
  expect(standings(gamesOf(['José Lee,100', 'JOSE\u0301  LEE,100', 'josélee,100']))).toMatchObject([
    { player: 'José Lee', games: 3 },
  ]);
});

test.each([
  [['Ann Lee', 'Anne Lee'], 1],
  [['José Núñez', 'Jose Nunez'], 1],
  [['Ann Lee', 'Ann Lea'], 1],
  [['Bo Diaz', 'Bo Daiz'], 1],
  [['Ann Lee', 'Anne Lea'], 0],
  [['Team 1', 'Team 2', 'Team 12'], 0],
  [['SAM', 'SAR'], 0],
  [['Anna', 'Anne', ...Array.from({ length: 2000 }, (_, index) => `P${index}`)], 1],
])('asks about names one typo apart that never bowl together (%#)', (names, warnings) => {
  const season = new Season(declaredBy({}));
  for (const name of names) gamesOf([`${name},100`]).forEach((game) => season.add(game));
  expect([season.people.size, season.diagnostics().length]).toEqual([names.length, warnings]);
});

test('a handicap that is not in whole numbers throws', () => {
  expect(() => standings([], { handicap: { percent: 0.9, basis: 230 } })).toThrow(RangeError);
});

test.each([
  [[100, 110, 120, 130, 140], undefined],
  [[100, 110, 120, 130, 140, 150], 30],
  [[100, 110, 120, 300, 130, 140, 150], 30],
  [[150, 150, 150, 150, 150, 150, 150, 148], -1],
  [[150, 150, 150, 150, 150, 149], 0],
])('the trend of %j is %s', (scores, trend) => {
  expect(standings(gamesOf(totals('Ann', scores)))[0].trend).toBe(trend);
});

test.each([
  ['dates, newest first', ['2026-03-19', '2026-03-12', '2026-03-05'], -40],
  ['dates that settle each other', ['10-1-2026', '9-17-2026', '9-3-2026'], -40],
  ['weeks', ['week10/a', 'week2/a', 'week1/a'], -40],
  ['weeks, where fewer have dates', ['week3 2026-03-19', 'week2', 'week1'], -40],
  ['dates that are in one order either way', ['3-4-2026', '2-4-2026', '1-4-2026'], -40],
  ['two seasons', ['2025/week8', '2025/week9', '2026/week1'], 40],
  ['no occasions', ['c', 'b', 'a'], undefined],
  ['one file without a date', ['2026-03-19', 'x', '2026-03-05'], undefined],
])('a trend follows %s', (_, names, trend) => {
  const games = names.flatMap((name, index) =>
    gamesOf(totals('Ann', [100 + 30 * index, 100 + 30 * index]), `${name}.csv`),
  );
  expect(standings(games)[0].trend).toBe(trend);
});

test("within a day, a file's own game numbers give the order", () => {
  const rows = [6, 5, 4, 3, 2, 1].map((game) => `2026-03-05,${game},Ann,${100 + 10 * game}`);
  expect(standings(read(`Date,Game,Name,Score\n${rows.join('\n')}`).games)[0].trend).toBe(30);
});

test.each([
  [22, 3],
  [23, 6],
])('the moving average of %i games takes %i at a time', (count, span) => {
  const season = new Season(declaredBy({}));
  for (const game of gamesOf(totals('Ann', Array(count).fill(150)))) season.add(game);
  expect(standingsReport(season, new Selection(season), {}).html()).toContain(
    `Thick: average of the last ${span}.`,
  );
});

test('dates that are whole weeks apart only with the day first are put in that order', () => {
  const nights = [
    ['8/4/2026', 200],
    ['1/4/2026', 100],
  ];
  const rows = nights.map(([date, score]) => `${date},Ann,${score},${score + 1},${score + 2}`);
  expect(standings(read(['Date,Name,G1,G2,G3', ...rows].join('\n')).games)[0].trend).toBe(100);
});
