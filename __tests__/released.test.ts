// The files in fixtures/version-N/ are as release N wrote them, so they are never rewritten.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import * as library from '../src/index.js';
import { folderWith, run } from './support/command.js';
import { fixture, OFFICIAL, read, summary } from './support/games.js';

/** What release 1 wrote of each game. Later releases add columns at the end. */
const firstColumns = (text) => parse(text).map((row) => row.slice(0, 39));

describe("release 1's exports open whole", () => {
  test.each(['export.csv', 'export.json'])('%s', (name) => {
    const bytes = fixture(`version-1/${name}`);
    expect(summary(bytes)).toMatch(/^=Zoë=180,Bo=- ; Cy=150 \d:unfinished-game$/);
    const [{ source, date, players }] = read(bytes).games;
    expect([source, date, ...players.map((player) => player.getMarks().join(' '))]).toEqual([
      '2026-03-05.txt',
      '2026-03-05',
      OFFICIAL,
      'X 7',
    ]);
  });

  test.each(['games.csv', 'games.json'])('%s', (name) => {
    const { games } = read(fixture(`version-1/printed/${name}`));
    expect(firstColumns(library.writeCsv(games))).toEqual(
      firstColumns(fixture('version-1/printed/games.csv')),
    );
  });
});

test('the library keeps its functions, methods and fields', () => {
  const methods = {
    BowlingLane:
      'dropPins undo gameOver currentFramePosition pinsStanding pinsDropped score highestPossibleScore',
    Player:
      'getFirstName getLastName getName storeBallsThrown calculateFrameScore getBall1 getBall2 getBall3 getScore getTotal getFrames getMarks',
  };
  for (const [name, list] of Object.entries(methods)) {
    expect(Object.getOwnPropertyNames(library[name].prototype)).toEqual(
      expect.arrayContaining(list.split(' ')),
    );
  }
  const { games, diagnostics } = library.readGames('Name,Score\nAnn,150\nBo,301');
  expect(games).toMatchObject([
    { source: 'input', number: 1, date: undefined, notes: [''], hasRefusedPlayer: true },
  ]);
  expect(games[0].players.map((entry) => [entry.getName(), entry.getTotal()])).toEqual([
    ['Ann', 150],
  ]);
  expect(diagnostics).toMatchObject([
    {
      severity: 'error',
      code: 'bad-total',
      source: 'input',
      place: { line: 3, column: 4, length: 3, text: 'Bo,301' },
    },
  ]);
  expect(new library.BowlingError({ code: 'bad-ball' })).toBeInstanceOf(Error);
});

test("a game that a program builds with release 1's fields is written and ranked", () => {
  const { players } = read(`Ann: ${OFFICIAL}`).games[0];
  const game = { source: 'mine', number: 2, players, notes: [''], hasRefusedPlayer: false };
  expect(library.writeCsv([game])).toMatch(/\nmine,2,,Ann,10,,.*,180,complete,X X X/);
  expect(library.standings([game])).toMatchObject([{ player: 'Ann', games: 1, pins: 180 }]);
});

