import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { BOWL_CARD, folderWith, run, shell, start, textOf, until } from '../support/command.js';
import { classFile, MARKS } from '../support/games.js';

const game = classFile();

test.each([
  ['out.CSV', /^source,game/],
  ['out.json', /^\{"report"/],
  ['out.html', /^<!doctype html>/],
  ['out.txt', /^a.txt, game 1\n\+-[^]*\nWinner: Bo/],
])('-o %s takes its format from the extension', (name, start) => {
  const cwd = folderWith({ 'a.txt': game, [name]: 'old' });
  expect(run(`a.txt -o ${name}`, { cwd, env: { FORCE_COLOR: '1' } })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(textOf(cwd, name)).toMatch(start);
  expect(readdirSync(cwd)).toHaveLength(2);
});

test('--excel writes one byte-order mark and CRLF', () => {
  const { stdout } = run('- --format csv --excel', { input: game.repeat(300) });
  expect([stdout.match(/\ufeff/g).length, stdout.match(/\r\n/g).length]).toEqual([1, 601]);
});

test('replacing a file keeps its link and its permissions', () => {
  const cwd = folderWith({ 'a.txt': game, 'real.csv': 'old' });
  chmodSync(join(cwd, 'real.csv'), 0o600);
  symlinkSync('real.csv', join(cwd, 'link.csv'));
  run('a.txt -o link.csv', { cwd });
  expect(textOf(cwd, 'real.csv')).toContain('Ann');
  expect([
    lstatSync(join(cwd, 'link.csv')).isSymbolicLink(),
    statSync(join(cwd, 'real.csv')).mode & 0o777,
  ]).toEqual([true, 0o600]);
});

test.each([
  ['in/a.txt -o in/../in/a.txt', 'is an input'],
  ['in/a.txt -o link.txt', 'is an input'],
  ['- -o in/a.txt < in/a.txt', 'is an input'],
  ['in -o in/a.txt', 'input folder'],
  ['-o in/a.txt - <<< XXXXXXXXXXXX', 'is a game file'],
  ['standings in -o in/page.html', 'input folder'],
  ['in -o missing/out.csv', 'no such file or folder'],
  ['in -o in', 'it is a folder'],
])('"%s" exits 2 and changes nothing', (words, message) => {
  const cwd = folderWith({ 'in/a.txt': game, 'in/page.html': 'mine' });
  symlinkSync('in/a.txt', join(cwd, 'link.txt'));
  expect(shell(`bowl-card ${words}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect([
    textOf(cwd, 'in/a.txt'),
    textOf(cwd, 'in/page.html'),
    readdirSync(join(cwd, 'in')).length,
  ]).toEqual([game, 'mine', 2]);
});

test.each(['', 'standings', 'sheet'])(
  '"%s" leaves the old file when no game could be read',
  (command) => {
    const cwd = folderWith({ 'bad.txt': 'Ann: X 99', 'out.html': 'old' });
    expect(run(`${command} bad.txt -o out.html`, { cwd }).status).toBe(1);
    expect([textOf(cwd, 'out.html'), readdirSync(cwd).length]).toEqual(['old', 2]);
  },
);

test('a write that fails leaves the old file and no temporary one', () => {
  const cwd = folderWith({ 'a.txt': game.repeat(500), 'out.csv': 'old' });
  expect(shell('ulimit -f 8; bowl-card a.txt -o out.csv', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bowl-card: cannot write "out.csv".*\n$/),
  });
  expect([textOf(cwd, 'out.csv'), readdirSync(cwd).length]).toEqual(['old', 2]);
});

test('Ctrl-C leaves the old file and no temporary one', async () => {
  const cwd = folderWith({ 'out.csv': 'old' });
  const { child, ended } = start(process.execPath, [BOWL_CARD, '-', '-o', 'out.csv'], cwd);
  child.stdin.write(game.repeat(300));
  await until(() => readdirSync(cwd).some((name) => statSync(join(cwd, name)).size > 1000));
  child.kill('SIGINT');
  expect([await ended, textOf(cwd, 'out.csv'), readdirSync(cwd)]).toEqual([
    130,
    'old',
    ['out.csv'],
  ]);
});

test('a closed stderr does not cut the file short', () => {
  const cwd = folderWith({ 'a.txt': `Ann: X\nBo: ${MARKS}\n`.repeat(2000) });
  shell('bowl-card a.txt -o out.csv 2>&1 | true', { cwd });
  expect(textOf(cwd, 'out.csv').split('\n')).toHaveLength(4002);
});

test('-o writes through a named pipe, and does not replace it', () => {
  const cwd = folderWith({ 'a.txt': game });
  const { stdout } = shell('mkfifo p; timeout 10 cat p & bowl-card a.txt -o p; wait', { cwd });
  expect([stdout.includes('Winner: Bo'), statSync(join(cwd, 'p')).isFIFO()]).toEqual([true, true]);
});

test('stdout that cannot take the result exits 2', () => {
  const cwd = folderWith({ 'a.txt': game.repeat(500) });
  expect(shell('ulimit -f 8; bowl-card a.txt > out', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot write the output'),
  });
});
