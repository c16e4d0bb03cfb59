import { expect, test } from '@jest/globals';
import { entriesOf } from '../../src/score/game.js';
import { classFile, MARKS, read, summary } from '../support/games.js';
import { TEN } from '../support/writers.js';

const PAPER = `Name,${TEN.join(',,')},,`;
const BOXES = 'X,,9,-,8,/,5,3,X,,7,/,X,,6,/,8,/,X,1,8';
const TOTALS = '19,,28,,43,,51,,71,,91,,111,,129,,149,,168';
const ROLLS = `Name,${Array.from({ length: 21 }, (_, at) => `Roll ${at + 1}`)}`;
const THROWN = '10,9,0,8,2,5,3,10,7,3,10,6,4,8,2,10,1,8';
const ballLines = (name, balls) =>
  balls
    .split(',')
    .map((ball) => `${name} ${ball}\n`)
    .join('');

test.each([
  [
    'paper, with wrong totals',
    `${PAPER}\nAnn,${BOXES}\n,${TOTALS.replace('43', '34')}`,
    'Ann=168 3:total-mismatch',
  ],
  ['paper, with a short header', `${PAPER.slice(0, -2)}\nAnn,${BOXES}`, 'Ann=168'],
  ['rolls as thrown', `${ROLLS}\nAnn,${THROWN}`, 'Ann=168'],
  ['rolls filled up with zeros', `${ROLLS}\nAnn,${THROWN},0,0,0`, 'Ann=168'],
  ['rolls with 0 after a strike', `${ROLLS}\nAnn,${BOXES.replaceAll(',,', ',0,')}`, 'Ann=168'],
  ['rolls that read both ways', `${ROLLS}\nAnn,10,0${',4'.repeat(17)},0`, '2:ambiguous-ten'],
  ['a bad roll', `${ROLLS}\nAnn,${THROWN.replace('5,3', '5,6')}`, '2:too-many-pins'],
  [
    'boxes with a prefix',
    `Name,${TEN.map((frame) => `Score${frame}a,Score${frame}b`)},Score10c\nAnn,${BOXES}`,
    'Ann=168',
  ],
  [
    'ten frames between dashes',
    `Name,${TEN.map((frame) => `-${frame}-`)}\nAnn,${MARKS.replaceAll(' ', ',')}`,
    'Ann=168',
  ],
  [
    'averages below the games',
    'Name,Score\nAnn,150\n\nName,Average\nAnn,150\nBo,140',
    'Ann=150 [the table "Name, Average" (no game was found)]',
  ],
  ['averages alone', 'Name,Average\nAnn,150\nBo,140', '1:bad-header'],
  [
    'an error in a column that is used',
    'Name,Team,Score\nAnn,#N/A,150\nBo,#N/A,140',
    '2:bad-name 3:bad-name',
  ],
  ['an error in a column that is not', 'Name,Avg,Score\nAnn,#DIV/0!,150', 'Ann=150'],

  [
    'records',
    '[{"Bowler":"Ann","G1":150,"G2":null},\n{"Bowler":"Bo","G1":301,"G2":"a"}]',
    'Ann=150 ;  2:bad-total',
  ],
  ['records with keys that are not known', '[{"who":"Ann","pts2":1,"result":150}]', '1:bad-header'],
  [
    'players with frames',
    `{"players":[{"name":"Ann","frames":${JSON.stringify(MARKS.split(' '))}},{"name":"Bo","frames":[[1,2]]}]}`,
    'Ann=168,Bo=- 1:unfinished-game',
  ],
  ["another program's list", '{"files":[{"path":"a","size":3}]}', ':no-games'],

  [
    'totals with their series and average',
    'Ann 150 160 170 480 160\nBo: 99, 100, 101',
    'Ann=150,Bo=99 ; Ann=160,Bo=100 ; Ann=170,Bo=101',
  ],
  ['totals below their names', 'Scores\nAnn\n150\n160\nBo\n1700', 'Ann=150 ; Ann=160 6:bad-total'],
  [
    'a slip among totals',
    'Ann 150 160\nBo 15o 160\nCy 170 180',
    'Ann=150,Cy=170 ; Ann=160,Cy=180 2:sum-or-player',
  ],
  ['a count before the totals', 'Ann 2 150 160', '1:sum-or-game'],
  ['running totals', `Ann ${TOTALS.replaceAll(',,', ' ')}`, '1:sum-or-game'],
  [
    'totals beside an average',
    'Name Avg G1 G2 G3\nAnn 155 150 160 170',
    'Ann=150 ; Ann=160 ; Ann=170 [the column "Avg"]',
  ],
  ['totals beside a game', `Bo 150\nAnn: ${MARKS}`, 'Ann=168 1:passed-over'],
  ['totals that may be frames', 'Ann 81 72', '1:sum-or-game'],
  ['open frames with a slip', 'Ann 81 72 99 63 54 45 36 27 18 90', '1:too-many-pins'],
  ['dues', 'Dues owed\nAnn 45\nBo 120', '2:aside-or-games'],
  ['numbers under an unknown title', 'Shirts\nAnn 101\nBo 114', '2:aside-or-games'],
  ['a remark among totals', 'Ann 150\nBo 120\nBo needs 150', 'Ann=150,Bo=120 3:sum-or-player'],
  ['a low series', 'Tim 75 80 92 247', '1:sum-or-game'],
  ['averages after totals', 'Ann 150\n\nAverages\nAnn 150', 'Ann=150 4:aside-or-games'],
  ['an average on each line', 'Ann 150 170 160\nBo 120 142 131', '1:sum-or-game'],
  ['a dated log', 'Jan 6: 150\nJan 13: 201', 'file=150 ; file=201'],
  [
    'titles and a team total',
    'Tuesday league, week 3\nLanes 11 & 12\n\nAnn 150 160 = 310\nBo 120 131\nTeam 270 291',
    'Ann=150,Bo=120 ; Ann=160,Bo=131 [the row "Team"]',
  ],
  [
    'a name outside the records',
    '{"bowler":"Ann","games":[{"date":"2026-01-06","score":150}]}',
    'Ann=150',
  ],
  [
    'two flags of absence',
    '[{"name":"Ann","score":150,"absent":false},{"name":"Bo","score":140,"blind":true}]',
    'Ann=150 [the row "Bo" (not bowled)]',
  ],
  [
    'a table for each bowler',
    'Bowler: Ann\nDate,Score\n1/6/2026,150\n\nBowler: Bo\nDate,Score\n1/6/2026,120',
    'Ann=150 ; Bo=120',
  ],
  [
    'tables under what may be names',
    'Ann\nDate,Score\n1/6/2026,150\nBo\nDate,Score\n1/6/2026,120',
    '3:unknown-player 6:unknown-player',
  ],
  [
    'a table of leaders',
    'Name,Score\nAnn,150\nHigh games\nName,Score\nAnn,150\nWeek 2, Hawks\nName,Score\nAnn,160',
    'Ann=150 ; Ann=160 5:aside-or-games',
  ],
  [
    'blind scores',
    'Name,Score,Notes\nAnn,150,\nCy - blind,140,\nDi,130,absent - sick',
    'Ann=150 4:assumed-absent [the row "Cy" (not bowled)]',
  ],
  ['a tally', 'Name,Score\nAnn,150\nStrikes,7', 'Ann=150 [the row "Strikes"]'],
  ['rows with handicap', 'Name,Type,Score\nAnn,Scratch,150\nAnn,Handicap,190', '1:unknown-column'],
  ['a play-off', 'Name,G1,Final\nAnn,150,160', '1:unknown-column'],
  [
    'money',
    'Name,Paid,Owed,Total\nAnn,100,20,120',
    '2:aside-or-games [the columns "Paid" and "Owed"]',
  ],
  [
    'a course above a class game',
    `CSCI 150\n${classFile()}`,
    'Ann=115,Bo=142 [the line "CSCI 150" (a title)]',
  ],
  [
    'a remark above marks',
    `Ann won by 90\nAnn: ${MARKS}`,
    'Ann=168 [the line "Ann won by 90" (a title)]',
  ],
  ['two games a ball a line', ballLines('Ann', `${THROWN},${THROWN}`), 'Ann=168 ; Ann=168'],
  ['a ball too few', ballLines('Ann', THROWN.slice(0, -2)), 'Ann=- 1:unfinished-game'],
])('%s', (_, text, expected) => expect(summary(text)).toBe(expected));

