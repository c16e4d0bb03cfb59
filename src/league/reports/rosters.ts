import { groupBy, sumOf } from '../../common/groups.js';
import { type Column, type Shown, shownColumns } from '../../render/table.js';
import { textTable } from '../../render/text-table.js';
import type { LeaguePlayer, LeagueSheet } from '../sheet.js';
import type { Section } from './sections.js';
import { gameColumns, PLAYER_COLUMNS, pointsColumns } from './tables.js';

/** Figures that come from an entering average have an e, which `rosterNotes` explains. */
const MARKED: Readonly<Record<string, Column<LeaguePlayer>['value']>> = {
  average: ({ average, entering }) => average ?? (entering && `e${entering}`),
  handicap: ({ handicap, isOnEntering }) => (isOnEntering ? `e${handicap ?? ''}` : handicap),
};

/** Each team in the order of the standings, then the substitutes who have bowled. */
export function rosterSections({ players, standings, handicap }: LeagueSheet): Section[] {
  const series = ({ weekScores }: LeaguePlayer): number | undefined =>
    sumOf(weekScores.map((score) => Number(score) || 0)) || undefined;
  const games = gameColumns(players, (row) => row.weekScores);
  const columns: Column<LeaguePlayer>[] = [
    ...PLAYER_COLUMNS.filter(({ name }) => name !== 'handicap' || handicap).map((column) => ({
      ...column,
      value: MARKED[column.name] ?? column.value,
    })),
    ...pointsColumns(players),
    ...games,
    ...(games.length > 1 ? [{ name: '', heading: 'Total', value: series }] : []),
  ];
  const byTeam = groupBy(
    players.filter((one) => one.team !== undefined || one.games > 0),
    ({ team }) => team,
  );
  const kind = handicap ? 'roster handicaps' : 'roster';
  return [...(standings[0]?.teams ?? []).map(({ team }) => team), undefined].flatMap((team) => {
    const rows = byTeam.get(team);
    return rows ? { title: team ?? 'Substitutes', kind, columns: shownColumns(columns, rows) } : [];
  });
}

/** What the rosters' columns and letters mean. */
export function rosterNotes({ handicap, week, players }: LeagueSheet): string[] {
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
    letters !== '' && `${letters}.`,
  ].filter((note) => typeof note === 'string');
}

/** As one table, so that the teams' columns line up. Each team's name heads its bowlers. */
export function rostersText(rosters: readonly Section[]): string {
  const columns = (rosters[0]?.columns ?? []).map((first, at): Shown => {
    const cells = rosters.flatMap(({ title, columns: own }) => [
      '',
      at === 0 ? title : first.heading,
      ...(own[at]?.cells ?? []).map((cell) => (at === 0 ? `  ${cell}` : cell)),
    ]);
    return { ...first, heading: cells[1] ?? '', cells: cells.slice(2) };
  });
  return `ROSTERS\n${textTable(columns)}`;
}
