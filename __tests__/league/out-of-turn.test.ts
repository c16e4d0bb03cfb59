// The figures were worked out by hand. With 100% of 200, a total is 200 plus the pins over average.
import { describe, expect, test } from '@jest/globals';
import { scoreLeague } from '../../src/index.js';
import { folderWith, run } from '../support/command.js';
import { answered } from '../support/league.js';

const RULES = 'Setting,Value\nhandicap,100% of 200\n';
const HEADER = 'Week,Date,Lane,Team,Bowler,Game 1,Status\n';
const leagueOf = (rows, header = HEADER, rules = '') => ({
  'rules.csv': RULES + rules,
  's.csv': header + rows.join('\n'),
});
const match = (week, date, ann, cy, status = '') =>
  `${week},${date},1,Owls,Ann,${ann},${status}\n${week},${date},2,Hawks,Cy,${cy},${status}`;
const other = (week, date) => `${week},${date},3,Cats,Eli,150,\n${week},${date},4,Dogs,Gus,150,`;

/** The Owls' total in each week, then each message. */
async function owls(files) {
  const { sheet, diagnostics } = await answered(files);
  const own = sheet?.matches.filter(({ team }) => team === 'Owls') ?? [];
  return [...own.map(({ total }) => total), ...diagnostics.map(({ message }) => message)];
}

describe('averages follow the day bowled', () => {
  test.each([
    ['2026-09-08', '2026-09-26', '2026-09-22'],
    ['2026-09-08', '9/26', '2026-09-22'],
    ['2026-09-08', '26/9', '2026-09-22'],
    ['2026-09-08', 'Sep 26', '2026-09-22'],
    ['2026-09-08', '2026-09-15', 'Sep 12'],
    ['2026-12-15', 'Jan 2', '2026-12-29'],
    ['Dec 22', '2027-01-09', '2027-01-05'],
    ['1/9/2026', '19/9', '15/9'],
    ['3/11/2026', '28/11', '17/11'],
    ['9/8/2026', '3/23/2027', '9/22'],
    ['9/8/2026', '3/23', '9/22'],
    ['2026-09-08', 'make-up 9/26', '2026-09-22'],
    ['2026-09-08', 'Sep 26 (make-up)', '2026-09-22'],
  ])('with weeks on %s, %s and %s', async (first, second, third) => {
    const rows = [match(1, first, 100, 150), match(2, second, 200, 150), match(3, third, 140, 160)];
    expect(await owls(leagueOf(rows))).toEqual([200, 280, 240]);
  });

  test.each([
    ['1/9/2026', '8/9', '15/9'],
    ['2/9/2026', '9/9', '16/9'],
    ['3/11/2026', '10/11', '17/11'],
    ['12/22/2026', '12/29', '1/5'],
    ['9/22/2026', '1/12', '4/13'],
  ])('with %s, %s and %s in turn, with week numbers or without', async (...dates) => {
    for (const weekOf of [(at) => at + 1, () => '']) {
      const rows = [100, 200, 140].map((ann, at) => match(weekOf(at), dates[at], ann, 150));
      expect(await owls(leagueOf(rows))).toEqual([200, 300, 190]);
    }
  });

  test('but a date that is no day leaves its week in turn', async () => {
    const rows = [
      match(1, '2026-02-17', 100, 150),
      match(2, '2026-02-24', 200, 150),
      match(3, '2026-01-32', 140, 160),
    ];
    expect(await owls(leagueOf(rows))).toEqual([
      200,
      300,
      190,
      'when were these games bowled? There is no day "2026-01-32"',
    ]);
  });

  test('though another date is only a label', async () => {
    const rows = [
      match(1, '2026-09-08', 100, 150),
      match(2, '2026-09-26', 200, 150),
      match(3, '2026-09-22', 140, 160),
      match(4, 'Fun night', 150, 150),
    ];
    // Week 4 follows week 3, so week 2 is bowled on the average of 100, 140 and 150.
    expect(await owls(leagueOf(rows))).toEqual([200, 270, 240, 230]);
  });

  test.each([false, true])('for one bowler of a team (listed last: %s)', async (isLast) => {
    const team = (week, date, ann, bo) => [
      `${week},${ann[0] ?? date},1,Owls,Ann,${ann[1]},`,
      `${week},${date},1,Owls,Bo,${bo},`,
    ];
    const rivals = (week, date) => [
      `${week},${date},2,Hawks,Cy,150,`,
      `${week},${date},2,Hawks,Di,150,`,
    ];
    const third = team(3, '2026-09-22', ['2026-09-12', 170], 200);
    const files = leagueOf([
      ...team(1, '2026-09-08', [undefined, 150], 100),
      ...rivals(1, '2026-09-08'),
      ...team(2, '2026-09-15', [undefined, 150], 140),
      ...rivals(2, '2026-09-15'),
      ...(isLast ? third.toReversed() : third),
      ...rivals(3, '2026-09-22'),
    ]);
    // Ann bowls week 3 on 150 and week 2 on 160. Bo bowls week 2 on 100 and week 3 on 120.
    expect(await owls(files)).toEqual([400, 430, 500]);
    expect((await scoreLeague(files)).sheet.matches[4]).toMatchObject({
      date: '2026-09-12',
      isOutOfTurn: true,
    });
  });

  test('and the second week of a double-header has the averages after the first', async () => {
    const rows = [
      match(1, '2026-09-08', 100, 150),
      match(2, '2026-09-15', 200, 150),
      match(3, '2026-09-15', 140, 160),
    ];
    expect(await owls(leagueOf(rows))).toEqual([200, 300, 190]);
  });
});

