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
  return outcome(files, words, mergeChoices(options, answer.options), [...asked, found[0].code]);
}

test.each([
  [`${BASE}|Blind - Cy,130,130|Absent Di,120,120`, TRUE],
  [`${BASE}|Games won,1,0`, TRUE],
  ['Name,Game,Score|Ann,1,150|Ann,2,162|Ann,Hdcp,45', 'Ann 2/312'],
  ['Name,1st,2nd,Total|Ann,150,162,312|Bo,133,148,281', TRUE],
  [`${NOTES}no show`, 'Ann 2/312'],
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
  'Hándicap,62,62',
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
    'once',
    `repeated-games, ${TRUE}`,
  ],
  [
    {
      'week1.csv': BASE,
      'season.csv': 'Date,Name,G1,G2|2026-01-06,Ann,150,162|2026-01-06,Bo,133,148',
    },
    'once',
    `repeated-games, ${TRUE}`,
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
  [`${LOG}|Make-up,100`, 'are games', 'aside-or-games, Ann 3/412'],
  ['Name,Week,Score|Ann,1,150|Ann,2,162|Ann,Entering avg,140', 'not', 'aside-or-games, Ann 2/312'],
  [`${BASE}||Bowler of the week|Ann,162`, 'not', `aside-or-games, ${TRUE}`],
  [`${NOTES}absent game 2`, 'it does', 'assumed-absent, Ann 2/312, Bo 1/133'],
  ['Name,Date,Score|Ann,2026-01-06,150|"""",2026-01-13,162', 'holds', 'name-above, Ann 2/312'],
  ['Name,Score 1,Score 2|Ann,150,162|Bo,133,148', 'games', `bad-header, ${TRUE}`],
])('asks about %j', (files, words, figures) => expect(outcome(files, words)).toBe(figures));

test('asks about the same single games, by week in one file and by date in another', () => {
  const files = {
    'a.csv': 'Name,Week,Score|Ann,1,150|Ann,2,162|Ann,3,171',
    'b.csv': 'Name,Date,Score|Ann,2026-01-06,150|Ann,2026-01-13,162|Ann,2026-01-20,171',
  };
  expect(outcome(files, 'once')).toBe('repeated-games, Ann 3/483');
});

test.each([
  ['Ann,150|Ann,150|Bo,133|Cy,120', 'files-disagree, Ann 2/300, Bo 1/133, Cy 1/120'],
  [
    'Ann,150|Ann,162|Bo,133|Bo,148|Cy,120|Cy,99|Ann,150',
    'files-disagree, Ann 3/462, Bo 2/281, Cy 2/219',
  ],
  ['Ann,150|Ann,150|Bo,133|Bo,148|Cy,120|Cy,99', 'Ann 2/300, Bo 2/281, Cy 2/219'],
  ['Ann,150|Ann,162|Bo,133|Cy,120', 'Ann 2/312, Bo 1/133, Cy 1/120'],
])('asks about equal games only if they make one more than the others have: %s', (rows, want) => {
  const dated = rows.replaceAll(/\d+/g, '$&,2026-01-06');
  expect(outcome(`Name,Score,Date|${dated}`, 'both')).toBe(want);
});

test('a 10 among marks is sure only where other misses are 0', () => {
  expect(outcome('Ann: X 10 90 90 90 90 90 90 90 90')).toBe('Ann 1/84');
  expect(outcome('Ann: X 10 81 81 81 81 81 81 81 81', 'one pin')).toBe('ambiguous-ten, Ann 1/84');
});

test('asks about a row of means that were rounded', () => {
  const rows = 'Name,G1,G2,G3|Ann,150,162,141|Bo,133,149,120|Schnitt,141,156,130';
  expect(outcome(rows, 'no bowler')).toBe('sum-or-player, Ann 3/453, Bo 3/402');
});
