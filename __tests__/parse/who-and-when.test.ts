import { describe, expect, test } from '@jest/globals';
import { standings } from '../../src/index.js';
import { drawGame } from '../../src/render/card.js';
import { entriesOf } from '../../src/score/game.js';
import { folderWith, run } from '../support/command.js';
import { classFile, MARKS, read, summary } from '../support/games.js';

describe('who', () => {
  test.each([
    [
      'Spieler;Spiel 1;Spiel 2\nAnja;150;160',
      { spieler: 'player', 'Spiel 1': 'Game 1', Spiel2: 'G2' },
      'Anja=150 ; Anja=160',
    ],
    [
      'N,LINEA,PISTA,PUNTOS\nAna,2,50,100',
      { N: 'name', LINEA: 'game', PISTA: 'lane', PUNTOS: 'score' },
      'Ana=100',
    ],
    [
      'Name,Nick,Score\nAnn Lee,Ace,150',
      { Nick: 'player' },
      'Ace=150 [the column "Name" (its names are not used)]',
    ],
    ['Name,Score,Net\nAnn,190,150', { Net: 'score' }, 'Ann=150 [the column "Score"]'],
    [
      'Mood,Date,Score\ngood,2026-01-02,150\nbad,2026-01-02,160',
      { Mood: '' },
      'file=150 ; file=160',
    ],
  ])('columns explain %j', (text, columns, expected) => {
    expect(summary(text, { columns })).toBe(expected);
  });

  test('a heading of ours that does not exist is refused', async () => {
    expect(() => read('', { columns: { a: 'plaza' } })).toThrow('"plaza" is no heading');
    const cwd = folderWith({ 'a.csv': 'Name,Score\nAnn,150\n' });
    expect(await run('check a.csv --column disp', { cwd })).toMatchObject({
      status: 2,
      stderr: 'bowl-card: --column takes THEIRS=OURS, such as Spieler=player, not "disp".\n',
    });
    expect((await run('check a.csv --column disp=player', { cwd })).stderr).toBe(
      'bowl-card: note: no file has the column "disp" that --column names.\n',
    );
  });

  test.each(['Location', 'Bowling Center', 'League', 'Ball', 'Oil pattern', 'Notes'])(
    'a log with the column %s is one person, without a warning',
    (heading) => {
      expect(summary(`Date,${heading},Score\n1/2/2026,Elm,150\n1/2/2026,Oak,160`)).toBe(
        'file=150 ; file=160',
      );
    },
  );

  test.each([
    [`Game 1: ${MARKS}\nGame 2: ${MARKS}`, 'file=168 ; file=168'],
    [`1. Ann ${MARKS}\n2. Bo ${MARKS}`, 'Ann=168,Bo=168'],
    [`Ann\n${MARKS}\nBo\n${MARKS}`, 'Ann=168,Bo=168'],
    [`Ann, game 2: ${MARKS}`, 'Ann=168'],
    ['Name,Score\nAnn,１５０\nBo,1.5E2', 'Ann=150,Bo=150'],
    ['Name,Score\nAnn,150\nBo160', 'Ann=150 3:passed-over'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));
});

describe('when', () => {
  const days = (...dates) =>
    read(`Date,Name,Score\n${dates.map((date) => `"${date}",Ann,150\n`).join('')}`).games.map(
      ({ day }) => day,
    );

  test.each([
    '2026-03-25',
    '2026/3/25',
    '3/25/2026',
    '25.3.2026',
    '3/25/26',
    'March 25, 2026',
    'Wed 25 Mar 2026',
    '25-Mar-26',
    '20260325',
    '46106',
    '2026-03-25T19:30:00',
  ])('%s is understood', (date) => expect(days(date)).toEqual(['2026-03-25']));

  test("the file's other dates settle day and month, or nothing does", () => {
    expect(days('3/4/2026', '3/25/2026')).toEqual(['2026-03-04', '2026-03-25']);
    expect(days('3/4/2026', '25/4/2026')).toEqual(['2026-04-03', '2026-04-25']);
    expect(days('3/4/2026', '3/5/2026')).toEqual([undefined, undefined]);
    expect(days('3/25/2026', '25/4/2026', '3/4/2026')[2]).toBeUndefined();
  });

  test.each([
    ['week03.txt', `Ann: ${MARKS}`, 3, undefined],
    ['Week 2/lane5.txt', `Ann: ${MARKS}`, 2, undefined],
    ['league 3-25-2026.txt', `Ann: ${MARKS}`, undefined, '3-25-2026'],
    ['a.txt', `Week 4, March 5, 2026\n${classFile()}`, 4, 'March 5, 2026'],
    ['a.txt', `# 2026-03-05\nAnn: ${MARKS}`, undefined, '2026-03-05'],
    ['a.txt', `Printed 2026-03-05\nAnn: ${MARKS}`, undefined, undefined],
    ['week1.csv', 'Week,Name,Score\n7,Ann,150', 7, undefined],
    ['a.csv', 'Week,Name,Score\n7,,\n,Ann,150', 7, undefined],
  ])('%s holding %j', (source, text, week, date) => {
    expect(read(text, { source })).toMatchObject({ games: [{ week, date }], diagnostics: [] });
  });
});

describe('whether it counts', () => {
  const resultOf = (text) => entriesOf(read(text).games[0])[0].result;

  test.each([
    ['Name,Score\nAnn,a', 'absent', undefined],
    ['Name,Score\nAnn,A140', 'absent', 140],
    ['Name,Score\nAnn,blind', 'absent', undefined],
    ['Name,Score\nAnn,v120', 'vacant', 120],
    ['Name,Score\nVacant,120', 'vacant', 120],
    ['Name,Score\nVacant,', 'vacant', undefined],
    ['Name,Score\nAnn,i173', 'injured', 173],
    ['Name,Score\nAnn,p150', 'pacer', 150],
    ['Name,Score,Absent\nAnn,140,yes', 'absent', 140],
    ['Name,Score,Status\nAnn,140,Injured', 'injured', 140],
    ['Name,Score,Present\nAnn,140,no', 'absent', 140],
    [`Ann: absent\nBo: ${MARKS}`, 'absent', undefined],
  ])('%j is no game bowled', (text, absence, standIn) => {
    expect(resultOf(text)).toEqual({ kind: 'not-bowled', absence, standIn });
    expect(read(text).diagnostics).toEqual([]);
  });

  test('a card shows an absence for what it is, and it wins nothing', () => {
    const [game] = read('Name,Score\nAnn,a190\nBo,150\nCy,140').games;
    expect(drawGame(game)).toContain('| Ann          | Absent, scored as 190 |\n');
    expect(drawGame(game)).toContain('Winner: Bo (150)');
    expect(game.players.map((player) => player.getName())).toEqual(['Bo', 'Cy']);
  });

  const counted = (files) => {
    const codes = [];
    const games = Object.entries(files).flatMap(([source, text]) => read(text, { source }).games);
    const rows = standings(games, { onDiagnostic: ({ code }) => codes.push(code) });
    return [...rows.map((row) => `${row.player}=${row.games}`), ...codes].join(' ');
  };
  const ann = `Ann: ${MARKS}\n`;
  const numbered = (game, total) => `Date,Game,Name,Score\n2026-03-05,${game},Ann,${total}\n`;

  test.each([
    [{ 'a.txt': ann, 'b.txt': ann }, 'Ann=1'],
    [{ 'week1.txt': ann, 'week2.txt': ann }, 'Ann=2'],
    [{ 'week1.txt': ann, 'b.txt': ann }, 'Ann=2'],
    [{ 'a.txt': 'Ann: XXXXXXXXXXXX\nAnn: XXXXXXXXXXXX' }, 'Ann=2'],
    [{ 'a.csv': 'Name,Score\nAnn,150\nAnn,150' }, 'Ann=2'],
    [{ 'a.csv': numbered(1, 150), 'b.csv': numbered(2, 150) }, 'Ann=2'],
    [{ 'a.csv': numbered(1, 150), 'b.csv': numbered(1, 150) }, 'repeated-games'],
  ])('copies in %j', (files, expected) => expect(counted(files)).toBe(expected));
});
