// Each game counts once, and for its own bowler. The figures are games/pins, added up by hand.
import { expect, test } from '@jest/globals';
import { readGames, standings } from '../../src/index.js';
import { mergeChoices } from '../../src/common/answers.js';

const BASE = 'Name,G1,G2|Ann,150,162|Bo,133,148';
const TRUE = 'Ann 2/312, Bo 2/281';
const NOTES = 'Name,G1,G2,Notes|Ann,150,162,|Bo,133,130,';
const LOG = 'Date,Score|2026-01-06,150|2026-01-13,162';

/** The codes that are asked, then the figures once each has the answer with these words in it. */
function outcome(files, words, options = {}, asked = []) {
  const texts = Object.entries(typeof files === 'string' ? { 'Ann.csv': files } : files);
  const read = texts.map(([source, text]) =>
    readGames(text.replaceAll('|', '\n'), { source, ...options }),
  );
  const found = read.flatMap(({ diagnostics }) => diagnostics);
  const rows = standings(
    read.flatMap(({ games }) => games),
    { ...options, onDiagnostic: (one) => found.push(one) },
  );
  if (found.length === 0) {
    return [
      ...asked,
      ...rows.map(({ player, games, pins }) => `${player} ${games}/${pins}`).sort(),
    ].join(', ');
  }
  const answer = found[0].answers.find(({ label }) => label.includes(words));
  const answered = { ...options, ...mergeChoices(options, answer.options) };
  return outcome(files, words, answered, [...asked, found[0].code]);
}

test.each([
  [`${BASE}|Blind - Cy,130,130|Absent Di,120,120`, TRUE],
  [`${BASE}|Baker 1,170,|Baker 2,155,`, TRUE],
  ['Name,Game,Score|Ann,1,150|Ann,2,162|Ann,Hdcp,45', 'Ann 2/312'],
  ['Name,1st,2nd,Total|Ann,150,162,312|Bo,133,148,281', TRUE],
  [`${NOTES}no show`, 'Ann 2/312'],
  [LOG.replace('Score', 'Game 1'), 'Ann 2/312'],
  [`${LOG}|Make-up,100`, 'Ann 3/412'],
  ['Name,Week,Score|Ann,1,150|Ann,Playoffs,162', 'Ann 2/312'],
  [
    {
      'week1.csv': 'Name,G1|1. Ann,150|2. Bo,133',
      'week2.csv': 'Name,G1|1. Bo (133),148|2. Ann (150),162',
    },
    TRUE,
  ],
  [
    { 'Ann 2025.csv': 'Date,Score|2025-12-30,150', 'Ann 2026.csv': 'Date,Score|2026-01-06,162' },
    'Ann 2/312',
  ],
])('is sure of %j', (files, figures) => expect(outcome(files)).toBe(figures));

test.each([
  'H/C,55,55',
  'Ann (hcp),180,192',
  'Top score,150,162',
  'vs Owls,271,295',
  'Last week,148,155',
  'BYE,120,120',
])('asks about the row %s', (row) =>
  expect(outcome(`${BASE}|${row}`, 'no bowler')).toBe(`sum-or-player, ${TRUE}`),
);

test.each(['Bo Diaz (C)', 'Bo D.', 'Bo Diaz 2026'])('asks whether %s is Bo Diaz', (name) => {
  const files = { 'week1.csv': 'Name,G1|Bo Diaz,133', 'week2.csv': `Name,G1|${name},148` };
  expect(outcome(files, 'it is')).toBe('similar-names, Bo Diaz 2/281');
});

test.each([
  [
    { 'Week 1.csv': BASE, 'Hawks.csv': 'Name,G1,G2|Ann,150,162' },
    'Hawks.csv',
    `files-disagree, ${TRUE}`,
  ],
  [
    {
      'week1.csv': BASE,
      'season.csv': 'Date,Name,G1,G2|2026-01-06,Ann,150,162|2026-01-06,Bo,133,148',
    },
    'week1.csv',
    `files-disagree, ${TRUE}`,
  ],
  [
    { 'old.csv': BASE.replace('133', '138'), 'new.csv': BASE },
    'old.csv',
    `files-disagree, ${TRUE}`,
  ],
  [
    { 'week1.csv': BASE.replace('133', '138'), 'week1 v2.csv': BASE },
    'week1.csv',
    `files-disagree, ${TRUE}`,
  ],
  [`${LOG}|Personal best,214`, 'not', 'aside-or-games, Ann 2/312'],
  ['Name,Week,Score|Ann,1,150|Ann,2,162|Ann,Entering avg,140', 'not', 'aside-or-games, Ann 2/312'],
  [`${BASE}||Bowler of the week|Ann,162`, 'not', `aside-or-games, ${TRUE}`],
  [`${NOTES}absent game 2`, 'it does', 'assumed-absent, Ann 2/312'],
  ['Name,Date,Score|Ann,2026-01-06,150|"""",2026-01-13,162', 'above', 'name-above, Ann 2/312'],
  ['Name,Score 1,Score 2|Ann,150,162|Bo,133,148', 'games', `bad-header, ${TRUE}`],
])('asks about %j', (files, words, figures) => expect(outcome(files, words)).toBe(figures));

