import { naturalKey } from '../../common/names.js';
import { type AnyTable, type Cell, type Column, tableOf } from '../../render/table.js';
import type {
  Fixture,
  GroupLists,
  Leader,
  LeaguePlayer,
  LeagueSheet,
  MatchResult,
  TeamStanding,
} from '../sheet.js';

export const LEAGUE_REPORTS = ['teams', 'players', 'matches'] as const;
export type LeagueReport = (typeof LEAGUE_REPORTS)[number];

export const TEAM_COLUMNS: readonly Column<TeamStanding>[] = [
  { name: 'rank', heading: 'Rank', value: (row) => row.rank },
  { name: 'team', heading: 'Team', holds: 'text', value: (row) => row.team },
  { name: 'won', heading: 'Won', value: (row) => row.won },
  { name: 'lost', heading: 'Lost', value: (row) => row.lost },
  { name: 'unearned', heading: 'Unearned', value: (row) => row.unearned },
  { name: 'win_percent', heading: 'Win%', decimals: 1, value: (row) => row.winPercent },
  { name: 'scratch_pins', heading: 'Scratch', value: (row) => row.scratchPins },
  { name: 'total_pins', heading: 'Total', value: (row) => row.totalPins },
  { name: 'high_game', value: (row) => row.highGame },
  { name: 'high_series', value: (row) => row.highSeries },
];

export const PLAYER_COLUMNS: readonly Column<LeaguePlayer>[] = [
  { name: 'player', heading: 'Bowler', holds: 'text', value: (row) => row.player },
  { name: 'team', holds: 'text', value: (row) => row.team },
  { name: 'games', heading: 'Games', value: (row) => row.games },
  { name: 'pins', heading: 'Pins', value: (row) => row.pins },
  { name: 'average', heading: 'Avg', value: (row) => row.average },
  { name: 'handicap', heading: 'Hdcp', value: (row) => row.handicap },
  { name: 'high_game', value: (row) => row.highGame },
  { name: 'high_series', value: (row) => row.highSeries },
];

/** None in a league with no bowler points. */
export function pointsColumns(players: readonly LeaguePlayer[]): Column<LeaguePlayer>[] {
  return players[0]?.points === undefined
    ? []
    : [{ name: 'points', heading: 'Pts', value: (row) => row.points }];
}

/** A column for each game of the longest night. */
export function gameColumns<Row>(
  rows: readonly Row[],
  gamesOf: (row: Row) => readonly Cell[],
): Column<Row>[] {
  const games = rows.reduce((most, row) => Math.max(most, gamesOf(row).length), 0);
  return Array.from({ length: games }, (_, at) => ({
    name: `game${at + 1}`,
    heading: `G${at + 1}`,
    value: (row) => gamesOf(row)[at],
  }));
}

export function numberIfOne(text: string | undefined): Cell {
  return /^\d+$/.test(text ?? '') ? Number(text) : text;
}

function matchColumns(matches: readonly MatchResult[]): Column<MatchResult>[] {
  return [
    { name: 'week', value: (row) => row.week },
    { name: 'date', holds: 'text', value: (row) => row.date },
    { name: 'lane', holds: 'text', value: (row) => numberIfOne(row.lane) },
    { name: 'team', holds: 'text', value: (row) => row.team },
    { name: 'opponent', holds: 'text', value: (row) => row.opponent },
    ...gameColumns(matches, (row) => row.games),
    { name: 'total', value: (row) => row.total },
    { name: 'points', value: (row) => row.points },
  ];
}

/** Once there is a second half, each team has a row for each part. */
export function teamsTable({ standings }: LeagueSheet): AnyTable {
  const rows = standings.flatMap(({ part, teams }) => teams.map((team) => ({ ...team, part })));
  const part: Column<(typeof rows)[number]> = { name: 'part', value: (row) => row.part };
  return tableOf(standings.length > 1 ? [...TEAM_COLUMNS, part] : TEAM_COLUMNS, rows);
}

