// The answers in fixtures/league/expected/ come from a separate calculator.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { scoreLeague } from '../../src/index.js';
import { leagueTable } from '../../src/league/reports/tables.js';
import { weeklyReport } from '../../src/league/reports/weekly.js';
import { csvTable } from '../../src/render/csv.js';
import { classFile, fixture, MARKS } from '../support/games.js';
import { holds } from '../support/naive.js';
import { answered } from '../support/league.js';

const filesOf = (league) =>
  Object.fromEntries(
    ['rules', 'roster', 'scores'].map((name) => [
      `${name}.csv`,
      String(fixture(`league/${league}/${name}.csv`)),
    ]),
  );
const HEADER = 'Week,Lane,Team,Bowler,Game 1,Game 2';
const rules = (...rows) => `Setting,Value\n${rows.join('\n')}`;
const ROSTER = 'Bowler,Team,Entering\nAnn,Hawks,150\nBo,Hawks,100\nCy,Owls,160\nDi,Owls,\nEd,,200';
const NIGHT = `${HEADER}\n1,1,Hawks,Ann,150,160\n1,1,Hawks,Bo,100,110\n1,2,Owls,Cy,140,130\n1,2,Owls,Di,110,121\n`;

/** The teams' nights as "Hawks v Owls 250+270 2", then each diagnostic as "line:code". */
async function nights(scores, others = {}, options = {}) {
  const files = { 'roster.csv': ROSTER, ...(scores && { 'scores.csv': scores }), ...others };
  const { sheet, diagnostics } = await answered(
    Object.fromEntries(Object.entries(files).filter(([, text]) => text)),
    options,
  );
  const matches = (sheet?.matches ?? []).map(
    ({ team, opponent = 'bye', games, points }) =>
      `${team} v ${opponent} ${games.join('+')} ${points}`,
  );
  return [...matches, ...diagnostics.map(({ code, place }) => `${place?.line ?? ''}:${code}`)].join(
    '; ',
  );
}

describe.each([
  ['tuesday', 4],
  ['match-points', 30],
])('%s', (league, onOffer) => {
  test.each(['teams', 'players', 'matches'])('%s', async (report) => {
    // The calculator that gave these figures held a vacancy to the limit of 50, so that is typed in.
    const files = filesOf(league);
    if (league === 'match-points') {
      files['rules.csv'] += 'typed figures,used';
      files['scores.csv'] = files['scores.csv']
        .replace(/.+/, '$&,Handicap')
        .replace(/Vacant.*/g, '$&,50');
    }
    const { sheet, diagnostics } = await scoreLeague(files);
    const csv = leagueTable(sheet, report)((columns, rows) => csvTable(columns, rows, {}));
    expect(parse(csv, { columns: true })).toMatchObject(
      parse(fixture(`league/expected/${league}-${report}.csv`), { columns: true }),
    );
    expect(diagnostics).toEqual([]);
  });

  const [header, ...rows] = filesOf(league)['scores.csv'].trimEnd().split('\n');
  const weeks = [...new Set(rows.map((row) => parseInt(row)))].map((week) =>
    rows.filter((row) => parseInt(row) === week).join('\n'),
  );

  test('the order of files and weeks changes nothing', async () => {
    const { sheet } = await scoreLeague(filesOf(league));
    await holds(
      fc.asyncProperty(
        fc.shuffledSubarray(weeks, { minLength: weeks.length }),
        fc.nat(weeks.length - 2),
        fc.boolean(),
        async (shuffled, cut, isReversed) => {
          const [b, a] = [shuffled.slice(0, cut + 1), shuffled.slice(cut + 1)].map((part) =>
            [header, ...part].join('\n'),
          );
          const files = Object.entries({ ...filesOf(league), 'scores.csv': b, 'more.csv': a });
          expect(
            (await scoreLeague(Object.fromEntries(isReversed ? files.reverse() : files))).sheet,
          ).toEqual(sheet);
        },
      ),
      10,
    );
  });

  test("a night's points won, lost and unearned add up to those on offer, whatever is bowled", async () => {
    await holds(
      fc.asyncProperty(
        fc.infiniteStream(fc.constantFrom(150, 150, 151, 0, 300, 'a', 'v', 'i140', '')),
        async (cells) => {
          const scores = rows.map((row) =>
            row.replace(/(?<=,)\d{2,3}(?=,)/g, (old) =>
              row.includes('Petrov') ? old : cells.next().value,
            ),
          );
          const size = league === 'tuesday' ? 4 : 3;
          const files = {
            ...filesOf(league),
            'scores.csv': [header, ...scores].join('\n'),
            'more rules.csv': rules(`team size,${size}`),
          };
          const accept = [
            'zero-game',
            'short-line-up',
            'unlikely-score',
            'unlikely-average',
            'repeated-games',
          ];
          const { matches } = (await scoreLeague(files, { accept })).sheet;
          for (const match of matches) {
            expect(match.points + match.lost + match.unearned).toBe(onOffer);
            const rival = matches.find(
              ({ week, team }) => week === match.week && team === match.opponent,
            );
            const forfeits = (one) => one.isForfeit || one.forfeitedGames.length > 0;
            if (rival && !forfeits(rival) && !forfeits(match))
              expect(rival.lost).toBe(match.points);
          }
        },
      ),
      10,
    );
  });
});

