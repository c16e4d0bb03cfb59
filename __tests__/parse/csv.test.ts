import { expect, test } from '@jest/globals';
import { writeCsv } from '../../src/index.js';
import { BALL_HEADER, FRAME_HEADER, MARKS, OFFICIAL, read, summary } from '../support/games.js';

const FRAMES = MARKS.replaceAll(' ', ',');
const BALLS = '10,,9,0,8,2,5,3,10,,7,3,10,,6,4,8,2,10,1,8';
const SCORE_HEADER = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((frame) => `score${frame}`).join(',');
const reversed = (row) => row.split(',').reverse().join(',');

test.each([
  [
    'tabs and 10.0',
    `${BALL_HEADER}\nAnn,${BALLS.replace(/\d+/g, '$&.0')}`.replaceAll(',', '\t'),
    'Ann=168',
  ],
  ['frames as 53.0', `${FRAME_HEADER}\nAnn,${FRAMES.replace('53', '53.0')}`, 'Ann=168'],
  ['columns in any order', `${reversed(BALL_HEADER)}\n${reversed(`Ann,${BALLS}`)}`, 'Ann=168'],
  ['every cell quoted', `${FRAME_HEADER}\nAnn,${FRAMES}`.replace(/[^,\n]+/g, '"$&"'), 'Ann=168'],
  ['X in the second box', `${BALL_HEADER}\nAnn,${BALLS.replaceAll('10,,', ',X,')}`, 'Ann=168'],
  ['0 after an open tenth', `${BALL_HEADER}\nAnn,${'4,'.repeat(20)}0`, 'Ann=80'],
  ['a line break in a cell', 'Name,Score\n"Ann\n# ""Ace"" Lee",150', 'Ann # "Ace" Lee=150'],
  ['a "#" column', '#,Name,Score\n# comment\n1,Ann,150', 'Ann=150'],
  ['first and last names', 'First Name,Last Name,Score\nAnn,Lee,150', 'Ann Lee=150'],
  ['a scratch score', 'Name,Total,Scratch\nAnn,190,150', 'Ann=150 [the column "Total"]'],
  [
    'a row struck out with dashes',
    `${BALL_HEADER}\nAnn${',-'.repeat(21)}\nBo${',-'.repeat(20)},`,
    'Bo=0',
  ],
  ['pins knocked down', 'Name,Pins,Total\nAnn,95,150', 'Ann=150 [the column "Pins"]'],
  ['pins before handicap', 'Name,Pins,Hdcp,Total\nAnn,150,30,180', 'Ann=150 [the column "Total"]'],
  [
    'games named loosely',
    "Bowler #,Bowler's Name,1st Game,Game Two,Game III\n7,Tim,60,70,80",
    'Tim=60 ; Tim=70 ; Tim=80',
  ],
  [
    'an empty corner cell',
    ',Game 1,Game 2\nTim,60,70\nHCP,20,20\nPoints,1,2\nMin Sum,80,90',
    'Tim=60,Min Sum=80 ; Tim=70,Min Sum=90 [the rows "HCP" and "Points"]',
  ],
  ['a name and a surname', 'Name,Surname,Score\nAnn,Wu,150', 'Ann Wu=150'],
  [
    'a total of unknown columns',
    'Name,Early,Late,Total\nTim,60,70,130',
    '1:unknown-column 1:unknown-column',
  ],
  ['a wrong series', 'Name,G1,G2,Series\nAnn,150,160,300', '2:series-differs'],
  ['a game in one cell', `Name,Marks,Score\nAnn,${MARKS},170`, 'Ann=168 2:total-mismatch'],
  ['NA for a ball not thrown', `${BALL_HEADER}\nAnn,${BALLS.replaceAll(',,', ',NA,')}`, 'Ann=168'],
  [
    'rows that lost their commas',
    'Name,Date,Score\nWeek 41\nBo,160\nCy 150 160',
    '3:passed-over 4:passed-over',
  ],
  [
    'summary rows',
    'Name,Score\nTotal Recall,120\nBo,100\nAverage,110\n,220\nHawks total,220',
    'Total Recall=120,Bo=100 6:sum-or-player 5:name-above [the row "Average"]',
  ],
  [
    'a nameless row that equals the one row above',
    'Name,Score\nAnn,120\n,120',
    'Ann=120 3:name-above',
  ],
  [
    'a summary with no player column',
    'Date,Score\n3/5/26,150\nTotal,150',
    'file=150 [the row "Total"]',
  ],
  [
    'a summary with sums',
    `${BALL_HEADER}\nAnn,${BALLS}\nTotal,${'17,'.repeat(20)}8`,
    'Ann=168 [the row "Total"]',
  ],
  ['pasted sheets', 'Name,Score\nAnn,150\nWeek 2\nScore,Name\n160,Bo', 'Ann=150 ; Bo=160'],
  [
    'a repeated header of frames',
    `${FRAME_HEADER}\nAnn,${FRAMES}\n${FRAME_HEADER}\nBo,${FRAMES}`,
    'Ann=168 ; Bo=168',
  ],
  [
    'a change of date or game',
    'Name,Date,Game,Score\nA,d1,1,25\nB,d1,1,20\nC,d1,2,35\nD,d2,2,40',
    'A=25,B=20 ; C=35 ; D=40',
  ],
  [
    'a recap with a game missed',
    'Name,G1,G2,Total\nAnn,-,160,160\nBo,150,170,320',
    'Bo=150 ; Ann=160,Bo=170',
  ],
  ['a recap with a handicap', 'Name,G1,G2,Hdcp,Total\nAnn,150,160,20,350', 'Ann=150 ; Ann=160'],
  ['a recap with a wrong total', 'Name,G1,G2,Total\nAnn,150,160,350', '2:series-differs'],
  [
    "each frame's own score",
    `${FRAME_HEADER},${SCORE_HEADER}\nAnn,${FRAMES},19,9,15,8,20,20,20,18,20,19`,
    'Ann=168',
  ],
  ['a row that stops in mid-frame', `${BALL_HEADER}\nAnn,10,,9`, 'Ann=- 2:unfinished-game'],
  ['300 and 301', 'Name,Score\nAnn,300\nBo,301\nCy,15O', 'Ann=300 3:bad-total 4:bad-total'],
  [
    'an empty box before a full one',
    `${BALL_HEADER}\nAnn,${BALLS.replace('9,0', '9,')}`,
    '2:missing-ball',
  ],
  ['an unquoted comma', 'Name,Game,Score\nBo,1,120\nLee, Ann,2,154', 'Bo=120 3:bad-row'],
  [
    'an unclosed quote',
    'Name,Score\n"Ann,150\nBo,160\n"Cy",170\nDi,"180',
    'Bo=160,Cy=170 2:bad-row 5:bad-row',
  ],
  ['games headed 1, 2, 3', 'Name,1,2,3,Total\nAnn,81,72,63,216', 'Ann=81 ; Ann=72 ; Ann=63'],
  ['two scores in a row', 'Player,Score,Score\nAnn,150,160', '1:unknown-column'],
  ['a row for each frame', 'Name,Frame,Score\nAnn,1,9', '1:bad-header'],
  ['marks under a header', `Name,Score\nBo,150\nAnn: ${MARKS}`, 'Bo=150 3:passed-over'],
])('%s', (_, text, expected) => {
  expect(summary(text)).toBe(expected);
});

