import { groupBy } from '../../common/groups.js';
import { capitalised, count, listOf } from '../../common/words.js';
import { type Column, type Shown, shownColumns } from '../../render/table.js';
import { scoringOf } from '../../score/scorings.js';
import type { Fixture, Highs, Leader, LeagueSheet, MatchResult } from '../sheet.js';
import { gameColumns, noteOn, TEAM_COLUMNS } from './tables.js';

/** A titled table of the sheet, as the terminal and the page both show it. */
export interface Section {
  readonly title: string;
  /** Its class on a page. */
  readonly kind: string;
  readonly columns: readonly Shown[];
  /** The rows that start a group, such as a match. */
  readonly starts?: readonly number[];
}

export function subtitleOf({ week, date }: LeagueSheet): string {
  return week === undefined
    ? 'League standings before the first week'
    : `League standings after week ${week}${date ? `, ${date}` : ''}`;
}

export function tieIn({ part, teams, isOver }: LeagueSheet['standings'][number]): string[] {
  const first = teams.filter(({ rank }) => rank === 1).map(({ team }) => team);
  return isOver && first.length > 1
    ? [`${listOf(first)} are tied for first in the ${part}, which needs a play-off`]
    : [];
}

/** What stands under the subtitle. */
export function noticesOf({
  scoring,
  waits,
  standings,
  fixtures,
  week = 0,
  weeks = Infinity,
}: LeagueSheet): string[] {
  const { notice = [] } = scoringOf(scoring);
  const isPast = week > weeks && fixtures.every((one) => one.week <= week);
  const noLanes = isPast ? `There are no next lanes, as "weeks" in the rules is ${weeks}` : [];
  return [notice, waits, standings.flatMap(tieIn), noLanes]
    .flat()
    .map((sentence) => `${sentence}.`);
}

export function standingsSections({ standings, handicap, teamHandicap }: LeagueSheet): Section[] {
  return standings.map(({ part, teams }) => {
    const isShown = ({ name }: { name: string }): boolean =>
      name === 'unearned'
        ? teams.some(({ unearned }) => unearned > 0)
        : name !== 'scratch_pins' || (handicap ?? teamHandicap) !== undefined;
    const title =
      part === 'season' && standings.length === 1 ? 'Team standings' : `Team standings: ${part}`;
    return { title, kind: 'teams', columns: shownColumns(TEAM_COLUMNS.filter(isShown), teams) };
  });
}

export function matchesSections({ matches, week, handicap, teamHandicap }: LeagueSheet): Section[] {
  const rows = matches.filter((match) => match.week === week);
  const first = rows.find(({ games }) => games.length > 0);
  const ordinary = first ? first.games.length - first.bakerGames : 0;
  const columns: Column<MatchResult>[] = [
    { name: '', heading: 'Lane', value: (row) => row.lane },
    {
      name: '',
      heading: 'Team',
      holds: 'text',
      value: (row) => row.team + (noteOn(row) && ` (${noteOn(row)})`),
    },
    ...gameColumns(rows, (row) => (row.isForfeit ? [] : row.games)).map((column, at) =>
      at < ordinary ? column : { ...column, heading: `B${at - ordinary + 1}` },
    ),
    {
      name: '',
      heading: 'Total',
      value: (row) => (row.isForfeit || row.games.length === 0 ? undefined : row.total),
    },
    { name: '', heading: 'Points', value: (row) => row.points },
  ];
  const starts = rows.flatMap(({ opponent }, at) =>
    opponent !== undefined && opponent === rows[at - 1]?.team ? [] : at,
  );
  const title = `Week ${week ?? ''} matches${(handicap ?? teamHandicap) ? ', with handicap' : ''}`;
  const shown = shownColumns(columns.slice(rows.some(({ lane }) => lane) ? 0 : 1), rows);
  return rows.length === 0 ? [] : [{ title, kind: 'matches', columns: shown, starts }];
}

