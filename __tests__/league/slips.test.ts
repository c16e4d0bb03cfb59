// The figures for fixtures/slips/ come from a separate calculator.
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scoreLeague } from '../../src/index.js';
import { fixture } from '../support/games.js';
import { filesOf, madeLeague } from '../support/made-league.js';
import { holds } from '../support/naive.js';

const slip = (name) =>
  Object.fromEntries(
    name.endsWith('.xlsx')
      ? [[name, fixture(`slips/${name}`)]]
      : readdirSync(`__tests__/fixtures/slips/${name}`).map((file) => [
          file,
          String(fixture(`slips/${name}/${file}`)),
        ]),
  );
const teamsOf = ({ standings }) =>
  standings[0].teams.map(({ team, won, totalPins }) => `${team}=${won}/${totalPins}`).join(' ');
const CLEAN = 'Ducks=8/3867 Crows=7/3731 Hawks=6/3820 Owls=3/3843';

test.each([
  ['clean', CLEAN],
  ['joined-mid-season', CLEAN],
  ['low-game-checked', 'Hawks=8/3739 Crows=8/3731 Ducks=5/3867 Owls=3/3843'],
  ['first-game-forfeit', 'Ducks=8/3867 Hawks=6/3820 Crows=6/3347 Owls=4/3843'],
  ['week-not-counted', 'Hawks=6/2603 Ducks=4/2589 Crows=4/2470 Owls=2/2609'],
  ['rounded-handicap', 'Hawks=2/588 Owls=2/588'],
])('%s has a sheet', async (name, teams) => {
  expect(teamsOf((await scoreLeague(slip(name))).sheet)).toBe(teams);
});

test.each([
  ['digit-dropped', 'scores.csv:14:34 did Ann Lee, who averages 177, bowl 18?'],
  ['entering-15', "roster.csv:4:14 Cy Park's entering average is 15, but 9 games average 153"],
  ['entering-heading', 'roster.csv:2:15 what does the roster\'s column "Last yr" hold?'],
  ['forfit', 'scores.csv:14:42 what does the status "forfit" mean?'],
  [
    'game-missing',
    'scores.csv:15:38 Hawks has fewer than 2 bowlers in game 3 of week 2. Did Bo Diaz bowl?',
  ],
  ['handicap-one-over', 'rules.csv:2:11 "90% of 220", beside "handicap", is not under Value'],
  ['hidden-week.xlsx', 'hidden-week.xlsx:Week 1 do the games of the hidden tab "Week 1" count?'],
  [
    'lane-typo',
    'scores.csv:16:14 did Hawks (lane 3) and Crows (lane 14) each have a bye in week 2?',
  ],
  ['last-game-heading', 'scores.csv:1:42 does the column "Last game" hold games?'],
  [
    'made-up-no-date',
    'scores.csv:14:3 the match of Hawks in week 2 is marked postponed, but has no date of its own',
  ],
  ['name-typo-no-roster', 'scores.csv:25:21 is "Dee Okafro" another spelling of "Dee Okafor"?'],
  [
    'row-missing',
    'scores.csv:14:16 Hawks has fewer than 2 bowlers in games 1, 2 and 3 of week 2. Did Bo Diaz bowl?',
  ],
  [
    'series-differs',
    "scores.csv:14:43 are Ann Lee's games right? They make 501, and the series is recorded as 541",
  ],
  ['team-not-typed', 'scores.csv:14:14 did Hawks have a bye in week 2? There is no row for Crows'],
  ['team-typo-no-roster', 'scores.csv:22:16 is "Crowes" another spelling of "Crows"?'],
  ['unknown-word', 'scores.csv:14:42 what does the status "tournament" mean?'],
  ['week-pasted', 'scores.csv:18:32 did Gus Walsh bowl 132, 168 and 192 in week 3, as in week 2?'],
  ['zeros-for-absent', 'scores.csv:15:30 did Bo Diaz bowl this game? Its total is 0'],
])('%s stops the sheet, and names its cell', async (name, expected) => {
  const { sheet, diagnostics } = await scoreLeague(slip(name));
  const [{ source, place, message }] = diagnostics;
  const cell = place ? `${source}:${place.line}:${place.column}` : source;
  expect([sheet, `${cell} ${message}`]).toEqual([undefined, expected]);
});

test.each([
  ['last-game-heading', { columns: { 'Last game': 'Game 3' } }],
  ['entering-heading', { columns: { 'Last yr': 'entering' } }],
  ['hidden-week.xlsx', { accept: ['hidden-tab:jiaagt'] }],
  ['name-typo-no-roster', { same: { 'Dee Okafro': 'Dee Okafor' } }],
])('%s offers %j', async (name, options) => {
  const [{ answers }] = (await scoreLeague(slip(name))).diagnostics;
  expect(answers.map((answer) => answer.options)).toContainEqual(options);
  const { sheet } = await scoreLeague(slip(name), options);
  if (name.includes('no-roster')) expect(sheet.players).toHaveLength(8);
  else expect(teamsOf(sheet)).toBe(CLEAN);
});

