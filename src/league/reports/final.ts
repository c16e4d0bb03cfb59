import { capitalised, listOf } from '../../common/words.js';
import { type Column, shownColumns, tableOf } from '../../render/table.js';
import type { Leader, LeagueSheet } from '../sheet.js';
import type { Rules } from '../typed/settings.js';
import { type ExtraReport, handout } from './handout.js';
import { averagesSections, highsSections, standingsSections, tieIn } from './sections.js';
import {
  bowlersOf,
  leadersTable,
  leagueTable,
  PLAYER_COLUMNS,
  pointsColumns,
  teamsTable,
} from './tables.js';

// The reports that end a season.

type Part = LeagueSheet['standings'][number];

/** The parts that have a winner, in the order that they were bowled. */
function titlesIn({ standings }: LeagueSheet): Part[] {
  return standings.filter(({ part }) => standings.length === 1 || part !== 'season').toReversed();
}

function firstIn({ teams }: Part): Leader[] {
  return teams
    .filter(({ rank }) => rank === 1)
    .map(({ team, won }) => ({ name: team, figure: won }));
}

function winnerOf(part: Part): string {
  const names = listOf(firstIn(part).map(({ name }) => name));
  if (!part.isOver) return `The ${part.part} has matches still to be bowled`;
  return tieIn(part)[0] ?? `Winner of the ${part.part}: ${names}`;
}

function afterWeek({ week = 0, weeks = 0 }: LeagueSheet): string {
  return `after week ${week}${weeks > week ? ` of ${weeks}` : ''}`;
}

const WINNERS_STYLES =
  'main > .note { margin-top: 0.5em; color: inherit; font-size: 1.25em; font-weight: 700; }';

export function finalReport(sheet: LeagueSheet): ExtraReport {
  const { name, date, players, highs } = sheet;
  const subtitle = `League final standings, ${afterWeek(sheet)}${date ? `, ${date}` : ''}`;
  const notes = [...titlesIn(sheet).map(winnerOf), ...sheet.waits].map((note) => `${note}.`);
  const shown = PLAYER_COLUMNS.filter((column) => column.name !== 'handicap').map((column) => ({
    heading: capitalised(column.name.replace('_', ' ')),
    ...column,
  }));
  const since = highs.find(
    (one) => one.of === 'bowler' && !one.hasHandicap && one.sinceWeek,
  )?.sinceWeek;
  const averages = {
    title: `Final averages${since ? `, with highs since week ${since}` : ''}`,
    kind: 'list',
    columns: shownColumns([...shown, ...pointsColumns(players)], bowlersOf(sheet)),
  };
  const winners = titlesIn(sheet)
    .filter(({ isOver }) => isOver)
    .map(
      (part) =>
        [firstIn(part).length > 1 ? 'tied for first' : 'winner', part.part, firstIn(part)] as const,
    );
  const awards = [...highsSections(sheet), ...averagesSections(sheet)];
  return {
    tables: () => ({
      Teams: teamsTable(sheet),
      Awards: leadersTable(sheet, winners),
      Averages: leagueTable(sheet, 'players'),
    }),
    ...handout(
      { name, subtitle, notes },
      [standingsSections(sheet), awards, [averages]],
      WINNERS_STYLES,
    ),
  };
}

/** Next season's roster. A bowler with too few games keeps the old entering average. */
export function rosterReport(
  sheet: LeagueSheet,
  { enteringGames }: Rules,
  teams: readonly string[],
): ExtraReport {
  const { name, players, groups } = sheet;
  const dummies = teams.filter((team) => !players.some((one) => one.team === team));
  const rows = [
    ...players.map(({ player, team, games, average, entering, group }) => ({
      player,
      team,
      group,
      entering: games >= Math.max(1, enteringGames) ? average : entering,
    })),
    ...dummies.map((team) => ({ player: 'Vacant', team, group: undefined, entering: undefined })),
  ];
  const all: Column<(typeof rows)[number]>[] = [
    { name: 'Bowler', heading: 'Bowler', holds: 'text', value: (row) => row.player },
    { name: 'Team', heading: 'Team', holds: 'text', value: (row) => row.team },
    { name: 'Entering', heading: 'Entering', value: (row) => row.entering },
    { name: 'Group', heading: 'Group', holds: 'text', value: (row) => row.group },
  ];
  const columns = all.filter((column) => column.name !== 'Group' || groups.length > 0);
  return {
    tables: () => ({ roster: tableOf(columns, rows) }),
    ...handout({ name, subtitle: `League roster for next season, ${afterWeek(sheet)}` }, [
      [{ title: 'Roster', kind: 'list', columns: shownColumns(columns, rows) }],
    ]),
  };
}
