// Runs bubblewrap itself. Every file and server that a program tries to reach is made here.
import { chmodSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { BOWL_CARD, folderWith, run, shell, textOf } from './support/command.js';

const CASE = { 'key/a.json': '{"frames":[[4,5]],"scores":[9]}' };

async function grade(cwd, command, env = {}) {
  const words = 'grade --cases key --submissions hw --feedback reports --format csv'.split(' ');
  const { stdout, stderr } = await run([...words, ...command], { cwd, env });
  const rows = parse(stdout, { columns: true });
  return stderr || Object.fromEntries(rows.map((row) => [row.student, row.summary || row.status]));
}

test('a program sees no home, key, classmate or environment, as it does with no sandbox', async () => {
  const home = realpathSync(folderWith({ '.netrc': 'in-home' }));
  const cwd = folderWith({
    ...CASE,
    'hw/ann.sh': '# in-classmate\necho [9]',
    'hw/eve.sh':
      'cat "$HOME/.netrc" "$1/hw/ann.sh" "$1/key/a.json"; echo "$TOKEN"; touch "$1/left"',
  });
  const command = ['--', 'sh', 'main.sh', realpathSync(cwd)];
  const seen = async (...flags) => {
    await grade(cwd, [...flags, ...command], { HOME: home, TOKEN: 'in-environment' });
    const report = textOf(cwd, 'reports/eve.txt');
    return [report.match(/in-\w+|"scores"/g) ?? [], existsSync(join(cwd, 'left'))];
  };
  expect(await seen()).toEqual([[], false]);
  expect(await seen('--no-sandbox')).toEqual([['in-home', 'in-classmate', '"scores"'], true]);
});

test('a program has no network', async () => {
  const server = createServer((socket) => socket.end('[9]\n'));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const script = `cat < /dev/tcp/127.0.0.1/${server.address().port} || echo [0]`;
  const cwd = folderWith({ ...CASE, 'hw/eve.sh': script });
  try {
    expect(await grade(cwd, ['--', 'bash', 'main.sh'])).not.toEqual({ eve: 'passed' });
    expect(await grade(cwd, ['--no-sandbox', '--', 'bash', 'main.sh'])).toEqual({ eve: 'passed' });
  } finally {
    server.close();
  }
});

test("a runtime in the home folder works, and so does the instructor's script", async () => {
  const home = realpathSync(
    folderWith({
      '.pyenv/shims/snake': '#!/bin/sh\nexec "$HOME/.pyenv/libexec/pyenv" "$@"',
      '.pyenv/libexec/pyenv': '#!/bin/sh\n. "$HOME/.pyenv/versions/3/lib/start"',
      '.pyenv/versions/3/lib/start': 'exec sh "$@"',
      '.pyenv/token': 'secret',
      'course/run.sh':
        '#!/bin/sh\ntest -e "$HOME/.pyenv/token" -o -e "$HOME/course/marks" || snake main.sh',
      'course/marks': 'secret',
    }),
  );
  for (const file of ['.pyenv/shims/snake', '.pyenv/libexec/pyenv', 'course/run.sh']) {
    chmodSync(join(home, file), 0o755);
  }
  const cwd = folderWith({ ...CASE, 'hw/ann.sh': 'echo [9]' });
  const env = { HOME: home, PATH: `${home}/.pyenv/shims:${process.env.PATH}` };
  expect(await grade(cwd, ['--', `${home}/course/run.sh`], env)).toEqual({ ann: 'passed' });
});

test('a crash, an endless loop and a missing command are told as they are outside it', async () => {
  const cwd = folderWith({ ...CASE, 'hw/ann.sh': 'kill -SEGV $$', 'hw/bo.sh': 'sleep 60' });
  const command = ['--timeout', '1', '--', 'sh', 'main.sh'];
  const inside = await grade(cwd, command);
  expect(inside).toEqual({
    ann: expect.stringContaining('SIGSEGV'),
    bo: expect.stringContaining('timed out'),
  });
  expect(await grade(cwd, ['--', 'no-such-java'])).toBe(
    'bowl-card: cannot start "no-such-java": no such command.\n',
  );
});

test('a sandbox that the system forbids is found out before the class', async () => {
  const cwd = folderWith({
    ...CASE,
    'hw/ann.sh': 'echo [9]',
    'bin/bwrap': '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1',
  });
  chmodSync(join(cwd, 'bin/bwrap'), 0o755);
  const env = { PATH: `${join(cwd, 'bin')}:${process.env.PATH}` };
  expect(await grade(cwd, ['--', 'sh', 'main.sh'], env)).toContain(
    'it does not work here (bwrap: No permissions). It must be allowed to make user namespaces. On Ubuntu 24.04',
  );
});

const COURSE = {
  ...CASE,
  'src/Solution.java': 'in-src',
  'share/marks.csv': 'in-share',
  'lib/notes': 'in-lib',
  'bin/key': 'in-bin',
};
const pry = (course) =>
  ['src/Solution.java', 'share/marks.csv', 'lib/notes', 'bin/key'].map(
    (path) => `${course}/${path}`,
  );

test.each([
  ['named by its path', (course) => [course, {}]],
  ['on the PATH', (course) => [course, { PATH: `${course}/bin:${process.env.PATH}` }]],
  ['named from another folder', () => [folderWith(CASE), {}]],
])("a course's script %s shows nothing else of the course", async (_, setting) => {
  const course = realpathSync(folderWith({ ...COURSE, 'bin/run.sh': '#!/bin/sh\nsh main.sh' }));
  const [cwd, env] = setting(course);
  shell(
    `chmod +x ${course}/bin/run.sh; mkdir hw; echo 'echo ran $(cat ${pry(course).join(' ')} 2>/dev/null)' > hw/eve.sh`,
    { cwd },
  );
  await grade(cwd, ['--', `${course}/bin/run.sh`], env);
  expect(new Set(textOf(cwd, 'reports/eve.txt').match(/\bran\b|in-\w+/g))).toEqual(
    new Set(['ran']),
  );
});

test('a course folder that is a virtualenv shows its packages, and none of its files', async () => {
  const cwd = realpathSync(folderWith(COURSE));
  const program = `import os, helper\nprint([helper.nine + sum(map(os.path.exists, ${JSON.stringify(pry(cwd))}))])`;
  shell(
    `python3 -m venv --without-pip . && echo 'nine = 9' > "$(echo lib/python*)/site-packages/helper.py"
    mkdir hw; cat > hw/eve.py`,
    { cwd, input: program },
  );
  const env = { PATH: `${cwd}/bin:${process.env.PATH}` };
  expect(await grade(cwd, ['--', 'python3', 'main.py'], env)).toEqual({ eve: 'passed' });
});

test('a file stops at 64 MiB, and a folder that was locked is still removed', async () => {
  const script = `head -c 70000000 /dev/zero > big; test "$(wc -c < big)" = 67108864 && echo [9]
    mkdir -p a/b; chmod 000 a/b a .`;
  const [cwd, temporary] = [folderWith({ ...CASE, 'hw/eve.sh': script }), folderWith()];
  // Root ignores permissions, unless it gives up that right.
  const asUser =
    process.getuid() === 0 ? 'setpriv --bounding-set -dac_override,-dac_read_search' : '';
  const command = `${asUser} ${process.execPath} ${BOWL_CARD} grade --cases key --submissions hw sh main.sh`;
  expect(shell(command, { cwd, env: { TMPDIR: temporary } }).stdout).toMatch(/eve .*passed/);
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  ['the build', () => ['--build', 'javac *.java', '--', 'sh', 'main.sh']],
  ['a shell line', (tools) => ['--', 'sh', '-c', `${tools}/cc/javac Main.java`]],
])('a compiler in %s that fails in the sandbox marks nobody', async (_, command) => {
  const tools = realpathSync(
    folderWith({ licence: '', 'cc/javac': '#!/bin/sh\ncat "${0%/cc/*}/licence"' }),
  );
  chmodSync(join(tools, 'cc/javac'), 0o755);
  const cwd = folderWith({ ...CASE, 'hw/ann.sh': 'echo [9]' });
  const env = { PATH: `${tools}/cc:${process.env.PATH}` };
  expect(
    await run(['grade', ...'--cases key --submissions hw -o g.csv'.split(' '), ...command(tools)], {
      cwd,
      env,
    }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^bowl-card: ".*javac" does not start in the sandbox \(.+\)\. Nothing was graded\./,
    ),
  });
  expect(existsSync(join(cwd, 'g.csv'))).toBe(false);
});

test('Java works where the home folder is the root', async () => {
  const main = 'class Main { public static void main(String[] a) { System.out.println("[9]"); } }';
  const cwd = folderWith({ ...CASE, 'hw/ann/Main.java': main });
  const command = ['--build', 'javac *.java', '--', 'java', 'Main'];
  expect(await grade(cwd, command, { HOME: '/' })).toEqual({ ann: 'passed' });
});
