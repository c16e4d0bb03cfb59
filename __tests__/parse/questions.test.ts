// What is sure, what is asked, and what each answer then gives.
import { describe, expect, test } from '@jest/globals';
import { readGames, standings } from '../../src/index.js';
import { classWith, FRAME_HEADER, MARKS, read, summary } from '../support/games.js';

describe('is not asked', () => {
  test.each([
    ['a bowler called Summer', 'Ann 150\nSummer 120\nBo 130', 'Ann=150,Summer=120,Bo=130'],
    [
      'a team called Easy Money',
      'Bowler,G1\nAnn,150\nEasy Money\nBowler,G1\nBo,140',
      'Ann=150 ; Bo=140',
    ],
    ['a whole row that starts with #', 'colour,player,score\n#FA8,Ann,150', 'Ann=150'],
    [
      'kinds of game',
      'Date,Kind,Score\n2026-03-05,League,150\n2026-03-12,Practice,160',
      'file=150 ; file=160',
    ],
    [
      'a heading in camel case',
      'Date,GameType,Score\n2026-03-05,Open,150\n2026-03-12,Baker,160',
      'file=150 ; file=160',
    ],
    [
      'a remark with a number in it',
      'Name,G1,G2\nAnn,150,160\nLanes were oiled to 42\nBo,120,130',
      'Ann=150,Bo=120 ; Ann=160,Bo=130 [the line "Lanes were oiled to 42" (a title)]',
    ],
    [
      'a bowler who once has the mean of the others',
      'Week,Name,G1,G2\n1,Ann,100,120\n1,Bo,140,160\n1,Cy,120,140\n2,Cy,99,98',
      'Ann=100,Bo=140,Cy=120 ; Ann=120,Bo=160,Cy=140 ; Cy=99 ; Cy=98',
    ],
    ['"10,0" beside a strike with no 0', 'Ann: 10,0,3,10,3,3,3,3,3,3,3,3,3,3,3,3,3,3', 'Ann=74'],
  ])('%s', (_, text, expected) => expect(summary(text)).toBe(expected));
});

