// Each figure was worked out by hand from the rules in docs/league.md.
import { expect, test } from '@jest/globals';
import { scoreLeague } from '../../src/index.js';

const ROSTER = 'Entering Ann,Hawks,155 Cy,Owls,185';

/** A space parts rows. The roster's first word is its last headings. Teams or bowlers may be carried in alone. */
async function sheetOf(rules, scores, roster = ROSTER, others = {}) {
  const { sheet } = await scoreLeague(
    {
      'rules.csv': ['Setting,Value', ...rules].join('\n'),
      'roster.csv': `Bowler,Team,${roster.replaceAll(' ', '\n')}`,
      's.csv': `Week,Lane,Team,Bowler,G1,G2,G3,Baker 1\n${scores.replaceAll(' ', '\n')}`,
      ...others,
    },
    { accept: ['half-carried'] },
  );
  return sheet;
}

test("a share of an absentee's average drops the score's fraction", async () => {
  const rules = ['absent penalty,10%', 'legal line-up,0'];
  const { matches } = await sheetOf(rules, '1,1,Hawks,Ann,a 1,2,Owls,Cy,180');
  expect(matches[0].games).toEqual([139]);
});

test.each([
  [144, { won: 2, lost: 0, unearned: 1, winPercent: 66.7 }],
  [145, { won: 3, lost: 0, unearned: 0, winPercent: 100 }],
])(
  'a game that the opponent forfeits is earned against the average, with %i',
  async (game, row) => {
    const { standings } = await sheetOf([], `1,1,Hawks,Ann,${game},190 1,2,Owls,Cy,a,180`);
    expect(standings[0].teams).toMatchObject([row, { won: 0, lost: 3, totalPins: 180 }]);
  },
);

test('a handicap of the difference has its limit, and a forfeited game has none', async () => {
  const rules = ['handicap,100% of team difference', 'handicap limit,20'];
  const { matches } = await sheetOf(rules, '1,1,Hawks,Ann,150,160 1,2,Owls,Cy,a,180');
  expect(matches[0].games).toEqual([150, 180]);
});

test('two games of three are no series', async () => {
  const scores = '1,1,Hawks,Ann,150,160, 1,1,Hawks,Ed,,,170 1,2,Owls,Cy,180,181,182';
  const { players } = await sheetOf([], scores, `${ROSTER} Ed,,`);
  expect(players.map(({ highSeries }) => highSeries)).toEqual([undefined, 543, undefined]);
});

test('a dummy team has the vacancy score in a Baker game', async () => {
  const scores = '1,1,Hawks,Ann,150,,,130 1,2,Owls,Vacant,,,,';
  const { matches } = await sheetOf([], scores, 'Entering Ann,Hawks,155 Vacant,Owls,');
  expect(matches[1].games).toEqual([120, 120]);
});

test.each([
  ['Games,Pins Ann,Hawks,21,2100', [{ name: 'Ann', figure: 7 }]],
  ['Games,Pins Ann,Hawks,22,2200', []],
  ['Entering Ann,Hawks,160', []],
  ['Entering Ann,Hawks,159', [{ name: 'Ann', figure: 1 }]],
])('most improved, for 481 pins in three games after %s', async (roster, leaders) => {
  const scores = '1,1,Hawks,Ann,160,160,161 1,2,Owls,Cy,180,181,182';
  expect((await sheetOf([], scores, `${roster} Cy,Owls`)).mostImproved).toEqual(leaders);
});

test("carried points show how many weeks have gone, and a bowler's own are kept", async () => {
  const rules = ['games,2', 'team size,2', 'bowler series points,1'];
  const { week, players } = await sheetOf(rules, '', 'Points Ann,Hawks,2.5 Cy,Owls,1.5', {
    's.csv': 'Week,Lane,Team',
    'carried.csv': 'Team,Won,Lost,Total pins\nHawks,12,8,2400\nOwls,8,12,2300',
  });
  expect([week, players[0].points]).toEqual([4, 2.5]);
});

test('unearned points count among those that are carried in', async () => {
  const { week } = await sheetOf([], '', ROSTER, {
    's.csv': 'Week,Lane,Team',
    'carried.csv': 'Team,Won,Lost,Unearned,Total pins\nHawks,5,3,4,1400\nOwls,3,5,4,1300',
  });
  expect(week).toBe(3);
});
