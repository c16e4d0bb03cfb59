// The figures were worked out apart from the code under test.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { scoreLeague } from '../../src/index.js';
import { weeklyReport } from '../../src/league/reports/weekly.js';
import { folderWith, run } from '../support/command.js';
import { fixture } from '../support/games.js';
import { answered } from '../support/league.js';

const filesOf = (night) =>
  Object.fromEntries(
    readdirSync(`__tests__/fixtures/nights/${night}`).map((name) => [
      name,
      String(fixture(`nights/${night}/${name}`)),
    ]),
  );
const edited = (night, name, edit) => ({ ...filesOf(night), [name]: edit(filesOf(night)[name]) });
const sheetOf = async (files, options) => (await scoreLeague(files, options)).sheet;
const textOf = async (files) =>
  weeklyReport(await sheetOf(files))
    .text()
    .replace(/\s+/g, ' ');

/** Each team's points and pins, then each diagnostic's code. */
async function outcome(files, options) {
  const { sheet, diagnostics } = await answered(files, options);
  const teams =
    sheet?.standings[0].teams.map(({ team, won, totalPins }) => `${team}=${won}/${totalPins}`) ??
    [];
  return [...teams.sort(), ...diagnostics.map(({ code }) => code)].join(' ');
}

test.each([
  ['made-up-later', 'Hawks=2/1725 Owls=10/1830'],
  ['one-side-only', 'Hawks=2/600 Owls=2/600'],
  ['pre-bowl', 'Crows=2/600 Ducks=2/600 Hawks=2/600 Owls=2/600'],
  ['nobody-came', 'Hawks=0/0 Owls=4/963 assumed-forfeit'],
  ['legal-line-up', 'Herons=0/0 Larks=4/1164 assumed-forfeit'],
  ['roll-off', 'Hawks=4/960 Owls=4/960'],
  ['baker-columns', 'East=1/1050 West=0/930'],
  ['baker-row', 'East=1/1050 West=0/930'],
  ['roster-heading', 'Hawks=4/723 Owls=0/651 roster-column'],
  ['newest-first', 'Hawks=4/1935 Owls=8/2070 repeated-games repeated-games'],
  ['school-and-team', 'Hawks=0/213 Owls=2/216'],
  ['percent-penalty', 'Herons=0/1140 Larks=4/1164'],
  ['team-difference', 'Herons=0/1050 Larks=4/1059'],
  ['negative-handicap', 'Herons=0/1164 Larks=4/1185'],
])('%s', async (night, expected) => expect(await outcome(filesOf(night))).toBe(expected));

