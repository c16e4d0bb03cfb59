import { expect, test } from '@jest/globals';
import { BOWL_CARD, folderWith, run, shell } from '../support/command.js';
import { classFile, classWith, OFFICIAL } from '../support/games.js';

const FILES = {
  'a.txt': classFile(),
  'my game.txt': classFile(),
  'week1.csv': 'Name,Score\nAnn,150',
};
const inFolder = (words, options, files = FILES) =>
  run(words, { cwd: folderWith(files), ...options });

test('--report totals has only who, when and the total, and does not double a folder', async () => {
  const cwd = folderWith({ 's/a.txt': classFile() });
  expect((await run('s --report totals --format csv', { cwd })).stdout).toBe(
    'source,game,date,player,total,status\ns/a.txt,1,,Ann,115,complete\ns/a.txt,1,,Bo,142,complete\n',
  );
  await run('s --report totals -o s/totals.csv', { cwd });
  for (const input of ['s', 's/totals.csv']) {
    expect((await run(`check ${input}`, { cwd })).stdout).toContain('(2 player-games)');
  }
});

test.each([
  [
    'a.txt report.csv',
    'there is no file "report.csv" to read. Did you mean "bowl-card a.txt -o report.csv"?',
  ],
  [
    ['standings', 'my game.txt', 'a.html'],
    'Did you mean "bowl-card standings "my game.txt" -o a.html"?',
  ],
  ['a.txt --csv', 'there is no option --csv here. Did you mean "bowl-card a.txt --format csv"?'],
  ['--csv a.txt', 'Did you mean "bowl-card --format csv a.txt"?'],
  ['a.txt --csv report.csv', 'Did you mean "bowl-card a.txt -o report.csv"?'],
  ['a.txt --csv=report.csv', 'Did you mean "bowl-card a.txt -o report.csv"?'],
  ['a.txt --xlsx', 'Did you mean "bowl-card a.txt -o report.xlsx"?'],
  ['a.txt --xlsx -o mine.xlsx', 'Did you mean "bowl-card a.txt --format xlsx -o mine.xlsx"?'],
  ['week1.csv week2.csv', 'Did you mean week1.csv?'],
  ...['constructor', '__proto__', 'toString=1', 'no-valueOf'].map((flag) => [
    `a.txt --${flag}`,
    `there is no option --${flag} here. See "bowl-card --help-all".`,
  ]),
])('%s is answered with the line that was meant', async (words, message) => {
  expect(await inFolder(words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each(['q', 'quit', ' Exit '])('%j at the prompt quits', async (word) => {
  expect(await inFolder('', { input: `${word}\na.txt\n` })).toEqual({
    status: 0,
    stdout: '',
    stderr: 'Game file: \n',
  });
});

test('help at the prompt helps and asks again, and a file of such a name is read', async () => {
  expect(await inFolder('', { input: 'help\nq\n' }, { q: classFile() })).toEqual({
    status: 0,
    stdout: expect.stringContaining('Winner: Bo (142)'),
    stderr: expect.stringMatching(
      /^Game file: \nType the name of a game file.*--help\nGame file: \n$/s,
    ),
  });
});

test('the help says that it asks for a file, and which options take a value', async () => {
  const { stdout } = await run('--help-all');
  expect(stdout.split('\n').slice(0, 4).join()).toContain('With no file, it asks for one.');
  expect(stdout).toMatch(/-o, --output FILE +Write.*--through N +Show.*--explain +Show/s);
});

test('piped output is the same whatever the width', async () => {
  expect(await inFolder('a.txt', { columns: 50, isTTY: false })).toEqual(await inFolder('a.txt'));
});

test('on a narrow terminal the card is two halves', async () => {
  const files = { 'a.txt': `Ann Lee: ${OFFICIAL}\nBo: a140` };
  expect((await inFolder('a.txt --no-color', { columns: 50 }, files)).stdout).toBe(`a.txt, game 1
+--------------+---+---+---+---+---+
| Player       | 1 | 2 | 3 | 4 | 5 |
+--------------+---+---+---+---+---+
| Ann Lee      |  X|  X|  X|7 2|8*/|
|              | 30| 57| 76| 85| 95|
+--------------+---+---+---+---+---+
| Bo           | Absent, scored as |
|              | 140               |
+--------------+---+---+---+---+---+
+--------------+---+---+---+---+-----+-------+
| Player       | 6 | 7 | 8 | 9 |  10 | Total |
+--------------+---+---+---+---+-----+-------+
| Ann Lee      |F 9|  X|7 /|9 -|X X 8|       |
|              |104|124|143|152|  180|   180 |
+--------------+---+---+---+---+-----+-------+
| Bo           | Absent, scored as   |       |
|              | 140                 |       |
+--------------+---+---+---+---+-----+-------+
* split
`);
});

test('on a narrow terminal --explain puts the bonus under its frame', async () => {
  const files = { 'a.txt': `Ann Lee: ${OFFICIAL}` };
  expect((await inFolder('a.txt --explain --no-color', { columns: 50 }, files)).stdout).toContain(`
  frame 3   X     10 + 7 + 2 = 19    total 76
    bonus balls 7 and 2
  frame 4   72    7 + 2 = 9          total 85
  frame 5 `);
});

test.each([40, 50, 65, 66, 70])(
  'at %i columns no line is too long, and a caret stays under its place',
  async (columns) => {
    const name = 'Maximiliana von Featherstonehaugh';
    const long = classWith({ 4: `4 6 3${' '.repeat(70)}8 7` });
    const files = { 'a.txt': classFile().replace('Ann', name), 'b.txt': long };
    const { stdout, stderr } = await inFolder(
      'a.txt b.txt --explain --no-color',
      { columns },
      files,
    );
    const help = await run('--help', { columns });
    const lines = (stdout + stderr + help.stdout).split('\n');
    expect(lines.filter(({ length }) => length > columns)).toEqual([]);
    expect(stdout.match(/Player/g)).toHaveLength(columns < 66 ? 2 : 1);
    const caret = lines.findIndex((line) => line.includes('^^^'));
    expect(lines[caret - 1].slice(lines[caret].indexOf('^'))).toBe('8 7');
  },
);

test('on 80 by 24, the card of data2.txt stays in view above its warnings and the next prompt', () => {
  const { stdout } = shell(
    `script -qec "stty cols 80 rows 24; '${process.execPath}' '${BOWL_CARD}' data2.txt" /dev/null`,
  );
  expect(stdout).toMatch(/strike-without-zero[^]*tenth-number-missing/);
  expect(stdout.trimEnd().split('\n').length).toBeLessThan(23);
});

test('--report totals is a list as text, which is known as a report', async () => {
  expect((await run('data1.txt --report totals')).stdout).toMatch(
    /^data.data1.txt, game 1\nPlayer +Total\nSam Sneed +300\n.* 94\n.* 114\n$/,
  );
  const cwd = folderWith({ 'a.csv': 'Name,Score\nAnn,150\nBo,140' });
  const write = async () => (await run('. --report totals -o totals.txt', { cwd })).status;
  expect([await write(), await write(), (await run('check .', { cwd })).stdout]).toEqual([
    0,
    0,
    expect.stringContaining('(2 player-games)'),
  ]);
});

test('the last lines of a batch name each file that was refused or empty', async () => {
  const cwd = folderWith({ 'a.txt': '', 'b.txt': 'Ann: 76 X', 'c.csv': 'Name,Score\nBo,140' });
  const lines = (await run('a.txt b.txt c.csv', { cwd })).stderr.trimEnd().split('\n');
  expect(lines.at(-2)).toBe('bowl-card: not scored, in whole or in part: "a.txt" and "b.txt".');
});

test('the last lines name each file that one question holds back', async () => {
  const table = 'Name,G1,G2,Decider\nAnn,150,162,170';
  const { stderr } = await run('a.csv b.csv', {
    cwd: folderWith({ 'a.csv': table, 'b.csv': table }),
  });
  expect(stderr.match(/\[unknown-column\]/g)).toHaveLength(1);
  expect(stderr).toContain('not scored, in whole or in part: "a.csv" and "b.csv".');
});

test('a long command is suggested after two slips', async () => {
  expect((await inFolder('stadnigs a.txt')).stderr).toContain(
    'Did you mean "bowl-card standings"?',
  );
});

test.each(['', 'check', 'standings', 'league', 'sheet', 'webapp', 'generate', 'grade'])(
  'the help of "%s" fits 80 by 24 with the prompt, and leads to the rest',
  async (command) => {
    const { stdout } = await run(`${command} --help`, { columns: 80 });
    const lines = stdout.split('\n');
    expect([lines.length <= 24, lines.every(({ length }) => length <= 80)]).toEqual([true, true]);
    expect(stdout).toMatch(/^bowl-card .*--help-all/s);
    expect(stdout).not.toContain('--accept');
  },
);
