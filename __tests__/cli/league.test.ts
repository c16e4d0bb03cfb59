import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folderWith, run, textOf } from '../support/command.js';

test('--new writes one working league as a workbook or a folder, and replaces nothing', async () => {
  const cwd = folderWith();
  const sheetOfNew = async (name) => {
    expect((await run(`league --new ${name}`, { cwd })).status).toBe(0);
    expect(await run(`league --new ${name}`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already exists, so nothing was written'),
    });
    return run(`league ${name} --strict`, { cwd });
  };
  const [book, folder] = [await sheetOfNew('tue.xlsx'), await sheetOfNew('tue')];
  expect(book).toEqual(folder);
  expect(book).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^tue\nLeague standings after week 2, 2026-09-15\n/),
  });
  expect(textOf(cwd, 'tue/rules.csv')).toContain("first lane,1,The schedule's lowest lane.");
});

test("a league's own reports may lie in its folder, and the text keeps to 80 columns", async () => {
  const long = 'Wolfeschlegelsteinhausen Bergerdorff and the Rolling Thunder';
  const cwd = folderWith({
    'l/s.csv': `Week,Lane,Team,Bowler,G1,G2,G3,G4,Points override\n1,1,${long},${long},150,160,170,180,2\n1,2,Owls,Cy,a,130,i99,300,\n`,
  });
  const sheet = (await run('league l', { cwd })).stdout;
  expect(sheet.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(sheet.replace(/\s+/g, ' ')).toContain('(points set by hand)');
  for (const words of [
    'a.txt',
    'b.json',
    'c.xlsx',
    'd.csv',
    'e.csv --report players',
    'f.csv --report matches',
  ])
    await run(`league l -o l/${words}`, { cwd });
  expect(readdirSync(join(cwd, 'l'))).toHaveLength(7);
  expect(await run('league l', { cwd })).toMatchObject({ status: 0, stdout: sheet });
  expect(JSON.parse(textOf(cwd, 'l/b.json'))).toMatchObject({
    report: 'bowl-card league',
    matches: [
      { is_overridden: true, scratch_games: [150, 160, 170, 180] },
      { points: 1, forfeited_games: [1] },
    ],
    players: [{}, { player: 'Cy', games: 2, week_scores: ['a205', '130', 'i99', '300'] }],
  });
});

test('every error is listed, and no sheet is made', async () => {
  const cwd = folderWith({
    'l/s.csv': `Team,Bowler,Score\nOwls,Bo,150\nOwls,Bo,160\n${'Hawks,Ann,301\nHawks,Ann,150\n'.repeat(60)}`,
    'old.html': 'kept',
  });
  const { status, stderr } = await run('league l -o old.html --force', { cwd });
  expect([status, stderr.match(/: error: /g).length, textOf(cwd, 'old.html')]).toEqual([
    1,
    60,
    'kept',
  ]);
  expect(stderr).toContain(
    'bowl-card: no sheet was made, as one bad week would spoil every later handicap. Mend or answer what is above.',
  );
  expect(await run('league data/league --week 11')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'bowl-card: week 11 has no scores.\n',
  });
});
