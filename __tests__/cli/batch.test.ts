import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folderWith, run, shell, textOf } from '../support/command.js';
import { classFile, MARKS, OFFICIAL } from '../support/games.js';

const sources = ({ stdout }) => JSON.parse(stdout).games.map(({ source }) => source);

test('searches folders in natural order, each file once', async () => {
  const cwd = folderWith({
    's/week10.txt': MARKS,
    's/Week2.TXT': MARKS,
    's/week1/a.tsv': 'Name\tScore\nA\t90',
    's/.old/a.txt': MARKS,
    's/.a.txt': MARKS,
    's/a.md': MARKS,
    'outside.txt': MARKS,
  });
  symlinkSync('..', join(cwd, 's/week1/loop'));
  symlinkSync('..', join(cwd, 's/up'));
  symlinkSync('self.txt', join(cwd, 's/self.txt'));
  symlinkSync('week10.txt', join(cwd, 's/z.txt'));
  const result = await run('s s/week1 s/week10.txt --format json', { cwd });
  expect(sources(result)).toEqual(['s/week1/a.tsv', 's/Week2.TXT', 's/week10.txt']);
  expect(result).toMatchObject({
    status: 0,
    stderr:
      'bowl-card: note: not counted: the file "s/a.md" (not a kind that is read from a folder). See "bowl-card check --verbose".\n3 files: 3 games scored (3 player-games), 0 refused, 0 warnings, 0 errors\n',
  });
});

test('passes over every kind of its own report in a folder, and may replace each', async () => {
  const cwd = folderWith({
    's/a.txt': classFile(),
    's/notes.txt': 'Bring shoes.',
    's/week2.xlsx': 'PK',
  });
  const reports = [
    's -o s/g.csv --excel',
    's -o s/f.csv --report frames',
    's -o s/g.json',
    's -o s/g.txt',
    's -o s/g.html',
    'standings s -o s/s.csv',
    'standings s -o s/s.json',
    'standings s -o s/s.txt',
    'standings s -o s/s.html',
  ];
  for (const words of [...reports, ...reports])
    expect([words, (await run(words, { cwd })).status]).toEqual([words, 0]);
  const { stdout, stderr } = await run('check s', { cwd });
  expect(stdout).toBe('1 file: 1 game scored (2 player-games), 0 refused, 0 warnings, 0 errors\n');
  expect(stderr).toBe(
    'bowl-card: note: not counted: the files "s/g.html" and "s/s.html" (not a kind that is read from a folder); the files "s/f.csv", "s/g.csv", "s/g.json", "s/g.txt", "s/s.csv", "s/s.json" and "s/s.txt" (written by bowl-card); the files "s/notes.txt" and "s/week2.xlsx" (no game was found). See "bowl-card check --verbose".\n',
  );

  expect(sources(await run('s/g.csv s/g.json --format json', { cwd }))).toEqual([
    's/a.txt',
    's/a.txt',
  ]);
  expect((await run('check s/a.txt s/g.csv', { cwd })).stderr).toContain(
    'its games are read twice',
  );
  expect(await run('s/f.csv', { cwd })).toMatchObject({ status: 1, stdout: '' });
  const before = textOf(cwd, 's/g.csv');
  expect([(await run('s/g.csv -o s/g.csv', { cwd })).status, textOf(cwd, 's/g.csv')]).toEqual([
    2,
    before,
  ]);
});

test('a bad file never stops the batch, and the highest status wins', async () => {
  const cwd = folderWith({
    's/a.txt': 'Ann: X 99',
    's/b.csv': '%PDF-1.7',
    's/d.txt': MARKS,
    'empty/notes.txt': '',
  });
  expect(await run('check s', { cwd })).toMatchObject({
    status: 1,
    stdout: '3 files: 1 game scored (1 player-game), 1 refused, 0 warnings, 2 errors\n',
  });
  expect(await run('empty s', { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('168'),
    stderr: expect.stringContaining('no games in the folder "empty"'),
  });
  symlinkSync('gone.txt', join(cwd, 's/c.txt'));
  expect(await run('s', { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('168'),
  });
});

test("shows a file's first errors and counts the rest", async () => {
  const { stderr } = await run('check -', {
    input: 'Ann: X\n'.repeat(51) + 'Ann: X 99\n'.repeat(2000),
  });
  expect([stderr.match(/: error:/g).length, stderr.match(/: warning:/g).length]).toEqual([50, 50]);
  expect(stderr).toMatch(/1,950 more errors not shown.\n.* 1 more warning not shown.\n$/);
});

test('stops reading an endless line', () => {
  expect(shell('yes 7 | tr -d "\\n" | bowl-card check -')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('[line-too-long]'),
  });
});

test('standings as CSV and JSON', async () => {
  const input = `=Ann: ${OFFICIAL}\nBo: X`;
  const { stdout, stderr } = await run('standings - --format csv --handicap 90 --basis 230', {
    input,
  });
  expect(stdout).toBe(`\
rank,player,games,pins,average,high_game,high_series,strikes,strike_chances,spares,spare_chances,strike_percent,spare_percent,first_ball_average,single_pin_spares,single_pin_chances,open_frames,clean_games,splits,split_chances,splits_converted,fouls,handicap,trend
1,'=Ann,1,180,180,180,,6,12,2,5,50,40,8.25,0,1,3,0,1,1,1,1,45,
`);
  expect(stderr).toContain('1 unfinished game left out');
  expect(
    JSON.parse((await run('standings - --format json', { input })).stdout).standings,
  ).toMatchObject([{ player: '=Ann', high_series: null, handicap: null }]);
});

test('alike names are two people on one card, and a question on two', async () => {
  const lines = [`Ann Lee: ${MARKS}`, `Anne Lee: ${MARKS}`];
  expect(await run('standings - --strict', { input: lines.join('\n') })).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(await run('standings -', { input: lines.join('\n\n') })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('is "Anne Lee" another spelling of "Ann Lee"?'),
  });
});
