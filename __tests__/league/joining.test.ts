// A mid-season start, unlikely figures and the rule book. Expected figures are worked by hand.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scoreLeague } from '../../src/index.js';
import { folderWith, run } from '../support/command.js';
import { fixture } from '../support/games.js';
import { filesOf, madeLeague } from '../support/made-league.js';
import { holds } from '../support/naive.js';

const slip = (name) =>
  Object.fromEntries(
    readdirSync(`__tests__/fixtures/slips/${name}`).map((file) => [
      file,
      String(fixture(`slips/${name}/${file}`)),
    ]),
  );
const asked = async (files) =>
  (await scoreLeague(files)).diagnostics.map(
    ({ source, place, message }) => `${source}:${place.line}:${place.column} ${message}`,
  );
const report = async (files, words = '') =>
  (await run(`league . ${words}`, { cwd: folderWith(files) })).stdout.replace(/\s+/g, ' ');
const edited = (files, name, ...change) => ({ ...files, [name]: files[name].replace(...change) });
const withRules = (files, ...rules) => edited(files, 'rules.csv', /\n?$/, `\n${rules.join('\n')}`);

test.each([
  [
    'carried-won',
    'carried.csv:2:7 is 0.6 right for Hawks under Won? It has 2.6 points decided, and others have 8',
  ],
  [
    'carried-scratch',
    "carried.csv:2:15 is 197 right for Hawks under Scratch pins? Its bowlers' Games and Pins give about 1997 for the season",
  ],
  [
    'carried-total',
    "carried.csv:2:20 is 6203 right for Hawks under Total pins? Its scratch pins and its bowlers' handicaps give about 2693 for the season",
  ],
  [
    'carried-pins',
    'roster.csv:2:21 Ann Lee carries in 107 pins, so 6 games average 17, but since then 3 games average 163',
  ],
  [
    'carried-games',
    'roster.csv:3:15 Bo Diaz carries in 924 pins, so 4 games average 231, but since then 3 games average 146',
  ],
  ['score-too-high', 'scores.csv:23:40 did Fay Rossi, who averages 118, bowl 299?'],
  [
    'row-above-copied',
    'scores.csv:21:30 did Bo Diaz bowl 167, 158 and 166 in week 3, as Ann Lee did?',
  ],
  ['handicap-9', 'rules.csv:2:10 is "handicap" meant to be 9% of 220?'],
  ['basis-22', 'rules.csv:2:10 is "handicap" meant to be 90% of 22?'],
])('%s is one question, at its cell', async (name, question) => {
  expect(await asked(slip(name))).toEqual([question]);
});

test('checked under Status of Carried answers for that team', async () => {
  const files = edited(
    slip('carried-total'),
    'carried.csv',
    /(Total pins)(\s+.*6203)/,
    '$1,Status$2,checked',
  );
  expect(await asked(files)).toEqual([]);
});

const SLIPS = [
  (figure) => figure.slice(1),
  (figure) => figure[0] + figure,
  (figure) => figure.replace(/^(\d)(\d)/, '$2$1'),
];

/** The league as typed after `cut` weeks, with the figures of that week's sheet. */
async function joined(league, cut) {
  const weeks = (keeps) =>
    filesOf({ ...league, rows: league.rows.filter(({ week }) => keeps(week)) });
  const { standings, players } = (await scoreLeague(weeks((week) => week <= cut))).sheet;
  return {
    ...weeks((week) => week > cut),
    'roster.csv': [
      'Bowler,Team,Entering,Games,Pins',
      ...players.map((one) => [one.player, one.team, one.entering, one.games, one.pins]),
    ].join('\n'),
    'carried.csv': [
      'Team,Won,Lost,Unearned,Scratch pins,Total pins',
      ...standings[0].teams.map((one) => [
        one.team,
        one.won,
        one.lost,
        one.unearned,
        one.scratchPins,
        one.totalPins,
      ]),
    ].join('\n'),
  };
}

test('a slip in the leading digits of a carried figure stops the sheet, or changes no place', () =>
  holds(
    fc.asyncProperty(fc.nat(1e6), async (seed) => {
      const league = madeLeague(seed, { weeks: 14 });
      const { random } = league;
      const files = await joined(league, 3 + random(10));
      const places = ({ standings }) => standings[0].teams.map(({ team }) => team);
      const right = await scoreLeague(files);
      expect(right.diagnostics).toEqual([]);
      for (const [name, first] of [
        ['carried.csv', 1],
        ['roster.csv', 3],
      ]) {
        const rows = files[name].split('\n').map((row) => row.split(','));
        const row = rows[1 + random(rows.length - 1)];
        const at = first + random(row.length - first);
        row[at] = SLIPS[random(3)](row[at]);
        const { sheet } = await scoreLeague({ ...files, [name]: rows.join('\n') });
        expect([row, places(sheet ?? right.sheet)]).toEqual([row, places(right.sheet)]);
      }
    }),
    40,
  ));

