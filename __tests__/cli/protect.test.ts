import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readXlsx, writeXlsx } from 'hucre';
import { folderWith, run, shell, textOf } from '../support/command.js';
import { classFile, fixture, MARKS } from '../support/games.js';

const card = String(fixture('version-1/printed/cards.txt'));

const kept = (name, flag) =>
  `bowl-card: "${name}" is not as bowl-card left it, so it was not replaced. Give ${flag} another name, or add --force.\n`;

describe('-o', () => {
  test.each([
    ['a game', `Ann: ${MARKS}`],
    ['a game above a pasted card', `Ann: ${MARKS}\n${card}`],
    ["a course's gradebook", 'Student,ID,Homework 3 (5003)\n"Ito, Kit",101,18\n'],
    ['a list of members', 'name,phone\nAnn,555 0100\n'],
    ['a program', 'public class Bowling {}\n'],
    ['package.json', '{"name": "mine"}\n'],
    ['a page of minutes', '<!doctype html>\n<html><p>Minutes</p>\n</html>\n'],
    ["a league's roster", readFileSync('data/league/roster.csv')],
    [
      'a gradebook with no check',
      'student,passed,cases,percent,status,summary\nann,1,1,100,passed,\n',
    ],
    ['an archive', 'PK\x03\x04'],
  ])('keeps %s, unless it is forced', async (_, old) => {
    const cwd = folderWith({ old, 'a.txt': MARKS });
    expect([await run('a.txt -o old', { cwd }), textOf(cwd, 'old')]).toEqual([
      { status: 2, stdout: '', stderr: kept('old', '-o') },
      String(old),
    ]);
    expect((await run('a.txt -o old --force', { cwd })).status).toBe(0);
    expect(textOf(cwd, 'old')).toMatch(/^a.txt, game 1\n/);
  });

  const LEAGUE = `league ${resolve('data/league')}`;
  const GAMES = `${resolve('__tests__/fixtures/version-3/games')} ${resolve('data/season')}`;
  const SMALL = `league ${resolve('__tests__/fixtures/slips/first-game-forfeit')}`;
  const ALL = 'txt csv json html xlsx';
  const REPORTS = [
    [GAMES, ALL],
    [`${GAMES} --explain --color`, 'txt'],
    [`${GAMES} --through 4`, 'txt'],
    [`${GAMES} --excel`, 'csv'],
    [`${GAMES} --report frames`, 'csv xlsx'],
    [`${GAMES} --report totals`, 'csv'],
    [`standings ${resolve('data/season')} --handicap 90 --basis 230 --min-games 20`, ALL],
    [LEAGUE, ALL],
    [`${LEAGUE} --report players`, 'csv'],
    [`${LEAGUE} --report matches`, 'csv'],
    [`${SMALL} --report schedule`, 'txt csv html xlsx'],
    [`${SMALL} --report next`, 'txt csv html xlsx'],
    [`${SMALL} --report recap`, 'txt html'],
    [`${LEAGUE} --report roster`, 'csv'],
    [`${resolve('data/data1.txt')} --format class`, 'txt'],
    ['sheet', 'html'],
    ['webapp', 'html'],
    [`grade --cases ${resolve('data/totals')} true`, 'txt csv json xlsx'],
  ].flatMap(([words, kinds]) => kinds.split(' ').map((kind) => [`out.${kind}`, words]));

  test.each(REPORTS)('replaces its own %s of "%s", until it is typed in', async (name, words) => {
    const cwd = folderWith();
    const [write, path] = [() => run(`${words} -o ${name}`, { cwd }), join(cwd, name)];
    const first = await write();
    expect([first.status < 2, await write()]).toEqual([true, first]);
    appendFileSync(path, ' ');
    expect((await write()).stderr).toBe(kept(name, '-o'));
  });

  test.each([
    ['a.txt', 'a game', (text) => `${text},,2026-03-05,Dee${','.repeat(32)}150\n`],
    [
      'a.txt',
      'another ball',
      (text) => text.replace(',10,,7,3,', ',10,,6,4,').replace(',9,0,', ',8,0,'),
    ],
    ['a.txt', 'another name', (text) => text.replace(',1,,a,', ',1,,Bo,')],
    ['standings a.txt', 'other pins', (text) => text.replace(',1,168,', ',1,186,')],
    [`${LEAGUE} --report schedule`, 'a make-up match', (text) => `${text}3,,9,Hawks,Owls\n`],
    [`${LEAGUE} --report next`, 'a score', (text) => text.replace(/,,,\n/, ',150,,\n')],
  ])('keeps the CSV of "%s" with %s typed in', async (words, _, typeIn) => {
    const cwd = folderWith({ 'a.txt': MARKS });
    await run(`${words} -o r.csv`, { cwd });
    writeFileSync(join(cwd, 'r.csv'), typeIn(textOf(cwd, 'r.csv')));
    expect((await run(`${words} -o r.csv`, { cwd })).stderr).toBe(kept('r.csv', '-o'));
  });

  test.each([
    ...'cards.txt games.csv games-excel.csv frames.csv games.json standings.txt standings.csv standings.json grade.csv'
      .split(' ')
      .map((name) => [name, fixture(`version-1/printed/${name}`)]),
    ['cards from PowerShell', Buffer.from(`\ufeff${card}`.replaceAll('\n', '\r\n'), 'utf16le')],
    ['a card with a long heading', card.replace('games/', `${'a'.repeat(80)}\n`)],
  ])('a folder passes over %s, and --force replaces it there', async (_, old) => {
    const cwd = folderWith({ 's/old.txt': old, 's/a.txt': MARKS });
    expect(await run('s -o s/old.txt --force', { cwd })).toEqual({
      status: 0,
      stdout: '',
      stderr:
        'bowl-card: note: not counted: the file "s/old.txt" (written by bowl-card). See "bowl-card check --verbose".\n',
    });
  });

  test('a report is replaced in the folder that it is made from, but games there are not', async () => {
    const cwd = folderWith({ 's/a.txt': MARKS });
    for (const words of ['s -o s/r.csv', 's -o s/r.csv', 's/a.txt --format class -o s/b.txt']) {
      expect((await run(words, { cwd })).status).toBe(0);
    }
    expect((await run('s -o s/b.txt --force', { cwd })).stderr).toContain('"s/b.txt" is an input');
  });

  test('a file is known by its real path, so a link to it is ours and a copy is not', () => {
    const script = `bowl-card a.txt -o r.csv; ln -s r.csv link.csv; cp r.csv copy.csv
      bowl-card a.txt -o link.csv; bowl-card a.txt -o copy.csv`;
    expect(shell(script, { cwd: folderWith({ 'a.txt': MARKS }) }).stderr).toBe(
      kept('copy.csv', '-o'),
    );
  });

  test('with no state folder to write in, the report is still written', () => {
    const cwd = folderWith({ 'a.txt': MARKS });
    const write = () =>
      shell('bowl-card a.txt -o r.csv', { cwd, env: { XDG_STATE_HOME: join(cwd, 'a.txt') } });
    expect([write(), write().stderr]).toEqual([
      { status: 0, stdout: '', stderr: '' },
      kept('r.csv', '-o'),
    ]);
    expect(textOf(cwd, 'r.csv')).toContain(',168,complete,');
  });

  test.each(['echo [9]', 'echo [8]'])('replaces the grade report of "%s"', async (script) => {
    const cwd = folderWith({ 'c/a.json': '{"frames":[[4,5]],"scores":[9]}' });
    const grade = () => run([...'grade --cases c -o ann.txt -- sh -c'.split(' '), script], { cwd });
    expect((await grade()).stderr).toMatch(/^[01] of 1 case passed\n$/);
    expect((await grade()).stderr).toMatch(/^[01] of 1 case passed\n$/);
  });
});