describe('release 2', () => {
  const cwd = '__tests__/fixtures/version-2';
  const released = (name) => String(fixture(`version-2/printed/${name}`));

  test.each(['teams', 'players', 'matches'])(
    "its league's tables give their %s",
    async (report) => {
      const { stdout } = await run(`league league --format csv --report ${report}`, { cwd });
      expect(parse(stdout, { columns: true })).toMatchObject(
        parse(released(`${report}.csv`), { columns: true }),
      );
    },
  );

  test('its games workbook opens whole', async () => {
    const { games } = await library.readGamesAsync(fixture('version-2/written/games.xlsx'));
    expect(parse(library.writeCsv(games), { columns: true })).toMatchObject(
      parse(released('games.csv'), { columns: true }),
    );
  });

  test("its league's report workbook is known for a report", async () => {
    const { diagnostics } = await library.readGamesAsync(fixture('version-2/written/league.xlsx'));
    expect(diagnostics.map(({ code }) => code)).toEqual(['own-report']);
  });

  test("its sheet's saved night opens whole", () => {
    const { games } = read(fixture('version-2/written/night.txt'));
    expect(games.map(({ date }) => date)).toEqual(['2026-03-05']);
    expect(games[0].players.map((one) => `${one.getName()}: ${one.getMarks()}`)).toEqual([
      'Player 1: X,72',
      'Player 2: 7/,9-',
      'Player 3: (8)1',
      'Player 4: F9',
      'Zoë "Z" Day: ',
    ]);
  });

  test('the library keeps what it added', async () => {
    const files = { 'example.xlsx': fixture('version-2/written/example.xlsx') };
    const { sheet, ...others } = await library.scoreLeague(files, { name: 'example' });
    const inCamelCase = released('example.json').replace(/_(\w)(?=\w*":)/g, (_, letter) =>
      letter.toUpperCase(),
    );
    expect({
      report: 'bowl-card league',
      version: 1,
      ...JSON.parse(JSON.stringify(sheet, (_, value) => value ?? null)),
    }).toMatchObject(JSON.parse(inCamelCase));
    expect(others).toEqual({ diagnostics: [], notes: [] });

    const columns = { Spieler: 'player' };
    expect(
      await library.readGamesAsync('Week,Spieler,Score\n3,Ann,150', { columns }),
    ).toMatchObject({ games: [{ week: 3 }], diagnostics: [], notes: [] });
    expect(library.runningTotals([['X'], [7, '/'], [9, 0]])).toEqual([20, 39, 48]);
    const lane = new library.BowlingLane();
    lane.dropPins(10);
    expect(lane.getPlayer('Ann').getMarks()).toEqual(['X']);
  });
});

describe.each([3, 4])('release %i', (release) => {
  const written = (name) => fixture(`version-${release}/written/${name}`);

  test.each(['games.csv', 'games.json', 'games.xlsx'])('%s opens whole', async (name) => {
    const { games } = await library.readGamesAsync(written(name));
    expect(parse(library.writeCsv(games), { columns: true })).toMatchObject(
      parse(written('games.csv'), { columns: true }),
    );
  });

  test('its report of totals opens whole', () => {
    const { games } = read(written('totals.csv'));
    const figures = (text) =>
      parse(text, { columns: true })
        .filter(({ total }) => total)
        .map(({ player, total }) => [player, total]);
    expect(figures(library.writeCsv(games))).toEqual(figures(written('totals.csv')));
  });

  test('its league workbook gives the same league', async () => {
    const cwd = `__tests__/fixtures/version-${release}/written`;
    const { stdout, stderr } = await run('league example.xlsx --format json', { cwd });
    expect([JSON.parse(stdout), stderr]).toMatchObject([JSON.parse(written('example.json')), '']);
  });

  test.each([
    'standings.txt',
    'league.xlsx',
    'gradebook.csv',
    'gradebook.txt',
    'gradebook.xlsx',
    'games.csv',
  ])('a folder passes over its %s, and --force replaces it there', async (name) => {
    const cwd = folderWith({ 's/a.txt': OFFICIAL, [`s/${name}`]: written(name) });
    expect((await run(`s -o s/${name}`, { cwd })).stderr).toContain('or add --force');
    expect(await run(`s -o s/${name} --force`, { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('(written by bowl-card)'),
    });
  });
});

describe('release 4', () => {
  test('its export for Excel opens whole', () => {
    const { games } = read(fixture('version-4/written/games-excel.csv'));
    expect(parse(library.writeCsv(games))).toEqual(parse(fixture('version-4/written/games.csv')));
  });

  test('a league with Carried and groups gives the same sheet', async () => {
    const cwd = '__tests__/fixtures/version-4';
    const { stdout, stderr } = await run('league carried.xlsx --format json', { cwd });
    expect([JSON.parse(stdout), stderr]).toMatchObject([
      JSON.parse(fixture('version-4/written/carried.json')),
      '',
    ]);
  });
});
