// Each figure that the readers decide by, with a case on either side of it.
import { expect, test } from '@jest/globals';
import {
  classFile,
  classWith,
  FRAME_HEADER,
  FRAME_LINES,
  MARKS,
  read,
  summary,
} from '../support/games.js';

const above = (line) => `${line}\nAnn: ${MARKS}`;
const bytes = (text) => Buffer.from(text, 'latin1');
const withBadLines = (count) =>
  classWith(Object.fromEntries([1, 2, 3, 4].slice(0, count).map((at) => [at, `${at} 9 9 1 1`])));

test.each([
  [
    'the lowest number that looks like a total',
    [above('Cy 39'), 'Ann=168'],
    [above('Cy 40'), 'Ann=168 1:passed-over'],
  ],
  [
    'the highest number that looks like a total',
    [above('Cy 300'), 'Ann=168 1:passed-over'],
    [above('Cy 301'), 'Ann=168'],
  ],
  [
    'how many totals a stranger needs',
    [above('Cy 150 160'), 'Ann=168 1:passed-over'],
    [above('Cy 150 160 170'), 'Ann=168 1:stray-data'],
  ],
  [
    'the digits that make a run of balls',
    [above('12121212121212'), 'Ann=168'],
    [above('121212121212121'), 'file=-,Ann=168 1:unfinished-game'],
  ],
  [
    'the frames that make a line of data',
    [above('81 72 63 54'), 'Ann=168 1:stray-data'],
    [above('81 72 63 54 45'), 'file=-,Ann=168 1:unfinished-game'],
  ],
  [
    'the share of a run that must be balls',
    [above('X7/9q'), 'Ann=168 1:bad-ball'],
    [above('X7/q'), 'Ann=168'],
  ],
  [
    'the strikes that are a game and not a name',
    [classFile().replace('Ann', 'X'.repeat(11)), `${'X'.repeat(11)}=115,Bo=142`],
    [`1\n${'X'.repeat(12)}`, 'file=300'],
  ],
  [
    'a wrong total that cannot be a frame',
    [`Ann: ${MARKS} 99`, '1:extra-ball'],
    [`Ann: ${MARKS} 100`, 'Ann=168 1:total-mismatch'],
  ],
  [
    'the last number that can be a total',
    [`Ann: ${MARKS} 300`, 'Ann=168 1:total-mismatch'],
    [`Ann: ${MARKS} 301`, '1:extra-ball'],
  ],
  [
    'the single marks that are balls and not frames',
    ['X X X X X X X X 3 4 X X', /^1:missing-ball/],
    ['X X X X X X X X 3 4 X X X', 'file=257'],
  ],
  [
    'the part games above a header that leave the format open',
    [`${'X 72 72 72 72\n'.repeat(19)}Name,Score\nAnn,150`, /^Ann=150/],
    [`${'X 72 72 72 72\n'.repeat(20)}Name,Score\nAnn,150`, /^file=-/],
  ],
  [
    'the frame lines that are held',
    [classFile([...FRAME_LINES, ...Array(10).fill('11 1 1')]), / 23:bad-frame$/],
    [classFile([...FRAME_LINES, ...Array(11).fill('11 1 1')]), / 23:bad-frame$/],
  ],
  [
    'the bad lines that are reported beside a wrong count',
    [withBadLines(3).replace('2', '3'), /^4:player-count 4:too-many-pins/],
    [withBadLines(4).replace('2', '3'), '4:player-count'],
  ],
  [
    'the lines that show another number of players',
    [classFile(FRAME_LINES.slice(0, 2), '1\nAnn\n'), '3:extra-ball 4:extra-ball'],
    [classFile(FRAME_LINES.slice(0, 3), '1\nAnn\n'), '3:player-count'],
  ],
  [
    'the smallest cell that counts towards a sum',
    ['Name,A,B,Total\nAnn,10,140,150', 'Ann=150 1:passed-over'],
    ['Name,A,B,Total\nAnn,11,139,150', '2:bad-total'],
  ],
  [
    'the most cells that make a sum',
    [`Name${',A'.repeat(6)},Total\nAnn${',42'.repeat(6)},252`, '2:bad-total'],
    [`Name${',A'.repeat(7)},Total\nAnn${',36'.repeat(7)},252`, 'Ann=252'],
  ],
  [
    'the pin counts after a name that may be a game',
    [above('Cy 7'), 'Ann=168'],
    [above('Cy 7 2'), 'Ann=168 1:passed-over'],
  ],
  [
    'the turned frames that earn a warning',
    [`${FRAME_HEADER}\nAnn,X,7/,-6,X,X,X,X,X,X,XXX`, 'Ann=246'],
    [`${FRAME_HEADER}\nAnn,X,7/,-7,X,X,X,X,X,X,XXX`, 'Ann=247 2:negative-frame'],
  ],
  [
    "the figure in a short row's tenth frame that must be a total",
    [`${FRAME_HEADER},Total\nAnn${',11'.repeat(9)},17`, 'Ann=26'],
    [`${FRAME_HEADER},Total\nAnn${',11'.repeat(9)},18`, 'Ann=27 2:short-row'],
    [`${FRAME_HEADER},Total\nAnn${',11'.repeat(9)},100`, '2:bad-row'],
  ],
  [
    'the highest score that an absentee may be given',
    ['Name,Score\nAnn,150\nBo,a300', 'Ann=150'],
    ['Name,Score\nAnn,150\nBo,a301', 'Ann=150 3:bad-total'],
  ],
  [
    'the figure below which Strikes is a count',
    ['Name,Score\nAnn,150\nStrikes,39', 'Ann=150'],
    ['Name,Score\nAnn,150\nStrikes,40', 'Ann=150,Strikes=40 3:possible-summary'],
  ],
  [
    'the highest figure at which Won is a count, and not a child',
    ['Name,Score\nAnn,150\nWon,12', 'Ann=150'],
    ['Name,Score\nAnn,150\nWon,13', 'Ann=150,Won=13 3:possible-summary'],
    ['Name,Score\nAnn,150\nMax,13', 'Ann=150,Max=13'],
  ],
  [
    'how low an unknown column may be and still look like games',
    ['Name,G1,Extra\nAnn,200,109', 'Ann=200'],
    ['Name,G1,Extra\nAnn,200,110', 'Ann=200 1:passed-over'],
  ],
  [
    'and how high',
    ['Name,G1,Extra\nAnn,100,180', 'Ann=100 1:passed-over'],
    ['Name,G1,Extra\nAnn,100,181', 'Ann=100'],
  ],
  [
    "the totals that are a season's",
    ['Name,Total\nAnn,900\nBo,901', '2:bad-total 3:bad-total'],
    ['Name,Total\nAnn,901\nBo,901', '1:season-figures'],
  ],
  [
    'the figure at which Lane is a player beside others',
    ['Date,Mum,Dad,Lane\n2026-01-03,102,100,53', 'Mum=102,Dad=100 1:unknown-player'],
    ['Date,Mum,Dad,Lane\n2026-01-03,102,100,54', 'Mum=102,Dad=100,Lane=54 1:unknown-player'],
  ],
  [
    'the figure at which the first line of a list is a score',
    ['Lane 59\nAnn 120', 'Ann=120'],
    ['Lane 60\nAnn 120', 'Lane=60,Ann=120'],
  ],
  [
    'the control characters in a text file',
    [bytes(`\x01\x01: ${MARKS}`.padEnd(40)), '\x01\x01=168'],
    [bytes(`\x01\x01: ${MARKS}`.padEnd(39)), ':binary-file'],
  ],
])('%s', (_, ...sides) => {
  for (const [input, expected] of sides) {
    expect(summary(input)).toEqual(
      expected instanceof RegExp ? expect.stringMatching(expected) : expected,
    );
  }
});

test('a message quotes 20 characters of a bad ball', () => {
  const quoted = (length) => read(`1\nAnn\n1 4 ${'a'.repeat(length)}`).diagnostics[0].message;
  expect([quoted(20), quoted(21)].map((text) => /"(.*)"/.exec(text)[1])).toEqual([
    'a'.repeat(20),
    `${'a'.repeat(20)}...`,
  ]);
});
