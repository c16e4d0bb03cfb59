// What the shells and programs of Windows and macOS pass, given to the command as they pass it.
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { BOWL_TOTALS, folderWith, run, runBuilt, textOf } from '../support/command.js';
import { MARKS } from '../support/games.js';

const utf16 = (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le');
const headings = ({ stdout }) => stdout.match(/^.+(?=, game)/gm);
const CASE = '{"frames":[[4,5]],"scores":[9]}';

describe('a wildcard that the shell left', () => {
  const names = [
    'w10.txt',
    'w2.txt',
    'w2.csv',
    '.w3.txt',
    'a/w[1].txt',
    'b/w1.txt',
    'b/c/deep.txt',
    'odd*',
    'odd1',
  ];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, MARKS])));

  test.each([
    ['*.txt', ['w2.txt', 'w10.txt']],
    ['w?.*', ['w2.csv', 'w2.txt']],
    ['*/w*1*.txt', ['a/w[1].txt', 'b/w1.txt']],
    ['a/w[*', ['a/w[1].txt']],
    ['odd*', ['odd*']],
    ['b/**.txt', ['b/w1.txt']],
    ['**/*.txt', ['a/w[1].txt', 'b/w1.txt']],
  ])('%s', async (pattern, expected) => {
    expect(headings(await run([pattern], { cwd }))).toEqual(expected);
  });

  test('takes brackets, braces and a link to a folder as they are', async () => {
    const cwd = folderWith({ '!{a,b} (1)+$^.txt': MARKS, 'a (1).txt': MARKS, 'far/a.txt': MARKS });
    symlinkSync('far', join(cwd, 'link'));
    expect(headings(await run(['!{a,b} (?)+$^*', 'l*'], { cwd }))).toEqual([
      '!{a,b} (1)+$^.txt',
      'link/a.txt',
    ]);
  });

  test('at the prompt', async () => {
    expect(headings(await run('', { cwd, input: '*.txt\r\n' }))).toEqual(['w2.txt', 'w10.txt']);
  });

  test('that matches nothing is a bad name', async () => {
    expect(await run('*.json', { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot open "*.json": no such file or folder.'),
    });
  });
});

describe('grade without --', () => {
  const cwd = folderWith({ 'c/a.json': utf16(CASE), 's.sh': 'echo "$*" > words; echo [9]' });

  test.each([
    ['--cases c sh s.sh -cp . -v --seed 3', '-cp . -v --seed 3 '],
    ['--cases=c sh s.sh --excel=maybe -- x', '--excel=maybe -- x '],
    ['sh s.sh --cases c', ''],
  ])('%s', async (words, passed) => {
    expect((await run(`grade ${words}`, { cwd })).stdout).toBe('1 of 1 case passed\n');
    expect(textOf(cwd, 'words')).toBe(`${passed}[[4,5]]\n`);
  });
});

test('on Windows a .cmd scorer is started by the command interpreter', () => {
  const cwd = folderWith({
    'c/a.json': CASE,
    'score.cmd': '@echo [9]',
    'windows.cjs': "Object.defineProperty(process, 'platform', { value: 'win32' });",
    cmd: '#!/bin/sh\necho "$*" > words; echo [9]',
  });
  chmodSync(join(cwd, 'cmd'), 0o755);
  const env = { NODE_OPTIONS: '--require ./windows.cjs', comspec: join(cwd, 'cmd') };
  expect(runBuilt('grade --cases c score.cmd', { cwd, env }).stdout).toBe('1 of 1 case passed\n');
  expect(textOf(cwd, 'words')).toBe('/d /s /c "score.cmd ^"^[^[4^,5^]^]^""\n');
});

test('the prompt takes a path dragged into PowerShell, and a file address', async () => {
  const cwd = folderWith({ "José's game.txt": MARKS });
  const path = join(cwd, "José's game.txt");
  for (const answer of [
    `& '${path.replace("'", "''")}'`,
    `& "${path}"`,
    pathToFileURL(path).href,
  ]) {
    expect((await run('--format csv', { input: `${answer}\r\n` })).stdout).toContain(
      `\n${path},1,`,
    );
  }
});

test("bowl-totals reads PowerShell's UTF-16", () => {
  expect(runBuilt([], { binary: BOWL_TOTALS, input: utf16('[["X"],[3,4]]') }).stdout).toBe(
    '[17,24]\n',
  );
});

/** Runs the built command after a script that changes what Node does. */
function runAfter(script, words, files = {}) {
  const cwd = folderWith({ ...files, 'before.cjs': script });
  return { cwd, ...runBuilt(words, { cwd, env: { NODE_OPTIONS: '--require ./before.cjs' } }) };
}

test('a file that Excel has open does not cost the new one', () => {
  const locking = `const fs = require('fs'), rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      if (to.endsWith('out.csv')) throw Object.assign(new Error(), { code: 'EPERM' });
      rename(from, to);
    };
    require('module').syncBuiltinESMExports();`;
  const { cwd, stderr } = runAfter(locking, 'a.txt -o out.csv', { 'a.txt': MARKS, 'out.csv': '' });
  expect(stderr).toContain(
    '"out.csv" is open in another program, so it was not replaced. The new one is "out-2.csv"',
  );
  expect(textOf(cwd, 'out-2.csv')).toContain(',168,');
});

test('an old Node gets one line', () => {
  const old = "Object.defineProperty(process.versions, 'node', { value: '12.22.9' });";
  expect(runAfter(old, '--version')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bowl-card needs Node 20.19 or later, and this is v[\d.]+\.\n$/),
  });
});