test('a whole night that is marked postponed has its new date, and gets no warning', async () => {
  const rows = [
    match(1, '2026-09-08', 100, 150),
    match(2, '2026-09-26', 200, 150, 'postponed'),
    match(3, '2026-09-22', 140, 160),
  ];
  expect(await owls(leagueOf(rows))).toEqual([200, 280, 240]);
});

describe('with one of two matches made up after the next week', () => {
  const rows = (date, status) => [
    match(1, '2026-09-08', 100, 150),
    other(1, '2026-09-08'),
    match(2, date, 200, 150, status),
    other(2, '2026-09-15'),
    match(3, '2026-09-22', 140, 160),
    other(3, '2026-09-22'),
  ];
  const cwd = () => folderWith(leagueOf(rows('2026-09-26', 'postponed')));

  test('a look back has the date of the league night, and no later games', async () => {
    const { stdout, stderr } = await run('league . --week 2', { cwd: cwd() });
    expect(stdout).toContain('League standings after week 2, 2026-09-15');
    expect(stdout).toMatch(/\n *Eli +2 +300 /);
    expect(stderr).toBe('');
  });

  test("the next week's recap has the handicaps that it was bowled with", async () => {
    const { stdout } = await run('league . --week 2 --report recap', { cwd: cwd() });
    expect(stdout).toMatch(/\nAnn +100 +100 /);
  });

  test.each([
    ['', 1],
    ['TBD', 1],
    ['2026-09-15', 0],
  ])('the other match, dated "%s", gets %i question', async (date, warnings) => {
    const typed = rows('2026-09-26').with(3, other(2, date));
    const first = date === '' ? ['2,2026-09-15,5,Elks,Ida,150,\n2,,6,Foxes,Jo,150,'] : [];
    expect((await owls(leagueOf(typed.toSpliced(2, 0, ...first)))).slice(3)).toEqual(
      Array(warnings).fill(
        'Eli has no date in week 2, so may have bowled out of turn on 2026-09-26, as another row did',
      ),
    );
  });

  test("a date on the match's first row holds for that match", async () => {
    const typed = rows('2026-09-26').with(2, '2,2026-09-26,1,Owls,Ann,200,\n2,,2,Hawks,Cy,150,');
    expect(await owls(leagueOf(typed))).toEqual([200, 280, 240]);
  });

  test('one that keeps its old date is asked about', async () => {
    expect((await owls(leagueOf(rows('2026-09-15', 'postponed')))).slice(3)).toEqual([
      'the match of Owls in week 2 is marked postponed, but has no date of its own',
    ]);
  });
});

describe('a week that is begun early', () => {
  const roster = 'Bowler,Team\nAnn,Owls\nCy,Hawks\nEli,Cats\nGus,Dogs';
  const cwd = (early) =>
    folderWith({
      ...leagueOf(
        [match(1, '2026-09-08', 100, 150), other(1, '2026-09-08'), early],
        HEADER,
        'weeks,3',
      ),
      'roster.csv': roster,
    });
  const next = async (early) =>
    (await run('league . --report next --format csv', { cwd: cwd(early) })).stdout
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row) => row.split(',').slice(2, 4).join(' '));
  const early = '2,2026-09-10,1,Owls,Ann,150,\n2,2026-09-10,2,Cats,Eli,150,';

  test('has only its other matches still to be bowled', async () => {
    const { stdout } = await run('league .', { cwd: cwd(early) });
    expect(/STILL TO BE BOWLED: WEEK 2\n.*\n(.*\n.*\n)/.exec(stdout)[1]).toMatch(
      /^ *3-4 +(Hawks +Dogs|Dogs +Hawks)\n\n$/,
    );
    expect((await next(early)).join()).toMatch(/^3 (Hawks,4 Dogs|Dogs,4 Hawks)$/);
  });

  test('by one team puts its opponent beside it', async () => {
    const seats = await next('2,2026-09-10,1,Owls,Ann,150,');
    expect(seats.map((seat) => seat[0]).join('')).toBe('1234');
  });

  test.each(['Cats,Eli', 'Dogs,Gus'])(
    'by Owls and by %s, on other lanes, seats no team twice',
    async (second) => {
      const seats = await next(`2,2026-09-10,1,Owls,Ann,,\n2,2026-09-10,3,${second},,`);
      expect(seats.map((seat) => seat.split(' ')[1]).sort()).toEqual([
        'Cats',
        'Dogs',
        'Hawks',
        'Owls',
      ]);
    },
  );
});

