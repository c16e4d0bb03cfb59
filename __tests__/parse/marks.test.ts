import { expect, test } from '@jest/globals';
import { MARKS, read, summary } from '../support/games.js';

const COMMAS = MARKS.replaceAll(' ', ', ');
const PIN_COUNTS = '6,4,8,0,6,0,5,4,7,0,6,0,6,2,3,0,10,10,10,7';

test.each([
  [MARKS, 'file=168'],
  ['81 72, 63 54, 81 72, 63 54, 81 72', 'file=90'],
  ['01 02, 03 04, 05 06, 07 08, 09 00', 'file=45'],
  ['Ann 10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1', '1:ambiguous-name'],
  [`Player 1 ${PIN_COUNTS.replaceAll(',', ' ')}`, 'Player 1=122'],
  ['- / 8 - 1 6 - 1 9 - - 4 - 8 5 - 1 8 X - 2', 'file=81'],
  ['Ann,-,8,9,-,2,7,8,1,8,-,6,/,2,4,3,2,1,1,5,3', 'Ann=76'],
  ['Ann - 8|9 -|X|9 -|5 2|1 4|8 -|5 4|X|X 6 3', 'Ann=119'],
  ['Ann: X X X X 8 / X X X X 6 3', 'Ann=242'],
  [`3/5/26 Ann: ${MARKS} - 168`, 'Ann=168'],
  ['Bo: X 7/ // left early', 'Bo=- 1:unfinished-game'],
  [`Ann Lee - ${MARKS} // good`, 'Ann Lee=168'],
  [`1. Ann: ${MARKS}`, 'Ann=168'],
  [`Lee, Ann, ${COMMAS}`, 'Lee, Ann=168'],
  [`Malcolm X, ${COMMAS}`, 'Malcolm X=168'],
  [`Ann ${COMMAS}`, 'Ann=168'],
  [`Player 1,${PIN_COUNTS}`, 'Player 1=122'],
  [`Ann ${PIN_COUNTS}`, 'Ann=122'],
  [`3\nAnn: ${MARKS}`, 'Ann=168'],
  ['| Ann |  X|9 -|8 /|5 3|  X|7 /|  X|6 /|8 /|X 1 8| 168 |', 'Ann=168'],
  ['Ann: X 9 - 8 / 5 3 X 7 / X 6 / 8 / X 1 8', 'Ann=168'],
  ['X|7/|9-|X|-8|8/|-6|X|X|X||81', 'file=167'],
  ['9-9-9-9-9-9-9-9-9-9-', 'file=90'],
  ['-- -- -- -- -- -- -- -- -- --', 'file=0'],
  ['Ann: X 10 90 53 X 7/ X 6/ 8/ X18', 'Ann=146'],
  ['Ann: 10 9- 8/ 53 10 7/ 10 6/ 8/ 10 1 8', '1:ambiguous-ten'],
  ['Ann: X 10 9- 53 X 7/ X 6/ 8/ X18', '1:ambiguous-ten'],
  ['A 10 0 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 7 3 4', '1:ambiguous-ten'],
  [`Ann: ${MARKS} = 168`, 'Ann=168'],
  [`Ann: ${MARKS} (178)`, 'Ann=168 1:total-mismatch'],
  [`Ann: ${MARKS} 178`, 'Ann=168 1:total-mismatch'],
  ['Ann: X 7', 'Ann=- 1:unfinished-game'],
  ['Ann: 81 72 63 54 45', '1:sum-or-game'],
  ['Ann: X X X X X X X X X X X', 'Ann=- 1:unfinished-game'],
])('reads %j', (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  [`Ann: ${MARKS} 81`, '1:extra-ball'],
  ['Ann,X,7/,,X,-8,8/,-6,X,X,X,81', '1:missing-ball'],
  ['Ann: X 7/ 9- X -8 8/ -6 X X81', '1:extra-ball'],
  ['Bo: X 7/ left early', '1:bad-ball 1:bad-ball'],
  ['Bo: X.7/.9-.X.-8.8/.-6.X.X.X81', '1:bad-ball'],
  [`Ann: ${MARKS}\nann: 180`, 'Ann=168 2:passed-over'],
  ['Ann: X X X X X X X 3 4 X X X', '1:missing-ball 1:missing-ball'],
  ['Ann 8O 7/ X X X X X X X X 72', '1:bad-ball'],
  ['Ann: X7/9-X-88/-6XXX8l', '1:bad-ball'],
  ['Ann: -X 9- /8', '1:misplaced-mark 1:misplaced-mark'],
])('refuses %j', (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  '2026-03-05',
  '3/5/2026 7:30 PM',
  '3/5/2026-3/12/2026',
  'Week 3/10',
  'Lanes: 11 12',
  'Week 3 - Lanes 11 - 12',
  'Boys / Girls',
  '555-123-4567',
  'Max Box fix',
  'Room: 101',
  '|---|:---:|',
  '[Week 3]',
  '--------------------',
  'Frame 1 2 3 4 5 6 7 8 9 10',
])('%j is a title, which ends a card', (title) => {
  expect(summary(`${title}\nAnn: ${MARKS}\n${title}\nBo: ${MARKS}`)).toBe(
    `Ann=168 ; Bo=168${title === 'Room: 101' ? ' [2 lines "Room: 101" (a title)]' : ''}`,
  );
});

test('neighbours share a card until a name repeats or a blank line comes', () => {
  const lines = ['Ann', 'Bo', '# no break', 'Cy', 'ANN', '', 'Bo'].map(
    (name) => name && `${name}: ${MARKS}`,
  );
  expect(summary(lines.join('\n'))).toBe('Ann=168,Bo=168,Cy=168 ; ANN=168 ; Bo=168');
});

test('under --strict a warning costs only its line', () => {
  expect(summary(`Ann: X 7/\nBo: ${MARKS}`, { strict: true })).toBe('Bo=168 1:unfinished-game');
});

test('a date comes from the line, else from the last one in the path', () => {
  const { games } = read(`3/12/2026 Ann: ${MARKS}\nBo: ${MARKS}`, {
    source: '2025-09-01/2026-03-05.txt',
  });
  expect(games.map(({ date }) => date)).toEqual(['3/12/2026', '2026-03-05']);
});
