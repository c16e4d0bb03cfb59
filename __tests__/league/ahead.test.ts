import { describe, expect, test } from '@jest/globals';
import { roundRobin } from '../../src/league/ahead/round-robin.js';
import { folderWith, run } from '../support/command.js';
import { fixture } from '../support/games.js';

test.each(Array.from({ length: 18 }, (_, at) => 6 + 2 * at))(
  'three rounds of %i teams are fair',
  (teams) => {
    const weeks = roundRobin(teams, 3 * (teams - 1));
    const faults = [];
    for (let team = 0; team < teams; team++) {
      const nights = weeks.map((week) => {
        const pair = week.findIndex((meeting) => meeting.includes(team));
        return {
          pair,
          isOdd: week[pair][0] === team,
          opponent: week[pair].find((other) => other !== team),
        };
      });
      if (nights.some(({ pair }, at) => pair === nights[at - 1]?.pair))
        faults.push(`${team} stays`);
      nights.forEach((_, at) => {
        const odd = nights.slice(0, at + 1).filter(({ isOdd }) => isOdd).length;
        if (Math.abs(odd - (at + 1) / 2) > 1) faults.push(`${team} has one side by week ${at + 1}`);
      });
      while (nights.length > 0) {
        const round = nights.splice(0, teams - 1);
        if (new Set(round.map(({ opponent }) => opponent)).size < teams - 1)
          faults.push(`${team} meets one twice`);
        if (round.some(({ pair }) => round.filter((night) => night.pair === pair).length > 3))
          faults.push(`${team} is on one pair too often`);
      }
    }
    expect(faults).toEqual([]);
  },
);

const rosterOf = (teams) =>
  [
    'Bowler,Team,Entering',
    ...teams.map((team, at) => `${team} Captain,${team},${150 + 10 * (at % 10)}`),
  ].join('\n');
const FOUR = rosterOf(['Hawks', 'Owls', 'Crows', 'Ducks']);
const rules = (...rows) => `Setting,Value\n${rows.join('\n')}`;
const report = (files, words) => run(`league . --report ${words}`, { cwd: folderWith(files) });
const rowsOf = async (files, name) =>
  (await report(files, `${name} --format csv`)).stdout.trimEnd().split('\n');

// A league that has handed its schedule out depends on these.
test.each([4, 7, 12, 24])('the schedule of %i teams never changes', async (teams) => {
  const roster = rosterOf(Array.from({ length: teams }, (_, at) => `Team ${at + 1}`));
  const files = { 'roster.csv': roster, 'rules.csv': rules('weeks,26', 'first date,2026-09-08') };
  expect(await report(files, 'schedule --format csv')).toEqual({
    status: 0,
    stdout: String(fixture(`schedules/${teams}.csv`)),
    stderr: '',
  });
});

test('the first date is read in the order that was declared', async () => {
  const files = {
    'roster.csv': FOUR,
    'rules.csv': rules('first date,8/9/2026', 'handicap,90%\u00a0of 200'),
  };
  expect((await report(files, 'next --date-order dmy')).stdout).toContain('WEEK 1, 2026-09-08');
});