describe('a match that is not bowled through', () => {
  const header = 'Week,Lane,Team,Bowler,G1,G2,Status,Points override\n';
  const first = '1,1,Owls,Ann,100,100,,\n1,2,Hawks,Cy,150,150,,';
  const second = (rest) => `2,1,Owls,Ann,${rest}\n2,2,Hawks,Cy,${rest}`;

  test('waits while it is marked postponed', async () => {
    const { sheet, notes } = await scoreLeague(
      leagueOf([first, second('160,,postponed,')], header),
    );
    expect([sheet.week, sheet.players[0].games]).toEqual([1, 3]);
    expect(notes).toEqual([
      'In week 2, Owls and Hawks have games still to bowl, and have no points or pins until then.',
    ]);
    expect(await owls(leagueOf([first, second('160,90,postponed,')], header))).toEqual([400, 450]);
  });

  test('waits though an absentee is filled in for the night, but not once both have points', async () => {
    const weekOf = async (rows) => (await answered(leagueOf([first, rows], header))).sheet.week;
    expect(await weekOf(`${second('160,,postponed,')}\n2,1,Owls,Bo,a,a,,`)).toBe(1);
    expect(await weekOf(second('160,,postponed,1'))).toBe(2);
  });

  test('waits no longer once a team forfeits', async () => {
    const rows = [first, '2,1,Owls,Ann,160,,postponed,', '2,2,Hawks,Cy,140,,forfeit,'];
    expect((await answered(leagueOf(rows, header))).sheet.week).toBe(2);
  });

  test("waits for the opponent's points", async () => {
    const { notes } = await scoreLeague(
      leagueOf([first, '2,1,Owls,Ann,,,,3\n2,2,Hawks,Cy,,,,'], header),
    );
    expect(notes).toEqual([
      expect.stringContaining('Owls waits for the scores or points of Hawks'),
    ]);
  });

  test('has no pins when its points are set by hand', async () => {
    const { sheet, diagnostics } = await scoreLeague(leagueOf([first, second(',,,1')], header));
    expect(diagnostics).toEqual([]);
    expect(sheet.standings[0].teams.find(({ team }) => team === 'Owls')).toMatchObject({
      won: 2.5,
      lost: 3.5,
      totalPins: 400,
      highGame: 100,
    });
    expect(sheet.highs.flatMap(({ week }) => week)).toEqual([]);
  });
});

describe('a note among the rows of a night', () => {
  const rows = (note) => [
    '1,2026-09-08,1,Owls,Ann,100,',
    note,
    ',,2,Hawks,Cy,150,',
    note,
    '2,2026-09-15,1,Owls,Ann,120,',
    ',,2,Hawks,Cy,150,',
  ];
  test('moves no game if it says when something is due', async () => {
    expect(await owls(leagueOf(rows('Fees due by week 5')))).toEqual([200, 220]);
  });

  test.each(['Week 5 is position round', 'Banquet is on December 12, 2026'])(
    'stops the sheet if it reads as a title: %s',
    async (note) => expect((await scoreLeague(leagueOf(rows(note)))).sheet).toBeUndefined(),
  );

  test('is no matter above a row with its own week, or with # in front', async () => {
    expect(await owls(leagueOf(rows('Fees due by week 5').toSpliced(1, 1)))).toEqual([200, 220]);
    expect(await owls(leagueOf(rows('# Fees due by week 5')))).toEqual([200, 220]);
  });

  test('is a title if it starts with its week', async () => {
    const titled = [match(1, '', 100, 150), 'Week 2 - position round', match('', '', 120, 150)];
    expect(await owls(leagueOf(titled))).toEqual([200, 220]);
  });
});

