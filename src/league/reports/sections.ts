import { groupBy, sumOf } from '../../common/groups.js';
import { count } from '../../common/words.js';
import { type Column, type Shown, shownColumns } from '../../render/table.js';
import type { Fixture, Leader, LeaguePlayer, LeagueSheet, MatchResult } from '../sheet.js';
import { gameColumns, noteOn, PLAYER_COLUMNS, TEAM_COLUMNS } from './tables.js';

/** A titled table of the sheet, as the terminal and the page both show it. */
export interface Section {
  readonly title: string;
  readonly columns: readonly Shown[];
  /** The rows that start a group, such as a match. */
  readonly starts?: readonly number[];
}

export function subtitleOf({ week, date }: LeagueSheet): string {
  return week === undefined
    ? 'League standings before the first week'
    : `League standings after week ${week}${date ? `, ${date}` : ''}`;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function standingsSections({ standings, handicap }: LeagueSheet): Section[] {
  return standings.map(({ part, teams }) => {
    const isShown = ({ name }: { name: string }): boolean =>
      name === 'unearned'
        ? teams.some(({ unearned }) => unearned > 0)
        : name !== 'scratch_pins' || handicap !== undefined;
    const title =
      part === 'season' && standings.length === 1 ? 'Team standings' : `Team standings: ${part}`;
    return { title, columns: shownColumns(TEAM_COLUMNS.filter(isShown), teams) };
  });
}

export function matchesSections({ matches, week, handicap }: LeagueSheet): Section[] {
  const rows = matches.filter((match) => match.week === week);
  const columns: Column<MatchResult>[] = [
    { name: '', heading: 'Lane', value: (row) => row.lane },
    {
      name: '',
      heading: 'Team',
      holds: 'text',
      value: (row) => row.team + (noteOn(row) && ` (${noteOn(row)})`),
    },
    ...gameColumns(rows, (row) => (row.isForfeit ? [] : row.games)),
    { name: '', heading: 'Total', value: (row) => (row.isForfeit ? undefined : row.total) },
    { name: '', heading: 'Points', value: (row) => row.points },
  ];
  const starts = rows.flatMap(({ opponent }, at) =>
    opponent !== undefined && opponent === rows[at - 1]?.team ? [] : at,
  );
  const title = `Week ${week ?? ''} matches${handicap ? ', with handicap' : ''}`;
  return rows.length === 0
    ? []
    : [
        {
          title,
          columns: shownColumns(columns.slice(rows.some(({ lane }) => lane) ? 0 : 1), rows),
          starts,
        },
      ];
}

export function fixturesSections({ fixtures, week: latest = 0 }: LeagueSheet): Section[] {
  const columns: Column<Fixture>[] = [
    { name: '', heading: 'Lanes', value: (row) => row.lanes },
    { name: '', heading: 'Team', holds: 'text', value: (row) => row.team },
    { name: '', heading: 'Opponent', holds: 'text', value: (row) => row.opponent ?? '(bye)' },
  ];
  return [...groupBy(fixtures, ({ week }) => week)].map(([week, rows]) => ({
    title:
      week > latest
        ? `Next: week ${week}${rows[0].date ? `, ${rows[0].date}` : ''}`
        : `Still to be bowled: week ${week}`,
    columns: shownColumns(columns, rows),
  }));
}

function leaderColumns(
  heading: string,
  figure: string,
  leaders: readonly (Leader | undefined)[],
  sign: string = '',
): Shown[] {
  return [
    { heading, isText: true, cells: leaders.map((leader) => leader?.name ?? '') },
    {
      heading: figure,
      isText: false,
      cells: leaders.map((leader) => (leader ? `${sign}${leader.figure}` : '')),
    },
  ];
}

export function highsSections({ highs, week }: LeagueSheet): Section[] {
  return [...groupBy(week === undefined ? [] : highs, ({ of }) => of)].map(([of, lists]) => {
    const rows = lists.flatMap((list) =>
      Array.from(
        { length: list.season.length && Math.max(list.week.length, list.season.length) },
        (_, at) => ({
          label: at > 0 ? '' : `${list.hasHandicap ? 'Hdcp' : 'Scratch'} ${list.kind}`,
          week: list.week[at],
          season: list.season[at],
        }),
      ),
    );
    return {
      title: `${capitalised(of)} highs`,
      starts: rows.flatMap(({ label }, at) => (label ? at : [])),
      columns: [
        { heading: 'Best', isText: true, cells: rows.map(({ label }) => label) },
        ...leaderColumns(
          `Week ${week ?? ''}`,
          'Pins',
          rows.map((row) => row.week),
        ),
        ...leaderColumns(
          'Season',
          'Pins',
          rows.map((row) => row.season),
        ),
      ],
    };
  });
}

export function averagesSections({
  highAverages,
  mostImproved,
  minimumGames,
}: LeagueSheet): Section[] {
  const least = `${count(minimumGames, 'game')} or more`;
  return [
    { title: `High averages, ${least}`, columns: leaderColumns('Bowler', 'Avg', highAverages) },
    {
      title: `Most improved, ${least}`,
      columns: leaderColumns('Bowler', 'Gain', mostImproved, '+'),
    },
  ].filter(({ columns }) => columns[0]?.cells.length);
}

/** Figures that come from an entering average have an e, which `rosterNote` explains. */
const MARKED: Readonly<Record<string, Column<LeaguePlayer>['value']>> = {
  average: ({ average, entering }) => average ?? (entering && `e${entering}`),
  handicap: ({ handicap, isOnEntering }) => (isOnEntering ? `e${handicap ?? ''}` : handicap),
};

/** Each team in the order of the standings, then the substitutes. */
export function rosterSections({ players, standings, handicap }: LeagueSheet): Section[] {
  const series = ({ weekScores }: LeaguePlayer): number | undefined =>
    sumOf(weekScores.map((score) => Number(score) || 0)) || undefined;
  const games = gameColumns(players, (row) => row.weekScores);
  const columns: Column<LeaguePlayer>[] = [
    ...PLAYER_COLUMNS.filter(({ name }) => name !== 'handicap' || handicap).map((column) => ({
      ...column,
      value: MARKED[column.name] ?? column.value,
    })),
    ...games,
    ...(games.length > 1 ? [{ name: '', heading: 'Total', value: series }] : []),
  ];
  const byTeam = groupBy(players, ({ team }) => team);
  return [...(standings[0]?.teams ?? []).map(({ team }) => team), undefined].flatMap((team) => {
    const rows = byTeam.get(team);
    return rows ? { title: team ?? 'Substitutes', columns: shownColumns(columns, rows) } : [];
  });
}

/** What the rosters' columns and letters mean. */
export function rosterNote({ handicap, week, players }: LeagueSheet): string {
  const limit = handicap?.limit === undefined ? '' : `, at most ${handicap.limit}`;
  const has = (letter: string): boolean =>
    players.some(({ weekScores }) => weekScores.some((score) => score.startsWith(letter)));
  const letters = [
    has('a') && 'a: absent',
    has('i') && 'i: injured',
    players.some((one) => one.isOnEntering && (handicap ?? one.games === 0)) &&
      'e: from the entering average',
  ]
    .filter(Boolean)
    .join('; ');
  return [
    handicap &&
      `Hdcp is next week's, for each game: ${handicap.percent}% of ${handicap.basis}${limit}.`,
    week !== undefined && `The scores are week ${week}'s, without handicap.`,
    letters && `${letters}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
