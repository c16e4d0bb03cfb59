// Each check alone, with a near miss beside what it asks about.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { entriesOf, totalOf } from '../../src/score/game.js';
import { oddFiguresIn } from '../../src/tables/checks/list.js';
import { sumsUp } from '../../src/tables/checks/sums.js';
import { doubtfulTitle } from '../../src/tables/checks/titles.js';
import { splitLine } from '../../src/tables/grid/list-line.js';
import { mayBeLabel } from '../../src/tables/words/listed.js';
import { folderWith, run } from '../support/command.js';
import { MARKS, read, summary } from '../support/games.js';
import { holds } from '../support/naive.js';

const ABOVE = [
  [100, 120, 90],
  [140, 160, 111],
];

test.each([
  [[240, 280, 201], true],
  [[120, 140, 100], true],
  [[120, 140, 101], true],
  [[240, 280, 202], false],
  [[120, 140, 102], false],
  [[140, 160, 111], false],
])('%j sums up the rows above: %s', (own, is) => expect(sumsUp(own, ABOVE, true)).toBe(is));

test.each([
  ...['Hawks total', 'Baker', 'Varsity Baker', 'Team X', 'Top score', 'Mean'].map((one) => [
    one,
    true,
  ]),
  ...['Ann Baker', 'Average Joe', 'Mo Games', 'Max', 'john smith'].map((one) => [one, false]),
])('"%s" may be a label: %s', (name, is) => expect(mayBeLabel(name)).toBe(is));

test.each([
  ['Tim 60 71 131|Sue 55 49 104', 'The last is the sum of the others'],
  ['Tim 60 71 131|Sue 55 49 105|Al 120 130 140', undefined],
  ['Ann 150 170 160|Bo 120 142 131', 'On every line the last is the average of the others'],
  ['Ann 2 150 160', 'The first is very low'],
  ['Ann 81 72', 'Each could be a frame'],
  ['Ann 81 79', undefined],
])('the list %s is asked about: %s', (lines, why) => {
  expect(oddFiguresIn(lines.split('|').map(splitLine), false)?.why).toBe(why);
});

test.each([
  ['Dues', false, 'Dues'],
  ['Dues', true, undefined],
  ['With handicap', true, 'With handicap'],
  ['Handicap league', false, undefined],
])('the title %s, over headings of games (%s)', (title, isHeadedAsGames, doubted) => {
  expect(doubtfulTitle('', [title], { isHeadedAsGames, isBareList: false })).toBe(doubted);
});

test.each([
  ['150,160,20,310', ''],
  ['150,160,20,330', ''],
  ['150,160,20,350', ''],
  ['150,a140,20,290', ''],
  ['150,160,20,311', 'series-differs'],
])('games, a handicap and a series of %s', (cells, code) => {
  const { diagnostics } = read(`Name,G1,G2,Hdcp,Series\nAnn,${cells}`);
  expect(diagnostics.map((one) => one.code).join()).toBe(code);
});

test('a total that the balls contradict stops the standings, and not the card', async () => {
  const input = `Ann: ${MARKS} = 178`;
  expect(await run('standings -', { input })).toMatchObject({ status: 1, stdout: '' });
  expect((await run('standings - --accept total-differs', { input })).stdout).toContain(' 168 ');
  expect(await run('-', { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('168 |'),
    stderr: expect.stringContaining("warning: Ann's total is recorded as 178"),
  });
});

test('the closing note names each file that a folder passed over, and names that are not used', async () => {
  const cwd = folderWith({
    's/week1.csv': 'Bowler,Score,Opposing bowler\nAnn,150,Cy',
    's/week2.dat': 'Bowler,Score\nAnn,160',
  });
  const { stderr } = await run('standings s', { cwd });
  expect(stderr).toContain('the file "s/week2.dat"');
  expect(stderr).toContain('the column "Opposing bowler" (its names are not used)');
});

test('a pasted header keeps the headings that it lacks', () => {
  expect(summary('Name,Score,Status\nAnn,150\nname,score\nBo,140,absent\nCy,130')).toBe(
    'Ann=150 ; Cy=130 [the row "Bo" (not bowled)]',
  );
});

const ODD_ROWS = [
  'Team total,610,590,600,1800',
  'Handicap,40,40,40,120',
  'Vacant,120,120,120,',
  'Cy (absent),140,140,140,420',
  'Di,a,150,160,310',
  'Eli,sick,,,',
  'Max,35,41,38,114',
  'Fay,0,0,0,0',
  'Gus,150,301,150,',
  'Hal,150,160,170,470',
  'Baker,150,160,170,480',
  'Strikes,4,5,6,15',
  'Ivo,140,140,140,420',
];

test('moving a row up or down its night never changes how it is read', () => {
  const others = Array.from({ length: 90 }, (_, at) => {
    const games = [7, 11, 13].map((step) => 100 + ((at * at * step + step) % 97));
    return `P${at},${games},${games[0] + games[1] + games[2]}`;
  });
  const readingOf = (row, at) => {
    const rows = others.toSpliced(at, 0, row);
    const { games, diagnostics, notes } = read(['Name,G1,G2,G3,Series', ...rows].join('\n'));
    const own = games.flatMap(entriesOf).filter(({ name }) => !/^P\d/.test(name));
    return {
      entries: own.map(({ name, result }) => [name, result.kind, totalOf(result)]),
      codes: diagnostics.map(({ code }) => code),
      notes,
    };
  };
  holds(
    fc.property(fc.constantFrom(...ODD_ROWS), fc.nat(others.length), (row, at) => {
      expect(readingOf(row, at)).toEqual(readingOf(row, 1));
    }),
    60,
  );
});