describe('who meets whom', () => {
  const MATCH = 'Hawks v Owls 250+270 2.5; Owls v Hawks 250+251 0.5';
  test.each([
    ['lanes', NIGHT],
    ['a pair of lanes', NIGHT.replace(/^1,\d/gm, '1,3-4')],
    [
      'an opponent, named once',
      NIGHT.replace('Lane', 'Opponent').replaceAll('1,1,', '1,Owls,').replaceAll('1,2,', '1,,'),
    ],
    [
      'a team and a lane on its first row only',
      NIGHT.replace('1,1,Hawks,Bo', ',,,Bo').replace('1,2,Owls,Di', ',,,Di'),
    ],
    ["the roster's teams", NIGHT.replace(/(Team|Hawks|Owls),/g, '')],
    ['two teams on a card', NIGHT.replace(/^\w+,\w+,/gm, '')],
    [
      'a row for each game',
      'Team,Bowler,Score,Lane\nHawks,Ann,150,1\nHawks,Ann,160,1\nHawks,Bo,100,1\nHawks,Bo,110,1\nOwls,Cy,140,2\nOwls,Cy,130,2\nOwls,Di,110,2\nOwls,Di,121,2',
    ],
  ])('%s', async (_, scores) => expect(await nights(scores)).toBe(MATCH));

  test('class and marks files, with a substitute for the team that is short', async () => {
    const files = {
      'roster.csv': 'Bowler,Team\nAnn,Hawks\nBo,Owls\nEd,',
      'week1/a.txt': classFile(),
      'week1/b.txt': `Ann: ${MARKS}\nBo: ${MARKS}`,
    };
    expect(await nights('', files)).toBe('Hawks v Owls 115+168 0.5; Owls v Hawks 142+168 2.5');
    const card = ['Ann', 'Bo', 'Ed', 'Cy'].map((name) => `${name}: ${MARKS}`).join('\n');
    expect(await nights('', { 'a.txt': card })).toBe('Hawks v Owls 336 1; Owls v Hawks 336 1');
  });

  test('dates give the weeks, in their order', async () => {
    const on = (date) => NIGHT.replace('Week', 'Date').replace(/^1,/gm, `${date},`);
    const { sheet } = await answered({ 'a.csv': on('2/10/2026'), 'b.csv': on('1/27/2026') });
    expect(sheet.matches.map(({ week, date }) => `${week} ${date}`)).toEqual([
      '1 1/27/2026',
      '1 1/27/2026',
      '2 2/10/2026',
      '2 2/10/2026',
    ]);
    expect(
      await nights(on('1/2/2026'), { 'b.csv': on('2/1/2026') }, { accept: ['repeated-games'] }),
    ).toBe(
      'Hawks v Owls 250+270 2.5; Owls v Hawks 250+251 0.5; Hawks v Owls 250+270 2.5; Owls v Hawks 250+251 0.5; 2:date-order',
    );
  });

  test.each([
    ['rows with no scores', { 'scores.csv': `${NIGHT}2,3,Owls,,,\n2,4,Hawks\n3,1,Owls,,,` }],
    [
      'a line-up that is filled in ahead',
      { 'scores.csv': `${NIGHT}2,3,Owls,Cy,,\n2,3,Owls,Vacant,,\n2,4,Hawks,Ann,,` },
    ],
    [
      'a table of its own',
      {
        'scores.csv': NIGHT,
        'schedule.csv': 'Week,Lanes,Team,Opponent\n1,1-2,Hawks,Owls\n2,3-4,Owls,Hawks',
      },
    ],
  ])("next week's lanes from %s", async (_, files) => {
    const { sheet, diagnostics } = await scoreLeague(files);
    expect([sheet.week, sheet.fixtures, diagnostics]).toMatchObject([
      1,
      [{ week: 2, lanes: '3-4', team: 'Owls', opponent: 'Hawks' }],
      [],
    ]);
  });
});

