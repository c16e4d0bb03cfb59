import { OWN_TAB } from '../../input/own-report.js';
import { type Column, shownColumns, tableOf } from '../../render/table.js';
import type { NextNight } from '../ahead/next-night.js';
import type { ScheduledWeek } from '../ahead/schedule.js';
import { fixtureOf } from '../typed/seats.js';
import { type ExtraReport, handout } from './handout.js';
import { fixturesSection } from './sections.js';
import { gameColumns, numberIfOne } from './tables.js';

interface TeamRow {
  readonly week: number;
  readonly date: string | undefined;
  readonly lane: string | undefined;
  readonly team: string;
  readonly other: string | undefined;
}

const LEAD: readonly Column<TeamRow>[] = [
  { name: 'week', heading: 'Week', value: (row) => row.week },
  { name: 'date', heading: 'Date', holds: 'text', value: (row) => row.date },
  { name: 'lane', heading: 'Lane', value: (row) => numberIfOne(row.lane) },
  { name: 'team', heading: 'Team', holds: 'text', value: (row) => row.team },
];
/** A lane as typed may be any text. */
const IN_A_SPREADSHEET = LEAD.map((column): Column<TeamRow> =>
  column.name === 'lane' ? { ...column, holds: 'text' } : column,
);

export function weekTitle({ week, date }: Pick<ScheduledWeek, 'week' | 'date'>): string {
  return `Week ${week}${date ? `, ${date}` : ''}`;
}

export function scheduleReport(name: string, weeks: readonly ScheduledWeek[]): ExtraReport {
  const rows = weeks.flatMap(({ week, date, matches }) =>
    matches.flatMap((match) =>
      match.map((seat, at) => ({ week, date, ...seat, other: match[1 - at]?.team })),
    ),
  );
  const opponent: Column<TeamRow> = {
    name: 'opponent',
    holds: 'text',
    value: (row) => row.other ?? 'bye',
  };
  const sections = weeks
    .filter(({ matches }) => matches.length > 0)
    .map((week) =>
      fixturesSection(
        weekTitle(week),
        week.matches.map((match) => fixtureOf(week, match)),
      ),
    );
  return {
    tables: () => ({ [`${OWN_TAB}schedule`]: tableOf([...IN_A_SPREADSHEET, opponent], rows) }),
    ...handout({ name, subtitle: 'League schedule' }, [sections]),
  };
}

/** Rows to paste into the scores. */
export function nextReport(name: string, night: NextNight): ExtraReport {
  const { week, date, games, bakerGames, matches } = night;
  const rows = matches.flat().flatMap(({ lane, team, bowlers }) =>
    (bowlers.length > 0 ? bowlers : [undefined]).map((bowler) => ({
      week,
      date,
      lane,
      team,
      other: bowler?.name,
    })),
  );
  const rest: Column<TeamRow>[] = [
    { name: 'bowler', heading: 'Bowler', holds: 'text', value: (row) => row.other },
    ...gameColumns(rows, () => Array<undefined>(games)),
    ...Array.from({ length: bakerGames }, (_, at) => ({
      name: `baker${at + 1}`,
      heading: `Baker ${at + 1}`,
      value: () => undefined,
    })),
  ];
  const section = {
    title: weekTitle(night),
    kind: 'list',
    columns: shownColumns([...LEAD.slice(2), ...rest], rows),
  };
  return {
    tables: () => ({ [`${OWN_TAB}next`]: tableOf([...IN_A_SPREADSHEET, ...rest], rows) }),
    ...handout({ name, subtitle: 'League rows for next week' }, [[section]]),
  };
}
