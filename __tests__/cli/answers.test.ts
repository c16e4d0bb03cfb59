// An answer settles its own question and no other, and lasts where it is saved.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { folderWith, run, shell, textOf } from '../support/command.js';
import { fixture } from '../support/games.js';
import { holds } from '../support/naive.js';

const FILE = 'bowl-card.answers.json';
const HEADER = 'Week,Name,G1,G2,Series';
const table = (...rows) => [HEADER, ...rows].join('\n');

/** The flags of each answer to the first question, as they are printed. */
const offered = ({ stderr }) =>
  /(?<=again with ).*/
    .exec(stderr)[0]
    .split(/, or (?=--)/)
    .map((answer) => answer.replace(/ \((?:[^()]|\(.*?\))*\)\.?(?: \[[\w-]+\])?$/, ''));
const codesIn = ({ stderr }) => stderr.match(/(?<=\[)[a-z-]+(?=\]$)/gm) ?? [];
const figures = ({ stdout }) => stdout.match(/(?<=^\d+,)[^,]+,\d+,\d+/gm);
const standings = (text, flags = '') =>
  run(`standings s.csv --format csv ${flags.replaceAll('"', '')}`, {
    cwd: folderWith({ 's.csv': text }),
  });

describe('an answer', () => {
  const SLIP = '1,Ann,150,160,301';

  test('holds when rows are sorted and added, and not when its figure changes', async () => {
    const [flag] = offered(await standings(table(SLIP, '1,Bo,120,130,250')));
    expect(flag).toMatch(/^--accept series-differs:\w{6}$/);
    const sorted = await standings(table('2,Cy,99,98,197', '1,Bo,120,130,250', SLIP), flag);
    expect(figures(sorted)).toEqual(['Ann,2,310', 'Bo,2,250', 'Cy,2,197']);
    for (const changed of ['1,Ann,150,170,301', '2,Ann,150,160,301', '1,Bo,150,160,301']) {
      expect(codesIn(await standings(table(changed), flag))).toEqual(['series-differs']);
    }
  });

  test("about a child's 0 says nothing of a missed night, as a bare code does", async () => {
    const child = '1,Tim,35,0,';
    const [flag] = offered(await standings(table(child)));
    expect(figures(await standings(table(child), flag))).toEqual(['Tim,2,35']);
    const both = table(child, '1,Ann,120,0,');
    expect((await standings(both, flag)).stderr).toMatch(/^s.csv:3.*did Ann bowl this game/);
    expect((await standings(both, '--accept zero-game')).status).toBe(0);
  });

  test('to a question that counts its rows covers just those', async () => {
    const rows = [1, 2, 3].map((week) => `${week},Ann,15${week},0,`);
    const asked = await standings(table(...rows));
    expect([codesIn(asked), asked.stderr]).toEqual([
      ['zero-total'],
      expect.stringContaining('The same goes for 2 more: line 3 and line 4.'),
    ]);
    const [, flag] = offered(asked);
    expect(figures(await standings(table(...rows), flag))).toEqual(['Ann,3,456']);
    expect((await standings(table(...rows, '4,Ann,154,0,'), flag)).stderr).toMatch(/^s.csv:5:/);
  });

  test('about an encoding is for its own file', async () => {
    const cwd = folderWith({
      'week1.csv': 'Name,Score,Notes\nJosé,150,',
      'week2.csv': Buffer.from('Notes,Name,Score\n\x96,Jos\xe9,160', 'latin1'),
    });
    const asked = await run('standings week1.csv week2.csv', { cwd });
    expect(asked.stderr).toContain('--encoding week2.csv=windows-1252 (it reads "José")');
    const words = `standings week1.csv week2.csv --format csv ${offered(asked)[0]}`;
    expect(figures(await run(words, { cwd }))).toEqual(['José,2,310']);
  });
});

