// One season in every layout, written without any of src/.
import { writeXlsx } from 'hucre/xlsx';
import { naiveMarks, naiveTotals } from './naive.js';
import { TEN } from './writers.js';

export const DATES = ['2026-03-05', '2026-03-12'];
const GAMES = [0, 1, 2];
export const totalOf = (frames) => naiveTotals(frames.flat())[9];

/** A season is its bowlers, each with a name, a team and, for each night, three games of frames. */
const eachNight = (write) => (season) =>
  DATES.map((date, night) => write(season, night, date)).join('\n');
const lines = (items, lineOf) => items.map((item, at) => `${lineOf(item, at)}\n`).join('');
const totals = (bowler, night) => bowler.nights[night].map(totalOf);
const sum = (figures) => figures.reduce((a, b) => a + b);
const marks = (frames) => frames.map(naiveMarks);
const boxes = (frames) =>
  frames.flatMap((frame, at) => (at < 9 && frame.length === 1 ? [10, 0] : frame));

/** Every game, a card at a time. */
const games = (season) =>
  DATES.flatMap((date, night) =>
    GAMES.flatMap((game) =>
      season.map((bowler) => ({
        ...bowler,
        date,
        night,
        game: game + 1,
        frames: bowler.nights[night][game],
      })),
    ),
  );
const eachCard = (write) => (season) =>
  DATES.map((date, night) =>
    GAMES.map(
      (game) =>
        `${date}\n${write(season.map(({ name, nights }) => ({ name, frames: nights[night][game] })))}`,
    ).join('\n'),
  ).join('\n');
const nights = (season) =>
  DATES.flatMap((date, night) =>
    season.map((bowler) => ({ ...bowler, date, night, totals: totals(bowler, night) })),
  );
const teamsOf = (season) => [season.slice(0, 2), season.slice(2)];

/** Each gives rows of cells, with the header first. */
export const TABLES = {
  'a game a row': (season) => [
    ['Date', 'Player', 'Score'],
    ...games(season).map(({ date, name, frames }) => [date, name, totalOf(frames)]),
  ],
  'numbered games, with teams': (season) => [
    ['Week', 'Game', 'Team', 'Name', 'Score'],
    ...games(season).map(({ night, game, team, name, frames }) => [
      night + 1,
      game,
      team,
      name,
      totalOf(frames),
    ]),
  ],
  'a night a row': (season) => [
    ['Team', 'Bowler', 'Date', 'Game 1', 'Game 2', 'Game 3', 'Series'],
    ...nights(season).map(({ team, name, date, totals }) => [
      team,
      name,
      date,
      ...totals,
      sum(totals),
    ]),
  ],
  'an empty corner': (season) => [
    ['', 'Week', 'G1', 'G2', 'G3'],
    ...nights(season).map(({ name, night, totals }) => [name, night + 1, ...totals]),
  ],
  'weeks across': (season) => [
    ['Name', ...[1, 2].flatMap((week) => GAMES.map((game) => `Wk${week} G${game + 1}`))],
    ...season.map((bowler) => [bowler.name, ...totals(bowler, 0), ...totals(bowler, 1)]),
  ],
  'players across': (season) => [
    ['Date', ...season.map(({ name }) => `${name}'s score`)],
    ...DATES.flatMap((date, night) =>
      GAMES.map((game) => [date, ...season.map((bowler) => totals(bowler, night)[game])]),
    ),
  ],
  'bare names across': (season) => [
    ['Date', ...season.map(({ name }) => name)],
    ...TABLES['players across'](season).slice(1),
  ],
  'a cell a frame': (season) => [
    ['Date', 'Name', ...TEN, 'Total'],
    ...games(season).map(({ date, name, frames }) => [
      date,
      name,
      ...marks(frames),
      totalOf(frames),
    ]),
  ],
  'a cell a ball': (season) => [
    ['Date', 'Name', ...TEN.flatMap((frame) => [`f${frame}b1`, `f${frame}b2`]), 'f10b3'],
    ...games(season).map(({ date, name, frames }) => [
      date,
      name,
      ...[...boxes(frames), ''].slice(0, 21),
    ]),
  ],
  'a game in a cell': (season) => [
    ['Date', 'Name', 'Marks'],
    ...games(season).map(({ date, name, frames }) => [date, name, marks(frames).join(' ')]),
  ],
};