test('every cell of an unknown name is named', async () => {
  const files = slip('clean');
  files['scores.csv'] = files['scores.csv'].replaceAll('Bo Diaz', 'Bo Dias');
  const { diagnostics } = await scoreLeague(files);
  expect(diagnostics).toMatchObject([
    {
      code: 'unknown-name',
      place: { line: 3 },
      hint: expect.stringMatching(/2 more: line 15 and line 21\.$/),
    },
  ]);
});

test.each([
  ['digit-dropped', 'scores.csv', /^(.*,18,.*)$/m],
  ['zeros-for-absent', 'scores.csv', /^(.*,0,0,0,.*)$/m],
  ['series-differs', 'scores.csv', /^(.*,)(?=,541$)/m],
  ['lane-typo', 'scores.csv', /^(\d,[\d-]+,14,.*)$/m],
])('checked under Status answers %s', async (name, file, row) => {
  const files = slip(name);
  const { sheet, diagnostics } = await scoreLeague({
    ...files,
    [file]: files[file].replace(row, '$1checked'),
  });
  expect([sheet?.week, diagnostics]).toEqual([3, []]);
});

test('checked on the roster answers for an entering average', async () => {
  const files = slip('entering-15');
  const roster = files['roster.csv']
    .replace('Entering', '$&,Status')
    .replace(/,15$/m, '$&,checked');
  expect((await scoreLeague({ ...files, 'roster.csv': roster })).diagnostics).toEqual([]);
});

const changed = (rows, row, change) =>
  rows.map((one) => (one === row ? { ...one, ...change } : one));
const nightOf = (row) => (one) => one.week === row.week && one.team === row.team;
const changedNight = (rows, row, change) =>
  rows.map((one) => (nightOf(row)(one) ? { ...one, ...change } : one));
const withGame = (rows, row, at, game) =>
  changed(rows, row, { games: row.games.with(at, game), series: '' });
const swapped = (text) => text.slice(0, 2) + text[3] + text[2] + text.slice(4);

/** Each takes the rows, one that was bowled, and one of its games. */
const SLIPS = {
  'a team is not typed': (rows, row) => rows.filter((one) => !nightOf(row)(one)),
  'a match is not typed': (rows, row) =>
    rows.filter(({ week, lane }) => week !== row.week || (lane + 1) >> 1 !== (row.lane + 1) >> 1),
  'a row is missing': (rows, row) => rows.filter((one) => one !== row),
  'a row is typed twice': (rows, row) => rows.flatMap((one) => (one === row ? [one, one] : one)),
  'a game is missing': (rows, row, at) => withGame(rows, row, at, ''),
  "another night's games": (rows, row) =>
    changed(rows, row, {
      games: rows.find((one) => one.name === row.name && one !== row && one.games[0] !== 'a').games,
    }),
  zeros: (rows, row) => changed(rows, row, { games: [0, 0, 0] }),
  'a lost digit': (rows, row, at) => withGame(rows, row, at, Math.floor(row.games[at] / 10)),
  'a game against its series': (rows, row, at) =>
    changed(rows, row, {
      games: row.games.with(at, row.games[at] + 9),
      series: row.games.reduce((a, b) => a + b),
    }),
  "a row's lane": (rows, row, at) => changed(rows, row, { lane: row.lane + [1, 2, 10][at] }),
  "a team's lane": (rows, row, at) => changedNight(rows, row, { lane: row.lane + [1, 2, 10][at] }),
  "a row's week": (rows, row, at) => changed(rows, row, { week: row.week + [1, 2, 10][at] }),
  "a team's week": (rows, row, at) => changedNight(rows, row, { week: row.week + [1, 2, 10][at] }),
  "a bowler's name": (rows, row) => changed(rows, row, { name: swapped(row.name) }),
  "a team's name": (rows, row) => changed(rows, row, { team: swapped(row.team) }),
  'a status': (rows, row, at) => changed(rows, row, { status: ['forfit', 'late', 'x'][at] }),
};

const figuresOf = ({ standings, players }) => ({ standings, players });

// The latest week may still be being typed, so its missing matches wait.
test.each(Object.keys(SLIPS))('%s: the sheet stops, or no figure changes', (kind) =>
  holds(
    fc.asyncProperty(fc.nat(1e6), async (seed) => {
      const league = madeLeague(seed);
      const { rows, random } = league;
      const bowled = rows.filter(
        ({ week, games }) => games[0] !== 'a' && (week < 6 || !kind.includes('not typed')),
      );
      const slipped = SLIPS[kind](rows, bowled[random(bowled.length)], random(3));
      const { sheet } = await scoreLeague(filesOf({ ...league, rows: slipped }));
      if (sheet)
        expect(figuresOf(sheet)).toEqual(figuresOf((await scoreLeague(filesOf(league))).sheet));
    }),
    8,
  ),
);

test('a season with no slip has no question', () =>
  holds(
    fc.asyncProperty(fc.nat(1e6), async (seed) => {
      expect((await scoreLeague(filesOf(madeLeague(seed)))).diagnostics).toEqual([]);
    }),
    20,
  ));
