// What the run says of its guesses, and the flags that overrule them.
import { describe, expect, test } from '@jest/globals';
import { readGames, standings } from '../../src/index.js';
import { folderWith, run, shell } from '../support/command.js';
import { fixture, MARKS, read, summary } from '../support/games.js';

const NIGHT =
  'Bowler,Age,G1,G2,Strikes\nTim,9,160,171,1\nSue,11,155,149,0\nHawks,44,315,320,5\nTeam total,,315,320,6\n';

describe('the closing note', () => {
  const cwd = folderWith({ 's/week1.csv': NIGHT, 's/week2.csv': NIGHT.replaceAll(',1', ',2') });
  const note =
    'the column "Age"; 2 rows "Hawks" (its figures cannot be games); 2 rows "Team total"';

  test('comes once for the run, and --strict ignores it', async () => {
    expect(await run('standings s --strict', { cwd })).toMatchObject({
      status: 0,
      stderr: `bowl-card: note: not counted: ${note}. See "bowl-card check --verbose".\n2 files: 4 games scored (8 player-games), 0 refused, 0 warnings, 0 errors\n`,
    });
  });

  test.each(['s', 'standings s'])('is on the page of "%s"', async (words) => {
    const { stdout } = await run(`${words} --format html`, { cwd });
    expect(stdout).toContain(`Not counted: ${note.replaceAll('"', '&#34;')}.`);
    expect(stdout).not.toContain('No games were left out');
  });

  test('is what check --verbose spells out', async () => {
    const { stdout } = await run('check s/week1.csv --verbose', { cwd });
    expect(stdout.match(/:\d+: passed over.*/g)).toEqual([
      ':1: passed over the column "Age": figures other than games',
      ':4: passed over: its figures cannot be games',
      ':5: passed over: labelled as a summary',
    ]);
  });

  test('keeps to a few lines', async () => {
    const headings = Array.from({ length: 90 }, (_, at) => `Extra ${at}x`);
    const input = `Name,Score,${headings}\nAnn,150${',5'.repeat(90)}`;
    const { stderr } = await run('-', { input });
    expect([stderr.length < 400, stderr]).toEqual([
      true,
      expect.stringContaining(' and others. See'),
    ]);
  });

  test.each([
    [`Ann: ${MARKS}`, undefined],
    ['#,Lane,Bowler,G1,G2,Series\n1,11,Ann,150,160,310\n2,12,Bo,120,130,250', undefined],
    [`Week 41, lanes 11-12, 7:30\nAnn: ${MARKS}`, undefined],
    [`Ann: ${MARKS}\nTom Weeks 170`, 'the line "Tom Weeks 170" (a title)'],
    [`Ann: ${MARKS}\nBo bowled 170 today`, 'the line "Bo bowled 170 today" (a title)'],
    ['Name,Av,G1,G2,Series\nAnn,145,150,160,310', 'the column "Av"'],
    ['Name,Score\nAnn,150\nVacant,120', 'the row "Vacant" (not bowled)'],
    ['Name,Week 1,Week 2,Total\nAnn,120,110,230', 'the column "Total"'],
    ['Name,Score\nAnn,150\nName,Average\nBo,140', 'the table "Name, Average" (no game was found)'],
  ])('of %j, in the library', (text, expected) => {
    expect(read(text)).toMatchObject({
      diagnostics: [],
      notes: expected ? [`file.txt: not counted: ${expected}`] : [],
    });
  });
});

test.each([
  ['Player,Score\nAnn,100\nMax,35', 'Ann=100,Max=35'],
  ['Ann Lee 150 160\nTom Weeks 170 180', 'Ann Lee=150,Tom Weeks=170 ; Ann Lee=160,Tom Weeks=180'],
  ['Bowler,Game 1,Game 2,3rd\nAnn,150,160,170', 'Ann=150 ; Ann=160 ; Ann=170'],
  ['Ann 150\nBo 110\nApril 28\nAnn 140', 'Ann=150,Bo=110 ; Ann=140'],
  ['Ann\nJan 8: 167\nBo\nJan 8: 120', 'Ann=167 ; Bo=120'],
  ['Bowler: Ann\nJan 8: 167\nJan 15: 120', 'Ann=167 ; Ann=120'],
  ['Name,G1\nAnn,150\nWith handicap\nName,G1\nAnn,190', 'Ann=150 5:aside-or-games'],
  [
    'Name,Score\nAnn,150\nName,Early,Late,Total\nBo,60,70,130',
    'Ann=150 3:unknown-column 3:unknown-column',
  ],
  ['Lanes 11 12\nAnn 150 160', 'Ann=150 ; Ann=160'],
  ['May 21\nAnn 150\nMay 28\nAnn 160', 'Ann=150 ; Ann=160'],
  ['Game 9\nAnn 150\nGame 11\nAnn 160', 'Ann=150 ; Ann=160'],
  ['Sun 9/17/26: 167, 182', 'Sun=167 ; Sun=182'],
  ['Name,Marks\nAnn,150\nBo,140', 'Ann=150,Bo=140'],
  [`Ann: ${MARKS}\n19 28 43 51 71 91 111 129 149 168`, 'Ann=168'],
  [
    'Ann: X X X X X X X X X XXX\nScore: 30 60 90 120 150 180 210 240 270 290',
    'Ann=300 2:total-mismatch',
  ],
  ['Sam: | 9- |\nTotal: | 9 |\nScratch: |\nTeam: |', /^Sam=-,Total=-,Scratch=-,Team=- /],
])('shape decides in %j', (text, expected) => {
  expect(summary(text)).toEqual(
    expected instanceof RegExp ? expect.stringMatching(expected) : expected,
  );
});

