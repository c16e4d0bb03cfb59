import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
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
import { read } from '../support/games.js';

describe('bowl-totals', () => {
  const totals = (words, input) => runBuilt(words, { binary: BOWL_TOTALS, input });

  test.each(readdirSync('data/totals'))('%s', (name) => {
    const { frames, scores } = JSON.parse(readFileSync(`data/totals/${name}`));
    expect(totals([JSON.stringify(frames)])).toEqual({
      status: 0,
      stdout: `${JSON.stringify(scores)}\n`,
      stderr: '',
    });
  });

  test.each([
    ['[]', '[]'],
    ['[["X"],["X"]]', '[20,30]'],
    ['[[5,5],[10],[7]]', '[20,37,44]'],
  ])('reads %s from standard input', (input, output) => {
    expect(totals([], input)).toEqual({ status: 0, stdout: `${output}\n`, stderr: '' });
  });

  test.each(['[[7,5]]', '[["/",1]]', '[[7],[1,1]]', '[[1,2]', '', '{}', '7'])(
    'refuses %j',
    (frames) => {
      expect(totals([frames])).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(/^bowl-totals: .*\]\n$/),
      });
    },
  );
});

describe('generate', () => {
  test('says which seed it chose, and that seed gives the same bytes', async () => {
    const { stdout, stderr } = await run('generate --games 5');
    const seed = Number(/--seed (\d+)/.exec(stderr)[1]);
    expect(await run(`generate --games 5 --seed ${seed}`)).toEqual({
      status: 0,
      stdout,
      stderr: '',
    });
    expect((await run(`generate --games 5 --seed ${seed + 1}`)).stdout).not.toBe(stdout);
  });

  test('writes the exact class format', () => {
    expect(
      shell('bowl-card generate --players 4 --games 500 --seed 1 | bowl-card check --strict')
        .stdout,
    ).toBe('1 file: 500 games scored (2,000 player-games), 0 refused, 0 warnings, 0 errors\n');
  });

  test('--tricky deals every trap within forty games, in the exact format', async () => {
    const { stdout } = await run('generate --tricky --games 10 --players 4 --seed 3');
    const { games, diagnostics } = read(stdout);
    const marks = games.flatMap(({ players }) =>
      players.map((player) => player.getMarks().join(' ')),
    );
    const traps = [
      /^(X ){9}XXX$/,
      /^(-- ){9}--$/,
      / -\/ /,
      /X -- /,
      / X--$/,
      / X-\/$/,
      / X7\/$/,
      / XX-$/,
      / 7\/X$/,
      / -\/5$/,
    ];
    expect([diagnostics, traps.filter((trap) => !marks.some((game) => trap.test(game)))]).toEqual([
      [],
      [],
    ]);
  });

  test('--out-dir writes a file a game, or nothing if a name is taken', async () => {
    const cwd = folderWith({ 'taken/game2.txt': 'mine' });
    await run('generate --games 10 --seed 1 --out-dir new/class', { cwd });
    const files = readdirSync(join(cwd, 'new/class'));
    expect([files[0], files.map((name) => textOf(cwd, `new/class/${name}`)).join('')]).toEqual([
      'game01.txt',
      (await run('generate --games 10 --seed 1')).stdout,
    ]);
    expect((await run('generate --games 3 --out-dir taken', { cwd })).status).toBe(2);
    expect([readdirSync(join(cwd, 'taken')), textOf(cwd, 'taken/game2.txt')]).toEqual([
      ['game2.txt'],
      'mine',
    ]);
  });
});

