// Grades real programs, so it needs javac, g++ and python3. The programs are made up.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { folderWith, run, shell, textOf } from './support/command.js';
import { classFile } from './support/games.js';

const STUDENTS = '__tests__/fixtures/students';
const JAVA = ['--build', 'javac *.java', '--', 'java', 'Bowling'];
const WRONG_AT = 'the totals first go wrong at';
const MINUTES = 60_000;

async function summaries(cwd, command) {
  const words = ['grade', '--task', 'card', '--submissions', 'hw', '--format', 'csv', ...command];
  const rows = parse((await run(words, { cwd })).stdout, { columns: true });
  return Object.fromEntries(
    rows.map(({ student, status, summary }) => [student, summary || status]),
  );
}

test.each([
  [
    'Python',
    ['--', 'python3', 'card.py'],
    {
      'debug-line': 'the right totals are followed by a card with others',
      'names-then-rows': 'passed',
      'numbered-players': 'passed',
      'press-enter': 'passed',
      sentences: 'review',
      'six-letter-names': 'passed',
      'table-per-player': 'passed',
      'spare-skips-zero': `${WRONG_AT} a spare`,
      'spare-then-gutter': `${WRONG_AT} a spare`,
      'strike-then-0-10': expect.stringContaining(`${WRONG_AT} a strike`),
      'tenth-0-10': expect.stringContaining(`${WRONG_AT} the tenth frame`),
      'tenth-10-0': expect.stringContaining(`${WRONG_AT} a strike`),
      'wrong-total': 'the running totals are right, but the figure labelled as the total is not',
      'wrong-winner': 'the wrong player is named the winner',
    },
  ],
  [
    'C++',
    ['--build', 'g++ -o card main.cpp', '--', './card'],
    {
      'another-game': 'passed',
      'four-players': "a player's scores were not found in what it printed",
    },
  ],
  [
    'Java',
    JAVA,
    {
      'asks-once': 'it asks again only once',
      'first-player-only': 'only the first player is printed',
      'fixed-file': 'review',
      'new-scanner': 'passed',
      'ninth-strike': `${WRONG_AT} a strike`,
      'static-arrays': 'every player has the same scores',
      'two-mains': 'passed',
      'windows-quote': 'passed',
    },
  ],
])(
  'a class in %s gets its verdicts',
  async (_, command, expected) => {
    const cwd = folderWith();
    for (const name of Object.keys(expected))
      cpSync(join(STUDENTS, name), join(cwd, 'hw', name), { recursive: true });
    expect(await summaries(cwd, command)).toEqual(expected);
  },
  10 * MINUTES,
);

const [MAIN, PLAYER] = ['Bowling', 'Player'].map((name) =>
  textOf(STUDENTS, `new-scanner/${name}.java`),
);
const CASE = classFile().replace('Ann', 'Ann Lee').replace('Bo', 'Bo Ray');
const HANDED_IN = {
  packages: {
    'src/hw3/Bowling.java': `package hw3;\nimport hw3.model.Player;\n${MAIN}`,
    'src/hw3/model/Player.java': `package hw3.model;\n${PLAYER}`,
  },
  'not-public': {
    'lee.java': `${MAIN.replace('public class Bowling', 'class Card')}\n${PLAYER.replace('public class', 'class')}`,
  },
  junit: {
    'Bowling.java': MAIN,
    'Player.java': PLAYER,
    'PlayerTest.java': 'import org.junit.Test;\nclass PlayerTest { @Test void scores() {} }',
  },
  'byte-order-mark': { 'Bowling.java': `\ufeff${MAIN}`, 'Player.java': PLAYER },
  'second-copy': { 'Bowling (1).java': MAIN, 'Player.java': PLAYER },
};

test.each(Object.entries(HANDED_IN))(
  'Java is graded where it stands, and left as it was: %s',
  async (_, files) => {
    const cwd = folderWith({ ...files, 'case.txt': CASE });
    const listing = () =>
      shell('find . -type f ! -name "*.class" | sort | xargs -d "\\n" cksum', { cwd }).stdout;
    const before = listing();
    expect(await run(['grade', '--task', 'card', '--cases', 'case.txt', ...JAVA], { cwd })).toEqual(
      {
        status: 0,
        stdout: expect.stringMatching(/^Built: .*\n\n1 of 1 case passed\n$/s),
        stderr: '',
      },
    );
    expect(listing()).toBe(before);
  },
);

test.each([[[]], [['--', 'java', 'Bowling']]])(
  'the card task compiles Java that has not been, with the command %j',
  async (command) => {
    const cwd = folderWith({ 'Bowling.java': MAIN, 'Player.java': PLAYER, 'case.txt': CASE });
    const words = ['grade', '--task', 'card', '--cases', 'case.txt', ...command];
    expect((await run(words, { cwd })).stdout).toBe(
      'Built: Bowling.java and Player.java.\n\n1 of 1 case passed\n',
    );
  },
);

