import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readXlsx, writeXlsx } from 'hucre';
import { folderWith, run, shell, textOf } from '../support/command.js';
import { classFile, classWith, fixture, MARKS } from '../support/games.js';

const crowd = `150\n${`${'Name '.repeat(12)}\n`.repeat(150)}1${' 4 4'.repeat(150)}\n`;
const card = String(fixture('version-1/printed/cards.txt'));

describe('-o', () => {
  const replace = async (old) => {
    const cwd = folderWith({ 'w1.txt': old, 'w2.txt': MARKS });
    const result = await run('-o w1.txt w2.txt', { cwd });
    return { ...result, isKept: readFileSync(join(cwd, 'w1.txt')).equals(Buffer.from(old)) };
  };

  test.each([
    ['a refused line', 'Ann: X X 77 X'],
    ['a class file with a typo', classWith({ 4: '4 6 7 4 5' })],
    ['a game of 150 players', crowd],
    ['a game far below its title', `${'Bring shoes.\n'.repeat(9000)}${MARKS}`],
    ['UTF-16', Buffer.from('\ufeffAnn: X X 77 X', 'utf16le')],
    ['broken JSON', '[[1,2]'],
    ['a game above a pasted card', `Ann: ${MARKS}\n${card}`],
  ])('keeps %s', async (_, old) => {
    expect(await replace(old)).toEqual({
      status: 2,
      stdout: '',
      stderr: 'bowl-card: "w1.txt" is a game file, so it was not replaced. Give -o another name.\n',
      isKept: true,
    });
  });

  test('keeps what it cannot read, such as a workbook', async () => {
    expect(await replace('PK\x03\x04')).toMatchObject({
      stderr: expect.stringContaining('"w1.txt" may hold games, and is not a bowl-card report'),
      isKept: true,
    });
  });

  test.each([
    ...'cards.txt games.csv games-excel.csv frames.csv games.json standings.txt standings.csv standings.json grade.csv'
      .split(' ')
      .map((name) => [name, fixture(`version-1/printed/${name}`)]),
    ['cards from PowerShell', Buffer.from(`\ufeff${card}`.replaceAll('\n', '\r\n'), 'utf16le')],
    ['a card with a long heading', card.replace('games/', `${'a'.repeat(80)}\n`)],
  ])('replaces %s, and a folder passes it over', async (_, old) => {
    const cwd = folderWith({ 's/old.txt': old, 's/a.txt': MARKS });
    expect(await run('s -o s/old.txt', { cwd })).toEqual({
      status: 0,
      stdout: '',
      stderr:
        'bowl-card: note: not counted: the file "s/old.txt" (written by bowl-card). See "bowl-card check --verbose".\n',
    });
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
    run(`grade --cases c --submissions hw --feedback reports -o ${name} -- sh main.sh`, { cwd });
  const kept = (name, flag) =>
    `bowl-card: "${name}" has been typed in since bowl-card wrote it, so it was not replaced. Give ${flag} another name.\n`;

  test.each([
    ['g.csv', 'a mark', (text) => text.replace('bo,0,1,0,', 'bo,1,1,100,')],
    ['g.csv', 'a comment', (text) => text.replace('passed,,', 'passed,Good work,')],
    ['g.csv', 'a tick', (text) => text.replace('passed,,', 'passed,✓,')],
    ['g.txt', 'words on its last line', (text) => `${text.trimEnd()} see me\n`],
    ['g.csv', 'a column', (text) => text.replace('check\n', 'check,Late\n')],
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

  test.each([
    ['g.csv', (text) => `\ufeff${text}`.replaceAll('\n', '\r\n')],
    ['g.txt', (text) => text.replaceAll('\n', '\r\n')],
    ['g.xlsx', undefined],
  ])('%s is replaced when it was only saved again', async (name, save) => {
    const cwd = folderWith(CLASS);
    await grade(cwd, name);
    if (save) writeFileSync(join(cwd, name), save(textOf(cwd, name)));
    expect(await grade(cwd, name)).toEqual({ status: 1, stdout: '', stderr: '' });
  });

  test('a gradebook that is saved during the run is kept, with the new one beside it', async () => {
    const cwd = folderWith(CLASS);
    await grade(cwd, 'g.csv');
    const fresh = textOf(cwd, 'g.csv');
    const typed = fresh.replace('passed,,', 'passed,Good work,');
    writeFileSync(join(cwd, 'typed'), typed);
    const build = `cp '${join(cwd, 'typed')}' '${join(cwd, 'g.csv')}'`;
    const words = 'grade --cases c --submissions hw -o g.csv --build'.split(' ');
    expect(await run([...words, build, '--', 'sh', 'main.sh'], { cwd })).toMatchObject({
      status: 2,
      stderr:
        'bowl-card: "g.csv" has been typed in since bowl-card wrote it, so it was not replaced. The new one is "g-2.csv".\n',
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
    await save(undefined);
    expect((await grade(cwd, 'g.xlsx')).stderr).toBe('');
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

  const OLD_BOOK = 'student,passed,cases,percent,status,summary\nann,1,3,33.3,failed,wrong\n';

  test.each([
    [OLD_BOOK, 0],
    [OLD_BOOK.replace('33.3', '50'), 2],
    [OLD_BOOK.replace('wrong', 'wrong,late'), 2],
    ['FAIL a: wrong\n  game      X\n\n0 of 1 case passed\n', 0],
    ['FAIL a: wrong\n  game      X\nSee me\n0 of 1 case passed\n', 2],
    ['source,game,date,player,total,status\na.txt,1,,Ann,168,complete\n', 0],
    ['source,game,date,player,total,status\na.txt,1,,Ann,168,complete,good\n', 2],
  ])('with no check figure to go by, %j gives status %i', async (old, status) => {
    const cwd = folderWith({ 'a.txt': MARKS, 'old.csv': old });
    expect((await run('a.txt -o old.csv', { cwd })).status).toBe(status);
  });

  test.each(['rules.csv', 'roster.csv'])("-o keeps a league's %s", async (name) => {
    const cwd = folderWith({ 'a.txt': MARKS, [name]: readFileSync(`data/league/${name}`) });
    expect((await run(`a.txt -o ${name}`, { cwd })).stderr).toBe(
      `bowl-card: "${name}" holds a league's rules or roster, so it was not replaced. Give -o another name.\n`,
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
