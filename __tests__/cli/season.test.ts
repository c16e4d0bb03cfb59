import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folderWith, run, textOf } from '../support/command.js';
import { MARKS } from '../support/games.js';

const cwd = folderWith({
  's/2026-03-05.csv': 'Name,G1,G2\nAnn,150,152\nBo,160,142\nCy,200,',
  's/2026-03-12.csv': 'Name,G1,G2\nAnn,151,\nBo,151,\nDee,100,110\nDee,120,',
  's/4-5-2026.csv': 'Name,Score\nAnn,151',
  's/extra.csv': 'Name,Score\nBo,151',
  'bad/a.txt': `Ann: ${MARKS}\nBo: X 77 X\nCy: X 88 X\nDee: X 72`,
  'doubt.txt': `Ann: ${MARKS}\nBo 150`,
  'bad/b.xlsx': 'PK\x03\x04',
});
const columns = async (words, count) =>
  (await run(`${words} --format csv`, { cwd })).stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',').slice(0, count).join());

test('--min-games lists the others last, unranked, and ties still share a rank', async () => {
  expect(await columns('standings s --min-games 3', 3)).toEqual([
    '1,Ann,4',
    '1,Bo,4',
    '3,Dee,3',
    ',Cy,1',
  ]);
});

test('--since and --until ask about a date that may be on either side', async () => {
  expect(await run('standings s --until 2026-04-30', { cwd })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('does "4-5-2026" have the day or the month first?'),
  });
});

test('--since and --until include their own days, and say which games they cannot place', async () => {
  const { stdout, stderr, status } = await run(
    'standings s --since 2026-03-12 --until 2026-04-30 --date-order dmy',
    {
      cwd,
    },
  );
  expect([
    status,
    stdout
      .match(/[A-Z]\w+ +\d+/g)
      .join()
      .replace(/ +/g, ' '),
  ]).toEqual([0, 'Ann 1,Bo 1,Dee 3']);
  expect(stderr).toContain(
    `s/extra.csv: note: 1 game left out, with no date to choose by. Write dates as 2026-03-05, in the file or in its name.`,
  );
  expect(new Set(await columns('s --until 2026-03-05', 1))).toEqual(new Set(['s/2026-03-05.csv']));
  expect(await columns('s --since 2026-04-01', 1)).toEqual(['s/4-5-2026.csv']);
});

test.each([
  ['--since 3/4/2026', '--since takes a date such as 2026-03-05, not "3/4/2026".'],
  ['--until 2026-02-30', '--until takes a date such as 2026-03-05, not "2026-02-30".'],
  ['--since 2027-01-01 --until 2027-02-01', 'no game is dated from 2027-01-01 to 2027-02-01.'],
  ['--since 2027-01-01', 'no game is dated 2027-01-01 or later.'],
])('%s is refused', async (words, message) => {
  expect(await run(`standings s/2026-03-05.csv ${words}`, { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: `bowl-card: ${message}\n`,
  });
});

const REFUSED = '<li>Refused for errors: 2 in bad/a.txt.</li>';
const UNREAD = '<li>Not read, or not to the end: bad/b.xlsx.</li>';

test.each([
  [
    'standings bad --format html',
    ['3 games were left out.', 'Unfinished: 1 in bad/a.txt.', REFUSED, UNREAD],
  ],
  ['bad --format html', ['2 games were left out.', REFUSED, UNREAD]],
  ['sheet bad/a.txt', ['2 games were left out.', REFUSED]],
  ['doubt.txt --format html', ['Games may have been left out.', 'Open questions: 1 in doubt.txt.']],
  ['s --format html', ['No games were left out.']],
])('the page of "%s" says what it lacks', async (words, parts) => {
  const { stdout } = await run(words, { cwd });
  expect(parts.filter((part) => !stdout.includes(part))).toEqual([]);
});

test('a sheet starts from one night, and says so', async () => {
  const input = `2026-03-05 Ann: ${MARKS}\n2026-03-05 Ann: ${MARKS}\n2026-03-12 Ann: ${MARKS}`;
  expect((await run('sheet -', { input })).stderr).toBe(
    'stdin: note: the sheet holds one night, so it starts from 2 of 3 games.\n',
  );
});

test('a file whose every line is passed over is an error, and is kept from -o', async () => {
  const folder = folderWith({ 'a.txt': 'Ann: 11 22\nBo: 33 44', 'b.txt': `Cy: ${MARKS}` });
  expect(await run('a.txt', { cwd: folder })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.txt:1:1: error: is every figure on this line a game?'),
  });
  expect((await run('b.txt -o a.txt', { cwd: folder })).stderr).toContain(
    '"a.txt" is not as bowl-card left it',
  );
});

test.each([
  ['is finished in a later save', '9- 9- 9-', 'No games were left out.'],
  ['could not have risen to the later total', '-- -- -- -- -- -- -- --', '1 game was left out.'],
  ['could not have come to the later total', 'X X X X X', '1 game was left out.'],
])('a game that %s', async (_, begun, headline) => {
  const night = (frames) => `Date: 2026-03-05\nGame 1\nAnn: ${frames}\n`;
  const cwd = folderWith({ 'early.txt': night(begun), 'late.txt': night('9- '.repeat(10)) });
  const { stdout, stderr } = await run('standings . --format html', { cwd });
  expect([stdout.includes(headline), /1 unfinished game left out/.test(stderr)]).toEqual([
    true,
    headline.startsWith('1'),
  ]);
});

test('an unfinished game is left out though its own file has a finished one of that number', async () => {
  const rows = ['9- 9- 9-', '9- '.repeat(10)].map((marks) => `2026-03-05,1,Ann,${marks}`);
  const cwd = folderWith({ 'a.csv': `Date,Game,Name,Marks\n${rows.join('\n')}` });
  expect((await run('standings a.csv', { cwd })).stderr).toContain('1 unfinished game left out');
});

test('a sheet says who is left off it', async () => {
  const cwd = folderWith({ 'a.txt': `Ann: ${'9- '.repeat(10)}\nBo: absent` });
  expect((await run('sheet a.txt -o page.html', { cwd })).stderr).toContain(
    'a.txt: note: left off the sheet where they did not bowl: Bo.',
  );
});

test('an open question leaves the old standings, and costs the cards only what it concerns', async () => {
  const folder = folderWith({ 'a.csv': 'Name,G1,G2\nAnn,150,160\n' });
  await run('standings a.csv -o s.csv', { cwd: folder });
  const old = textOf(folder, 's.csv');
  writeFileSync(join(folder, 'a.csv'), 'Name,G1,G2\nAnn,150,160\nBo,0,120\n');
  expect([
    (await run('standings a.csv -o s.csv', { cwd: folder })).status,
    textOf(folder, 's.csv'),
  ]).toEqual([1, old]);
  const { status, stdout } = await run('a.csv --format csv --report totals', { cwd: folder });
  expect([status, stdout.match(/\w+,\d{3}/g)]).toEqual([1, ['Ann,150', 'Ann,160', 'Bo,120']]);
});
