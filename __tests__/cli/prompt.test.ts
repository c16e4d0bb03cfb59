import { describe, expect, test } from '@jest/globals';
import { BOWL_CARD, folderWith, run, runBuilt, shell, start, until } from '../support/command.js';
import { classFile, MARKS } from '../support/games.js';

const cwd = folderWith({
  'data/week1.txt': classFile(),
  'my game.txt': MARKS,
  7: MARKS,
  'shopping.txt': 'Bring shoes.',
  'family night.csv': 'Bowler,G1,G2,Series\nTim,60,71,113\nSue,55,49,104\nDad,115,120,235\n',
});
const headingOf = ({ stdout }) => stdout.split(',')[0];

describe('through a pipe', () => {
  test.each([
    ['nope.txt\n\nweek1.txt\n', 'data/week1.txt'],
    ['wek1.txt\r\n\r\n', 'data/week1.txt'],
    ['"my game.txt"', 'my game.txt'],
    ['my\\ game.txt \n', 'my game.txt'],
    ['7\n', '7'],
    [classFile(), 'stdin'],
    [Buffer.from(`\ufeff${classFile()}`, 'utf16le'), 'stdin'],
    [`-\n${MARKS}`, 'stdin'],
  ])('takes the answers %#', async (input, heading) => {
    expect(headingOf(await run('', { cwd, input }))).toBe(heading);
  });

  test('expands ~', () => {
    expect(runBuilt('', { input: '~/7\n', env: { HOME: cwd } }).stdout).toContain('168');
  });

  test('the end of input, or endless bad answers, exit 2', async () => {
    expect(await run('', { cwd, input: 'nope\n' })).toMatchObject({ status: 2, stdout: '' });
    expect(shell('yes nope | bowl-card', { cwd }).status).toBe(2);
  });

  test('takes a hundred answers, and no more', async () => {
    const after = async (blanks) =>
      (await run('', { cwd, input: `${'\n'.repeat(blanks)}7\n` })).status;
    expect([await after(99), await after(100)]).toEqual([0, 2]);
  });

  test('refuses an endless line at once', () => {
    expect(shell('yes a | tr -d "\\n" | bowl-card', { cwd })).toEqual({
      status: 2,
      stdout: '',
      stderr:
        'Game file: \nbowl-card: a line of over 64 KiB is not a file name. Name a file, or use - for a game on standard input.\n',
    });
  });

  test('a bad name on the command line exits 2 before any work, unless --prompt', async () => {
    const input = '7\n';
    expect(await run('week1.txt week', { cwd, input })).toEqual({
      status: 2,
      stdout: '',
      stderr:
        'bowl-card: cannot open "week": no such file or folder. Did you mean data/week1.txt?\n',
    });
    expect(headingOf(await run('week --prompt', { cwd, input }))).toBe('7');
    expect((await run('--no-prompt', { cwd, input })).status).toBe(2);
  });
});

// util-linux's `script` gives the command a terminal.
(process.platform === 'linux' ? describe : describe.skip)('on a terminal', () => {
  async function type(words, keys, env) {
    const session = start(
      'script',
      ['-qec', `"${process.execPath}" "${BOWL_CARD}" ${words}`, '/dev/null'],
      cwd,
      env,
    );
    for (const [cue, key] of keys) {
      await until(() => session.printed.includes(cue));
      session.child.stdin.write(key);
    }
    return { status: await session.ended, printed: session.printed };
  }

  test('says why, asks again, and Enter takes the suggestion', async () => {
    const { status, printed } = await type('wek1.txt', [['(Enter for data/week1.txt)', '\r']]);
    expect(status).toBe(0);
    expect(printed).toMatch(/no such file.*Winner: Bo/s);
    expect(printed).toContain('\u001b[31mX');
  });

  test.each([
    ['y', 0],
    ['', 1],
  ])(
    'asks its questions, finishes the job, and takes %j to remembering them',
    async (key, later) => {
      const words = 'standings "family night.csv" --format csv';
      const { status, printed } = await type(words, [
        ['2) "Dad" is no bowler', '9\r2\r'],
        ['1) The games are right', '1\r'],
        ['Remember these answers in "bowl-card.answers.json"? (y/N)', `${key}\r`],
      ]);
      expect([status, printed.match(/(?<=^\d,)\w+,2,\d+/gm)]).toEqual([
        0,
        ['Tim,2,131', 'Sue,2,104'],
      ]);
      expect(shell(`bowl-card ${words}; s=$?; rm -f *.json; exit $s`, { cwd }).status).toBe(later);
    },
  );

  test.each([
    ['Enter', '', [['Type a number', '\r']]],
    ['--no-prompt', '--no-prompt', []],
  ])('%s leaves the questions open', async (_, flag, keys) => {
    const { status, printed } = await type(`standings "family night.csv" ${flag}`, keys);
    expect([status, printed]).toEqual([1, expect.stringContaining('no standings were made')]);
  });

  test('asks again for a file with no game in it', async () => {
    const { status, printed } = await type('', [
      ['Game file', 'shopping.txt\r'],
      ['there is no game to read in "shopping.txt".', '7\r'],
    ]);
    expect([status, printed]).toEqual([0, expect.stringContaining('168')]);
  });

  test('Tab completes a name, and NO_COLOR is obeyed', async () => {
    const { printed } = await type(
      '',
      [
        ['Game file', 'we'],
        ['we', '\t'],
        ['ek1.txt', '\r'],
      ],
      { NO_COLOR: '1' },
    );
    expect(printed).toContain('|8 1|7 2|9 /|6 3|  X|');
  });

  test.each([
    ['\u0003', 130],
    ['\u0004', 2],
  ])('%j exits %i', async (key, status) => {
    expect((await type('', [['Game file', key]])).status).toBe(status);
  });

  test('--no-prompt does not ask', async () => {
    expect((await type('nope --no-prompt', [])).status).toBe(2);
  });
});
