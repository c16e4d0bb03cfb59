// A name, a low score or an unrelated column changes no figure. At most, the run asks about it or names it.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readGamesAsync, standings } from '../../src/index.js';
import { asCsv, LAYOUTS, TABLES, totalOf } from '../support/layouts.js';
import { anyGame, holds } from '../support/naive.js';

/** Words that mean something elsewhere in a file: in a heading, a title or a summary. */
const KNOWN =
  `Age Absent Average Away Baker Ball Best Blind Bowler Club Date Day Dues Fall Final First Frame
  Game Games Goal Grand Handicap High Home Lane Last League Low Mark Marks Match Max Mean Min Money Name Night
  Open Pacer Page Pins Player Points Round Score Scratch Season Series Spare Spring Strike Sub Sum Summer Sunday
  Team Total Vacant Week Weeks Win Winter Won`.split(/\s+/);
const MONTHS =
  'January February March April May June July August September October November December';
const WORDS = [...KNOWN, ...MONTHS.split(' '), ...'ABFIPVX'];

/** As docs/guessing.md lists them. These are left out, and named. */
const NO_BOWLERS =
  /^(Total|Average|Series|Handicap|Scratch|Points|Team|Vacant|Absent|Blind|Pacer)$/;
/** In some layouts a name has nothing to set it apart from a heading or a title, or from a ball. */
const ALSO_IN = {
  'bare names across': /./,
  'a list': /(^| )[XF]$/,
  'a list with series': /(^| )[XF]$/,
  'a list of single games': /(^| )[XF]$/,
  'a list with names above': /(^| )[XF]$/,
  'marks with names above': /(^| )[XF]$/,
};

/** As the whole name of a tab, or a line of its own, these are titles. */
const ABOUT_BOWLING = /^(Games?|League|Match|Night|Round|Score|Season)$/;

const gamesOf = (game, seed) => fc.sample(game, { seed, numRuns: 6 });
const inNights = (games) => [games.slice(0, 3), games.slice(3)];
const anyAdultGame = anyGame.filter((game) => totalOf(game) > 100);
const anyChildGame = fc
  .array(fc.tuple(fc.nat(2), fc.nat(3)), { minLength: 10, maxLength: 10 })
  .filter((game) => totalOf(game) > 12);
const SEASON = ['Ingrid Holm', 'Osvaldo Ruiz', 'Priya Nair', 'Kwame Boateng'].map((name, at) => ({
  name,
  team: at < 2 ? 'Herons' : 'Larks',
  nights: inNights(gamesOf(anyAdultGame, at + 1)),
}));

/** Whether the figures are the season's own, and all that the run said. */
async function runOn(file, season, options = {}) {
  let read = await readGamesAsync(await file, { source: 'file', ...options });
  // A bare heading is never known to be a person.
  if (read.diagnostics[0]?.code === 'bad-header') {
    const players = season.map(({ name }) => name);
    read = await readGamesAsync(await file, { source: 'file', ...options, players });
  }
  const { games, diagnostics, notes } = read;
  const rows = standings(games, { ...options, onDiagnostic: (found) => diagnostics.push(found) });
  const found = rows.map(({ player, games, pins }) => `${player}=${games}/${pins}`).sort();
  const wanted = season
    .map(
      ({ name, nights }) =>
        `${name}=6/${nights.flat().reduce((pins, game) => pins + totalOf(game), 0)}`,
    )
    .sort();
  const said = [
    ...diagnostics.map(({ message, hint, place }) => `${message} ${hint} ${place?.text}`),
    ...notes,
  ].join('\n');
  return { found, wanted, said, isAsked: diagnostics.some(({ isQuestion }) => isQuestion) };
}

const anyName = fc
  .tuple(fc.constantFrom(...WORDS), fc.boolean())
  .map(([word, isAlone]) => (isAlone ? word : `Ben ${word}`));

describe.each(Object.entries(LAYOUTS))('%s', (layout, write) => {
  test('a bowler may be called anything', () =>
    holds(
      fc.asyncProperty(anyName, fc.nat(3), async (name, at) => {
        fc.pre(
          !(/tab for each bowler|list with names above/.test(layout) && ABOUT_BOWLING.test(name)),
        );
        const season = SEASON.with(at, { ...SEASON[at], name });
        const { found, wanted, said, isAsked } = await runOn(write(season), season);
        // A name that is a ball may show only in what it does to the lines round it.
        const isTold = said.includes(name) || (name.length === 1 && said !== '');
        const isListed = isAsked || NO_BOWLERS.test(name) || ALSO_IN[layout]?.test(name);
        if (!(isListed && isTold)) expect(found).toEqual(wanted);
      }),
      12,
    ));

  test('and so may a team', () =>
    holds(
      fc.asyncProperty(anyName, fc.nat(1), async (team, which) => {
        const season = SEASON.map((bowler, at) =>
          at >> 1 === which ? { ...bowler, team } : bowler,
        );
        const { found, wanted, said, isAsked } = await runOn(write(season), season);
        if (!(isAsked && said.includes(team))) expect(found).toEqual(wanted);
      }),
      4,
    ));

  test("a child's scores count", () =>
    holds(
      fc.asyncProperty(fc.nat(), fc.nat(3), async (seed, at) => {
        const season = SEASON.with(at, {
          ...SEASON[at],
          nights: inNights(gamesOf(anyChildGame, seed)),
        });
        const { found, wanted, said } = await runOn(write(season), season);
        // With no header, a figure under 20 may be a count.
        if (!(layout.startsWith('a list') && said.includes('very low')))
          expect(found).toEqual(wanted);
      }),
      4,
    ));

  test.each(['Total', 'Scratch', 'Team', 'Vacant', 'Ben Total'])(
    '%s is a bowler when declared',
    async (name) => {
      const season = SEASON.with(1, { ...SEASON[1], name });
      const { found, wanted, said } = await runOn(write(season), season, { players: [name] });
      // A heading of ours is the one thing that only --column overrules.
      if (!(layout === 'bare names across' && said.includes(name))) expect(found).toEqual(wanted);
    },
  );
});

test.each(Object.entries(TABLES))(
  '%s: an unrelated column changes nothing, or is named',
  (layout, rowsOf) =>
    holds(
      fc.asyncProperty(
        fc.constantFrom(
          'Age',
          'Shoe size',
          'Payer',
          'Locker',
          'Height',
          'Colour',
          'Paid',
          'Lane',
          'Remarks',
          'Born',
        ),
        fc.constantFrom(
          (at) => 7 + (at % 5),
          (at) => 150 + ((at * 7) % 31),
          (at) => 1990 + at,
          (at) => ['Red', 'Blue', 'Dad'][at % 3],
          (at) => (at % 2 ? '' : 'x'),
          (at) => `19${70 + at}-01-15`,
        ),
        fc.nat(),
        async (heading, cellAt, place) => {
          const rows = rowsOf(SEASON);
          const column = 1 + (place % rows[0].length);
          const added = rows.map((row, at) =>
            row.toSpliced(column, 0, at === 0 ? heading : cellAt(at)),
          );
          const { found, wanted, said, isAsked } = await runOn(asCsv(added), SEASON);
          if (!(isAsked && said.includes(heading))) expect(found).toEqual(wanted);
          if (
            typeof cellAt(1) === 'number' &&
            cellAt(1) > 100 &&
            cellAt(1) <= 300 &&
            heading !== 'Lane'
          ) {
            expect(said).toContain(heading);
          }
        },
      ),
      20,
    ),
);
