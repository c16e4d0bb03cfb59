// A secretary's ways of typing a week. The figures were worked out by hand, at 100% of 200.
import { expect, test } from '@jest/globals';
import { scoreLeague } from '../../src/index.js';
import { folderWith, run } from '../support/command.js';

const HEADER = 'Week,Date,Lane,Team,Bowler,Game 1,Status,Points override';
const night = (week, date, ...scores) =>
  ['Reds,Ann', 'Blues,Bo', 'Golds,Cy', 'Pinks,Di']
    .slice(0, scores.length)
    .map((who, at) => `${week},${date},${at + 1},${who},${scores[at]}`);
const FIRST = night(1, '2026-09-08', 150, 140, 130, 120);
const SECOND = night(2, '2026-09-15', 160, 180, 170, 160);
const leagueOf = (rows, others = {}) => ({
  'rules.csv': 'Setting,Value\nhandicap,100% of 200\nweeks,6',
  'scores.csv': [HEADER, ...rows].join('\n'),
  ...others,
});

/** Each message with its cell, or else each bowler's games, pins and next handicap. */
async function outcome(files) {
  const { sheet, diagnostics } = await scoreLeague(files);
  return sheet
    ? sheet.players
        .map(({ player, games, pins, handicap }) => `${player} ${games}/${pins}/${handicap}`)
        .sort()
    : diagnostics.map(({ source, place, message }) => `${source}:${place.line}: ${message}`);
}

test.each(['2026-09-12', '2026-09-19'])(
  "a match bowled early, on %s, leaves last night in the others' handicaps",
  async (date) => {
    const found = await outcome(leagueOf([...FIRST, ...SECOND, ...night(3, date, 170, 150)]));
    expect(found.slice(2)).toEqual(['Cy 2/300/50', 'Di 2/280/60']);
  },
);

test('the lanes of a match that one team has bowled early are in order', async () => {
  const files = leagueOf([...FIRST, '2,2026-09-12,4,Reds,Ann,170']);
  const { stdout } = await run('league . --report recap', { cwd: folderWith(files) });
  expect(stdout).toContain('Lanes 3-4');
});

test.each([',,', ''])('Status holds below a pasted heading that lacks it (%j)', async (rest) => {
  const fun = SECOND.map((row) => `${row},not counted`);
  const rows = [...FIRST, `week,date,lane,team,bowler,game1${rest}`, ...fun];
  expect(await outcome(leagueOf(rows))).toEqual([
    'Ann 1/150/50',
    'Bo 1/140/60',
    'Cy 1/130/70',
    'Di 1/120/80',
  ]);
});

test('a make-up may be typed as new rows, on other lanes', async () => {
  const rows = [
    ...night(1, '2026-09-08', ',postponed', ',postponed', 130, 120),
    ...SECOND,
    '1,2026-09-19,5,Reds,Ann,150',
    '1,2026-09-19,6,Blues,Bo,140',
  ];
  const { sheet } = await scoreLeague(leagueOf(rows));
  const own = sheet.matches.filter(({ week, team }) => week === 1 && /Reds|Blues/.test(team));
  expect([own.map(({ total }) => total), sheet.waits]).toEqual([[190, 160], []]);
});

test('a vacancy that is on the booked rows and the bowled ones counts once', async () => {
  const team = (date, score) => [`1,${date},1,Reds,Ann,${score}`, `1,${date},1,Reds,Vacant,`];
  const rivals = ['1,2026-09-08,2,Blues,Bo,140', '1,2026-09-08,2,Blues,Cy,130'];
  const { sheet } = await scoreLeague(
    leagueOf([...team('2026-09-05', 150), ...team('2026-09-08', ''), ...rivals]),
  );
  expect(sheet.matches.map(({ total }) => total)).toEqual([400, 400]);
});

test.each([
  ['a night', night(2, '2026-10-15', 160, 180, 170, 160)],
  ['a row', SECOND.with(0, '2,2026-10-15,1,Reds,Ann,160')],
])('%s in the wrong month is asked about', async (_, second) => {
  const third = night(3, '2026-09-22', 151, 141, 131, 121);
  expect(await outcome(leagueOf([...FIRST, ...second, ...third]))).toEqual([
    'scores.csv:6: did Ann bowl week 2 on 2026-10-15? That week fell on the same day of another month',
  ]);
});

const ROSTER = ['Ann,Reds', 'Bo,Blues', 'Cy,Golds', 'Di,Pinks'];
const WITH_GAMES = ['Bowler,Team,Games,Pins', ...ROSTER.map((row) => `${row},1,150`)].join('\n');
const carried = (reds) =>
  `Team,Won,Lost,Scratch pins,Total pins\nReds,${reds}\nBlues,0,2,150,200\nGolds,1,1,150,200\nPinks,1,1,150,200`;

test.each([
  [
    { 'roster.csv': WITH_GAMES },
    "roster.csv:2: where are the teams' points so far? The roster carries in only the bowlers' games",
  ],
  [
    { 'roster.csv': ['Bowler,Team', ...ROSTER].join('\n'), 'carried.csv': carried('2,0,150,200') },
    "carried.csv:2: where are the bowlers' games so far? Only the teams' points are carried in",
  ],
  [
    { 'roster.csv': WITH_GAMES, 'carried.csv': carried('2,0,150,20') },
    'carried.csv:2: Reds has 20 total pins, which is fewer than its 150 scratch pins',
  ],
  [
    { 'roster.csv': WITH_GAMES, 'carried.csv': carried('12,0,150,200') },
    'carried.csv:2: is 12 right for Reds under Won? It has 12 points decided, and others have 2',
  ],
])('a join that is half done, or mistyped, stops the sheet: %#', async (tables, message) => {
  expect(await outcome(leagueOf(SECOND, tables))).toEqual([message]);
});
