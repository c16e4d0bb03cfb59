import { groupBy } from '../../common/groups.js';
import { capitalised, count, listOf } from '../../common/words.js';
import { type Column, type Shown, shownColumns } from '../../render/table.js';
import { scoringOf } from '../../score/scorings.js';
import type { Fixture, Leader, LeagueSheet, MatchResult } from '../sheet.js';
import { gameColumns, noteOn, TEAM_COLUMNS } from './tables.js';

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

export function tieIn({ part, teams, isOver }: LeagueSheet['standings'][number]): string[] {
  const first = teams.filter(({ rank }) => rank === 1).map(({ team }) => team);
  return isOver && first.length > 1
    ? [`${listOf(first)} are tied for first in the ${part}, which needs a play-off`]
    : [];
}

/** What stands under the subtitle. */
export function noticesOf({ scoring, waits, standings }: LeagueSheet): string[] {
  const { notice } = scoringOf(scoring);
  return [...(notice ? [notice] : []), ...waits, ...standings.flatMap(tieIn)].map(
    (sentence) => `${sentence}.`,
  );
}

export function standingsSections({ standings, handicap, teamHandicap }: LeagueSheet): Section[] {
  return standings.map(({ part, teams }) => {
    const isShown = ({ name }: { name: string }): boolean =>
      name === 'unearned'
        ? teams.some(({ unearned }) => unearned > 0)
        : name !== 'scratch_pins' || (handicap ?? teamHandicap) !== undefined;
    const title =
      part === 'season' && standings.length === 1 ? 'Team standings' : `Team standings: ${part}`;
    return { title, columns: shownColumns(TEAM_COLUMNS.filter(isShown), teams) };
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

/** Those of earlier weeks, whose points are in the standings though the match is not on the sheet. */
export function outOfTurnSections({ matches, week }: LeagueSheet): Section[] {
  const rows = matches.filter((match) => match.isOutOfTurn && match.week !== week);
  const columns: Column<MatchResult>[] = [
    { name: '', heading: 'Week', value: (row) => row.week },
    { name: '', heading: 'Bowled', value: (row) => row.date },
    { name: '', heading: 'Team', holds: 'text', value: (row) => row.team },
    { name: '', heading: 'Total', value: (row) => row.total },
    { name: '', heading: 'Points', value: (row) => row.points },
  ];
  return rows.length === 0
    ? []
    : [{ title: 'Bowled out of turn', columns: shownColumns(columns, rows) }];
}

export function fixtureColumns(fixtures: readonly Fixture[]): Shown[] {
  const columns: Column<Fixture>[] = [
    { name: '', heading: 'Lanes', value: (row) => row.lanes },
    { name: '', heading: 'Team', holds: 'text', value: (row) => row.team },
    { name: '', heading: 'Opponent', holds: 'text', value: (row) => row.opponent ?? '(bye)' },
  ];
  return shownColumns(columns, fixtures);
}

export function fixturesSections({ fixtures, week: latest = 0 }: LeagueSheet): Section[] {
  return [...groupBy(fixtures, ({ week }) => week)].map(([week, rows]) => ({
    title:
      week > latest
        ? `Next: week ${week}${rows[0].date ? `, ${rows[0].date}` : ''}`
        : `Still to be bowled: week ${week}`,
    columns: fixtureColumns(rows),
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

/** Those of the teams, the bowlers, and each group. */
export function highsSections({ highs, groups, week }: LeagueSheet): Section[] {
  const all = [
    ...[...groupBy(highs, ({ of }) => of)].map(
      ([of, lists]) => [`${capitalised(of)} highs`, lists] as const,
    ),
    ...groups.map(({ group, highs: lists }) => [`${capitalised(group)}: highs`, lists] as const),
  ];
  return all
    .filter(([, lists]) => week !== undefined && lists.some(({ season }) => season.length > 0))
    .map(([title, lists]) => {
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
        title,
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

export function averagesSections(sheet: LeagueSheet): Section[] {
  const least = `${count(sheet.minimumGames, 'game')} or more`;
  return [{ ...sheet, group: '' }, ...sheet.groups]
    .flatMap(({ group, highAverages, mostImproved }) => {
      const titled = (list: string): string =>
        capitalised(`${group && `${group}: `}${list}, ${least}`);
      return [
        { title: titled('high averages'), columns: leaderColumns('Bowler', 'Avg', highAverages) },
        {
          title: titled('most improved'),
          columns: leaderColumns('Bowler', 'Gain', mostImproved, '+'),
        },
      ];
    })
    .filter(({ columns }) => columns[0]?.cells.length);
}