test.each([
  ['Notes', 'forfeit', ['"forfeit" is not under Status']],
  ['Result', 'Forfeited', ['"Forfeited" is not under Status']],
  ['Notes', 'roll-off', ['"roll-off" is not under Status']],
  ['Forfeit', 'yes', ['"Forfeit" is not under Status']],
  ['Status', 'FF', ['what does the status "FF" mean?']],
  ['Forfeit', 'no', []],
  ['Notes', 'won the roll-off last year', []],
  ['Status', 'FR', ['what does the status "FR" mean?']],
])('under %s, "%s"', async (heading, cell, messages) => {
  const rows = [`1,1,Owls,Ann,200,${cell}`, '1,2,Hawks,Cy,150,'];
  expect(await owls(leagueOf(rows, `Week,Lane,Team,Bowler,G1,${heading}\n`))).toEqual([
    200,
    ...messages,
  ]);
});

test('a team of absentees forfeits, though it has a Baker score', async () => {
  const rows = ['1,1,Owls,Ann,a,150', '1,2,Hawks,Cy,100,140'];
  expect(await owls(leagueOf(rows, 'Week,Lane,Team,Bowler,G1,Baker 1\n'))).toEqual([
    0,
    'Owls has no bowler present in week 1, so it forfeits',
  ]);
});

test.each([
  [
    'Ann,Owls\nBo,\nCy,Hawks\nDi,',
    [
      'each team is on one row of the roster, so Bo and the others with no team would be substitutes',
    ],
  ],
  ['Ann,Owls\nCy,Hawks\nBo,\nDi,', []],
  ['Ann,Owls\nBo,Sub\nCy,Hawks\nDi,Sub', []],
  ['Ann,Owls\nAl,Owls\nBo,\nCy,Hawks\nDi,Hawks', []],
])('the roster %j', async (rows, messages) => {
  expect(await owls({ 'roster.csv': `Bowler,Team\n${rows}` })).toEqual(messages);
});

test('a name that only starts like Vacant is on the roster', async () => {
  const { sheet } = await scoreLeague({ 'roster.csv': 'Bowler,Team\nVacanti,Owls\nVacant 2,Owls' });
  expect(sheet.players.map(({ player }) => player)).toEqual(['Vacanti']);
});

test("a sheet through an earlier week has the next week's lanes, though that has been bowled", async () => {
  const weeks = ['2026-09-08', '2026-09-15', '2026-09-22'];
  const files = leagueOf(weeks.map((date, at) => match(at + 1, date, 140 + at, 150 + at)));
  expect((await scoreLeague(files, { week: 1 })).sheet.fixtures).toEqual([
    { week: 2, date: '2026-09-15', lanes: '1-2', team: 'Owls', opponent: 'Hawks' },
  ]);
});

test('of two matches made up on one day, the second has the average after the first', async () => {
  const rows = [
    ...[match(1, '2026-09-08', 100, 150), other(1, '2026-09-08')],
    ...[match(2, '2026-09-26', 160, 150), other(2, '2026-09-15')],
    ...[match(3, '2026-09-26', 140, 150), other(3, '2026-09-22')],
  ];
  expect(await owls(leagueOf(rows))).toEqual([200, 260, 210]);
});

test('a whole week with no rows is asked about', async () => {
  const rows = [match(1, '2026-09-08', 100, 150), match(3, '2026-09-22', 140, 150)];
  expect((await scoreLeague(leagueOf(rows))).diagnostics).toMatchObject([
    {
      isQuestion: true,
      message: 'week 3, on 2026-09-22, comes straight after week 1, on 2026-09-08',
    },
  ]);
});

test('where byes are bowled, the sheet says that the latest is not typed yet', async () => {
  const rows = [match(1, '', 100, 150), '1,,3,Cats,Eli,150,', match(2, '', 140, 150)];
  expect((await scoreLeague(leagueOf(rows))).sheet.waits).toEqual([
    'In week 2, Cats has no scores yet',
  ]);
});

test("carried pins may include a vacancy's handicap", async () => {
  const row = (lane, team, name, score) => `11,,${lane},${team},${name},${score},`;
  const { diagnostics } = await scoreLeague({
    ...leagueOf([
      row(1, 'Owls', 'Ann', 190),
      row(1, 'Owls', 'Vacant', ''),
      row(2, 'Hawks', 'Cy', 150),
      row(2, 'Hawks', 'Di', 150),
    ]),
    'roster.csv': 'Bowler,Team,Games,Pins\nAnn,Owls,10,1900\nCy,Hawks,10,1500\nDi,Hawks,10,1500',
    'carried.csv':
      'Team,Won,Lost,Scratch pins,Total pins\nOwls,10,10,3100,4000\nHawks,10,10,3000,4000',
  });
  expect(diagnostics).toEqual([]);
});