/** Those of earlier weeks, whose points are in the standings though the match is not on the sheet. */
export function outOfTurnSections({ madeUp: rows }: LeagueSheet): Section[] {
  const columns: Column<MatchResult>[] = [
    { name: '', heading: 'Week', value: (row) => row.week },
    { name: '', heading: 'Bowled', value: (row) => row.date },
    { name: '', heading: 'Team', holds: 'text', value: (row) => row.team },
    { name: '', heading: 'Total', value: (row) => row.total },
    { name: '', heading: 'Points', value: (row) => row.points },
  ];
  return rows.length === 0
    ? []
    : [{ title: 'Bowled out of turn', kind: 'matches', columns: shownColumns(columns, rows) }];
}

export function fixturesSection(title: string, fixtures: readonly Fixture[]): Section {
  const columns: Column<Fixture>[] = [
    { name: '', heading: 'Lanes', value: (row) => row.lanes },
    { name: '', heading: 'Team', holds: 'text', value: (row) => row.team },
    { name: '', heading: 'Opponent', holds: 'text', value: (row) => row.opponent ?? '(bye)' },
  ];
  return { title, kind: 'fixtures', columns: shownColumns(columns, fixtures) };
}

export function fixturesSections({ fixtures, week: latest = 0 }: LeagueSheet): Section[] {
  return [...groupBy(fixtures, ({ week }) => week)].map(([week, rows]) => {
    const next = `Next: week ${week}${rows[0].date ? `, ${rows[0].date}` : ''}`;
    return fixturesSection(week > latest ? next : `Still to be bowled: week ${week}`, rows);
  });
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

function highsSection(title: string, lists: readonly Highs[], week: number | undefined): Section {
  const since = lists.find(({ sinceWeek }) => sinceWeek)?.sinceWeek;
  const isMixed = lists.some(({ sinceWeek }) => sinceWeek !== since);
  const rows = lists.flatMap((list) => {
    const label = `${list.hasHandicap ? 'Hdcp' : 'Scratch'} ${list.kind}${isMixed && list.sinceWeek ? '*' : ''}`;
    const length = Math.max(week === undefined ? 0 : list.week.length, list.season.length);
    return Array.from({ length }, (_, at) => ({
      label: at > 0 ? '' : label,
      week: list.week[at],
      season: list.season[at],
    }));
  });
  const leaders = (period: 'week' | 'season'): (Leader | undefined)[] =>
    rows.map((row) => row[period]);
  return {
    title: isMixed ? `${title} (* since week ${since ?? ''})` : title,
    kind: 'highs',
    starts: rows.flatMap(({ label }, at) => (label ? at : [])),
    columns: [
      { heading: 'Best', isText: true, cells: rows.map(({ label }) => label) },
      ...(week === undefined ? [] : leaderColumns(`Week ${week}`, 'Pins', leaders('week'))),
      ...leaderColumns(
        since && !isMixed ? `Since week ${since}` : 'Season',
        'Pins',
        leaders('season'),
      ),
    ],
  };
}

/** Those of the teams, the bowlers, and each group. With no `week`, they are only the season's. */
export function highsSections({ highs, groups }: LeagueSheet, week?: number): Section[] {
  return [
    ...[...groupBy(highs, ({ of }) => of)].map(([of, lists]) =>
      highsSection(`${capitalised(of)} highs`, lists, week),
    ),
    ...groups.map(({ group, highs: lists }) =>
      highsSection(`${capitalised(group)}: highs`, lists, week),
    ),
  ].filter(hasRows);
}

function hasRows({ columns }: Section): boolean {
  return Boolean(columns[0]?.cells.length);
}

export function averagesSections(sheet: LeagueSheet): Section[] {
  const least = `${count(sheet.minimumGames, 'game')} or more`;
  return [{ ...sheet, group: '' }, ...sheet.groups]
    .flatMap(({ group, highAverages, mostImproved }) => {
      const titled = (list: string): string =>
        capitalised(`${group && `${group}: `}${list}, ${least}`);
      return [
        {
          title: titled('high averages'),
          kind: 'averages',
          columns: leaderColumns('Bowler', 'Avg', highAverages),
        },
        {
          title: titled('most improved'),
          kind: 'averages',
          columns: leaderColumns('Bowler', 'Gain', mostImproved, '+'),
        },
      ];
    })
    .filter(hasRows);
}
