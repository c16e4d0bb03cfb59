// A season from its middle to its end. Each property compares two ways to the same figures.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { scoreLeague } from '../../src/index.js';
import { folderWith, run, textOf } from '../support/command.js';
import { dateOf, filesOf, madeLeague } from '../support/made-league.js';
import { holds } from '../support/naive.js';

const report = async (files, words) => {
  const { stdout, stderr } = await run(`league . ${words}`, { cwd: folderWith(files) });
  return stdout || stderr;
};
const words = (text) => text.replace(/\s+/g, ' ');
const sheetOf = async (files, options) => (await scoreLeague(files, options)).sheet;
const upTo = (league, last) => ({
  ...league,
  rows: league.rows.filter(({ week }) => week <= last),
});

test('a season that is cut and carried in equals the whole one', () =>
  holds(
    fc.asyncProperty(fc.nat(1e6), fc.integer({ min: 1, max: 6 }), async (seed, cut) => {
      const league = madeLeague(seed);
      if (seed % 2) league.rules.push('second half starts,4');
      const before = filesOf(upTo(league, cut));
      const players = parse(await report(before, '--report players --format csv'), {
        columns: true,
      });
      const roster = league.roster.map(({ name, team, entering }) => {
        const { games, pins, high_game, high_series } =
          players.find((one) => one.player === name) ?? {};
        return [name, team, entering, games, pins, high_game, high_series];
      });
      const joined = await sheetOf({
        ...filesOf({ ...league, rows: league.rows.filter(({ week }) => week > cut) }),
        ...(cut === 6 && { 'scores.csv': 'Week,Lane,Team' }),
        'roster.csv': ['Bowler,Team,Entering,Games,Pins,High game,High series', ...roster].join(
          '\n',
        ),
        'carried.csv': await report(before, '--format csv'),
      });
      const figures = ({ week, standings, players, highAverages }) => ({
        week,
        standings,
        highAverages,
        players: players.map((one) => ({ ...one, weekScores: [] })),
      });
      expect(figures(joined)).toEqual(figures(await sheetOf(filesOf(league))));
    }),
    15,
  ));

test('the recap and the sheet before it give the handicap that a night is scored with', () =>
  holds(
    fc.asyncProperty(fc.nat(1e6), fc.integer({ min: 1, max: 5 }), async (seed, last) => {
      const league = madeLeague(seed, { teams: 6 });
      const { random } = league;
      league.rules[0] = 'handicap,90% of 220';
      for (const bowler of league.roster) bowler.entering = bowler.skill;
      // One bowler bowls a week early, and one match is made up late.
      const early = league.rows.filter(({ week, games }) => week === last + 1 && games[0] !== 'a');
      early[random(early.length)].date = dateOf(last, 3 - 7 * random(Math.min(2, last)));
      const [lateWeek, daysLate] = [1 + random(last), 3 + 7 * random(3)];
      for (const row of league.rows) {
        if (row.week === lateWeek && row.lane > 4) row.date = dateOf(lateWeek, daysLate);
      }
      const files = filesOf(league);
      const [{ matches }, { players }] = [
        await sheetOf(files),
        await sheetOf(files, { week: last }),
      ];
      const recap = words(await report(files, `--report recap --week ${last}`));
      for (const { team, games, scratchGames } of matches.filter(({ week }) => week === last + 1)) {
        const own = players.filter((one) => one.team === team);
        const scored = games[0] - scratchGames[0];
        expect(own.reduce((sum, { handicap }) => sum + handicap, 0)).toBe(scored);
        expect(new RegExp(`: ${team} .*? Handicap (\\d+)`, 'i').exec(recap)[1]).toBe(
          String(scored),
        );
      }
    }),
    15,
  ));

test("week 1's recap has the handicap of a line-up, where rosters differ in size", async () => {
  const roster = 'A1,Ay,150 A2,Ay,150 A3,Ay,100 B1,Be,160 B2,Be,160 C1,Ce,170 C2,Ce,170 D1,De,180';
  const recap = await report(
    {
      'rules.csv': 'Setting,Value\nhandicap,100% of 200',
      'roster.csv': `Bowler,Team,Entering\n${roster.replaceAll(' ', '\n')}`,
    },
    '--report recap',
  );
  const handicaps = [...words(recap).matchAll(/: (\w\w) .*? Handicap (?:of the first 2 )?(\d+)/g)];
  expect(handicaps.map(([, team, pins]) => team + pins).sort()).toEqual([
    'AY100',
    'BE80',
    'CE60',
    'DE100',
  ]);
});

test("once week 1 is typed as it was printed, the roster's order changes no later week", () =>
  holds(
    fc.asyncProperty(fc.nat(1e6), async (seed) => {
      const league = madeLeague(seed, { teams: 3 + (seed % 6), size: 1, weeks: 0 });
      league.rules.push('weeks,16');
      const { 'scores.csv': header, ...files } = filesOf(league);
      const printed = await report(files, '--report schedule --format csv');
      const rows = parse(printed, { columns: true })
        .filter(({ week }) => week === '1')
        .map(({ lane, team }, at) => {
          const { name, skill } = league.roster.find((one) => one.team === team);
          return `1,,${lane},${team},${name},${skill},${skill + 1},${skill + at}`;
        });
      const roster = league.roster.map((one) => [league.random(99), one]).sort(([a], [b]) => a - b);
      const sorted = {
        ...filesOf({ ...league, roster: roster.map(([, one]) => one) }),
        'scores.csv': [header, ...rows].join('\n'),
      };
      const lines = (csv) => csv.split('\n').sort();
      expect(lines(await report(sorted, '--report schedule --format csv'))).toEqual(lines(printed));
    }),
    12,
  ));