test('asks about the same single games, by week in one file and by date in another', () => {
  const files = {
    'a.csv': 'Name,Week,Score|Ann,1,150|Ann,2,162|Ann,3,171',
    'b.csv': 'Name,Date,Score|Ann,2026-01-06,150|Ann,2026-01-13,162|Ann,2026-01-20,171',
  };
  expect(outcome(files, 'a.csv')).toBe('files-disagree, Ann 3/483');
});

test('a 10 among marks is sure only where other misses are 0', () => {
  expect(outcome('Ann: X 10 90 90 90 90 90 90 90 90')).toBe('Ann 1/84');
  expect(outcome('Ann: X 10 81 81 81 81 81 81 81 81', 'one pin')).toBe('ambiguous-ten, Ann 1/84');
});

test('asks about a row of means that were rounded', () => {
  const rows = 'Name,G1,G2,G3|Ann,150,162,141|Bo,133,149,120|Schnitt,141,156,130';
  expect(outcome(rows, 'no bowler')).toBe('sum-or-player, Ann 3/453, Bo 3/402');
});

const dated = (day, rows = 'Ann,150,162|Bo,133,148') => rows.replaceAll(/[^|]+/g, `${day},$&`);
const DATED = `Date,Name,G1,G2|${dated('2026-01-06')}`;

test.each([
  [
    'a name',
    `${DATED}|2026-01-06,Di,141,171`,
    `${DATED}|2026-01-06,Cy,141,171`,
    `${TRUE}, Cy 2/312`,
  ],
  [
    'a date',
    `${DATED}|${dated('2026-01-14', 'Ann,100,110|Bo,90,95')}`,
    `${DATED}|${dated('2026-01-13', 'Ann,100,110|Bo,90,95')}`,
    'Ann 4/522, Bo 4/466',
  ],
  ['a game that was not bowled', DATED, DATED.replace('148', 'absent'), 'Ann 2/312, Bo 1/133'],
])('asks about a file that was saved again to correct %s', (_, old, mended, figures) =>
  expect(outcome({ 'old.csv': old, 'new.csv': mended }, 'old.csv')).toBe(
    `files-disagree, ${figures}`,
  ),
);

test('an equal game in the two halves of a double-header counts twice', () => {
  const files = {
    'a.csv': DATED,
    'b.csv': `Date,Name,G1,G2|${dated('2026-01-06', 'Ann,150,190|Bo,101,102')}`,
  };
  expect(outcome(files)).toBe('Ann 4/652, Bo 4/484');
});

test('asks about one equal total in one week, as a week has several nights', () => {
  const files = {
    'match.csv': 'Week,Name,Score|1,Ann,150|3,Ann,170',
    'practice.csv': 'Week,Name,Score|1,Ann,150|2,Ann,140',
  };
  expect(outcome(files, 'once')).toBe('repeated-games, Ann 3/460');
});

test('a word beside the date holds for the rows of its night', () => {
  const table =
    'Date,Type,Name,G1,G2|2026-01-06,Match,Ann,150,162|,,Bo,133,148|2026-01-08,Practice,Ann,99,98|,,Bo,97,96';
  expect(outcome(table, '', { where: { Type: 'Match' } })).toBe(TRUE);
});

test('a date chooses its games however it is written', () => {
  const table = 'Date,Name,G1,G2|1/16/2026,Ann,150,162|2026-01-16,Bo,133,148|1/23/2026,Ann,99,98';
  expect(outcome(table, '', { where: { Date: '1/16/2026' } })).toBe(TRUE);
});

test.each([
  'Date,Score|2026-01-06 4:30 PM,150|2026-01-06 9:30 AM,120',
  'Date,Score|11/18,100|11/20,110|12/2,120|1/6,130|2/3,150',
  'Name,12/2,11/18|Ann,150,120',
  'Name,12/2 G1,12/2 G2,11/18 G1,11/18 G2|Ann,100,150,110,120',
  { 'Dec 2 vs Central.csv': 'Name,G1|Ann,150', 'Nov 18 vs West.csv': 'Name,G1|Ann,120' },
])('finds the last game of %j', (files) =>
  expect(outcome(files, '', { last: 1 })).toBe('Ann 1/150'),
);

test('a file for each bowler keeps the team that it names', () => {
  const files = {
    'Ann Lee.csv': 'Date,Team,G1,G2|2026-01-06,Varsity,150,162',
    'Bo Diaz.csv': 'Date,Team,G1,G2|2026-01-06,JV,133,148',
  };
  const varsity = { where: { team: 'Varsity' } };
  expect(outcome(`Bowler: Ann Lee|${files['Ann Lee.csv']}`, '', varsity)).toBe('Ann Lee 2/312');
  expect(outcome(files, 'the bowler', varsity)).toBe(
    'unknown-player, unknown-player, Ann Lee 2/312',
  );
});

test('a bowler who is called up on the day can be made one again', () => {
  const table = 'Date,Team,Name,Score|2026-01-06,JV,Ann,150|2026-01-06,Varsity,Ann,162';
  expect(outcome(table, '', { same: { 'Ann (JV)': 'Ann', 'Ann (Varsity)': 'Ann' } })).toBe(
    'Ann 2/312',
  );
});
