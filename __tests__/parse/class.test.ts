import { readFileSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import { Player } from '../../src/index.js';
import { classFile, classWith, FRAME_LINES, MARKS, read, summary } from '../support/games.js';

const BOTH = 'Ann=115,Bo=142';
const UNNUMBERED = FRAME_LINES.map((line) => line.replace(/^\d+ /, ''));
const data2 = readFileSync('data/data2.txt', 'utf8');

test("the assignment's files score as it states", () => {
  expect(summary(readFileSync('data/data1.txt'))).toBe(
    'Sam Sneed=300,Lora Lately=94,John Stump=114',
  );
  expect(summary(data2)).toBe(
    'Sam Sneed=300,Jane Jones=149,Jack Cassidy=187 10:strike-without-zero 14:tenth-number-missing',
  );
  expect(read(data2).games[0].notes[0]).toMatch(
    /frames 6, 7, 8 and 9; the tenth line is a number short/,
  );
  expect(summary(data2, { strict: true })).toBe('10:strike-without-zero 14:tenth-number-missing');
});

test('each player is stored and calculated after each frame', () => {
  const calls = [];
  for (const method of ['storeBallsThrown', 'calculateFrameScore']) {
    jest.spyOn(Player.prototype, method).mockImplementation(function (...values) {
      calls.push(`${this.getName()} ${method} ${values[2] ?? values[0]}`);
    });
  }
  read(classFile());
  jest.restoreAllMocks();
  expect(calls).toEqual(
    FRAME_LINES.flatMap((_, at) =>
      ['Ann', 'Bo'].flatMap((name) => [
        `${name} storeBallsThrown ${at + 1}`,
        `${name} calculateFrameScore ${at + 1}`,
      ]),
    ),
  );
});

test("a name's first word is the first name", () => {
  const [mary, cher] = read(classFile(FRAME_LINES, '2\nMary Jo van der Berg\nCher\n')).games[0]
    .players;
  expect([mary.getFirstName(), mary.getLastName(), cher.getLastName()]).toEqual([
    'Mary',
    'Jo van der Berg',
    '',
  ]);
});

test.each([
  ['CR line ends', classFile().replaceAll('\n', '\r'), BOTH],
  ['"Frame 4:"', classFile(FRAME_LINES.map((line) => `Frame ${line.replace(' ', ': ')}`)), BOTH],
  ['a line of totals', `${classFile()}Totals: 115 152`, `${BOTH} 14:total-mismatch`],
  ['lone X lines', `1\nAnn\n${'X\n'.repeat(9)}X X X`, 'Ann=300 3:no-frame-numbers'],
  ['trailing comments', classFile().replaceAll('\n', ' # ok\n'), BOTH],
  ['X with a filler', classFile().replaceAll(' 10 0', ' X 0'), BOTH],
  [
    '"4:" and "2 players"',
    classFile(
      FRAME_LINES.map((line) => line.replace(' ', ': ')),
      '2 players\nAnn\nBo\n',
    ),
    BOTH,
  ],
  ['totals that repeat the game above', `${classFile()}Ann 115\nBo 142\n`, BOTH],
  ['a year as a title', `2026\nSpring league\n${classFile()}`, BOTH],
  [
    'titles between games',
    `${classFile()}-----\n03 05 2026\nLanes: 11 12\n${classFile()}149\n`,
    `${BOTH} ; ${BOTH} [the line "149" (a title)]`,
  ],
  [
    'names that look like balls',
    classFile(FRAME_LINES, '2\nMalcolm X\nF\n'),
    'Malcolm X=115,F=142',
  ],
  ['names with digits', classFile(FRAME_LINES, '2\n50 Cent\nTeam #2\n'), '50 Cent=115,Team #2=142'],
  [
    'quoted names',
    classFile(FRAME_LINES, '2\n"Lee, Ann",,\nBo "Ace" Diaz\n'),
    'Lee, Ann=115,Bo "Ace" Diaz=142',
  ],
  ['one bare strike as a question', classWith({ 5: '5 10 7 3' }), '8:lost-number'],
  [
    'lone strikes',
    `1\nAnn\n${'10\n'.repeat(9)}10 10 10`,
    'Ann=300 3:no-frame-numbers 3:strike-without-zero',
  ],
  [
    'an unfinished game, then a whole one',
    classFile(FRAME_LINES.slice(0, 9)) + classFile(),
    `Ann=-,Bo=- ; ${BOTH} 12:unfinished-game`,
  ],
])('reads %s', (_, text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  [
    'independent errors',
    classWith({ 4: '4 6 7 4 5', 7: '7 7 3 8 x1' }),
    '7:too-many-pins 10:bad-ball',
  ],
  [
    'a bad game between good ones',
    classFile() + classWith({ 2: '2 7 2 9' }) + classFile(),
    `${BOTH} ; ${BOTH} 18:missing-ball`,
  ],
  ['a negative ball', classWith({ 4: '4 6 3 -1 5' }), '7:bad-ball'],
  ['a ball after a strike', classWith({ 4: '4 10 5 4 5' }), '7:extra-ball'],
  ['a wrong frame number', classWith({ 4: '5 6 3 4 5' }), '7:bad-frame'],
  ['a line of text for a frame', classWith({ 4: 'oops' }), '7:bad-frame'],
  ['a doubled line', classFile(FRAME_LINES.toSpliced(3, 0, FRAME_LINES[3])), '8:frame-repeated'],
  ['a lost line', classFile(FRAME_LINES.toSpliced(3, 1)), '7:frame-skipped'],
  ['an eleventh frame', `${classFile()}11 5 4 3 2`, '14:bad-frame'],
  ['nine lines with no numbers', classFile(UNNUMBERED.slice(1)), '12:frame-skipped'],
  [
    'eleven lines with no numbers',
    classFile([UNNUMBERED[1], ...UNNUMBERED.slice(0, 9), '7 1 8 1']),
    '14:frame-repeated',
  ],
  [
    'a last line that stops short',
    classFile([...FRAME_LINES.slice(0, 3), '4 6 3']),
    '7:missing-ball',
  ],
  ['a filler that is not 0', classWith({ 10: '10 7 1 1 8 1 0' }), '13:extra-ball'],
  ['a name too many', classFile(FRAME_LINES, '1\nAnn\nBo\n'), '3:player-count'],
  [
    'a wrong count and a wrong ball',
    classWith({ 4: '4 6 7 4 5' }).replace('2', '3'),
    '4:player-count',
  ],
  [
    'a player who is not named',
    classFile(FRAME_LINES, '1\nAnn\n'),
    FRAME_LINES.map((_, at) => `${at + 3}:extra-ball`).join(' '),
  ],
  ['a file cut off in the names', `${classFile()}3\nAnn\n`, `${BOTH} 14:player-count`],
  ['no count', classFile(FRAME_LINES, 'Ann\nBo\n'), '3:stray-data'],
  [
    'a second game with no count',
    classFile() + classFile(FRAME_LINES, ''),
    `${BOTH} 14:stray-data`,
  ],
  ['marks after a game', `${classFile()}Cy: ${MARKS}`, `${BOTH} 14:stray-data`],
  [
    'a forgotten fill ball where no strike has its 0',
    classWith({ 10: '10 7 3 8 1' }).replaceAll(' 10 0', ' 10'),
    '13:missing-fill-ball',
  ],
])('refuses %s', (_, text, expected) => {
  expect(summary(text)).toBe(expected);
});

test('a refused game keeps its position', () => {
  expect(read(classWith({ 2: '2' }) + classFile()).games[0].number).toBe(2);
});

test.each([
  ['10 7 1 4 8 2 6', 8, 'Ann has a third ball without a strike or spare in frame 10'],
  ['10 7 1 8 2', 8, 'Bo is missing the fill ball in frame 10'],
  ['10 7 1 8 3', 8, 'Bo knocks down 11 pins in frame 10'],
])('"%s" blames the right ball', (line, column, message) => {
  expect(read(classWith({ 10: line })).diagnostics).toMatchObject([{ message, place: { column } }]);
});

test("a wrong total points at that player's figure", () => {
  expect(read(`${classFile()}Totals 115 152`).diagnostics).toMatchObject([
    { place: { column: 12, length: 3 } },
  ]);
});

test('a missing ball may be another player’s only when there is one', () => {
  expect(read('1\nAnn\n1 4').diagnostics[0].hint).toBe('Add the ball; write 0 for a miss.');
  expect(read('2\nAnn\nBo\n1 4 4 4').diagnostics[0].hint).toContain('3 balls for 2 players');
});

test('a message quotes 20 characters of a bad ball', () => {
  const quoted = (length) => read(`1\nAnn\n1 4 ${'a'.repeat(length)}`).diagnostics[0].message;
  expect([quoted(20), quoted(21)].map((text) => /"(.*)"/.exec(text)[1])).toEqual([
    'a'.repeat(20),
    `${'a'.repeat(20)}...`,
  ]);
});

test('a tenth line that is a number short is repaired only if it opens with three 10s', () => {
  const bare = ['1 10', '2 10 0', ...[3, 4, 5, 6, 7, 8, 9].map((frame) => `${frame} 10`)];
  expect(summary(classFile([...bare, '10 7 3'], '1\nAnn\n'))).toContain('12:lost-number');
  expect(read(classFile([...bare, '10 7 3'], '1\nAnn\n')).games).toEqual([]);
});

test("someone who follows data2.txt's first warning is told to add the 10 in front", () => {
  const mended = data2.replace(/^([6-9]) 10 (?!0)/gm, '$1 10 0 ');
  expect(read(mended).diagnostics).toMatchObject([
    { place: { line: 14 }, hint: expect.stringContaining('add 10 in front') },
  ]);
  expect(summary(mended, { accept: ['lost-number'] })).toBe(
    'Sam Sneed=300,Jane Jones=149,Jack Cassidy=187',
  );
});

test('a repair is noted only on the players whom it touched', () => {
  const [{ notes }] = read(data2).games;
  expect(notes.map(Boolean)).toEqual([true, false, false]);
});
