import { expect, test } from '@jest/globals';
import { fixture, read } from '../support/games.js';

const readSaved = (file) =>
  read(fixture(`as-saved/${file}`), file.includes('1252') ? { encoding: 'windows-1252' } : {});

const rows = String(fixture('as-saved/expected.tsv'))
  .trimEnd()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

test.each(rows)('%s', (file, status, totals, errorLine, remark) => {
  const { games, diagnostics } = readSaved(file);
  const scored = games.flatMap(({ players }) => players.map((entry) => entry.getTotal() ?? '-'));
  expect(scored.join(' ')).toBe(totals);
  const expected =
    status === '1'
      ? [`error ${errorLine}`]
      : remark.includes('warns')
        ? [expect.stringMatching(/^warning/)]
        : [];
  expect(diagnostics.map(({ severity, place }) => `${severity} ${place.line}`)).toEqual(expected);
});

test.each([
  ['class-utf16.txt', ['José Muñoz', 'Zoë Ångström']],
  ['class-windows-1252.txt', ['José Muñoz', 'Seán O’Neil']],
  ['class-pasted.txt', ['Ann Lee', 'Bo Diaz']],
  ['class-from-excel.csv', ['Ann Lee', 'Bo Diaz']],
  ['csv-frame-columns.csv', ['Lee, Ann', 'Diaz, Bo']],
  ['csv-team-export.csv', ['Hawks']],
])('%s keeps its names', (file, names) => {
  expect(readSaved(file).games[0].players.map((entry) => entry.getName())).toEqual(names);
});

test('every way to write a split or foul is kept', () => {
  expect(
    read(fixture('as-saved/marks-splits.txt')).games[0].players.map((player) =>
      player.getMarks().join(' '),
    ),
  ).toEqual([
    'X 6/ 6- X 9/ 8/ (8)- (8)F (7)2 9/8',
    '(7)/ F/ (7)2 X -/ 81 X 9- 6/ X-/',
    '(8)1 X (7)/ 72 9- X X 8/ 63 X(8)1',
  ]);
});
