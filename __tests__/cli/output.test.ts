import { chmodSync, chownSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  BOWL_CARD,
  BOWL_TOTALS,
  folderWith,
  run,
  runBuilt,
  shell,
  start,
  textOf,
  until,
} from '../support/command.js';
import { classFile, MARKS } from '../support/games.js';

const game = classFile();

test.each([
  ['out.CSV', /^source,game/],
  ['out.json', /^\{"report"/],
  ['out.html', /^<!doctype html>/],
  ['out.txt', /^a.txt, game 1\n\+-[^]*\nWinner: Bo/],
])('-o %s takes its format from the extension', async (name, start) => {
  const cwd = folderWith({ 'a.txt': game, [name]: '' });
  expect(await run(`a.txt -o ${name}`, { cwd, env: { FORCE_COLOR: '1' } })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(textOf(cwd, name)).toMatch(start);
  expect(readdirSync(cwd)).toHaveLength(2);
});

test('--excel writes one byte-order mark and CRLF', async () => {
  const { stdout } = await run('- --format csv --excel', { input: game.repeat(300) });
  expect([stdout.match(/\ufeff/g).length, stdout.match(/\r\n/g).length]).toEqual([1, 601]);
});

test('replacing a file keeps its link and its permissions', async () => {
  const cwd = folderWith({ 'a.txt': game, 'real.csv': 'old' });
  chmodSync(join(cwd, 'real.csv'), 0o600);
  symlinkSync('real.csv', join(cwd, 'link.csv'));
  await run('a.txt -o link.csv --force', { cwd });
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
  ['in -o in/a.txt --force', 'is an input'],
  ['in/a.txt -o link.txt --force', 'is an input'],
  ['-o in/a.txt - <<< XXXXXXXXXXXX', 'or add --force'],
  ['standings in -o in/page.html', 'or add --force'],
  ['in -o missing/out.csv', 'no such file or folder'],
  ['in -o in', 'it is a folder'],
])('"%s" exits 2 and changes nothing', async (words, message) => {
  const cwd = folderWith({ 'in/a.txt': game, 'in/page.html': 'mine' });
  symlinkSync('in/a.txt', join(cwd, 'link.txt'));
  const result = words.includes('<')
    ? shell(`bowl-card ${words}`, { cwd })
    : await run(words, { cwd });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect([
    textOf(cwd, 'in/a.txt'),
    textOf(cwd, 'in/page.html'),
    readdirSync(join(cwd, 'in')).length,
  ]).toEqual([game, 'mine', 2]);
});

test.each(['', 'standings', 'sheet'])(
  '"%s" leaves the old file when no game could be read',
  async (command) => {
    const cwd = folderWith({ 'bad.txt': 'Ann: X 99', 'out.html': 'old' });
    expect((await run(`${command} bad.txt -o out.html --force`, { cwd })).status).toBe(1);
    expect([textOf(cwd, 'out.html'), readdirSync(cwd).length]).toEqual(['old', 2]);
  },
);

test('a write that fails leaves the old file and no temporary one', () => {
  const cwd = folderWith({ 'a.txt': game.repeat(500), 'out.csv': 'old' });
  expect(shell('ulimit -f 8; bowl-card a.txt -o out.csv --force', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bowl-card: cannot write "out.csv".*\n$/),
  });
  expect([textOf(cwd, 'out.csv'), readdirSync(cwd).length]).toEqual(['old', 2]);
});

test('Ctrl-C leaves the old file and no temporary one', async () => {
  const cwd = folderWith({ 'out.csv': 'old' });
  const { child, ended } = start(
    process.execPath,
    [BOWL_CARD, '-', '-o', 'out.csv', '--force'],
    cwd,
  );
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

test.each([1, 30, 500])('stdout that takes only part of %i games exits 2', (games) => {
  const cwd = folderWith({ 'a.txt': game.repeat(games), out: 'x'.repeat(1000) });
  expect(shell('ulimit -f 1; bowl-card a.txt --format csv >> out', { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr:
      'bowl-card: cannot write the output: the file would be larger than the system allows.\n',
  });
});

const onLinux = process.platform === 'linux' ? test : test.skip;

onLinux('bowl-totals exits 2 on a full disk', () => {
  expect(shell(`node "${BOWL_TOTALS}" '[[1,2]]' > /dev/full`)).toMatchObject({
    status: 2,
    stderr: 'bowl-totals: cannot write the output: the disk is full.\n',
  });
});

test.each(['/dev/fd/1 >>', '/dev/stdout >>', '/dev/fd/3 3>>', '/dev/stderr 2>>'])(
  '"-o %s log" adds to the log',
  (words) => {
    const cwd = folderWith({ 'a.txt': game, log: 'old\n' });
    expect(shell(`bowl-card a.txt -o ${words} log`, { cwd }).status).toBe(0);
    expect(textOf(cwd, 'log')).toMatch(/^old\na.txt, game 1\n/);
  },
);

test('-o writes through a link to a file that is not there yet', async () => {
  const cwd = folderWith({ 'a.txt': game, 'in/keep': '' });
  symlinkSync('../real.csv', join(cwd, 'in/link.csv'));
  await run('a.txt -o in/link.csv', { cwd });
  expect(textOf(cwd, 'real.csv')).toContain('Ann');
  expect(lstatSync(join(cwd, 'in/link.csv')).isSymbolicLink()).toBe(true);
});

(process.getuid() === 0 ? test : test.skip)(
  'replacing a file keeps its owner and group',
  async () => {
    const cwd = folderWith({ 'a.txt': game, 'out.csv': 'old' });
    chownSync(join(cwd, 'out.csv'), 1234, 5678);
    await run('a.txt -o out.csv --force', { cwd });
    expect(textOf(cwd, 'out.csv')).toContain('Ann');
    expect(statSync(join(cwd, 'out.csv'))).toMatchObject({ uid: 1234, gid: 5678 });
  },
);

onLinux('Ctrl-C ends the wait for a pipe to get a reader', async () => {
  const cwd = folderWith({ 'a.txt': game });
  shell('mkfifo p', { cwd });
  const session = start(process.execPath, [BOWL_CARD, '-o', 'p'], cwd);
  session.child.stdin.write('a.txt\n');
  await until(() => session.printed.endsWith('\n'));
  await until(() => /^\d+ \(.*\) S/.test(textOf('/proc', `${session.child.pid}/stat`)));
  session.child.kill('SIGINT');
  await session.ended;
  expect(session.child.signalCode).toBe('SIGINT');
});

test('Ctrl-C while the report is being made leaves the old file', () => {
  // The signal comes from inside the rendering, where no event is handled.
  const interrupt = `const { toFixed } = Number.prototype;
    Number.prototype.toFixed = function (digits) {
      process.kill(process.pid, 'SIGINT');
      return toFixed.call(this, digits);
    };`;
  const cwd = folderWith({ 'a.txt': game, 'out.html': 'old', 'interrupt.cjs': interrupt });
  const env = { NODE_OPTIONS: '--require ./interrupt.cjs' };
  const { status } = runBuilt('standings a.txt -o out.html --force', { cwd, env });
  expect([status, textOf(cwd, 'out.html'), readdirSync(cwd).length]).toEqual([130, 'old', 3]);
});
