import { naturalKey } from '../../common/names.js';
import { paragraph } from '../../common/terminal-text.js';
import { capitalised, listOf } from '../../common/words.js';
import { escapeHtml } from '../../render/html/page.js';
import { type Column, shownColumns, tableOf } from '../../render/table.js';
import type { Leader, LeagueSheet } from '../sheet.js';
import type { Rules } from '../typed/settings.js';
import { type ExtraReport, forPeople } from './ahead.js';
import { leaguePage, sectionHtml } from './html.js';
import {
  averagesSections,
  highsSections,
  type Section,
  standingsSections,
  tieIn,
} from './sections.js';
import { leadersTable, PLAYER_COLUMNS, pointsColumns, teamsTable } from './tables.js';
import { sectionText } from './text.js';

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

const BOWLER_COLUMNS = ['player', 'team', 'games', 'pins', 'average', 'high_game', 'high_series'];

export function finalReport(sheet: LeagueSheet, { weeks }: Rules): ExtraReport {
  const { name, week = 0, date, players } = sheet;
  const subtitle = `League final standings, after week ${week}${weeks && weeks > week ? ` of ${weeks}` : ''}${date ? `, ${date}` : ''}`;
  const notes = [...titlesIn(sheet).map(winnerOf), ...sheet.waits].map((note) => `${note}.`);
  const bowlers = players
    .filter(({ games }) => games > 0)
    .sort((a, b) => (naturalKey(a.player) < naturalKey(b.player) ? -1 : 1));
  const shown = PLAYER_COLUMNS.filter((column) => BOWLER_COLUMNS.includes(column.name)).map(
    (column) => ({
      heading: capitalised(column.name.replace('_', ' ')),
      ...column,
    }),
  );
  const standings = standingsSections(sheet);
  const awards = [
    // The last week's own highs are no awards.
    ...highsSections(sheet).map((section) => ({
      ...section,
      columns: section.columns.toSpliced(1, 2),
    })),
    ...averagesSections(sheet),
  ];
  const averages = {
    title: 'Final averages',
    columns: shownColumns([...shown, ...pointsColumns(players)], bowlers),
  };
  const winners = titlesIn(sheet)
    .filter(({ isOver }) => isOver)
    .map(
      (part) =>
        [firstIn(part).length > 1 ? 'tied for first' : 'winner', part.part, firstIn(part)] as const,
    );
  const grid = (kind: string, sections: readonly Section[], style: string): string =>
    `<div class="${kind}">\n${sections.map((section) => sectionHtml(section, style)).join('')}</div>\n`;
  return {
    tables: () => ({
      Teams: teamsTable(sheet),
      Awards: leadersTable(sheet, winners),
      Averages: tableOf([...PLAYER_COLUMNS, ...pointsColumns(players)], bowlers),
    }),
    text: () =>
      [
        [name, subtitle, ...notes].map(paragraph).join(''),
        ...[...standings, ...awards, averages].map(sectionText),
      ].join('\n'),
    html: () =>
      leaguePage(
        name,
        subtitle,
        [
          ...notes.map((note) => `<p class="winner">${escapeHtml(note)}</p>\n`),
          grid('grid wide', standings, 'teams'),
          '<h2>Awards</h2>\n',
          grid('grid', awards, 'awards'),
          grid('grid wide', [averages], 'fixtures all'),
        ],
        '.winner { margin: 0.5em 0 0; font-size: 1.25em; font-weight: 700; } .all tr > :first-child { width: auto; }',
      ),
  };
}

/** Next season's roster. Too few games make no entering average. */
export function rosterReport(
  { name, players, groups }: LeagueSheet,
  { enteringGames }: Rules,
  teams: readonly string[],
): ExtraReport {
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
  const column = (
    heading: string,
    key: keyof (typeof rows)[number],
  ): Column<(typeof rows)[number]> => ({
    name: heading,
    heading,
    value: (row) => row[key],
    ...(key !== 'entering' && { holds: 'text' }),
  });
  const columns = [
    column('Bowler', 'player'),
    column('Team', 'team'),
    column('Entering', 'entering'),
    ...(groups.length > 0 ? [column('Group', 'group')] : []),
  ];
  return {
    tables: () => ({ roster: tableOf(columns, rows) }),
    ...forPeople(name, 'League roster for next season', [
      { title: 'Roster', columns: shownColumns(columns, rows) },
    ]),
  };
}