// Worked by hand. The Hawks and the Owls each win a week; the Owls have more pins.
describe('the end of a season', () => {
  const files = {
    'rules.csv': 'Setting,Value\nname,Friday\nweeks,2\nentering games,4\nminimum games,2',
    'roster.csv':
      'Bowler,Team,Entering,Group\nAnn,Hawks,140,Women\nCy,Owls,150,men\nDi,,100,women\nEd,,,Men',
    'scores.csv': `Week,Lane,Team,Bowler,G1,G2
1,1,Hawks,Ann,150,161\n1,2,Owls,Di,120,110\n2,1,Hawks,Ann,140,140\n2,2,Owls,Cy,200,190`,
  };
  const withRule = (rule) => ({ ...files, 'rules.csv': `${files['rules.csv']}\n${rule}` });

  test('a tie for first needs a play-off, and until then pins rank', async () => {
    const ranks = async (own) =>
      (await sheetOf(own)).standings[0].teams.map(({ rank, team }) => rank + team);
    expect(await ranks(files)).toEqual(['1Owls', '1Hawks']);
    expect(await report(files, '')).toContain(
      'Owls and Hawks are tied for first in the season, which needs a play-off.',
    );
    const longer = { ...files, 'rules.csv': files['rules.csv'].replace('weeks,2', 'weeks,3') };
    expect(await ranks(longer)).toEqual(['1Owls', '2Hawks']);
  });

  test('the final report has the winners, the awards of each group, and every average', async () => {
    const text = words(await report(withRule('second half starts,2'), '--report final'));
    for (const part of [
      'Winner of the first half: Hawks. Winner of the second half: Owls.',
      'WOMEN: HIGHS Best Season Pins Scratch game Ann 161 Di 120 Scratch series Ann 311 Di 230',
      'MEN: HIGH AVERAGES, 2 GAMES OR MORE Bowler Avg Cy 195 ',
      'WOMEN: MOST IMPROVED, 2 GAMES OR MORE Bowler Gain Di +15 Ann +7 ',
      'Ann Hawks 4 591 147 161 311 Cy Owls 2 390 195 200 390 Di 2 230 115 120 230',
    ]) {
      expect(text).toContain(part);
    }
  });

  test("the weekly sheet has each group's lists", async () => {
    expect(words(await report(files, ''))).toContain('MEN: HIGHS Best Week 2 Pins Season Pins');
  });

  test("next season's roster has final averages, where there are games enough", async () => {
    expect(await report(files, '--report roster --format csv')).toBe(
      'Bowler,Team,Entering,Group\nAnn,Hawks,147,Women\nCy,Owls,150,men\nDi,,100,Women\nEd,,,men\n',
    );
  });

  test.each(['a.html', 'a.txt', 'a.xlsx'])(
    'the final report replaces itself, as %s',
    async (name) => {
      const cwd = folderWith(
        Object.fromEntries(Object.entries(files).map(([file, text]) => [`l/${file}`, text])),
      );
      for (const into of [name, name, `l/${name}`, `l/${name}`]) {
        expect(await run(`league l --report final -o ${into}`, { cwd })).toMatchObject({
          status: 0,
        });
      }
    },
  );

  test('a roster is not replaced once the secretary has typed in it', async () => {
    const cwd = folderWith(
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`l/${file}`, text])),
    );
    await run('league l --report roster -o next.csv', { cwd });
    expect(textOf(cwd, 'next.csv')).toContain('Ann,Hawks,147');
    appendFileSync(join(cwd, 'next.csv'), 'Zed,Hawks,120\n');
    expect((await run('league l --report roster -o next.csv', { cwd })).stderr).toContain(
      '--force',
    );
  });
});

test.each([
  ['2026-09-08', '2026-09-08'],
  ['8 Sep 2026', '2026-09-08'],
  ['"Sep 8, 2026"', '2026-09-08'],
  ['9/22/26', '2026-09-22'],
  ['46273', '2026-09-08'],
])('a first date of %s', async (typed, day) => {
  const files = {
    'rules.csv': `Setting,Value\nfirst date,${typed}`,
    'roster.csv': 'Bowler,Team\nAnn,Hawks\nCy,Owls',
  };
  expect(await report(files, '--report next')).toContain(`WEEK 1, ${day}`);
});

test("a spreadsheet's count of days is shown as its date", async () => {
  const scores = 'Week,Date,Lane,Team,Bowler,G1\n1,46273,1,Hawks,Ann,150\n1,46273,2,Owls,Cy,140';
  expect(await report({ 's.csv': scores }, '')).toContain('after week 1, 2026-09-08');
});
