import { expect, test } from '@jest/globals';
import { standings, writeCsv } from '../../src/index.js';
import { read, summary } from '../support/games.js';

const RECAP = `Lane 5   Gutter Gang
Name             Avg  Hdcp   -1-   -2-  Total
Linda Moss       152    52   161   148    309
Gary Moss                          179    179
Phil Tate        165    40  a155  a155    310
Scratch                      316   482    798
Lane 6   Pin Pals
Christopher Long 170    30   150   160    310
`;

test.each([
  [
    'a recap lined up with spaces',
    RECAP,
    'Linda Moss=161,Christopher Long=150 ; Linda Moss=148,Gary Moss=179,Christopher Long=160 [the columns "Avg" and "Hdcp"; the row "Scratch"]',
  ],
  [
    'a wrong total in one',
    'Name  Game 1  Game 2  Total\nAnn   150     160     300',
    '2:series-differs',
  ],
  [
    'a row that is not lined up',
    'Name  Game 1  Game 2\nAnn   150     160\nBo 140',
    'Ann=150 ; Ann=160 3:passed-over',
  ],
  ['marks under such a header', 'Name   Score\nAnn    X X X X X X X X X XXX', '2:bad-total'],
  [
    'a column for each player',
    'Date,Where,Mum,Dad,Kit\n2026-01-03,Tenpin,102,134,\n,,115,121,88\nBest,,115,134,88',
    '1:bad-header',
  ],
  ['such columns named as scores', "Week,Mum's score,Dad's score\n1,102,134", 'Mum=102,Dad=134'],
  ['one unknown column of figures', 'Date,Where,Punkte\n2026-01-03,Tenpin,102', '1:bad-header'],
  [
    'a weekly high',
    'Name,Jan 6,Jan 13\nWalt,142,155\nHank,-,167\nWeekly high,142,167',
    'Walt=142 ; Walt=155,Hank=167 [the row "Weekly high"]',
  ],
  [
    'Baker games, and a Baker',
    'Bowler,Score\nBaker,156\nBaker games,162',
    '2:sum-or-player [the row "Baker games"]',
  ],
  [
    'another kind of games',
    'Bowler,G1,G2\nAva,156,150\nJV games,162,140',
    'Ava=156 ; Ava=150 3:sum-or-player',
  ],
  [
    'a remark with a small figure',
    'Dad 150\nMom 176 (3 strikes)\nTim: 80 (age 7)',
    'Dad=150,Mom=176,Tim=80',
  ],
  ['a remark with a score', 'Dad 150\nMom 176 (Tim 80)', 'Dad=150 2:passed-over'],
  ['a remark with no brackets', 'Dad 150\nTim 79 with bumpers', 'Dad=150 2:passed-over'],
  ['places before the names', '1st Dad 181\n2nd Mom 174', '1:sum-or-player 2:sum-or-player'],
  ['a summary of averages', 'Summary\nBowler,Week 1,Week 2\nAnn,155,175', '3:aside-or-games'],
  [
    'a series with no games',
    'Bowler,G1,G2,Series\nAnn,150,160,310\nBo,,,255',
    'Ann=150 ; Ann=160 [the row "Bo" (a series with no games)]',
  ],
  [
    'a column of substitutes',
    'Bowler,Score,Sub\nAnn,150,\nBo,120,Dee',
    'Ann=150,Bo=120 [the column "Sub" (its names are not used)]',
  ],
  [
    'a Baker game marked in a column',
    'Type,Bowler,Score\nMatch,Ann,150\nBaker,Varsity,157',
    '1:unknown-column',
  ],
  ['a score before a second game', 'Name,Score,2nd game\nMom,96,197', '1:unknown-column'],
  ['games headed with their kind', 'Name,League G1,League G2\nAnn,150,160', 'Ann=150 ; Ann=160'],
  [
    'games in an unknown column, on rows of their own',
    'Name,G1,Extra\nAnn,150,\nAnn,,160',
    '1:unknown-column',
  ],
  ['remarks in a list', 'Ella 87 (bumpers)\nJo 101 - first strike in 20 years!', 'Ella=87,Jo=101'],
  [
    'a remark that changes a figure',
    'Ella 187\nAl 190\nJo 101 (blind)',
    'Ella=187,Al=190 3:assumed-absent',
  ],
  [
    'series under a title of its own',
    'RED LION v CROWN\nDave 145 162 = 307\nLou: 101-115 (261)',
    'Dave=145 ; Dave=162 3:series-differs',
  ],
  [
    'totals with dashes among marks',
    'Al: X X X X X X X X X XXX\nJo: 151-139-162',
    'Al=300 2:stray-data',
  ],
  ['a phone number among marks', 'Call 555-123-4567\nAl: X X X X X X X X X XXX', 'Al=300'],
  [
    'a short figure at the right of its column',
    'Name    Game 1 score  G2  G3\nAnn              150  99  98\nBo                95      97',
    'Ann=150,Bo=95 ; Ann=99 ; Ann=98,Bo=97',
  ],
  [
    'one column of totals beside an empty one',
    'Date,Mum,Dad\n2026-01-03,102,\n2026-01-10,115,',
    '1:bad-header',
  ],
  ['a sum of 300, which may be a game', 'Pim 140 160 300', '1:sum-or-game'],
  ['a sum of 301', 'Pim 140 161 301', 'Pim=140 ; Pim=161'],
  ['a list under headings', 'Name Game 1 Game 2 Total\nPim 90 110 200', 'Pim=90 ; Pim=110'],
  ['two games, their sum and their average', 'Joost 156 140 296 148', '1:sum-or-game'],
  ['a third game that is their sum', 'Pim 90 110 200', '1:sum-or-game'],
])('%s', (_, text, expected) => expect(summary(text)).toBe(expected));

test.each([
  ['Mixed - Week 1 - September 9, 2025\nName,Score\nAnn,150', 'September 9, 2025', 1],
  ['Week 3 Sep 23\nName,Score\nAnn,150', 'Sep 23', 3],
  ['Squad 2 September 23, 2025\nName,Score\nAnn,150', 'September 23, 2025', undefined],
  ['Timestamp,Your name,Date bowled,Score\n3/3/2026 9:12,Ann,3/2/2026,150', '3/2/2026', undefined],
  ['Timestamp,Your name,Score\n3/3/2026 9:12,Ann,150', '3/3/2026 9:12', undefined],
])('the occasion of %j', (text, date, week) => {
  expect(read(text)).toMatchObject({ games: [{ date, week }], diagnostics: [] });
});

test('in an export, a player named Total is no row of running totals', () => {
  const { games } = read('Sam: | X |\nTotal: | 7 |');
  expect(summary(writeCsv(games))).toMatch(/^Sam=-,Total=- /);
});

test.each([
  ['under an empty corner', ',Mom,Dad\nGame 1,150,120\nGame 2,160,130'],
  ['over their games', ',Mom,,Dad,\nDate,G1,G2,G1,G2\n2026-01-03,150,160,120,130'],
])('players across, %s, get their own games', (_, text) => {
  expect(standings(read(text, { players: ['Mom', 'Dad'] }).games)).toMatchObject([
    { player: 'Mom', games: 2, pins: 310 },
    { player: 'Dad', games: 2, pins: 250 },
  ]);
});

test.each([
  ['Mom/2026.csv', 'Mom=150'],
  ['Mom/2026-27.csv', 'Mom=150'],
  ['class/1001.csv', '1001=150'],
])('games with no name in %s', (source, expected) => {
  expect(summary('Date,Score\n2026-01-03,150', { source })).toBe(expected);
});