describe('a sheet says what it covers', () => {
  const files = slip('joined-mid-season');

  test('highs that were not carried in are since the first typed week', async () => {
    expect(await report(files)).toContain('TEAM HIGHS Best Week 3 Pins Since week 3 Pins');
    expect(await report(files, '--report final')).toMatch(
      /Best Since week 3 Pins.*FINAL AVERAGES, WITH HIGHS SINCE WEEK 3/,
    );
    const withHighs = edited(
      files,
      'roster.csv',
      /(Pins)(\s+.*1073)/,
      '$1,High game,High series$2,201,560',
    );
    expect(await report(withHighs)).toMatch(
      /BOWLER HIGHS \(\* SINCE WEEK 3\) Best Week 3 Pins Season .* Hdcp game\* /,
    );
    expect(await asked(edited(withHighs, 'roster.csv', '201', '2201'))).toEqual([
      "roster.csv:2:26 Ann Lee's high is carried in as 2201, and 6 games average 178",
    ]);
  });

  test.each([
    [[], '--week 2', 'after week 2,'],
    [['weeks,12'], '', 'after week 3 of 12,'],
  ])('final standings with %j %s name no winner', async (rules, words, heading) => {
    const text = await report(withRules(slip('clean'), ...rules), `--report final ${words}`);
    expect(text).toContain(heading);
    expect(text).not.toContain('Winner');
  });

  test('the next roster has its week, and a season past its weeks says why it has no lanes', async () => {
    expect(await report(files, '--report roster')).toContain(
      'roster for next season, after week 3',
    );
    expect(await report(withRules(files, 'weeks,2'))).toContain(
      'There are no next lanes, as "weeks" in the rules is 2.',
    );
  });
});

test.each([
  [70, 26, false],
  [70, 268, true],
  [180, 82, true],
  [180, 300, false],
])('with an average of %i, is a game of %i asked about? %s', async (average, game, isAsked) => {
  const questions = await asked({
    'roster.csv': `Bowler,Team,Entering\nAnn,Owls,${average}\nBo,Hawks,150`,
    's.csv': `Lane,Team,Bowler,G1,G2,G3\n1,Owls,Ann,${game},${average},${average}\n2,Hawks,Bo,150,140,160`,
  });
  expect(questions).toEqual(
    isAsked ? [`s.csv:2:12 did Ann, who averages ${average}, bowl ${game}?`] : [],
  );
});

describe('the rule book', () => {
  const files = {
    'rules.csv': 'Setting,Value\nhandicap,100% of 200',
    'roster.csv':
      'Bowler,Team,Entering,Sex\nAnn,Owls,150,F\nAl,Owls,150,M\nAmy,Owls,150,F\nBo,Hawks,100,M\nBea,Hawks,150,F\nZed,,150,M',
    's.csv': `Week,Date,Lane,Team,Bowler,G1,Status
1,2026-10-01,1,Owls,Ann,151,pre-bowl\n1,2026-10-01,1,Owls,Al,152,Make-up\n1,2026-10-01,1,Owls,Amy,153,
1,2026-10-01,2,Hawks,Bo,110,\n1,2026-10-01,2,Hawks,Bea,140,\n1,2026-10-01,2,Hawks,Vacant,,`,
  };

  test('the limit caps a bowler and not a vacancy: 110 + 60, 140 + 50 and 120 + 80', async () => {
    const { sheet } = await scoreLeague(withRules(files, 'handicap limit,60'));
    expect(sheet.matches[1].games).toEqual([560]);
    expect(sheet.groups.map(({ group }) => group)).toEqual(['F', 'M']);
  });

  test('the legal line-up is asked for when under half are present, until it is set', async () => {
    const few = edited(files, 's.csv', /15[23]/g, 'a');
    expect(await asked(few)).toEqual([
      's.csv:2:16 how many must be present for a game to count? Owls has 1 of 3 in week 1',
    ]);
    expect(await asked(withRules(few, 'legal line-up,1'))).toEqual([]);
  });

  test('a vacancy score of 12 is asked about', async () => {
    expect(await asked(withRules(files, 'vacancy score,12'))).toEqual([
      'rules.csv:3:15 is "vacancy score" meant to be 12?',
    ]);
  });

  test('dates ahead follow those typed, and a substitute who has not bowled is not listed', async () => {
    const text = await report(withRules(files, 'first date,2026-09-08', 'weeks,5'));
    expect(text).toContain('NEXT: WEEK 2, 2026-10-08');
    expect(text).not.toContain('Zed');
  });
});

test('a match that is made up is news on one sheet', async () => {
  const league = madeLeague(4, { teams: 4 });
  for (const row of league.rows) if (row.week === 2 && row.lane > 2) row.date = '2026-09-25';
  const listed = async (week) => (await scoreLeague(filesOf(league), { week })).sheet.madeUp.length;
  expect([await listed(4), await listed(5)]).toEqual([2, 0]);
});
