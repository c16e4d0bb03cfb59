// A made-up league as plain data, for tests that change one thing in it.
const TEAMS = ['Hawks', 'Owls', 'Crows', 'Ducks', 'Larks', 'Geese', 'Terns', 'Wrens'];
const FIRST = ['Annika', 'Boris', 'Cyrus', 'Delphine'];

export const dateOf = (week, days = 0) =>
  new Date(Date.UTC(2026, 8, 1 + 7 * week + days)).toISOString().slice(0, 10);

/** With `teams` odd, each week has a bye. */
export function madeLeague(
  seed,
  { teams = 4 + (seed % 4), size = 2 + (seed % 3), weeks = 6 } = {},
) {
  const random = (below) => (seed = ((seed + 1) * 48271) % 2147483647) % below;
  const roster = TEAMS.slice(0, teams).flatMap((team) =>
    FIRST.slice(0, size).map((first) => {
      const skill = 130 + random(70);
      return { name: `${first} ${team}on`, team, skill, entering: random(5) ? skill : '' };
    }),
  );
  const circle = teams - 1 + (teams % 2);
  const rows = [];
  for (let week = 1; week <= weeks; week++) {
    const meetings = Array.from({ length: (circle + 1) / 2 }, (_, step) =>
      [(week + step) % circle, step ? (week + circle - step) % circle : circle].filter(
        (team) => team < teams,
      ),
    );
    meetings.forEach((meeting, pair) =>
      meeting.forEach((team, side) =>
        roster
          .filter((bowler) => bowler.team === TEAMS[team])
          .forEach(({ name, skill }, place) => {
            const isAbsent = place > 0 && random(12) === 0;
            const games = [1, 2, 3].map(() => (isAbsent ? 'a' : skill - 30 + random(61)));
            const lane = 1 + 2 * pair + side;
            rows.push({ week, date: dateOf(week), lane, team: TEAMS[team], name, games });
          }),
      ),
    );
  }
  const rules = [
    ['handicap,90% of 220', 'handicap,80% of 200', 'handicap,90% of team difference'][random(3)],
    `entering games,${3 * random(4)}`,
    'legal line-up,1',
    `handicap rounding,${random(2) ? 'nearest' : 'dropped'}`,
  ];
  return { rules, roster, rows, random };
}

/** The series is that of the games, unless a row has its own. */
export function filesOf({ rules, roster, rows }) {
  const seriesOf = (games) => (games.every(Number.isInteger) ? games.reduce((a, b) => a + b) : '');
  const scores = rows.map(({ week, date, lane, team, name, games, series, status = '' }) =>
    [week, date, lane, team, name, games, series ?? seriesOf(games), status].join(),
  );
  return {
    'rules.csv': ['Setting,Value', ...rules].join('\n'),
    'roster.csv': [
      'Bowler,Team,Entering',
      ...roster.map(({ name, team, entering }) => [name, team, entering]),
    ].join('\n'),
    'scores.csv': ['Week,Date,Lane,Team,Bowler,G1,G2,G3,Series,Status', ...scores].join('\n'),
  };
}
