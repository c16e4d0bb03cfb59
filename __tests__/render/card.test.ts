import { expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import { drawScoreCard, Player, standings } from '../../src/index.js';
import { drawGame } from '../../src/render/card.js';
import { textTable } from '../../src/render/text-table.js';
import { shownColumns } from '../../src/render/table.js';
import { mainColumns } from '../../src/standings/columns.js';
import { MARKS, OFFICIAL, read } from '../support/games.js';

const cardOf = (text) => drawScoreCard(read(text).games[0].players);
const LONG_NAMES = [
  'Zoe\u0308 Ångström',
  '山田太郎'.repeat(9),
  'Maria de los Angeles Fernandez y Gonzalez de la Vega',
];

test('draws the card', () => {
  expect(cardOf(`Jane Jones: 8/ 54 9- X X 5/ 53 63 9/ 9/X\nAnn: ${OFFICIAL}`)).toBe(`\
+--------------+---+---+---+---+---+---+---+---+---+-----+-------+
| Player       | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |  10 | Total |
+--------------+---+---+---+---+---+---+---+---+---+-----+-------+
| Jane Jones   |8 /|5 4|9 -|  X|  X|5 /|5 3|6 3|9 /|9 / X|       |
|              | 15| 24| 33| 58| 78| 93|101|110|129|  149|   149 |
+--------------+---+---+---+---+---+---+---+---+---+-----+-------+
| Ann          |  X|  X|  X|7 2|8*/|F 9|  X|7 /|9 -|X X 8|       |
|              | 30| 57| 76| 85| 95|104|124|143|152|  180|   180 |
+--------------+---+---+---+---+---+---+---+---+---+-----+-------+
* split
Winner: Ann (180)
`);
});

test('pending totals are blank, and a split in the last box has its star', () => {
  expect(cardOf('Ann: 72 X 3')).toContain(
    '|7 2|  X|3  |   |   |   |   |   |   |     |       |\n|              |  9|   |   |',
  );
  expect(cardOf('X X X X X X X X X XX(8)')).toContain('|X X8*|');
});

test('names a tie, and no winner who is alone, early, or ahead of a refused line', () => {
  expect(cardOf(`A: ${MARKS}\nB: ${MARKS}\nC: ${MARKS}`)).toContain('\nTie: A, B and C (168)\n');
  expect(cardOf(`A: ${MARKS}`)).toMatch(/\+\n$/);
  expect(cardOf(`A: ${MARKS}\nB: X`)).toMatch(/\+\n$/);
  expect(drawGame(read(`A: ${MARKS}\nB: ${MARKS}\nC: X 99`).games[0])).toMatch(/\+\n$/);
});

test('long and wide names wrap, stay aligned and are not lost', () => {
  const lines = cardOf(LONG_NAMES.map((name) => `${name}: ${MARKS}`).join('\n'))
    .trimEnd()
    .split('\n');
  const table = lines.filter((line) => /^[+|]/.test(line));
  expect(new Set(table.map((line) => stringWidth(line)))).toEqual(new Set([80]));
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(80);
  expect(
    table
      .map((line) => line.split('|')[1] ?? '')
      .join('')
      .replaceAll(' ', ''),
  ).toBe(`Player${LONG_NAMES.join('').replaceAll(' ', '')}`);
});

test('the standings table stays within 80 columns', () => {
  const { games } = read(LONG_NAMES.map((name) => `${name}\u001b: ${MARKS}`).join('\n'));
  const rows = standings(games, { handicap: { percent: 90, basis: 230 } });
  const table = textTable(shownColumns(mainColumns(rows), rows));
  expect(Math.max(...table.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(table).toContain('Vega\ufffd');
});

test.each([
  'Name,Date,Score\nAnn,,150\nCy,,140\nBo,160',
  'Name,Date,Score\nBo,160\nAnn,,150\nCy,,140',
  `Ann: ${MARKS}\nBo 190 190 190\nCy: ${OFFICIAL}`,
])('names no winner beside the stray totals in %j', (text) => {
  const { games, diagnostics } = read(text);
  expect([games.map(({ players }) => players.length), diagnostics.map(({ code }) => code)]).toEqual(
    [[2], [text.startsWith('Name') ? 'passed-over' : 'stray-data']],
  );
  expect(drawGame(games[0])).not.toContain('Winner');
});

test('a total without balls is drawn as a total', () => {
  const { games } = read('Name,Score\nAnn,150\nBo,98');
  expect(drawScoreCard(games[0].players)).toBe(`+--------------+-------+
| Player       | Total |
+--------------+-------+
| Ann          |   150 |
+--------------+-------+
| Bo           |    98 |
+--------------+-------+
Winner: Ann (150)
`);
  expect(drawScoreCard([games[0].players[0], new Player('Cy')])).toContain(
    '| Ann          | Total only                              |   150 |\n+-',
  );
});
