// A coach's questions. Expected figures come from plain standings on only the chosen rows, or by hand.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { gameOf, Player, readGames, standings, writeGames } from '../../src/index.js';
import { folderWith, run } from '../support/command.js';
import { MARKS } from '../support/games.js';
import { anyGame, holds, naiveMarks } from '../support/naive.js';

const HEADER = 'Date,Type,Team,Player,Game,Marks';
const rowsOf = (rows, options) =>
  standings(
    readGames([HEADER, ...rows.map((row) => Object.values(row).join())].join('\n')).games,
    options,
  );

/** The nights are written out of order. */
function season(games) {
  return ['2026-11-03', '2026-10-06', '2026-10-27', '2026-11-10', '2026-10-13'].flatMap(
    (date, night) =>
      [1, 2, 3].flatMap((game) =>
        ['Annika', 'Boris', 'Cyrus'].map((player, at) => ({
          date,
          type: night % 2 ? 'Match' : 'Practice',
          team: (at + night) % 3 ? 'Varsity' : 'JV',
          player,
          game,
          marks: games.next().value.map(naiveMarks).join(' '),
        })),
      ),
  );
}

test('any choice gives the figures of a file with only those games', () =>
  holds(
    fc.asyncProperty(
      fc.infiniteStream(fc.noBias(anyGame)),
      fc.record(
        {
          last: fc.integer({ min: 1, max: 12 }),
          where: fc.record(
            { type: fc.constant('match'), team: fc.constantFrom('JV', ['JV', 'Varsity']) },
            { requiredKeys: [] },
          ),
          by: fc.constantFrom('Type', 'team', 'month'),
          series: fc.constantFrom(2, 3),
        },
        { requiredKeys: [] },
      ),
      async (games, choices) => {
        const { last = Infinity, where = {}, by, series } = choices;
        const all = season(games);
        const kept = all.filter((row) =>
          Object.entries(where).every(([column, values]) =>
            [values].flat().join().toLowerCase().includes(row[column].toLowerCase()),
          ),
        );
        const groupOf = (row) => (by === 'month' ? row.date.slice(0, 7) : row[by?.toLowerCase()]);
        const wanted = [...new Set(kept.map(groupOf))].sort().flatMap((group) => {
          const own = kept.filter((row) => groupOf(row) === group);
          const later = (row) =>
            own.filter(
              (one) => one.player === row.player && one.date + one.game > row.date + row.game,
            );
          return rowsOf(
            own.filter((row) => later(row).length < last),
            { series },
          ).map((row) => ({ ...row, group }));
        });
        expect(rowsOf(all, choices)).toEqual(wanted);
      },
    ),
    40,
  ));

const TABLE = `Date,Type,Team,Player,G1,G2
2026-10-13,Match,Owls,Ann Lee,150,171
2026-10-13,Match,Owls,Bo,100,200
2026-10-13,Match,Hawks,Cy,90,90
2026-10-06,Practice,Owls,Ann Lee,120,130
2026-11-03,,Owls,Bo,110,111`;
const command = (words, files = { 's.csv': TABLE }) =>
  run(`standings . ${words}`, { cwd: folderWith(files) });
const csv = async (words, columns, files) =>
  parse((await command(`${words} --format csv`, files)).stdout, { columns: true }).map((row) =>
    columns.map((name) => row[name]).join(' '),
  );

test('a sorted table ranks by its column, and a series may be two games', async () => {
  expect(await csv('--sort high_game --series 2', ['rank', 'player', 'high_series'])).toEqual([
    '1 Bo 300',
    '2 Ann Lee 321',
    '3 Cy 180',
  ]);
});

test('fewer open frames are better, and a figure that is not known comes last', async () => {
  const files = {
    'a.txt': `Ann: ${MARKS}\nBo: X X X X X X X X X XXX`,
    'b.csv': 'Name,Score\nCy,299',
  };
  expect(await csv('--sort open_frames', ['player'], files)).toEqual(['Bo', 'Ann', 'Cy']);
});

test('groups are by month, or by the Monday of a week with no number', async () => {
  expect(await csv('--by month --where team=owls', ['player', 'pins', 'group'])).toEqual([
    'Bo 300 2026-10',
    'Ann Lee 571 2026-10',
    'Bo 221 2026-11',
  ]);
  expect(await csv('--by week --player ann', ['total', 'group'])).toEqual([
    '120 2026-10-05',
    '130 2026-10-05',
    '150 2026-10-12',
    '171 2026-10-12',
  ]);
});

