// The files in fixtures/workbooks/ are one workbook, as openpyxl wrote it and as LibreOffice saved it.
import { describe, expect, test } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { formatDiagnostic, readGamesAsync, standings } from '../../src/index.js';
import { entriesOf, statusOf, totalOf } from '../../src/score/game.js';
import { fixture } from '../support/games.js';

const open = (bytes, options = {}) => readGamesAsync(bytes, { source: 'w.xlsx', ...options });
const workbook = (tabs, options = {}) =>
  writeXlsx({ sheets: Object.entries(tabs).map(([name, rows]) => ({ name, rows })), ...options });
const printed = async (bytes) => (await open(bytes)).diagnostics.map(formatDiagnostic).join('\n');
const cards = ({ games }) =>
  games.map((game) =>
    entriesOf(game)
      .map(({ name, result }) => `${name}=${totalOf(result) ?? statusOf(result)}`)
      .join(),
  );

test.each(['unworked.xlsx', 'saved.xlsx', 'saved.ods', 'saved.xls'])(
  '%s: a table at C4 with merged cells, grouped rows and a comment; a hidden tab; a class game',
  async (name) => {
    const result = await open(fixture(`workbooks/${name}`), { notPlayers: ['Old'] });
    expect(cards(result)).toEqual([
      'Ann=150,Bo=absent,Cy=100,Di=111',
      'Ann=150,Bo=absent,Di=112',
      'Ann=170,Bo=absent,Cy=120,Di=113',
      'Sam Sneed=300,Lora Lately=94,John Stump=114',
    ]);
    expect(result.games[0]).toMatchObject({ source: 'w.xlsx:Week 3', week: 3, date: '2026-03-05' });
    expect(entriesOf(result.games[0]).at(-1).team).toBe('Hawks');
    expect(result.notes).toEqual(['w.xlsx: not counted: the tab "Old" (as you said)']);
    expect(result.diagnostics.map(({ code, place }) => `${place.cell} ${code}`)).toEqual([
      'G7 bad-total',
    ]);
  },
);

test('a paper sheet may merge its frames, strikes and names, and its totals are checked', async () => {
  const result = await open(fixture('workbooks/paper.xlsx'));
  expect(cards(result)).toEqual(['Ann=161']);
  expect(result.diagnostics).toMatchObject([{ code: 'total-mismatch', place: { cell: 'R3' } }]);
});

describe('messages', () => {
  test.each([
    [
      'became-a-date.xlsx',
      `\
w.xlsx:Games:K3: error: this is a date, which is what a spreadsheet makes of typed marks such as 7/5 [unearned-fill-ball]
  3 | Bo | X | X | 61 | 9/ | 9/ | X | X | X | 8/ | 2026-07-05
    |                                              ^^^^^^^^^^
  Format the column as text, and type the cell again.`,
    ],
    [
      'no-results.xlsx',
      `\
w.xlsx:Week 1:C3: error: this formula was saved without its result [bad-total]
  3 | Bo | 120 | =B3+10 | 140
    |            ^^^^^^
  Open the workbook in a spreadsheet, let it calculate, and save it again.`,
    ],
  ])('%s', async (name, text) => expect(await printed(fixture(`layouts/${name}`))).toBe(text));

  test('a password', async () => {
    expect(
      await printed(await workbook({ A: [[1]] }, { encryption: { password: 'a', spinCount: 1 } })),
    ).toBe(
      'w.xlsx: error: this workbook is protected by a password. Open it and save a copy without the password. [bad-workbook]',
    );
  });

  test('no games in any tab', async () => {
    const bytes = await workbook({
      Roster: [
        ['Bowler', 'Team', 'Entering'],
        ['Ann', 'Hawks', 150],
      ],
      Blank: [],
    });
    expect(await open(bytes)).toMatchObject({
      notes: ['w.xlsx: not counted: the tab "Roster" (only a league uses these)'],
      diagnostics: [{ code: 'no-games', message: 'no tab of this workbook holds games' }],
    });
  });
});

/** Changes the size that a zip's directory declares for one part. */
function declaring(zip, part, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf(part) - 22);
  return bytes;
}

test('a workbook that declares more than 200 MiB is refused', async () => {
  const stored = zipSync(unzipSync(fixture('layouts/log.xlsx')), { level: 0 });
  expect(await printed(declaring(stored, 'xl/worksheets/sheet1.xml', 200 * 1024 * 1024))).toContain(
    'this workbook unpacks to more than 200 MiB',
  );
});

test.each([
  ['saved.xlsx', 'xl/worksheets/sheet1.xml'],
  ['saved.xlsx', 'xl/sharedStrings.xml'],
  ['saved.xlsx', 'xl/workbook.xml'],
  ['saved.ods', 'content.xml'],
])('%s is damaged if %s declares a false size', async (name, part) => {
  const zip = fixture(`workbooks/${name}`);
  const { length } = unzipSync(zip)[part];
  for (const size of [0, 10, length - 100, 200 * 1024 * 1024]) {
    expect(await printed(declaring(zip, part, size))).toContain('this workbook is damaged');
  }
});

