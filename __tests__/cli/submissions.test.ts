import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { BOWL_CARD, folderWith, gradebookLines, run, shell, textOf } from '../support/command.js';
import { classFile, MARKS } from '../support/games.js';

const RIGHT =
  'read name; test -f "$name" || exit; echo Ann 9 18 34 43 62 71 90 99 107 115; echo Bo 19 28 42 51 71 90 99 108 126 142';
const cases = { 'cases/one.txt': classFile() };
const grade = (cwd, ...words) =>
  run(['grade', '--no-sandbox', '--task', 'card', '--cases', 'cases', ...words], {
    cwd,
    env: { TMPDIR: join(cwd, 'cases') },
  });

test('a right program passes, and no game file is left behind', async () => {
  const cwd = folderWith(cases);
  expect(await grade(cwd, '--', process.execPath, BOWL_CARD)).toEqual({
    status: 0,
    stdout: '1 of 1 case passed\n',
    stderr: '',
  });
  expect(readdirSync(cwd)).toEqual(['cases']);
});

test('{} takes the name of an exact class file, and skips the case of the bad name', async () => {
  const cwd = folderWith({ 'cases/two.txt': textOf('data', 'data2.txt') });
  await grade(cwd, '--', 'cp', '{}', 'seen');
  expect((await run('check --strict seen', { cwd })).status).toBe(0);
  expect((await run('grade --task card -- true {}', { cwd })).stdout).toContain(
    '0 of 44 cases passed',
  );
});

test.each([
  [classFile().replace('8 1', '8 7'), 'cases/a.txt:4: Ann knocks down 15 pins in frame 1'],
  ['Ann: X 72', 'a case needs all the balls of a finished game, and Ann has not got them'],
  [
    classFile().replace('Bo', 'ann'),
    'two players have one name, so their scores could not be told apart',
  ],
])('a case that cannot be used stops the run', async (text, message) => {
  expect(await grade(folderWith({ 'cases/a.txt': text }), 'true')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a class gets a gradebook and a report each, from copies', async () => {
  const cwd = folderWith({
    ...cases,
    'secret.sh': RIGHT,
    'hw/Ann Lee/card.sh': `touch litter; ${RIGHT}`,
    'hw/$(touch pwned).sh': RIGHT,
    'hw/=Cy/card.sh': RIGHT.replace('90 99 107', '89 98 107'),
    'hw/di/card.sh': 'if',
    'hw/ed/notes.txt': '',
    'hw/flo/real.sh': RIGHT,
    'hw/.DS_Store': '',
  });
  symlinkSync(join(cwd, 'secret.sh'), join(cwd, 'hw/ed/card.sh'));
  symlinkSync(join(cwd, 'hw/flo/real.sh'), join(cwd, 'hw/flo/card.sh'));
  symlinkSync('Ann Lee', join(cwd, 'hw/gus'));
  const build = 'sh -n *.sh 2>/dev/null || { echo "card.sh:1: error: broken"; false; }';
  const words = [
    '--submissions',
    'hw',
    '--build',
    build,
    '--feedback',
    'hw/fb',
    '-o',
    'hw/g.csv',
    '--',
    'sh',
    'card.sh',
  ];
  for (const round of [1, 2]) {
    expect([round, await grade(cwd, ...words)]).toEqual([
      round,
      { status: 1, stdout: '', stderr: '' },
    ]);
    expect(gradebookLines(textOf(cwd, 'hw/g.csv'))).toEqual([
      'student,passed,cases,percent,status,summary,review,id',
      '$(touch pwned),1,1,100,passed,,,',
      "'=Cy,0,1,85,failed,the totals first go wrong at a spare,,",
      'Ann Lee,1,1,100,passed,,,',
      'di,0,1,0,build-failed,card.sh:1: error: broken,,',
      'ed,0,1,0,build-failed,card.sh:1: error: broken,,',
      'flo,1,1,100,passed,,,',
      'gus,0,1,0,not-started,"cannot copy the submission: it is a link, which is not followed",,',
      '',
    ]);
  }
  expect(textOf(cwd, 'hw/fb/di.txt')).toBe(
    `\
di

Part                              Points  Out of
It builds                              0      10
Reading and showing every player       0      15
Strikes and spares                     0      15
The tenth frame                        0      10
Total                                  0      50

FAIL build: card.sh:1: error: broken\n  printed   card.sh:1: error: broken\n\n0 of 1 case passed\n`,
  );
  expect(shell('find . -name pwned -o -name litter -o -name "bowl-card-*"', { cwd }).stdout).toBe(
    '',
  );
});

test("a lone Java file is named for its class, and a missing command is no student's fault", async () => {
  const cwd = folderWith({
    ...cases,
    'hw/ann.java': `cat <<END\npublic class Bowling\nEND\n${RIGHT}`,
  });
  expect(
    (await grade(cwd, '--submissions', 'hw', '--', 'sh', '-c', '. ./Bowling.java')).stdout,
  ).toBe('Student  Passed  Cases      %  Status  Summary\nann           1      1  100.0  passed\n');
  expect(await grade(cwd, '--submissions', 'hw', '--', 'no-such-java')).toMatchObject({
    status: 2,
    stdout: '',
  });
});

test("Gradescope's results have a point for each case", async () => {
  const cwd = folderWith({ ...cases, 'cases/two.txt': classFile().replace('Bo', 'Cy') });
  for (const round of [1, 2])
    expect([
      round,
      (await grade(cwd, '-o', 'results.json', '--', 'sh', '-c', RIGHT)).status,
    ]).toEqual([round, 1]);
  expect(JSON.parse(textOf(cwd, 'results.json'))).toEqual({
    score: 1,
    output: expect.stringMatching(
      /^FAIL two: Cy's scores are shown as Ann's\n.*\n1 of 2 cases passed\n$/s,
    ),
    tests: [
      { name: 'one', score: 1, max_score: 1, status: 'passed', output: '' },
      {
        name: 'two',
        score: 0,
        max_score: 1,
        status: 'failed',
        output: "Cy's scores are shown as Ann's",
      },
    ],
  });
});

describe('--format class', () => {
  test('mends data2.txt', async () => {
    expect(
      shell('bowl-card data2.txt --format class | bowl-card - --strict --format csv | cut -d, -f36')
        .stdout,
    ).toBe('total\n300\n149\n187\n');
    expect((await run('data1.txt --format class')).stdout.split(/\s+/)).toEqual(
      `${textOf('data', 'data1.txt').trim()}\n`.split(/\s+/),
    );
  });

  test.each([
    ['Name,Score\nAnn,150', 'Ann has a total without balls'],
    ['Name,Score\nAnn,a', "Ann's game was not bowled (absent)"],
    ['Ann: X 72 8', 'Ann has only part of frame 3'],
    ['Ann: |', 'Ann has no balls'],
    [`Ann: ${MARKS}\nBo: X 72`, 'Bo and Ann have not bowled the same number of frames'],
    [`"12": ${MARKS}`, '"12" would not be read back as that name'],
  ])('refuses %j', async (input, reason) => {
    expect(await run('- --format class', { input })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(
        `stdin: error: game 1 was not written, as the class format cannot hold it: ${reason}. Mend that, or write the games as CSV. [not-writable]\n`,
      ),
    });
  });

  test('writes whole frames of a game that stopped, and the games beside a refused one', async () => {
    expect((await run('- --format class', { input: 'Ann: X F/\n\nBo: X 7' })).stdout).toBe(
      '1\nAnn\n1 10 0\n2 0 10\n',
    );
  });
});