describe('after week 1', () => {
  const scores = `Week,Date,Lane,Team,Bowler,G1,G2
1,2026-09-08,1,Hawks,Hawks Captain,100,100
1,2026-09-08,2,Owls,Owls Captain,190,190
1,2026-09-08,3,Crows,Crows Captain,150,150
1,2026-09-08,4,Ducks,Ducks Captain,200,200
`;
  const files = { 'roster.csv': FOUR, 'scores.csv': scores };
  const positions = {
    ...files,
    'rules.csv': rules('position rounds,2 4', 'first lane,11', 'handicap,90% of 200'),
  };

  test('a position round pairs the standings, and a later one their places', async () => {
    const rows = await rowsOf(positions, 'schedule');
    expect(rows.filter((row) => /^[124],.*,1?[13],/.test(row))).toEqual([
      '1,2026-09-08,1,Hawks,Owls',
      '1,2026-09-08,3,Crows,Ducks',
      '2,2026-09-15,11,Owls,Ducks',
      '2,2026-09-15,13,Crows,Hawks',
      '4,2026-09-29,11,Place 1,Place 2',
      '4,2026-09-29,13,Place 3,Place 4',
    ]);
  });

  test('typed lanes and dates win, and the other teams are fitted round them', async () => {
    const typed = {
      ...files,
      'scores.csv': `${scores}2,2026-09-22,1,Ducks,,,\n2,2026-09-22,2,Crows,,,`,
    };
    const rows = await rowsOf(typed, 'schedule');
    expect(rows.slice(5, 7)).toEqual(['2,2026-09-22,1,Ducks,Crows', '2,2026-09-22,2,Crows,Ducks']);
    expect(rows.slice(7, 10).join()).toMatch(
      /^2,.{10},3,(Hawks,Owls|Owls,Hawks),2,.{10},4,.*,3,2026-09-29,/,
    );
  });

  test('a match that is bowled early skips no week, and moves no date', async () => {
    const early = `${scores}3,2026-09-12,1,Hawks,Hawks Captain,150,150\n3,2026-09-12,2,Crows,Crows Captain,150,150`;
    const rows = await rowsOf({ ...files, 'scores.csv': early }, 'schedule');
    expect(rows.slice(5).map((row) => row.slice(0, 12))).toEqual([
      ...Array(4).fill('2,2026-09-15'),
      ...Array(4).fill('3,2026-09-22'),
    ]);
  });

  test("next week's rows, once filled in, are scored", async () => {
    const [header, ...rows] = await rowsOf(positions, 'next');
    expect([header, rows[0], rows.length]).toEqual([
      'week,date,lane,team,bowler,game1,game2',
      '2,2026-09-15,11,Owls,Owls Captain,,',
      4,
    ]);
    const filled = scores + rows.map((row) => row.replace(/,,$/, ',150,150')).join('\n');
    const { stdout, stderr } = await report(
      { ...positions, 'scores.csv': filled },
      'matches --format csv',
    );
    expect([stdout.split('\n')[5], stderr]).toEqual([
      '2,2026-09-15,11,Owls,Ducks,186,186,372,3',
      '',
    ]);
  });

  test('the recap has the figures in force, and room to write', async () => {
    const text = (await report(positions, 'recap')).stdout.replace(/_+/g, '_').replace(/\s+/g, ' ');
    expect(text).toContain(
      'LANE 11: OWLS Bowler Avg Hdcp G1 G2 Total Owls Captain 160 36 _ _ _ Sub: _ _ _ _ _ _ Sub: _ _ _ _ _ _ Scratch total _ _ _ Handicap 36 _ _ _ Total with handicap _ _ _ Points _ _ _ Points won: _ Captain: _',
    );
  });

  test.each([
    [
      { ...files, 'rules.csv': rules('weeks,1') },
      'next',
      'the season has no week after week 1. Raise "weeks" in the rules',
    ],
    [files, 'recap --format csv', '--report recap applies only to --format text or html'],
  ])('what cannot be made is refused', async (own, words, message) => {
    expect(await report(own, words)).toMatchObject({
      stdout: '',
      stderr: `bowl-card: ${message}.\n`,
    });
  });
});

test.each([
  'schedule.csv',
  'schedule.xlsx',
  'schedule.txt',
  'next.csv',
  'next.xlsx',
  'next.html',
  'recap.txt',
  'recap.html',
])('%s is written before any score, and again the next week', async (name) => {
  const cwd = folderWith({
    'league/roster.csv': FOUR,
    'league/rules.csv': rules('first date,2026-09-08'),
  });
  const words = `league league --report ${name.split('.')[0]} -o ${name}`;
  expect([await run(words, { cwd }), await run(words, { cwd })]).toMatchObject([
    { status: 0 },
    { status: 0 },
  ]);
});
