import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { folderWith, run, shell } from '../support/command.js';
import { classFile, classWith, MARKS } from '../support/games.js';

const ESC = '\u001b';

test('prints the card of data2.txt, then its two warnings', async () => {
  const { status, stdout } = shell('bowl-card data2.txt 2>&1');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^data\/data2.txt.* 300 \|.* 149 \|.* 187 \|.*Winner: Sam Sneed.*warning.*warning/s,
  );
  expect((await run('data2.txt')).stdout).not.toContain('warning');
  expect(await run('data2.txt --strict')).toMatchObject({ status: 1, stdout: '' });
});

test('a refused game exits 1, and the others get their cards', async () => {
  const { status, stdout, stderr } = await run('-', {
    input: classWith({ 4: '4 6 7 4 5' }) + classFile(),
  });
  expect([status, stdout.match(/game \d/g)]).toEqual([1, ['game 2']]);
  expect(stderr).toMatch(/^stdin:7:3: error/);
});

test('--through shows no bonus from a later frame', async () => {
  expect((await run('data1.txt --through 3')).stdout).toContain(
    '|  X|  X|  X|   |   |   |   |   |   |     |       |\n|              | 30|   |   |',
  );
});

test('odd file names stay names', async () => {
  const cwd = folderWith({ 2024: MARKS, '-x': MARKS, '007': MARKS, check: MARKS });
  expect(
    (await run('--strict 2024 007 ./check -- -x', { cwd })).stdout.match(/^\S+(?=, game)/gm),
  ).toEqual(['2024', '007', './check', '-x']);
});

test.each(['text', 'csv', 'json', 'html'])(
  'no control character reaches the terminal in %s',
  async (format) => {
    const name = `A${ESC}[2J\u009b\u202e`;
    const { stdout, stderr } = await run(['-', '--format', format], {
      input: `${name}: ${MARKS}\n${name}: X 99`,
    });
    expect(stdout).toContain('168');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  },
);

test.each([
  ['', {}, false],
  ['', { FORCE_COLOR: '1' }, true],
  ['', { FORCE_COLOR: '0' }, false],
  ['--color', { NO_COLOR: '1' }, true],
  ['--no-color', { FORCE_COLOR: '1' }, false],
  ['--color=always', {}, true],
  ['--color=never', { FORCE_COLOR: '1' }, false],
  ['--color=auto', { FORCE_COLOR: '1' }, true],
  ['--format csv', { FORCE_COLOR: '1' }, false],
])('colour with "%s" and %j is %s', async (flags, env, isColoured) => {
  expect((await run(`data1.txt ${flags}`, { env })).stdout.includes(ESC)).toBe(isColoured);
});

test('a closed pipe ends it quietly, and a full one loses nothing', async () => {
  const cwd = folderWith({ 'big.txt': classFile().repeat(3000) });
  expect(shell('set -o pipefail; bowl-card big.txt | head -n 1', { cwd })).toEqual({
    status: 0,
    stdout: 'big.txt, game 1\n',
    stderr: '',
  });
  expect(JSON.parse((await run('big.txt --format json', { cwd })).stdout).games).toHaveLength(3000);
});

test('a switch obeys yes and no', async () => {
  const statuses = [];
  for (const value of ['yes', '1', 'TRUE', 'no', '0'])
    statuses.push((await run(`data2.txt --strict=${value}`)).status);
  expect(statuses).toEqual([1, 1, 1, 0, 0]);
  expect((await run('data1.txt --format csv --excel=yes')).stdout).toMatch(/^\ufeff/);
});

describe('usage', () => {
  test('--help has examples, and --version is the package version', async () => {
    expect((await run('--help')).stdout).toMatch(
      /Examples:\n {2}bowl-card data2.txt.*bowl-card standings/s,
    );
    expect(
      (await run('--version', { cwd: folderWith({ 'package.json': '{"version":"9"}' }) })).stdout,
    ).toBe(`${JSON.parse(readFileSync('package.json')).version}\n`);
  });

  test.each([
    ['standing data', 'Did you mean "bowl-card standings"?'],
    ['--strict check data', 'put the command first'],
    ['data1.txt --stirct', 'Did you mean --strict?'],
    ['data1.txt -o', 'the option "o" needs a value'],
    ['data1.txt -format csv', 'write --format'],
    ['data standings', 'put the command first'],
    ['data1.txt --format xml', '--format takes text, csv, json, html, xlsx or class'],
    ['data1.txt --through 11', 'from 1 to 10'],
    ['data1.txt --through 3 --format csv', '--through applies only'],
    ['data1.txt --excel', '--excel applies only'],
    ['data1.txt --report frames', '--report applies only'],
    [
      'data1.txt -o report.xlsx --format csv',
      'a .xlsx file is a workbook, so --format csv does not apply',
    ],
    [
      'data1.txt -o report.xml',
      'cannot write a .xml file. End the name with .txt, .csv, .json, .html or .xlsx.',
    ],
    ['data1.txt -o report.pdf', 'Write .html, and print it from a browser.'],
    ['data1.txt -o report.XLSM --format csv', 'cannot write a .xlsm file'],
    ['data1.txt --strict=maybe', '--strict takes yes or no, not "maybe".'],
    ['data1.txt --handicap 90', 'It belongs to "bowl-card standings"'],
    ['generate --scoring no-tap', 'It belongs to "bowl-card FILE", "bowl-card check", '],
    ['standings data1.txt --explain', 'It belongs to "bowl-card FILE".'],
    ['check data1.txt -o x.csv', 'no option -o'],
    ['standings data1.txt --handicap 90', 'go together'],
    ['sheet -o sheet.csv', 'name the page'],
    ['generate 5', 'only options'],
    ['grade', 'name the scorer'],
  ])('refuses "%s"', async (words, message) => {
    const { status, stdout, stderr } = await run(words);
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    expect(stderr).toContain(message);
  });
});