test.each([
  ['Name,Week 1,Week 2,Total\nAnn,150,160,310', '1 Ann 150;2 Ann 160'],
  [
    'Name,W1 G1,W1 G2,W1 Total,W2 G1,W2 G2,W2 Total\nAnn,150,160,310,,170,170',
    '1 Ann 150;1 Ann 160;2 Ann 170',
  ],
  ['Name,1/15/2026,1/22/2026\nAnn,150,160', '1/15/2026 Ann 150;1/22/2026 Ann 160'],
  [
    ',Week 1,,Week 2,,\nName,G1,G2,G1,G2,Total\nAnn,150,160,170,180,660',
    '1 Ann 150;1 Ann 160;2 Ann 170;2 Ann 180',
  ],
  [
    'Week,Team,Name,Score,Team,Name,Score\n4,Hawks,Ann,150,Owls,Cy,170\n,Hawks,Bo,160,,,',
    '4 Hawks Ann 150;4 Hawks Bo 160;4 Owls Cy 170',
  ],
  [
    'Hawks,,,Owls,\nName,Score,,Name,Score\nAnn,150,,Cy,170\nTotal,150,,Total,170',
    'Hawks Ann 150;Owls Cy 170',
  ],
])('tables side by side in %j', (text, expected) => {
  const { games, diagnostics } = read(text);
  const found = games.flatMap((game) =>
    entriesOf(game).map(({ team, name, result }) =>
      [game.week, game.date, team, name, result.player.getTotal()].filter(Boolean).join(' '),
    ),
  );
  expect([found.join(';'), diagnostics]).toEqual([expected, []]);
});