const quoted = (name) => `"${name.replaceAll('"', '""')}"`;
const NAMES = ["Ann O'Neil", 'Bo "Ace" Diaz', 'Cy=Park', '-Dee Dee', 'Eve $HOME', 'Flo `x` Lee!'];
/** Each gives rows with one question in them. */
const SLIPS = [
  (name, week) => [`${week},${quoted(name)},150,160,301`],
  (name, week) => [`${week},${quoted(name)},150,0,`],
  (name, week) => Array(2).fill(`${week},${quoted(name)},151,162,`),
  (name, week) => [`${week},Tim,60,71,`, `${week},Sue,55,49,`, `${week},${quoted(name)},115,120,`],
  (name, week) => [`${week},${quoted(name)},141,132,`, `${week + 1},${quoted(`${name}e`)},99,98,`],
];

test('each answer, pasted into a shell, removes its question, and a new slip is still asked about', () =>
  holds(
    fc.asyncProperty(
      fc.constantFrom(...NAMES),
      fc.constantFrom(...SLIPS),
      fc.constantFrom(...SLIPS),
      async (name, slip, next) => {
        const rows = slip(name, 1);
        const cwd = folderWith({
          's.csv': table(...rows),
          'later/s.csv': table(...rows, ...next('Gus Walsh', 5)),
        });
        for (const flags of offered(await run('standings s.csv', { cwd }))) {
          const words = shell(`printf '%s\\n' standings s.csv ${flags}`).stdout.trim().split('\n');
          expect([flags, (await run(words, { cwd })).status]).toEqual([flags, 0]);
          expect((await run(words, { cwd: join(cwd, 'later') })).stderr).toContain('Gus Walsh');
        }
      },
    ),
    40,
  ));

describe('the answers file', () => {
  const SEASON = { 'season/s.csv': table('1,Tim,60,71,113', '1,Sue,55,49,', '1,Dad,115,120,') };
  const WITHOUT_DAD = ['Tim,2,131', 'Sue,2,104'];
  const withFile = (text) => folderWith({ ...SEASON, [`season/${FILE}`]: text });
  const PINNED = String(fixture(`version-5/${FILE}`));

  test('is written by --remember alone, with words beside each id and no encoding', async () => {
    const cwd = folderWith(SEASON);
    const [flag] = offered(await run('standings season --not-player Dad', { cwd }));
    const words = `standings season --not-player Dad --encoding utf-8 ${flag}`;
    await run(words, { cwd });
    expect(() => textOf(cwd, `season/${FILE}`)).toThrow('ENOENT');
    expect((await run(`${words} --remember`, { cwd })).stderr).toContain(
      `saved the answers in "season/${FILE}".`,
    );
    expect(textOf(cwd, `season/${FILE}`)).toBe(PINNED);
  });

  test.each([
    ['.', 'season'],
    ['.', 'season/s.csv'],
    ['season', 's.csv'],
  ])('is used from %s for %s, and the closing note says so', async (folder, input) => {
    const cwd = join(withFile(PINNED), folder);
    const result = await run(`standings ${input} --format csv`, { cwd });
    expect([result.status, figures(result)]).toEqual([0, WITHOUT_DAD]);
    expect(result.stderr).toMatch(/note: used the answers in ".*answers.json".\n$/);
  });

  test('gives way to a flag, and asks again once a line is deleted', async () => {
    const cwd = withFile(PINNED);
    const overruled = await run('standings season --format csv --is-player Dad', { cwd });
    expect(figures(overruled)).toEqual(['Dad,2,235', ...WITHOUT_DAD]);
    writeFileSync(join(cwd, 'season', FILE), PINNED.replace(/.*series-differs.*\n/, ''));
    expect(codesIn(await run('standings season', { cwd }))).toEqual(['series-differs']);
  });

  test.each([
    ['{"version": 1, "players": [', 'it is not valid JSON'],
    ['{"version": 2}', 'its "version" is not 1'],
    ['{"version": 1, "players": "Dad"}', '"players" is not as bowl-card writes it'],
  ])('%s is refused, and left as it is', async (text, why) => {
    const cwd = withFile(text);
    const { status, stderr } = await run('standings season --not-player Dad --remember', { cwd });
    expect([status, textOf(cwd, `season/${FILE}`)]).toEqual([2, text]);
    expect(stderr).toContain(`cannot use the answers in "season/${FILE}": ${why}`);
    expect(stderr).toContain('Mend the file, or delete it to be asked again.');
  });
});