test('the text says what was chosen, and has no empty columns', async () => {
  expect((await command('--where Type=Practice')).stdout).toBe(`\
Rank  Player   Games  Pins  Avg  High  Series
   1  Ann Lee      2   250  125   130
Only games where Type is Practice are counted.
2 games with nothing under Type are not counted.
`);
  expect((await command('--where Type=Practice --format html')).stdout).not.toContain(
    'No games were left out',
  );
});

test("a player's report has her team's figures, and her games in date order", async () => {
  expect((await command('--player ann')).stdout).toBe(`\
Figure  Ann Lee  Owls
Games         4     8
Pins        571  1092
Avg         142   136
High        171   200

Date        Score  Avg so far
2026-10-06    120         120
2026-10-06    130         125
2026-10-13    150         133
2026-10-13    171         142
`);
});

test.each([
  '--player ann -o a.csv',
  '--player ann -o a.txt',
  '--player ann -o a.xlsx',
  '--by Type -o a.txt',
  '--by Type -o a.csv',
])('%s may lie among the games, and be written again', async (words) => {
  const cwd = folderWith({ 's.csv': TABLE });
  const before = await run('standings .', { cwd });
  const write = async () => (await run(`standings . ${words}`, { cwd })).status;
  expect([await write(), await write()]).toEqual([0, 0]);
  expect((await run('standings .', { cwd })).stdout).toBe(before.stdout);
});