test('a wrong total warns with both figures and the first frame that differs', () => {
  const { diagnostics } = read(
    `${FRAME_HEADER},${SCORE_HEADER},Total\nAnn,${FRAMES},19,28,53,61,81,101,121,139,159,178,178`,
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([
    "Ann's total is recorded as 178, but the balls make 168; they first differ in frame 3 (recorded 53, bowled 43)",
  ]);
});

test("keeps the file's game number and date", () => {
  expect(read('Name,Game,Date,Score\nAnn,Game 7,2-6-2024,150').games).toMatchObject([
    { number: 7, date: '2-6-2024' },
  ]);
});

test('split columns flag only what can be a split', () => {
  const { games } = read(`${BALL_HEADER},f1b1 split,f3b1 split,f4b1 split\nAnn,${BALLS},1,1,0`);
  expect(games[0].players[0].getMarks().slice(0, 4)).toEqual(['X', '9-', '(8)/', '53']);
});

test('writes pin counts, running totals and marks', () => {
  const { games } = read(`Ann: ${OFFICIAL}\n=1+1: -/ 4`);
  expect(writeCsv(games).split('\n').slice(1)).toEqual([
    `file.txt,1,,Ann,10,,10,,10,,7,2,8,2,0,9,10,,7,3,9,0,10,10,8,30,57,76,85,95,104,124,143,152,180,180,complete,${OFFICIAL},,,,1,,,`,
    `file.txt,1,,'=1+1,0,10,4${','.repeat(19)}14${','.repeat(11)}unfinished,-/ 4,,,,2,,,`,
    '',
  ]);
  expect(writeCsv(games, { report: 'frames' }).split('\n').slice(10, 13)).toEqual([
    'file.txt,1,,Ann,10,10,10,8,XX8,28,180,complete,,,',
    "file.txt,1,,'=1+1,1,0,10,,-/,14,14,unfinished,,,",
    "file.txt,1,,'=1+1,2,4,,,4,,,unfinished,,,",
  ]);
});

test.each(['=A1', '+A1', '-A1', '@A1', '＝A1'])('guards %s in every free-text column', (text) => {
  const [game] = read(`Name,Date,Score\n${text},${text},150`, { source: text }).games;
  expect(writeCsv([{ ...game, entries: undefined, notes: [text] }]).split(`'${text}`)).toHaveLength(
    5,
  );
});

test('a name holds no formula for a spreadsheet that splits on semicolons', () => {
  const { games } = read('Name,Score\nAnn;=1+1;,150');
  expect(writeCsv(games)).toContain(`,"Ann;'=1+1;",`);
  expect(summary(writeCsv(games))).toBe('Ann;=1+1;=150');
});

test('marks stay text in Excel, and read back', () => {
  const { games } = read('Ann: -/ (8)1 9- X 1/ 72 72 72 72 1/2');
  const frames = writeCsv(games, { report: 'frames', excel: true }).split('\r\n').slice(1, -1);
  expect(frames.map((row) => row.split(',')[8]).join(' ')).toBe(
    "'-/ '(8)1 '9- X '1/ '72 '72 '72 '72 '1/2",
  );
  expect(writeCsv(games, { excel: true })).toContain(",'-/ (8)1 9- ");
  expect(read(writeCsv(games, { excel: true })).games).toEqual(games);
});

test('a total-only game survives the round trip and the frames report', () => {
  const { games } = read('Name,Score\nAnn,150');
  expect(read(writeCsv(games)).games).toEqual(games);
  expect(writeCsv(games, { report: 'frames', excel: true })).toMatch(
    /^\ufeffsource,.*\r\nfile.txt,1,,Ann,,,,,,,150,total-only,,,\r\n$/,
  );
});

test("a row with balls and no player is a game, under its team's or the file's name", () => {
  const header = `Team,${FRAME_HEADER}\n`;
  const unnamed = `Hawks,,${FRAMES}\n,,${FRAMES}`;
  expect(summary(header + unnamed)).toBe('Hawks=168 ; Hawks=168');
  expect(summary(`${header}Hawks,Ann,${FRAMES}\n${unnamed}`)).toBe('Ann=168 3:name-above');
});