export function leagueTable(sheet: LeagueSheet, report: LeagueReport): AnyTable {
  if (report === 'teams') return teamsTable(sheet);
  if (report === 'matches') return tableOf(matchColumns(sheet.matches), sheet.matches);
  return tableOf([...PLAYER_COLUMNS, ...pointsColumns(sheet.players)], bowlersOf(sheet));
}

/** Those who have bowled, by name. */
export function bowlersOf({ players }: LeagueSheet): LeaguePlayer[] {
  return players
    .filter(({ games }) => games > 0)
    .sort((a, b) => (naturalKey(a.player) < naturalKey(b.player) ? -1 : 1));
}

export function noteOn(match: MatchResult): string {
  const { opponent, isForfeit, forfeitedGames, isOverridden, isOutOfTurn, hasTypedFigures } = match;
  return [
    isForfeit ? 'forfeit' : opponent === undefined && 'bye',
    forfeitedGames.length > 0 && `forfeit in ${forfeitedGames.map((game) => `G${game}`).join(' ')}`,
    isOverridden && 'points set by hand',
    isOutOfTurn && 'out of turn',
    hasTypedFigures && 'typed figures',
  ]
    .filter(Boolean)
    .join(', ');
}

const FIXTURE_COLUMNS: readonly Column<Fixture>[] = [
  { name: 'week', value: (row) => row.week },
  { name: 'date', holds: 'text', value: (row) => row.date },
  { name: 'lanes', holds: 'text', value: (row) => row.lanes },
  { name: 'team', holds: 'text', value: (row) => row.team },
  { name: 'opponent', holds: 'text', value: (row) => row.opponent },
];

function listsOf(
  { highs, highAverages, mostImproved }: Omit<GroupLists, 'group'>,
  lead: string,
): List[] {
  return [
    ...highs.flatMap((list) =>
      (['week', 'season'] as const).map((period): List => [
        `${lead}${list.of} ${list.hasHandicap ? 'handicap' : 'scratch'} ${list.kind}`,
        period === 'season' && list.sinceWeek ? `since week ${list.sinceWeek}` : period,
        list[period],
      ]),
    ),
    [`${lead}high average`, 'season', highAverages],
    [`${lead}most improved`, 'season', mostImproved],
  ];
}

type List = readonly [name: string, period: string, leaders: readonly Leader[]];

/** With `winners`, it is the season's awards, and has no week's lists. */
export function leadersTable(sheet: LeagueSheet, winners?: readonly List[]): AnyTable {
  const lists = [
    ...listsOf(sheet, ''),
    ...sheet.groups.flatMap((own) => listsOf(own, `${own.group}: `)),
  ];
  const rows = [
    ...(winners ?? []),
    ...lists.filter(([, period]) => !winners || period !== 'week'),
  ].flatMap(([list, period, leaders]) => leaders.map((leader) => ({ list, period, ...leader })));
  return tableOf<(typeof rows)[number]>(
    [
      { name: 'list', holds: 'text', value: (row) => row.list },
      { name: 'period', value: (row) => row.period },
      { name: 'leader', holds: 'text', value: (row) => row.name },
      { name: 'figure', value: (row) => row.figure },
    ],
    rows,
  );
}

/** The whole sheet, a table for each tab of a workbook. */
export function leagueTabs(sheet: LeagueSheet): Record<string, AnyTable> {
  const teams = sheet.standings[0]?.teams.map(({ team }) => team) ?? [];
  const order = ({ team }: LeaguePlayer): number =>
    team === undefined ? teams.length : teams.indexOf(team);
  const note: Column<MatchResult> = { name: 'note', holds: 'text', value: noteOn };
  return {
    Teams: teamsTable(sheet),
    Matches: tableOf(
      [...matchColumns(sheet.matches), note],
      sheet.matches.toSorted((a, b) => b.week - a.week),
    ),
    'Next week': tableOf(FIXTURE_COLUMNS, sheet.fixtures),
    Highs: leadersTable(sheet),
    Players: tableOf(
      [
        ...PLAYER_COLUMNS,
        ...gameColumns(sheet.players, (row) => row.weekScores.map(numberIfOne)),
        ...pointsColumns(sheet.players),
      ],
      sheet.players.toSorted((a, b) => order(a) - order(b)),
    ),
  };
}