test.each([
  ['--where Type=Final', 'no game has "Final" under Type. There are "Match" and "Practice"'],
  [
    '--by Squad',
    'no game has a column "Squad". There are "Date", "Type", "Player", "G1", "G2", "team", "week", "month", "file", "tab" and "title"',
  ],
  ['--player Di', 'no player is named "Di". There are "Ann Lee", "Bo" and "Cy"'],
  ['--player Cy --where Type=Practice', 'Cy has none of those games'],
  ['--where Type=Practice --where team=Hawks', 'no one game has all of those values'],
  ['--sort luck', 'the standings have no column "luck". They have rank, player, games'],
])('%s matches nothing', async (words, message) => {
  expect(await command(words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('a bowler who gained 60 pins', () => {
  const night = (games) => `Player,G1,G2,G3\nAnn,${games}`;
  const [EARLY, LATE] = ['100,101,102', '160,161,162'];
  const log = (first, second, games = [LATE, EARLY]) => ({
    's.csv': `Date,Player,G1,G2,G3\n${first},Ann,${games[0]}\n${second},Ann,${games[1]}`,
  });

  test.each([
    log('20 Oct', '13 Oct'),
    log('10/9/2026', '10/2/2026'),
    log('5 Jan', '15 Dec'),
    log('5 Mar', '1 Sep', [EARLY, LATE]),
    { 'december/week11.csv': night(LATE), 'october/week1.csv': night(EARLY) },
    { 'week 1 2026.csv': night(LATE), 'week 30 2025.csv': night(EARLY) },
    { 's.csv': `Week,Date,Player,G1,G2,G3\n3,2026-10-08,Ann,${LATE}\n2,2026-10-08,Ann,${EARLY}` },
    { 'November.csv': night(LATE), 'October.csv': night(EARLY) },
    { 's.csv': `${night(EARLY)}\nAnn,${LATE}` },
  ])('has that trend in %j', async (files) => {
    expect(await csv('', ['trend'], files)).toEqual(['60']);
    expect(await csv('--last 3', ['pins'], files)).toEqual(['483']);
  });

  test.each([
    [
      { 'away.csv': night(LATE), 'home.csv': night(EARLY) },
      'no date or week puts all their games in order',
      'unknown-order',
    ],
    [
      log('3/4/2026', '4/3/2026'),
      'nothing shows whether the day or the month comes first',
      'date-order',
    ],
  ])('has none in %j, and --last asks', async (files, why, code) => {
    const { stdout, stderr } = await command('--format csv', files);
    expect([parse(stdout, { columns: true })[0].trend, stderr]).toEqual([
      '',
      expect.stringContaining(`no trend or chart for Ann, as ${why}`),
    ]);
    expect((await command('--format html', files)).stdout).not.toContain('<svg');
    expect(await command('--last 3', files)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`[${code}]`),
    });
  });
});

test.each(['text', 'csv', 'json', 'html', 'class'])(
  'writeGames writes %s as the command does',
  async (format) => {
    const text = `Ann Lee: ${MARKS}`;
    const { stdout } = await run(`a.txt --format ${format}`, {
      cwd: folderWith({ 'a.txt': text }),
    });
    expect(writeGames(readGames(text, { source: 'a.txt' }).games, { format })).toBe(stdout);
  },
);

test('a game is made from players', () => {
  const ann = new Player('Ann', 'Lee');
  for (let frame = 1; frame <= 10; frame++) ann.storeBallsThrown(4, 5, frame);
  expect(standings([gameOf([ann], { date: '2026-10-06' })], { by: 'month' })).toMatchObject([
    { pins: 90, group: '2026-10' },
  ]);
});

test('fewer fouls are better', async () => {
  const files = { 'a.txt': `Ann: F9 ${'X '.repeat(8)}XXX\nBo: ${'9- '.repeat(10)}` };
  expect(await csv('--sort fouls', ['player'], files)).toEqual(['Bo', 'Ann']);
});

test('a player who moved up is shown beside her latest team', async () => {
  const files = { 's.csv': 'Week,Team,Player,Score\n2,Varsity,Ann,150\n1,JV,Ann,120' };
  expect((await command('--player Ann', files)).stdout).toMatch(/^Figure +Ann +Varsity\n/);
});

describe('matches only', () => {
  const files = {
    'practice 1.csv': 'Player,G1\nAnn,100',
    'vs North.csv': 'Varsity\nPlayer,G1,Home\nAnn,150,x\n\nJV\nPlayer,G1,Home\nBo,120,',
  };

  test.each([
    ['--where file=vs*', ['Ann 150', 'Bo 120']],
    ['--where file!=practice*', ['Ann 150', 'Bo 120']],
    ['--where title=varsity', ['Ann 150']],
    ['--where title!=Varsity', ['Bo 120', 'Ann 100']],
    ['--where Home=*', ['Ann 150']],
    ['--by file', ['Ann 100', 'Ann 150', 'Bo 120']],
  ])('%s', async (words, expected) => {
    expect(await csv(words, ['player', 'pins'], files)).toEqual(expected);
  });

  test.each([
    ['Practice', 'Ann 310'],
    ['Match', 'Ann 210'],
  ])('%s over some columns, with no dates', async (title, expected) => {
    const across = { 's.csv': ',Practice,,Match,\nBowler,G1,G2,G1,G2\nAnn,150,160,100,110' };
    expect(await csv(`--where title=${title}`, ['player', 'pins'], across)).toEqual([expected]);
  });
});

test('dates with no year that go forward in one file are in the order written, across a long summer', () => {
  const log = 'Date,Player,Score\nMar 3,Ann,100\nApr 7,Ann,110\nOct 13,Ann,120\nDec 15,Ann,130';
  expect(standings(readGames(log).games, { last: 2 })).toMatchObject([{ games: 2, pins: 250 }]);
});

test.each([
  [
    "before the names, is the night's",
    'Date,Kind,Player,Score\n2026-10-03,Extra,Ann,150\n,,Bo,120\n2026-10-10,,Bo,100',
    ['Ann 150', 'Bo 120'],
  ],
  [
    "on every night, is the night's",
    'Date,Player,Score,Kind\n2026-10-03,Ann,150,Extra\n,Bo,120,\n2026-10-10,Bo,100,Match',
    ['Ann 150', 'Bo 120'],
  ],
  [
    "after the names, is one bowler's",
    'Date,Player,Score,Kind\n2026-10-03,Ann,150,Extra\n,Bo,120,\n2026-10-10,Bo,100,',
    ['Ann 150'],
  ],
  [
    "and on a later row, is one bowler's",
    'Date,Kind,Player,Score\n2026-10-03,Extra,Ann,150\n,,Bo,120\n,Extra,Cy,90',
    ['Ann 150', 'Cy 90'],
  ],
])("a word on a night's first row, %s", async (_, text, expected) => {
  expect(await csv('--where Kind=Extra', ['player', 'pins'], { 's.csv': text })).toEqual(expected);
});

test("a file with one figure for each of the other files' weeks is asked about", async () => {
  const files = {
    'week1.csv': 'Bowler,G1,G2\nMia,70,80',
    'week2.csv': 'Bowler,G1,G2\nMia,65,75',
    'season.csv': 'Bowler,Week 1,Week 2\nMia,150,140',
  };
  expect((await command('', files)).stderr).toMatch(/are the figures under ".*season.csv" games\?/);
  expect(await csv('--not-player season', ['games', 'pins'], files)).toEqual(['4 290']);
});

test('--since asks about a date with no year, and leaves its games out only when told to', async () => {
  const files = { 's.csv': 'Date,Player,Score\n10/17/2026,Ann,150\n10/24,Ann,160' };
  expect(await command('--since 2026-10-01', files)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(
      'which year is "10/24" in? Which games are chosen depends on it',
    ),
  });
  expect(await csv('--since 2026-10-01 --accept bad-date', ['pins'], files)).toEqual(['150']);
});