test('--explain shows what is still to come', async () => {
  expect((await run('- --explain', { input: 'Ann: 7/ X 7' })).stdout.split('\n\n')[1]).toBe(`Ann
  frame 1  7/  7 + 3 + 10 = 20  total 20  bonus ball 10
  frame 2  X   10 + 7 + ?                 bonus balls 7 and ?
  frame 3  7   7 + ?
`);
});

test('one file may be the case, and a slip in it is said to be mended', async () => {
  expect((await run('grade --task card --cases data/data2.txt -- true')).stderr).toBe(
    'data/data2.txt: note: programs get this file in the exact format, with its slips mended.\n',
  );
});

test('a program that asks for a file name is pointed to the card task', async () => {
  const words = ['grade', '--', 'sh', '-c', 'echo File name:; exit 1'];
  expect((await run(words)).stderr).toBe(
    'bowl-card: note: for a program that asks for a file name, add --task card.\n',
  );
});

test('Gradescope gets its results even when the program cannot be started', async () => {
  const cwd = folderWith(cases);
  expect((await grade(cwd, '-o', 'results.json', '--', 'no-such-java')).status).toBe(2);
  expect(JSON.parse(textOf(cwd, 'results.json'))).toMatchObject({
    score: 0,
    output: expect.stringMatching(/^FAIL start: .*no-such-java/),
  });
});

test('with no sandbox on the machine, a class is refused', async () => {
  const cwd = folderWith({ 'hw/ann.sh': 'echo [9]', 'bin/none': '' });
  const env = { PATH: join(cwd, 'bin') };
  expect(await run('grade --submissions hw -- /bin/sh main.sh', { cwd, env })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /^bowl-card: students' programs run in a sandbox, and this machine has none\. .+\. Or add --no-sandbox, which lets them read and change your files\.\n$/,
    ),
  });
});

test("--no-sandbox still keeps the instructor's environment from a program", async () => {
  const cwd = folderWith({
    'c/a.json': '{"frames":[[4,5]],"scores":[9]}',
    'hw/ann.sh': 'echo "[${COURSE_TOKEN:-9}]"',
  });
  const words = 'grade --cases c --no-sandbox --submissions hw -- sh main.sh';
  expect((await run(words, { cwd, env: { COURSE_TOKEN: '1' } })).status).toBe(0);
});