test.each([
  ['unknown-status', 'what does the status "forfiet" mean?'],
  ['week-typo', 'week 11, on 2026-09-01, comes straight after week 1'],
  ['wrong-year', '2026-01-05 is 351 days from 2026-12-22'],
  ['week-against-date', 'week 22, on 2026-09-08, comes straight after week 3'],
  ['value-one-column-over', '"90% of 220", beside "handicap", is not under Value'],
  ['entering-18', "Ann's entering average is 18, but 3 games average 181"],
  ['roster-team-typo', 'is "Owl" another spelling of "Owls"?'],
])('%s is asked about', async (night, words) => {
  const { diagnostics } = await scoreLeague(filesOf(night));
  expect(diagnostics.map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});

describe('a match that is made up', () => {
  const whole = filesOf('made-up-later');
  const ofWeek = ({ matches }, week) => matches.filter((match) => match.week === week);

  test('changes no result that came before it, and is the same in a look back', async () => {
    const before = edited('made-up-later', 'scores.csv', (text) => text.replace(/^2,.*\n/gm, ''));
    expect(ofWeek(await sheetOf(whole), 3)).toEqual(
      ofWeek(await sheetOf(before, { accept: ['unlikely-week'] }), 3),
    );
    expect(ofWeek(await sheetOf(whole, { week: 2 }), 2)).toEqual(ofWeek(await sheetOf(whole), 2));
  });

  test('is on the sheet', async () => {
    expect(await textOf(whole)).toContain(
      'BOWLED OUT OF TURN Week Bowled Team Total Points 2 2026-09-20 Hawks 495 0 2 2026-09-20 Owls 570 4 ',
    );
  });
});

describe('a match waits', () => {
  const HEADER =
    'Week,Lane,Team,Opponent,Bowler,G1,Status\n1,1,Hawks,,Ann,150,\n1,2,Owls,,Bo,140,\n';
  test.each([
    ['for an opponent that is only named', '2,,Hawks,Owls,Ann,160,'],
    ['for a line-up that is filled in ahead', '2,1,Hawks,,Ann,160,\n2,2,Owls,,Bo,,'],
    ['when it is postponed', '2,1,Hawks,,Ann,160,postponed'],
    [
      'when it is postponed, and the others are marked absent',
      '2,1,Hawks,,Ann,160,\n2,2,Owls,,Bo,a,Postponed',
    ],
  ])('%s', async (_, rows) => {
    const { sheet, notes } = await scoreLeague({ 's.csv': HEADER + rows });
    expect([sheet.week, sheet.matches.length, sheet.players[0].games]).toEqual([1, 2, 2]);
    expect(notes).toEqual([expect.stringMatching(/^In week 2, Hawks waits for the scores of /)]);
  });

  test('but a team with no opponent in sight is asked about, and may have a bye', async () => {
    expect(await outcome({ 's.csv': `${HEADER}2,1,Hawks,,Ann,160,` })).toBe(
      'Hawks=4/310 Owls=0/140 assumed-bye',
    );
  });

  test('but not for a dummy team', async () => {
    expect(await outcome({ 's.csv': `${HEADER}2,1,Hawks,,Ann,110,\n2,2,Owls,,Vacant,,` })).toBe(
      'Hawks=2/260 Owls=2/260',
    );
  });
});

test('a roll-off is in averages and no highs, even on a league night', async () => {
  const sameNight = edited('roll-off', 'scores.csv', (text) =>
    text.replaceAll('3,2026-09-15', '2,2026-09-08'),
  );
  for (const files of [filesOf('roll-off'), sameNight]) {
    expect(await outcome(files)).toBe('Hawks=4/960 Owls=4/960');
    expect((await sheetOf(files)).players[1]).toMatchObject({
      games: 9,
      pins: 1560,
      highGame: 160,
    });
  }
});

test("a Baker game has the mean of the line-up's handicaps, and is nobody's own", async () => {
  const sheet = await sheetOf({
    ...filesOf('baker-row'),
    'rules.csv': 'Setting,Value\nhandicap,100% of 200',
    'roster.csv': 'Bowler,Team,Entering\nAnn,East,150\nBea,East,155\nCy,West,160\nDi,West,160',
  });
  expect(sheet.matches[0]).toMatchObject({ games: [395, 415, 267, 257], bakerGames: 2, points: 4 });
  expect(sheet.players.map(({ games }) => games)).toEqual([2, 2, 2, 2]);
});

test("Baker columns may be on a bowler's row, or on each", async () => {
  const scores =
    'Week,Team,Opponent,Bowler,G1,Baker 1\n1,East,West,Ann,150,200\n1,East,West,Bea,150,200\n1,West,East,Cy,160,\n1,West,East,Di,160,170';
  expect(await outcome({ 's.csv': scores })).toBe('East=2/500 West=1/490');
});

test('typed figures are used when the rules say so, and the sheet marks them', async () => {
  const files = {
    'rules.csv': 'Setting,Value\nhandicap,100% of 200\ntyped figures,used',
    'roster.csv': 'Bowler,Team,Entering\nAnn,Hawks,150\nAl,Hawks,150\nBo,Owls,150\nBea,Owls,150',
    's.csv':
      'Week,Lane,Team,Bowler,Avg,Hdcp,G1\n1,1,Hawks,Ann,170,,100\n1,1,Hawks,Al,,-5,100\n1,2,Owls,Bo,150,50,100\n1,2,Owls,Bea,,,a133',
  };
  expect(await outcome(files)).toBe('Hawks=0/225 Owls=2/333');
  expect(await textOf(files)).toContain(
    'Hawks (typed figures) 225 225 0 2 Owls (typed figures) 333',
  );
});

test.each([
  ['Sep 8', 'Dec 29', 'Jan 5'],
  ['9/8', '12/29', '1/5'],
  ['1/9/2026', '8/9/2026', '6/10/2026'],
])('%s, %s and %s are played in that order, whatever the order of the rows', async (...dates) => {
  const rows = [2, 0, 1].map((at) => `${dates[at]},Hawks,Ann,150`);
  const { matches } = await sheetOf({ 's.csv': ['Date,Team,Bowler,G1', ...rows].join('\n') });
  expect(matches.map(({ date }) => date)).toEqual(dates);
});

test('an unknown name is one error, however many weeks it is in', async () => {
  const files = { ...filesOf('made-up-later'), 'roster.csv': 'Bowler,Team\nAnn,Hawks\nCy,Owls' };
  expect(await outcome(files)).toBe('unknown-name');
});

test('teams that differ by a letter on purpose are no slip', async () => {
  const roster = 'Bowler,Team\nAnn,Owls A\nBo,Owls B\nCy,Cats\nDi,Cats\nEd,Bats\nFlo,Bats';
  expect((await scoreLeague({ 'roster.csv': roster })).diagnostics).toEqual([]);
});

test('most improved takes a newcomer from their first 21 games, and breaks a tie on the fraction', async () => {
  const rows = Array.from({ length: 22 }, (_, at) => [
    `${at + 1},Hawks,Ann,${at < 21 ? 100 : 220}`,
    `${at + 1},Hawks,Bo,${at < 21 ? 105 : 120}`,
  ]);
  const { mostImproved } = await sheetOf(
    {
      'roster.csv': 'Bowler,Team,Entering\nAnn,Hawks,\nBo,Hawks,100',
      's.csv': ['Week,Team,Bowler,G1', ...rows.flat()].join('\n'),
    },
    { accept: ['unlikely-score'] },
  );
  // 105.68 and 105.45, both from 100.
  expect(mostImproved).toEqual([
    { name: 'Bo', figure: 5 },
    { name: 'Ann', figure: 5 },
  ]);
});

test("each bowler's points are shown where the league has them", async () => {
  const files = edited(
    'negative-handicap',
    'rules.csv',
    () => 'Setting,Value\nbowler game points,1\nbowler series points,2',
  );
  expect((await sheetOf(files)).players.map(({ points }) => points)).toEqual([5, 0, 0, 5]);
  expect(await textOf(files)).toContain('Games Pins Avg Pts G1 G2 G3 Total Ines 3 600 200 5 ');
});

test.each([
  ['Last year', 175, 128, /error: what does the roster's column "Last year" hold\?/],
  ['High game', 245, 199, /^$/],
  ['Dues paid', 140, 140, /^$/],
])('a roster column %s, of %i and %i', async (heading, ann, bo, message) => {
  const cwd = folderWith({
    'rules.csv': 'Setting,Value\nhandicap,90% of 220',
    'roster.csv': `Bowler,Team,${heading}\nAnn,Owls,${ann}\nBo,Hawks,${bo}`,
    'scores.csv': 'Week,Lane,Team,Bowler,G1,G2\n1,1,Owls,Ann,150,170\n1,2,Hawks,Bo,125,135',
  });
  expect((await run('league .', { cwd })).stderr).toMatch(message);
});