/** The file's one question, and then what each of its answers gives. */
function answersTo(text, source = 'file.txt') {
  const asked = read(text, { source }).diagnostics;
  expect(asked).toMatchObject([{ severity: 'error', isQuestion: true }]);
  const given = asked[0].answers.map(({ options }) =>
    summary(text, { source, ...options }).replace(/ ?\[.*/, ''),
  );
  return [asked[0].code, ...given];
}

test.each([
  [
    'Name,G1,G2\nTim,60,70\nSue,55,50\nSuma,115,120',
    'sum-or-player',
    'Tim=60,Sue=55,Suma=115 ; Tim=70,Sue=50,Suma=120',
    'Tim=60,Sue=55 ; Tim=70,Sue=50',
  ],
  [
    'Name,G1,G2\nTim,60,70\nSue,55,50\n,115,120',
    'name-above',
    'Tim=60,Sue=55 ; Tim=70,Sue=50 ; Sue=115 ; Sue=120',
    'Tim=60,Sue=55 ; Tim=70,Sue=50',
  ],
  [
    'Name,Week,Score\nAnn,1,150\n,2,160\n,3,170',
    'name-above',
    'Ann=150 ; Ann=160 ; Ann=170',
    'Ann=150',
  ],
  [
    'Name,G1,G2,G3\nAnn,150,0,0\nBo,110,120,130',
    'zero-total',
    'Ann=150,Bo=110 ; Ann=0,Bo=120 ; Ann=0,Bo=130',
    'Ann=150,Bo=110 ; Bo=120 ; Bo=130',
  ],
  ['Name,G1,\nAnn,150,160', 'unknown-column', 'Ann=150 ; Ann=160', 'Ann=150'],
  ['Name,Score,Score\nAnn,150,160', 'unknown-column', 'Ann=150 ; Ann=160', 'Ann=150'],
  ['Name,Status,Score\nAnn,A,150\nBo,,140', 'assumed-absent', 'Bo=140', 'Ann=150,Bo=140'],
  [
    'Tim 60 71 131\nSue 55 49 104',
    'sum-or-game',
    'Tim=60,Sue=55 ; Tim=71,Sue=49 ; Tim=131,Sue=104',
    'Tim=60,Sue=55 ; Tim=71,Sue=49',
  ],
  [`${FRAME_HEADER}\nAnn,7/,-9,7/,-9,7/,-8,7/,-9,7/,-9`, 'negative-frame', 'Ann=94', 'Ann=138'],
  [classWith({ 5: '5 10 7 3' }), 'lost-number', 'Ann=115,Bo=142'],
  ['Spieler,Score\nAnn,150', 'unknown-player', 'Ann=150', 'file=150'],
  ['ann\nDate,Score\n1/13/2026,150', 'unknown-player', 'file=150', 'ann=150'],
])('%j is asked about', (text, ...expected) => expect(answersTo(text)).toEqual(expected));

describe.each([
  ['marks', 'Ann Lee:\nX X X X X X X X X XXX', 300],
  ['a list', 'Ann Lee\n2026-01-13 150', 150],
  ['a table', 'Ann Lee\nDate,Score\n2026-01-13,150', 150],
])('one name above %s that names nobody', (_, text, total) => {
  test.each(['scores', 'Riverside'])('may be the bowler or a title, in %s.txt', (file) => {
    expect(answersTo(text, `${file}.txt`)).toEqual([
      'unknown-player',
      `${file}=${total}`,
      `Ann Lee=${total}`,
    ]);
  });

  test('is not asked about in a file named for that person', () => {
    expect(summary(text, { source: 'Ann.txt' })).toBe(`Ann=${total}`);
  });
});

test('an answer about one name does not give her the table under the next', () => {
  const text = 'Ann\nDate,Score\n1/13/2026,150\nBo\nDate,Score\n1/13/2026,120';
  expect(summary(text, { players: ['Ann'] })).toBe('Ann=150 6:unknown-player');
  expect(summary(text, { players: ['Ann', 'Bo'] })).toBe('Ann=150 ; Bo=120');
});

test("a file named for a person may hold that person's games, or a team's", () => {
  expect(answersTo('Date,Club,Score\n2026-03-05,Eastside,150', 'Ann.csv')).toEqual([
    'unknown-player',
    'Ann=150',
    'Eastside=150',
  ]);
});

test('a column that is empty at first is asked about when it fills', () => {
  const rows = Array.from({ length: 70 }, (_, week) => `${week + 1},Ann,150,160,`);
  const { diagnostics } = read(['Week,Name,G1,G2,Extra', ...rows, '71,Ann,150,160,171'].join('\n'));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    'does the column "Extra" hold games?',
  ]);
});

test('a column is proposed only where its values fit', () => {
  const [{ answers }] = read('who,win_points,total_throws\nAnn,150,17\nBo,132,19').diagnostics;
  expect(answers.map(({ options }) => options)).toEqual([
    { columns: { who: 'player', win_points: 'score' } },
    { notPlayers: ['file.txt'] },
  ]);
});

test('a letter never overrules a heading that is known', () => {
  expect(summary('Name,G1,Series\nAnn,150,150', { columns: { C: 'Game 2' } })).toBe('Ann=150');
});

test('a slip that an earlier game has made a habit is repaired', () => {
  const habit = classWith({ 5: '5 10 7 3', 6: '6 5 4 10' });
  const codes = read(habit + classWith({ 5: '5 10 7 3' })).diagnostics.map(({ code }) => code);
  expect(codes).toEqual(['strike-without-zero', 'strike-without-zero']);
});

test('two spellings become one name on cards too', () => {
  expect(summary(`Ann Le: ${MARKS}`, { same: { 'ann le': 'Ann Lee' } })).toBe('Ann Lee=168');
  expect(summary(classWith({}), { same: { Bo: 'Bo Diaz' } })).toBe('Ann=115,Bo Diaz=142');
});

test('a code that is no question cannot be accepted', () => {
  expect(() => read('', { accept: ['too-many-pins'] })).toThrow(
    '"too-many-pins" is not the code of a question',
  );
});

describe('standings in a program', () => {
  const { games } = readGames('Date,Name,G1,G2\n2026-03-05,Bo,120,130\n2026-03-05,Bo,120,130');
  test('are not given while a question is open', () => {
    expect(() => standings(games)).toThrow('did Bo bowl 120, 130 twice on 2026-03-05?');
    expect(standings(games, { onDiagnostic: () => undefined })).toEqual([]);
  });

  test('take the same answers', () => {
    expect(standings(games, { accept: ['repeated-games'] })).toMatchObject([
      { games: 2, pins: 250 },
    ]);
  });
});