test.each([
  ['saved.xlsx', '<v>150</v>'],
  ['saved.ods', 'office:value="150"'],
])('%s is damaged if one of its figures has changed in the zip', async (name, figure) => {
  const stored = Buffer.from(zipSync(unzipSync(fixture(`workbooks/${name}`)), { level: 0 }));
  expect(await printed(stored)).not.toContain('damaged');
  stored.write(figure.replace('150', '158'), stored.indexOf(figure));
  expect(await printed(stored)).toContain('this workbook is damaged');
});

test('a formatted blank cell far away costs nothing, and a filled one is past the limit', async () => {
  expect(cards(await open(fixture('workbooks/far-blank.xlsx')))).toHaveLength(4);
  expect(await printed(fixture('workbooks/far-filled.xlsx'))).toContain(
    'spans more than 5,000,000 cells',
  );
});

test("a tab's name gives the week, the date or, among several, the bowler", async () => {
  const log = [
    ['Game', 'Score'],
    [1, 150],
  ];
  const { games } = await open(
    await workbook({ W2: log, '2026-03-05': log, Ann: log, 'Ann 2025': log, Sheet4: log }),
  );
  expect(games.map(({ week, date, players }) => [week, date, players[0].getName()])).toEqual([
    [2, undefined, 'w'],
    [undefined, '2026-03-05', 'w'],
    [undefined, undefined, 'Ann'],
    [undefined, undefined, 'Ann'],
    [undefined, undefined, 'w'],
  ]);
});

test('week 1 of two years is two occasions', async () => {
  const games = [];
  for (const [source, rows] of [
    [
      '2025.xlsx',
      [
        [1, 200],
        [2, 200],
      ],
    ],
    ['2026.xlsx', [[3, 200]]],
  ]) {
    const bytes = await workbook({
      'Week 1': [['Name', 'Game', 'Score'], ...rows.map((row) => ['Ann', ...row])],
    });
    games.push(...(await readGamesAsync(bytes, { source })).games);
  }
  expect(standings(games)).toMatchObject([{ games: 3, highSeries: undefined }]);
});

test('a tab of averages or dues is asked about, and then left out', async () => {
  const weeks = [
    ['Name', 'Week 1', 'Week 2'],
    ['Ann', 160, 189],
  ];
  const bytes = await workbook({ Scores: weeks, Averages: weeks, Dues: weeks });
  expect(await printed(bytes)).toMatch(/under "Averages" games\?.*under "Dues" games\?/s);
  const result = await open(bytes, { notPlayers: ['Averages', 'Dues'] });
  expect([cards(result), result.diagnostics, result.notes]).toEqual([
    ['Ann=160', 'Ann=189'],
    [],
    ['w.xlsx: not counted: the tabs "Averages" and "Dues" (as you said)'],
  ]);
});

test('a cell beyond column Z is named as a spreadsheet names it', async () => {
  const gap = Array(25).fill(null);
  const rows = [
    [...gap, 'Name', 'Score'],
    [...gap, 'Ann', 301],
  ];
  expect(await printed(await workbook({ A: rows }))).toMatch(/^w.xlsx:A:AA2: error/);
});

test('one word in the last row is a title', async () => {
  expect(cards(await open(fixture('guesses/last-row.xlsx')))).toEqual(['Ann=150']);
});

test('an .xls file may have a short last sector, and its stream any letter case', async () => {
  const bytes = Buffer.from(fixture('layouts/season.xls'));
  const whole = cards(await open(bytes));
  bytes.write('WORKBOOK', bytes.indexOf('Workbook', 0, 'utf16le'), 'utf16le');
  expect(cards(await open(bytes.subarray(0, -1)))).toEqual(whole);
  expect(await printed(bytes.subarray(0, 3000))).toContain('is damaged');
});

test('a tab that is headed as the others are is read, whatever its name', async () => {
  const rows = (name) => [
    ['Bowler', 'G1'],
    [name, 150],
  ];
  const result = await open(await workbook({ Owls: rows('Ann'), 'Big Money': rows('Bo') }));
  expect([cards(result), result.diagnostics.map(({ code }) => code)]).toEqual([
    ['Ann=150', 'Bo=150'],
    [],
  ]);
});

test("but not one of handicaps, which has the other tabs' bowlers", async () => {
  const rows = (score) => [
    ['Bowler', 'G1'],
    ['Ann', score],
  ];
  const result = await open(await workbook({ 'Week 1': rows(150), Hdcp: rows(180) }));
  expect([cards(result), result.diagnostics]).toMatchObject([
    ['Ann=150'],
    [{ code: 'aside-or-games' }],
  ]);
});

test('tabs named for seasons are one log, though another tab has a plain name', async () => {
  const log = (score) => [
    ['Date', 'Score'],
    ['2026-01-03', score],
  ];
  const result = await open(
    await workbook({ Winter: log(150), Spring: log(160), Gear: [['Shoes']] }),
  );
  expect([cards(result), result.diagnostics]).toEqual([['w=150', 'w=160'], []]);
});
