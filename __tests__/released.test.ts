// The files in fixtures/version-N/ are as release N wrote them, so they are never rewritten.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import * as library from '../src/index.js';
import { run } from './support/command.js';
import { fixture, OFFICIAL, read, summary } from './support/games.js';

const printed = (name) => String(fixture(`version-1/printed/${name}`));
/** Release 1 drew a total without balls as ten empty frames. Its other cards are unchanged. */
const withoutTotalsOnly = (text) =>
  text
    .split('\n\n')
    .filter((card) => !/^\| {14}(\| {3}){9}\| {5}\| +\d+ \||\| Player +\| Total/m.test(card));
const commandsOf = (version) =>
  String(fixture(`${version}/commands.tsv`))
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t'));

/** JSON may gain fields, and CSV columns at its end. */
function expectReleased(name, text, released) {
  if (name.endsWith('.json')) expect(JSON.parse(text)).toMatchObject(JSON.parse(released));
  else if (name.endsWith('.txt')) expect(text).toEqual(released);
  else {
    const rows = parse(released);
    expect(parse(text).map((row) => row.slice(0, rows[0].length))).toEqual(rows);
    expect(text.match(/\r?\n/g)).toEqual(released.match(/\r?\n/g));
  }
}

test.each(commandsOf('version-1'))(
  '%s is still what "bowl-card %s" prints',
  async (name, words) => {
    const { stdout } = await run(words, { cwd: '__tests__/fixtures/version-1' });
    const kept = name.endsWith('.txt') ? withoutTotalsOnly : String;
    // The suite may gain cases at its end.
    const lines = name === 'grade.csv' ? printed(name).split('\n').length - 1 : Infinity;
    const first = stdout
      .split(/(?<=\n)/)
      .slice(0, lines)
      .join('');
    expectReleased(name, kept(first), kept(printed(name)));
  },
);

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

  test.each(['games.csv', 'games.json'])('%s gives the cards it was made from', async (name) => {
    const cards = (await run('games', { cwd: '__tests__/fixtures/version-1' })).stdout;
    expect((await run('-', { input: printed(name) })).stdout).toBe(cards);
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
  /** Release 2 listed equal gains by name, and not by the fraction of a pin. */
  const withoutImproved = (text) =>
    text.replace(/^MOST IMPROVED.*\n(.+\n)+|^"most_improved": .*\n/m, '');
  const released = (name) => String(fixture(`version-2/printed/${name}`));

  test.each(commandsOf('version-2'))(
    '%s is still what "bowl-card %s" prints',
    async (name, words) => {
      const { stdout } = await run(words, { cwd });
      expectReleased(name, withoutImproved(stdout), withoutImproved(released(name)));
    },
  );

  test('its most improved have the same gains', async () => {
    const { stdout } = await run('league league --format json', { cwd });
    const [now, then] = [stdout, released('league.json')].map(
      (text) => JSON.parse(text).most_improved,
    );
    expect([now.length, then]).toEqual([5, expect.arrayContaining(now)]);
  });

  test('its games workbook opens whole', async () => {
    const { games } = await library.readGamesAsync(fixture('version-2/written/games.xlsx'));
    expectReleased('games.csv', library.writeCsv(games), released('games.csv'));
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
