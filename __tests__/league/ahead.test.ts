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

describe.each([4, 6, 8, 12, 24, 40])('after weeks of %i teams were paired by hand', (teams) => {
  // The circle's own weeks, for teams in another order.
  const other = (team) => (team * 7 + 3) % teams;
  const byHand = roundRobin(teams, 2).map((week) => week.map((meeting) => meeting.map(other)));
  const weeks = roundRobin(teams, teams - 1, byHand);

  test('all meet once', () => {
    const who = (week) => week.map((meeting) => String(meeting.toSorted())).sort();
    expect(weeks.slice(0, 2).map(who)).toEqual(byHand.map(who));
    const meetings = new Set(weeks.flat().map((meeting) => String(meeting.toSorted())));
    expect(meetings.size).toBe((teams * (teams - 1)) / 2);
  });

  test('bowling a made week leaves the later ones as they were', () => {
    expect(roundRobin(teams, teams - 1, weeks.slice(0, 3))).toEqual(weeks);
  });
});

test.each(['012345', '024135', '013245', '034125'])(
  'weeks that leave no way to finish the round still give everyone a match (%s)',
  (order) => {
    // The first three have each met the last three, so each three can only meet among themselves.
    const byHand = [0, 1, 2].map((week) =>
      [0, 1, 2].map((team) => [team, 3 + ((team + week) % 3)].map((at) => Number(order[at]))),
    );
    const made = roundRobin(6, 5, byHand).slice(3);
    expect(made.map((week) => week.flat().toSorted().join(''))).toEqual(['012345', '012345']);
    // Only one match a week has to be a repeat.
    const meetings = new Set([...byHand, ...made].flat().map((pair) => String(pair.toSorted())));
    expect(meetings.size).toBe(9 + 2 * 2);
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

  const night = (week, date, order) =>
    order.map((team, at) => `${week},${date},${at + 1},${team},${team} Captain,160,160\n`).join('');
  const SECOND = ['Hawks', 'Crows', 'Owls', 'Ducks'];
  const withScores = (text) => ({ ...files, 'scores.csv': text });

  test('the meetings that were not typed are the ones to come', async () => {
    const rows = await rowsOf(withScores(scores + night(2, '2026-09-15', SECOND)), 'schedule');
    expect(rows.filter((row) => /,Hawks,/.test(row)).map((row) => row.split(',')[4])).toEqual([
      'Owls',
      'Crows',
      'Ducks',
    ]);
  });

  test.each([
    ['a night made up on a Saturday', night(2, '2026-09-19', SECOND), {}, '3,2026-09-22'],
    ['one made up on the Saturday after', night(2, '2026-09-26', SECOND), {}, '3,2026-09-29'],
    ['a row with only a week and a date', '2,2026-09-22,,,,,', {}, '2,2026-09-22'],
    ['a move to another weekday', '', { 'dates.csv': 'Week,Date\n2,2026-09-17' }, '2,2026-09-17'],
    ['a table of dates', '', { 'dates.csv': 'Week,Date\n2,2026-09-22' }, '2,2026-09-22'],
  ])("next week's date after %s", async (_, more, others, start) => {
    const rows = await rowsOf({ ...withScores(scores + more), ...others }, 'next');
    expect(rows[1].slice(0, 12)).toBe(start);
  });

  test('a date that is typed ahead moves the later weeks to its weekday', async () => {
    const rows = await rowsOf({ ...files, 'dates.csv': 'Week,Date\n2,2026-09-17' }, 'schedule');
    expect(rows.at(-1).slice(0, 12)).toBe('3,2026-09-24');
  });

  test('a bye that was typed is not given again in the round', async () => {
    // Three teams have one way to meet in each week, and the bye says which.
    for (const bye of ['Hawks', 'Owls', 'Crows']) {
      const roster = rosterOf(['Hawks', 'Owls', 'Crows']);
      const rows = await rowsOf(
        { 'roster.csv': roster, 's.csv': `Week,Lane,Team\n2,bye,${bye}` },
        'schedule',
      );
      const byes = rows.filter((row) => row.endsWith(',bye')).map((row) => row.split(',')[3]);
      expect(byes.sort()).toEqual(['Crows', 'Hawks', 'Owls']);
    }
  });

  test("after a match that was bowled early, the sheet has next week's lanes and no later ones", async () => {
    const booked = (week) => SECOND.map((team, at) => `${week},,${at + 1},${team},,,\n`).join('');
    const early = night(3, '2026-09-10', ['Hawks', 'Ducks']);
    const sheet = await run('league . --format json', {
      cwd: folderWith(withScores(scores + booked(2) + early + booked(4))),
    });
    expect(JSON.parse(sheet.stdout).fixtures.map(({ week }) => week)).toEqual([2, 2]);
  });

  test('one match on another day does not turn the dates round', async () => {
    const second = night(2, '8/9/2026', SECOND).replace(/8(\/9\/2026,[34])/g, '10$1');
    const typed = withScores(scores.replaceAll('2026-09-08', '1/9/2026') + second);
    expect(await report(typed, 'next --strict')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('WEEK 3, 2026-09-15'),
      stderr: '',
    });
  });

  test('no date is made from one that reads two ways', async () => {
    const typed = withScores(scores.replaceAll('2026-09-08', '6/10/2026'));
    expect(await report(typed, 'next')).toMatchObject({
      stdout: expect.stringContaining('WEEK 2\n'),
      stderr:
        'bowl-card: note: "6/10/2026" could have the day or the month first, so the weeks ahead have no dates. Add --date-order mdy or --date-order dmy.\n',
    });
    expect((await report(typed, 'next --date-order dmy')).stdout).toContain('WEEK 2, 2026-10-13');
  });

  test.each([
    ['2026-09-02', 'before week 1 on 2026-09-08'],
    ['2026-09-12', 'before week 2 on 2026-09-15'],
  ])('a whole night dated %s, before an earlier one, is asked about', async (date, words) => {
    const typed = scores + night(2, '2026-09-15', SECOND) + night(3, date, SECOND);
    const { stderr } = await report(withScores(typed), 'teams --format csv');
    expect(stderr).toContain(`error: week 3 is dated ${date}, ${words} [unlikely-date]`);
  });

  test('a position round says when a match is in hand', async () => {
    const typed = { ...positions, 'scores.csv': scores.replace(/,(150,150|200,200)/g, ',,') };
    expect((await report(typed, 'next')).stderr).toBe(
      'bowl-card: note: the position round in week 2 is paired from standings that lack a match still to be bowled.\n',
    );
  });

  test('a position round that was paired by hand has no such note', async () => {
    const paired = SECOND.map((team, at) => `2,2026-09-15,${at + 1},${team},,,\n`).join('');
    const typed = {
      ...positions,
      'scores.csv': scores.replace(/,(150,150|200,200)/g, ',,') + paired,
    };
    expect(await report(typed, 'next')).toMatchObject({ status: 0, stderr: '' });
  });

  test('Baker games have their boxes, which are scored once filled in', async () => {
    const baker = scores.replace('G2', 'G2,Baker 1').replace(/0$/gm, '0,170');
    const [header, ...rows] = await rowsOf(withScores(baker), 'next');
    expect(header).toBe('week,date,lane,team,bowler,game1,game2,baker1');
    const filled = [header, ...rows.map((row) => row.replace(/,,,$/, ',150,150,123'))].join('\n');
    const matches = await rowsOf({ ...withScores(baker), 'week2.csv': filled }, 'matches');
    expect(matches.at(-1)).toContain(',150,150,123,423,');
    expect((await report(withScores(baker), 'recap')).stdout).toMatch(/G2 +Baker 1 +Total/);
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