test(
  'each way of asking for the file earns its points',
  async () => {
    const card = textOf(STUDENTS, 'table-per-player/card.py');
    const cwd = folderWith({
      'hw/adds-txt/card.py': card.replace('name: ")', '$& + ".txt"'),
      'hw/crashes-later/card.py': card.replace('num = ', '$&None + '),
      'hw/yes-or-no/card.py': card.replace(
        'print("File not found")',
        'if input("Try again? (y/n) ") != "y": exit()',
      ),
    });
    const { stdout } = await run(
      'grade --task card --submissions hw --format csv -- python3 card.py',
      { cwd },
    );
    expect(
      parse(stdout, { columns: true }).map((row) => `${row.status} ${row.asks_again}`),
    ).toEqual(['passed 10', 'crashed 10', 'passed 10']);
  },
  5 * MINUTES,
);

test("a failed build is told in the student's own file names, in Gradescope's results", async () => {
  const cwd = folderWith({ 'src/Bowling.java': MAIN.replace(';', ''), 'src/Player.java': PLAYER });
  await run(['grade', '--task', 'card', '-o', 'results.json', ...JAVA], { cwd });
  expect(JSON.parse(textOf(cwd, 'results.json'))).toMatchObject({
    score: 0,
    output: expect.stringMatching(/^FAIL build: Bowling.java:\d+: error: ';' expected\n/m),
  });
});

test(
  'the whole assignment needs no command, and one fault costs one part',
  async () => {
    const expected = {
      'always-three-players':
        'players: exited with status 1: NoSuchElementException; and 1 other cause',
      'frames-from-zero': expect.stringMatching(
        /^class: storeBallsThrown\(2, 7, 10\) throws ArrayIndexOutOfBounds/,
      ),
      'getters-off-by-a-frame': 'class: getBall1(1) should return 3, and returns 0',
      'main-does-the-scoring': 'class: getScore(1) should return 7, and returns 0',
      'no-player-class': 'class: there is no class named Player',
      'old-copy': ': ',
      'stray-broken-file': ': ',
      'three-mains': ': ',
      'package-frame-eleven': ': ',
      'right-player-one-row': 'players: only the first player is printed',
      'third-ball-overload': ': ',
    };
    const full = {
      builds: 10,
      class: 30,
      asks_again: 10,
      players: 15,
      open_frames: 10,
      strikes_and_spares: 15,
      tenth: 10,
    };
    const cwd = folderWith();
    for (const name of Object.keys(expected))
      cpSync(join(STUDENTS, name), join(cwd, 'hw', name), { recursive: true });
    const { stdout } = await run('grade --task assignment --submissions hw --format csv', { cwd });
    const lost = (row) => Object.keys(full).filter((part) => Number(row[part]) !== full[part]);
    const rows = parse(stdout, { columns: true }).map((row) => [
      row.student,
      `${lost(row)}: ${row.summary}`,
    ]);
    expect(Object.fromEntries(rows)).toEqual(expected);
  },
  10 * MINUTES,
);

const RIGHT_PLAYER = textOf(STUDENTS, 'right-player-broken-main/Player.java');

test.each([
  ['beside a main that does not compile', (text) => text, '10 of 10 cases passed'],
  [
    'that prints',
    (text) => text.replace('firstName = first;', '$& System.out.println("0\\t!");'),
    '10 of 10 cases passed',
  ],
  [
    'with no getScore',
    (text) => text.replace('getScore', 'score'),
    'there is no method getScore(int)',
  ],
  [
    'with a public field',
    (text) => text.replace('private String', 'public String'),
    'the field firstName should be private',
  ],
  [
    'with no getter for a name',
    (text) => text.replace('return lastName', 'return firstName'),
    'no getter returns the last name',
  ],
  [
    'with static arrays',
    (text) => text.replace('private int[]', 'private static int[]'),
    'getScore(1) should return 7, and returns 2',
  ],
  [
    'that looks only one frame on after two strikes',
    (text) => text.replace('20 + getBall1(frame + 2)', '20'),
    'getScore(1) should return 25, and returns 20',
  ],
  [
    'that never returns',
    (text) => text.replace(/calculateFrameScore\(int \w+\) \{/, '$& while (firstName != null);'),
    'calculateFrameScore(1) never returns',
  ],
  [
    'that does not compile',
    (text) => text.replace(';', ''),
    'FAIL build: Player does not compile: Player.java:2: error',
  ],
])(
  'a Player class %s',
  async (_, change, words) => {
    const cwd = folderWith({
      'Player.java': change(RIGHT_PLAYER),
      'Bowling.java': 'class Bowling { oops }',
    });
    expect((await run('grade --task player', { cwd })).stdout).toContain(words);
  },
  MINUTES,
);