describe('grade', () => {
  const cases = { 'cases/one.json': '{"frames":[["X"],[3,6]],"scores":[19,28]}' };
  const grade = (script, flags = [], cwd = folderWith(cases)) =>
    run(['grade', '--cases', 'cases', ...flags, '--', 'sh', '-c', script], { cwd });
  const isRunning = (pid) => /^[^Z]/.test(shell(`ps -o stat= -p ${pid}`).stdout.trim());

  test('shows the game, the first wrong frame, expected and actual', async () => {
    expect(await grade('echo [19,29]')).toMatchObject({
      status: 1,
      stdout:
        'FAIL one: frame 2: expected 28, got 29\n  game      X 36\n  sent      [["X"],[3,6]]\n  expected  [19,28]\n  actual    [19,29]\n  why       The totals first go wrong at an open frame.\n\n0 of 1 case passed\n',
    });
    expect((await grade('echo [19,29]', ['--format', 'csv'])).stdout).toBe(
      'case,result,game,frame,expected,actual,reason,review\none,fail,X 36,2,28,29,"frame 2: expected 28, got 29",\n',
    );
  });

  test.each([
    ['echo [19,28]; echo oops >&2; exit 3', 'exited with status 3: oops'],
    ['kill -SEGV $$', 'was ended by SIGSEGV'],
    ['yes', 'printed more than 64 KiB'],
    ['yes | head -c 65536', 'not a JSON array'],
    ['yes | head -c 65537', 'printed more than 64 KiB'],
    ['echo Total: [19,28]', 'not a JSON array'],
  ])('fails "%s" with the reason', async (script, reason) => {
    expect(await grade(script)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(reason),
    });
  });

  test.each([
    ['wait', 'timed out after 1 s'],
    ['echo [19,28]', '1 of 1'],
  ])('leaves no child running after "%s"', async (last, message) => {
    const cwd = folderWith(cases);
    expect(
      (await grade(`sleep 100 & echo $! > pid; ${last}`, ['--timeout', '1'], cwd)).stdout,
    ).toContain(message);
    await until(() => !isRunning(textOf(cwd, 'pid')));
  });

  test('a finished scorer passes though a child in another session holds its pipe', async () => {
    const script = `const child = require('child_process').spawn('sleep', ['3'], { detached: true, stdio: 'inherit' }); child.unref(); console.log('[19,28]')`;
    const cwd = folderWith(cases);
    expect(
      (
        await run(
          ['grade', '--cases', 'cases', '--timeout', '2', '--', process.execPath, '-e', script],
          {
            cwd,
          },
        )
      ).stdout,
    ).toBe('1 of 1 case passed\n');
  });

  test('three like crashes from the start fail the rest unrun, and are shown once', async () => {
    const cwd = folderWith();
    const { stdout } = await run(
      [
        'grade',
        '--',
        'sh',
        '-c',
        'echo >> runs; printf "Trace\\n  here\\nKeyError: 1" >&2; exit 1',
      ],
      { cwd },
    );
    expect(textOf(cwd, 'runs')).toBe('\n\n\n');
    expect(stdout.split('\n').slice(4, 7)).toEqual([
      '  printed   Trace',
      '              here',
      '            KeyError: 1',
    ]);
    expect(stdout).toMatch(
      /^FAIL [^F]*\n {2}not run [^F]* and 72\s+more\n\n0 of 81 cases passed\n$/,
    );
  });

  test.each([
    ['no-such-scorer', 'no such command'],
    ['./no-such-scorer', 'no such file or folder'],
    ['python3 a.py', 'no such command'],
    ['a.py', 'no such command'],
    ['./a.py', 'no permission'],
    ['./crlf', 'no such file or folder'],
    ['./cases', 'no permission'],
  ])('says why %s cannot start', async (program, reason) => {
    const cwd = folderWith({ ...cases, 'a.py': '', crlf: '#!/bin/sh\r\n' });
    chmodSync(join(cwd, 'crlf'), 0o755);
    expect(await run(['grade', program], { cwd })).toEqual({
      status: 2,
      stdout: '',
      stderr: `bowl-card: cannot start "${program}": ${reason}.\n`,
    });
  });

  test('Ctrl-C ends the scorer too, and removes its game file', async () => {
    const cwd = folderWith();
    const { child, ended } = start(
      process.execPath,
      [
        BOWL_CARD,
        'grade',
        '--task',
        'card',
        '-o',
        'out.csv',
        '--',
        'sh',
        '-c',
        'echo $$ > p; mv p pid; sleep 100',
      ],
      cwd,
    );
    await until(() => existsSync(join(cwd, 'pid')));
    child.kill('SIGINT');
    expect([await ended, readdirSync(cwd)]).toEqual([130, ['pid']]);
    await until(() => !isRunning(textOf(cwd, 'pid')));
  });

  test('exits 2 for a case with a wrong answer', async () => {
    const cwd = folderWith({ 'cases/one.json': '{"frames":[[3,6]],"scores":[10]}' });
    expect(await grade('true', [], cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('which is [9]'),
    });
  });
});