export const asCsv = (rows) => lines(rows, String);
const workbook = (tabs) => writeXlsx({ sheets: tabs.map(([name, rows]) => ({ name, rows })) });

/** Each gives a file's text, or a promise of its bytes. */
export const LAYOUTS = {
  ...Object.fromEntries(
    Object.entries(TABLES).map(([name, rows]) => [name, (season) => asCsv(rows(season))]),
  ),
  'a table for each team, with its total': eachNight((season, night, date) =>
    lines(teamsOf(season), (team) =>
      asCsv([
        [date],
        [team[0].team],
        ['Bowler', 'G1', 'G2', 'G3'],
        ...team.map((bowler) => [bowler.name, ...totals(bowler, night)]),
        [
          'Team total',
          ...GAMES.map((game) => sum(team.map((bowler) => totals(bowler, night)[game]))),
        ],
      ]),
    ),
  ),
  'teams side by side': eachNight((season, night, date) => {
    const [home, away] = teamsOf(season);
    return asCsv([
      [date],
      [home[0].team, '', '', '', '', away[0].team],
      ['Bowler', 'G1', 'G2', 'G3', '', 'Bowler', 'G1', 'G2', 'G3'],
      ...home.map((bowler, at) => [
        bowler.name,
        ...totals(bowler, night),
        '',
        away[at].name,
        ...totals(away[at], night),
      ]),
    ]);
  }),
  'a table for each bowler': (season) =>
    lines(season, (bowler) =>
      asCsv([
        [`Bowler: ${bowler.name}`],
        ['Date', 'G1', 'G2', 'G3'],
        ...DATES.map((date, night) => [date, ...totals(bowler, night)]),
      ]),
    ),
  'lined up with spaces': (season) =>
    lines(TABLES['a night a row'](season), (row) =>
      row
        .map((cell) => String(cell).padEnd(24))
        .join('')
        .trimEnd(),
    ),
  'a list': eachNight(
    (season, night, date) =>
      `${date}\n${lines(season, (bowler) => [bowler.name, ...totals(bowler, night)].join(' '))}`,
  ),
  'a list with series': eachNight(
    (season, night, date) =>
      `${date}\n${lines(season, (bowler) => `${bowler.name}: ${totals(bowler, night).join(', ')} = ${sum(totals(bowler, night))}`)}`,
  ),
  'a list of single games': eachCard((card) =>
    lines(card, ({ name, frames }) => `${name}: ${totalOf(frames)}`),
  ),
  'a list with names above': eachNight(
    (season, night, date) =>
      `${date}\n${lines(season, (bowler) => `${bowler.name}\n${totals(bowler, night).join(' ')}`)}`,
  ),
  marks: eachCard((card) =>
    lines(card, ({ name, frames }) => `${name}: ${marks(frames).join(' ')}`),
  ),
  'marks with names above': eachCard((card) =>
    lines(card, ({ name, frames }) => `${name}\n${marks(frames).join(' ')}`),
  ),
  "the sheet's night": eachCard((card) =>
    lines(card, ({ name, frames }) => `${name}: | ${marks(frames).join(' | ')} |`),
  ),
  class: eachCard(
    (card) =>
      `${card.length}\n${lines(card, ({ name }) => name)}${lines(TEN, (frame, at) =>
        [frame, ...card.flatMap(({ frames }) => (at < 9 ? boxes([frames[at]]) : frames[at]))].join(
          ' ',
        ),
      )}`,
  ),
  'JSON records': (season) =>
    JSON.stringify(
      games(season).map(({ date, name, frames }) => ({
        date,
        player: name,
        score: totalOf(frames),
      })),
    ),
  'JSON frames': (season) =>
    JSON.stringify(
      games(season).map(({ date, name, frames }) => ({ date, player_name: name, frames })),
    ),
  'a tab for each bowler': (season) =>
    workbook(
      season.map((bowler) => [
        bowler.name,
        [
          ['Date', 'G1', 'G2', 'G3'],
          ...DATES.map((date, night) => [date, ...totals(bowler, night)]),
        ],
      ]),
    ),
  'a tab for each team': (season) =>
    workbook(teamsOf(season).map((team) => [team[0].team, TABLES['a game a row'](team)])),
};
