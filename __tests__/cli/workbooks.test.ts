import { expect, test } from '@jest/globals';
import { folderWith, run, shell } from '../support/command.js';
import { fixture, OFFICIAL } from '../support/games.js';

const season = fixture('layouts/season.xlsx');

test('a games workbook reads back whole, and only our own is replaced', async () => {
  const cwd = folderWith({
    'a.txt': `"'=1+1": ${OFFICIAL}\n"#N/A": | -/ | 9- | 1 |\n`,
    'b.csv': 'Week,Team,Name,Score\n2,=Hawks,Sam,a140\n2,=Hawks,0012,150\n',
    'season.xlsx': season,
  });
  for (const round of [1, 2])
    expect([round, (await run('a.txt b.csv -o g.xlsx', { cwd })).status]).toEqual([round, 0]);
  expect(shell('bowl-card --format json < g.xlsx', { cwd }).stdout).toBe(
    (await run('a.txt b.csv --format json', { cwd })).stdout,
  );
  expect((await run('a.txt -o season.xlsx', { cwd })).stderr).toContain(
    '"season.xlsx" is not as bowl-card left it, so it was not replaced',
  );
});

test('in a folder, our own reports neither count nor stand in for a workbook', async () => {
  const cwd = folderWith({ 's/season.xlsx': season });
  for (const words of [
    's -o s/season.csv',
    's --report frames -o s/f.xlsx',
    'standings s -o s/t.xlsx',
  ])
    await run(`${words} --not-player Old`, { cwd });
  const { stdout, stderr } = await run('check s --not-player Old', { cwd });
  expect(stdout).toBe('1 file: 6 games scored (8 player-games), 0 refused, 0 warnings, 0 errors\n');
  expect(stderr).toContain(
    'the files "s/f.xlsx", "s/season.csv" and "s/t.xlsx" (written by bowl-card)',
  );
});

test('a run with no workbook does not load the code for them', () => {
  const cwd = folderWith({ 'season.xlsx': season, 'a.txt': `Ann: ${OFFICIAL}` });
  const loadsIt = (file) =>
    shell(
      `NODE_V8_COVERAGE=loaded-${file} bowl-card ${file} --format csv; grep -qr /dist/open- loaded-${file}`,
      { cwd },
    ).status === 0;
  expect(['season.xlsx', 'a.txt'].map(loadsIt)).toEqual([true, false]);
});

test('any name is written as well-formed XML, within the length of a cell', async () => {
  const names = ['A\uffff\ufffe', 'B_x0041_', 'C\ud800'];
  const notes = 'n'.repeat(40_000);
  const players = names.map((name) => ({ name, status: 'total-only', total: 150, notes }));
  const cwd = folderWith({
    'a.json': JSON.stringify({ report: 'bowl-card games', games: [{ players }] }),
  });
  await run('a.json -o a.xlsx', { cwd });
  const [game] = JSON.parse((await run('a.xlsx --format json', { cwd })).stdout).games;
  expect(game.players.map(({ name, notes }) => [name, notes.length])).toEqual(
    ['A\ufffd\ufffd', 'B_x0041_', 'C\ufffd'].map((name) => [name, 32_767]),
  );
});