describe('what someone has typed in', () => {
  const CLASS = {
    'c/a.json': '{"frames":[[4,5]],"scores":[9]}',
    'hw/ann.sh': 'echo [9]',
    'hw/bo.sh': 'echo [8]',
  };
  const grade = (cwd, name) =>
    run(
      `grade --cases c --no-sandbox --submissions hw --feedback reports -o ${name} -- sh main.sh`,
      { cwd },
    );

  test.each([
    ['g.csv', 'a mark', (text) => text.replace('bo,0,1,0,', 'bo,1,1,100,')],
    ['g.csv', 'a comment', (text) => text.replace('passed,,', 'passed,Good work,')],
    ['g.csv', 'a tick', (text) => text.replace('passed,,', 'passed,✓,')],
    ['g.txt', 'words on its last line', (text) => `${text.trimEnd()} see me\n`],
    ['g.csv', 'a column', (text) => text.replace('late\n', 'late,Note\n')],
    ['g.csv', 'a first column', (text) => text.replace(/^(?=.)/gm, 'x,')],
    ['g.csv', 'a title', (text) => `Homework 3\n${text}`],
    ['g.txt', 'a comment', (text) => text.replace('passed', 'passed, well done')],
    ['reports/bo.txt', 'a comment on top', (text) => `See me.\n${text}`],
    ['reports/bo.txt', 'a mark', (text) => text.replace('0 of 1', '1 of 1')],
    ['reports/ann.txt', 'a comment below', (text) => `${text}Well done.`],
  ])('%s is kept with %s in it', async (name, _, typeIn) => {
    const [cwd, output] = [folderWith(CLASS), name.startsWith('g') ? name : 'g.csv'];
    await grade(cwd, output);
    const typed = typeIn(textOf(cwd, name));
    writeFileSync(join(cwd, name), typed);
    expect([await grade(cwd, output), textOf(cwd, name)]).toEqual([
      { status: 2, stdout: '', stderr: kept(name, name === output ? '-o' : '--feedback') },
      typed,
    ]);
  });

  test.each(['g.csv', 'g.txt', 'g.xlsx'])(
    '%s and the reports are replaced while untouched',
    async (name) => {
      const cwd = folderWith(CLASS);
      await grade(cwd, name);
      expect(await grade(cwd, name)).toEqual({ status: 1, stdout: '', stderr: '' });
    },
  );

  test('a gradebook that is saved during the run is kept, with the new one beside it', async () => {
    const cwd = folderWith(CLASS);
    await grade(cwd, 'g.csv');
    const fresh = textOf(cwd, 'g.csv');
    const typed = fresh.replace('passed,,', 'passed,Good work,');
    writeFileSync(join(cwd, 'typed'), typed);
    const build = `cp '${join(cwd, 'typed')}' '${join(cwd, 'g.csv')}'`;
    const words = 'grade --cases c --no-sandbox --submissions hw -o g.csv --build'.split(' ');
    expect(await run([...words, build, '--', 'sh', 'main.sh'], { cwd })).toMatchObject({
      status: 2,
      stderr:
        'bowl-card: "g.csv" is not as bowl-card left it, so it was not replaced. The new one is "g-2.csv".\n',
    });
    expect([textOf(cwd, 'g.csv'), textOf(cwd, 'g-2.csv')]).toEqual([typed, fresh]);
  });

  test('a workbook is kept with a note on a cell', async () => {
    const cwd = folderWith(CLASS);
    await grade(cwd, 'g.xlsx');
    const { sheets } = await readXlsx(readFileSync(join(cwd, 'g.xlsx')));
    const save = async (cells) =>
      writeFileSync(
        join(cwd, 'g.xlsx'),
        await writeXlsx({ sheets: sheets.map(({ name, rows }) => ({ name, rows, cells })) }),
      );
    await save(new Map([['1,0', { value: 'ann', comment: { text: 'Late' } }]]));
    expect((await grade(cwd, 'g.xlsx')).stderr).toBe(kept('g.xlsx', '-o'));
  });

  test.each(['standings a.txt', 'a.txt --report frames'])(
    '%s keeps an added column, though another report has one of that name',
    async (command) => {
      const cwd = folderWith({ 'a.txt': MARKS });
      await run(`${command} -o r.csv`, { cwd });
      const typed = textOf(cwd, 'r.csv').replace('\n', ',notes\n').replace(/\n$/, ',good\n');
      writeFileSync(join(cwd, 'r.csv'), typed);
      expect((await run(`${command} -o r.csv`, { cwd })).stderr).toBe(kept('r.csv', '-o'));
    },
  );

  test("a teacher's own report stops the run before anyone is graded", async () => {
    const cwd = folderWith({ ...CLASS, 'reports/bo.txt': 'Well done, Bo.' });
    expect([(await grade(cwd, 'g.csv')).stderr, readdirSync(join(cwd, 'reports'))]).toEqual([
      kept('reports/bo.txt', '--feedback'),
      ['bo.txt'],
    ]);
    expect((await grade(cwd, 'g.csv --force')).status).toBe(1);
    expect(textOf(cwd, 'reports/bo.txt')).toContain('0 of 1 case passed');
  });

  test("--force does not replace a student's work", async () => {
    expect((await grade(folderWith(CLASS), 'hw/bo.sh --force')).stderr).toBe(
      'bowl-card: "hw/bo.sh" is an input, so it was not replaced. Give -o another name.\n',
    );
  });
});

describe('redirection', () => {
  test.each([
    ['all.csv --format csv >> all.csv', '"all.csv"'],
    ['. >> all.csv', '"./all.csv"'],
    ['- < all.csv >> all.csv', 'standard input'],
    ['all.csv -o /dev/fd/3 3>> all.csv', '"all.csv"'],
  ])('refuses "%s"', (words, name) => {
    const cwd = folderWith({ 'all.csv': 'Name,Score\nAnn,150\n' });
    expect([shell(`bowl-card ${words}`, { cwd }), textOf(cwd, 'all.csv')]).toEqual([
      {
        status: 2,
        stdout: '',
        stderr: `bowl-card: ${name} is both an input and the output. Send the output to another file.\n`,
      },
      'Name,Score\nAnn,150\n',
    ]);
  });

  test('a report may be sent into the folder that it is made from', () => {
    const cwd = folderWith({ 'a.txt': classFile() });
    expect(shell('bowl-card . --format csv > z.csv && wc -l < z.csv', { cwd })).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^ *3\n$/),
      stderr: '',
    });
  });
});
