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
      'press-enter': 'passed',
      'spare-skips-zero': `${WRONG_AT} a spare before a gutter ball`,
      'spare-then-gutter': `${WRONG_AT} a spare before a gutter ball`,
      'strike-then-0-10': expect.stringContaining(`${WRONG_AT} a strike`),
      'tenth-0-10': `${WRONG_AT} a tenth frame that starts "0 10"`,
      'tenth-10-0': expect.stringContaining(`${WRONG_AT} a strike`),
      'wrong-total': 'the running totals are right, but the figure labelled as the total is not',
      'wrong-winner': 'the wrong player is named the winner',
    },
  ],
  [
    'C++',
    ['--build', 'g++ -o card main.cpp', '--', './card'],
    { 'another-game': 'passed', 'four-players': 'it cannot score a game of six players' },
  ],
  [
    'Java',
    JAVA,
    {
      'asks-once': 'it asks again only once',
      'first-player-only': 'only the first player is printed',
      'fixed-file': 'it prints the same card whatever the file',
      'new-scanner': 'passed',
      'ninth-strike': `${WRONG_AT} a strike in the ninth frame`,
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
    const cwd = folderWith({
      ...files,
      'case.txt': classFile().replace('Ann', 'Ann Lee').replace('Bo', 'Bo Ray'),
    });
    const listing = () =>
      shell('find . -type f ! -name "*.class" | sort | xargs -d "\\n" cksum', { cwd }).stdout;
    const before = listing();
    expect(await run(['grade', '--task', 'card', '--cases', 'case.txt', ...JAVA], { cwd })).toEqual(
      { status: 0, stdout: '1 of 1 case passed\n', stderr: '' },
    );
    expect(listing()).toBe(before);
  },
);

test("a failed build is told in the student's own file names, in Gradescope's results", async () => {
  const cwd = folderWith({ 'src/Bowling.java': MAIN.replace(';', ''), 'src/Player.java': PLAYER });
  await run(['grade', '--task', 'card', '-o', 'results.json', ...JAVA], { cwd });
  expect(JSON.parse(textOf(cwd, 'results.json'))).toMatchObject({
    score: 0,
    output: expect.stringMatching(/^FAIL build: Bowling.java:\d+: error: ';' expected\n/),
  });
});