test.each(['prefixed-headings.csv', 'nickname-points.csv', 'awkward.csv'])(
  'the flags that the error for %s gives can be pasted',
  async (name) => {
    const text =
      name === 'awkward.csv'
        ? '-wer,Ann\'s `$1`,"zwei ""!"\nIvo,141,152\nWren,98,117'
        : fixture(`guesses/${name}`);
    const cwd = folderWith({ 'a.csv': text });
    const [, flags] = /.*(?:with|, or) (--.*?) \(read those /.exec(
      (await run('a.csv', { cwd })).stderr,
    );
    expect(shell(`bowl-card check a.csv --strict ${flags}`, { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ \((4|12) player-games\), 0 refused/),
    });
  },
);

test("a league's roster declares its bowlers, whichever file is read first", async () => {
  const cwd = folderWith({
    'l/a.csv':
      'Week,Lane,Bowler,Avg,G1,G2\n1,1,Tim,60,60,71\n1,1,Sue,50,55,49\n1,1,Dad,110,115,120\n1,2,Total,90,90,91\n1,2,Al,90,92,93\n1,2,Di,90,94,95\n',
    'l/roster.csv':
      'Bowler,Team,Entering\nTim,A,60\nSue,A,50\nDad,A,110\nTotal,B,90\nAl,B,90\nDi,B,90\n',
  });
  expect(await run('league l --format csv --report matches', { cwd })).toMatchObject({
    stdout: expect.stringContaining('1,,1,A,B,230,240,470,0\n1,,2,B,A,276,279,555,3\n'),
    stderr: '',
  });
});

describe('day against month', () => {
  const night = (score) => `Name,Score\nAnn,${score}\n`;
  const pins = async (files, flags) => {
    const { stdout } = await run(`standings . --format json ${flags}`, { cwd: folderWith(files) });
    return stdout && JSON.parse(stdout).standings[0].pins;
  };

  test.each([
    [{ '3-5-2026.csv': night(100), '3-19-2026.csv': night(200) }, '--until 2026-03-10', ''],
    [{ '3-5-2026.csv': night(100), '19-3-2026.csv': night(200) }, '--since 2026-05-01', ''],
    [{ '3-5-2026.csv': night(100) }, '--until 2026-03-10', ''],
    [{ '3-5-2026.csv': night(100) }, '--until 2026-03-10 --date-order mdy', 100],
    [
      { '3-5-2026.csv': night(100), '3-19-2026.csv': night(91) },
      '--since 2026-05-01 --date-order dmy --accept bad-date',
      100,
    ],
    [
      {
        'a.csv': 'Date,Name,Score\n3/5/2026,Ann,100\n25/5/2026,Ann,91',
        '3-19-2026.csv': night(120),
      },
      '--since 2026-05-01',
      191,
    ],
  ])('in %j with %s', async (files, flags, expected) =>
    expect(await pins(files, flags)).toBe(expected),
  );

  test('is settled for files that a program read apart', () => {
    const games = ['3-5-2026', '2026-03-05', '3-19-2026'].flatMap(
      (date, at) =>
        readGames(night(100 + at) + (at === 0 ? 'Ann,50' : ''), { source: `${date}.csv` }).games,
    );
    expect(standings(games)[0].highSeries).toBe(251);
    expect(() => readGames('', { dateOrder: 'ymd' })).toThrow("'dmy' or 'mdy'");
  });
});

test.each([
  [
    'Kid,First,Second\nAnn,50,60\nBo,100,110',
    '--column Kid=player --column "First=Game 1" --column "Second=Game 2"',
  ],
  [',Ann,Bo\nGame 1,150,100\nGame 2,160,110', '--is-player Ann --is-player Bo'],
])('the flags for %j keep people apart', (text, flags) => {
  expect(read(text).diagnostics[0].hint).toContain(` ${flags} (`);
});

test('files of one name in folders named like people are asked about', async () => {
  const cwd = folderWith({
    'Ann/scores.csv': 'Date,Score\n2026-01-15,150',
    'Bo/scores.csv': 'Date,Score\n2026-01-15,100',
  });
  expect((await run('standings Ann Bo', { cwd })).stderr).toContain(
    'Ann/scores.csv: error: are "Ann" and "Bo" two bowlers? The games in both would go to "scores".',
  );
});

test("a wildcard passes over Excel's lock files", async () => {
  const cwd = folderWith({ 'a.xlsx': fixture('layouts/log.xlsx'), '~$a.xlsx': '\x05Ann\0\0\0\0' });
  expect(await run('check *.xlsx', { cwd })).toMatchObject({ status: 0, stderr: '' });
});