describe('rules', () => {
  const withRules = (scores, ...rows) => nights(scores, { 'rules.csv': rules(...rows) });

  test('handicap drops its fraction, has a limit, and uses a first night for a newcomer', async () => {
    // Ann 35, Bo 70 cut to 65, Cy 28, Di (231 / 2 = 115) 59.
    expect(await withRules(NIGHT, 'Handicap,70% of 200', 'handicap limit,65')).toBe(
      'Hawks v Owls 350+370 3; Owls v Hawks 337+338 0',
    );
  });

  test.each([
    [2, 45],
    [3, 50],
  ])('with %i entering games, the handicap after two is %i', async (games, handicap) => {
    const { sheet } = await scoreLeague({
      'rules.csv': rules('handicap,100% of 200', `entering games,${games}`),
      'roster.csv': ROSTER,
      's.csv': NIGHT,
    });
    expect(sheet.players[0]).toMatchObject({ player: 'Ann', average: 155, handicap });
  });

  test('absences, vacancies and typed scores', async () => {
    const scores = `${HEADER}\n1,1,Hawks,Ann,a,a145\n1,1,Hawks,Bo,100,\n1,2,Owls,Vacant,,\n1,2,Owls,Di,a,a\n1,2,Owls,Ed,p200,p200`;
    expect(
      await withRules(scores, 'absent penalty,15', 'vacancy score,110', 'legal line-up,0'),
    ).toBe('Hawks v Owls 235+255 3; Owls v Hawks 220+220 0; 2:typed-figure; 3:short-line-up');
  });

  test('a bye earns a point at its mark, and not a pin under', async () => {
    expect(
      await withRules(`${HEADER}\n1,bye,Hawks,Ann,145,144\n1,bye,Hawks,Bo,95,95`, 'bye margin,5'),
    ).toBe('Hawks v bye 240+239 1');
  });

  test('a forfeit needs no scores, and points can be set by hand', async () => {
    const scores = `${HEADER},Status,Points override\n1,1,Hawks,Ann,150,160,,\n1,1,Hawks,Bo,100,110,,1.5\n1,2,Owls,,,,Forfeit,`;
    expect(await nights(scores)).toBe('Hawks v Owls 250+270 1.5; Owls v Hawks 0+0 0');
  });

  test.each([
    [3, 'Hawks v bye 150+160 3'],
    [3.5, '2:bad-match'],
  ])('of 3 points on offer, setting %s by hand', async (points, expected) => {
    const scores = `${HEADER},Points override\n1,bye,Hawks,Ann,150,160,${points}`;
    expect(await nights(scores)).toBe(expected);
  });

  test.each([
    [50, ''],
    [100, ''],
    [101, '; 2:typed-figure'],
  ])('a handicap of 50 for two games, typed as %i', async (typed, warning) => {
    const scores = `${HEADER},Hdcp\n1,bye,Hawks,Ann,150,160,${typed}`;
    expect(await withRules(scores, 'handicap,100% of 200')).toBe(`Hawks v bye 200+210 3${warning}`);
  });

  test('teams that are level on points rank by their pins with handicap', async () => {
    const { sheet } = await scoreLeague({
      'rules.csv': rules('handicap,100% of 200', 'series points,0'),
      'roster.csv': ROSTER,
      's.csv': `${HEADER}\n1,1,Hawks,Bo,150,90\n1,2,Owls,Cy,160,160`,
    });
    expect(sheet.standings[0].teams).toMatchObject([
      { team: 'Hawks', won: 1, scratchPins: 240, totalPins: 440 },
      { team: 'Owls', won: 1, scratchPins: 320, totalPins: 400 },
    ]);
  });

  test('five high averages are listed', async () => {
    const rows = [...'ABCDEF'].map(
      (letter, at) => `1,1,Hawks,${letter.repeat(3)}o,${150 - at},${150 - at}`,
    );
    const { sheet } = await scoreLeague({ 's.csv': [HEADER, ...rows].join('\n') });
    expect(sheet.highAverages.map(({ figure }) => figure)).toEqual([150, 149, 148, 147, 146]);
  });

  test('the sheet marks a handicap that comes from an entering average', async () => {
    const files = {
      'rules.csv': rules('handicap,100% of 200'),
      'roster.csv': ROSTER,
      's.csv': NIGHT,
    };
    const text = weeklyReport((await scoreLeague(files)).sheet)
      .text()
      .replace(/\s+/g, ' ');
    for (const part of [
      'Ann 2 310 155 e50 ',
      'Di 2 231 115 85 ',
      'e: from the entering average.',
    ]) {
      expect(text).toContain(part);
    }
  });

  test('two bowlers may share a name, and one may bowl for another team', async () => {
    const roster = 'Bowler,Team,Entering\nAnn,Hawks,150\nBo,Hawks,100\nAnn,Owls,160\nDi,Larks,';
    const { sheet } = await scoreLeague({
      'roster.csv': roster,
      's.csv': NIGHT.replace('Cy', 'Ann'),
    });
    expect(sheet.players.map(({ player, team, pins }) => `${player} ${team} ${pins}`)).toEqual([
      'Ann Hawks 310',
      'Bo Hawks 210',
      'Ann Owls 270',
      'Di Larks 231',
    ]);
  });

  test('points start again in the second half, and `week` looks back', async () => {
    const files = {
      ...filesOf('tuesday'),
      'rules.csv': rules('handicap,90% of 220', 'second half starts,week 6', 'legal line-up,1'),
    };
    const won = (from, to) =>
      parse(fixture('league/expected/tuesday-matches.csv'), { columns: true, cast: true })
        .filter(({ week, team }) => team === 'Pin Pals' && week >= from && week <= to)
        .reduce((sum, { points }) => sum + points, 0);
    const parts = async (week) =>
      (await scoreLeague(files, { week })).sheet.standings.map(({ part, teams }) => [
        part,
        teams.find(({ team }) => team === 'Pin Pals').won,
      ]);
    expect(await parts()).toEqual([
      ['second half', won(6, 8)],
      ['first half', won(1, 5)],
      ['season', won(1, 8)],
    ]);
    expect(await parts(5)).toEqual([['first half', won(1, 5)]]);
  });

  test('the lists of highs and averages', async () => {
    const scores = `${NIGHT}2,1,Hawks,Ann,a,a\n2,1,Hawks,Bo,130,200\n2,2,Owls,Cy,170,a\n2,2,Owls,Ed,130,120`;
    const { sheet } = await scoreLeague({
      'rules.csv': rules('handicap,100% of 200'),
      'roster.csv': ROSTER,
      's.csv': scores,
    });
    const shown = (leaders) => leaders.map(({ name, figure }) => `${name} ${figure}`).join();
    expect(sheet.highs.map(({ week, season }) => `${shown(week)} / ${shown(season)}`)).toEqual([
      'Hawks 340,Owls 300 / Hawks 340,Owls 300',
      'Hawks 610,Owls 570 / Hawks 610,Owls 570',
      'Hawks 490,Owls 340 / Hawks 490,Owls 376',
      'Hawks 910,Owls 650 / Hawks 910,Owls 751',
      'Bo 200,Cy 170,Ed 130 / Bo 200,Cy 170,Ann 160',
      'Bo 330,Ed 250 / Bo 330,Ann 310,Cy 270',
      'Bo 300,Cy 210,Ed 130 / Bo 300,Ann 210,Cy 210',
      'Bo 530,Ed 250 / Bo 530,Ann 410,Di 401',
    ]);
    expect([sheet.minimumGames, shown(sheet.highAverages), shown(sheet.mostImproved)]).toEqual([
      3,
      'Cy 146,Bo 135',
      'Bo 35',
    ]);
  });
});

test('an error in any week means no sheet', async () => {
  expect(
    await nights(`${NIGHT}2,1,Hawks,Ann,150,16o\n2,1,Hawks,Bob,100,100`, {}, { week: 1 }),
  ).toBe('6:bad-total; 7:unknown-name');
});
