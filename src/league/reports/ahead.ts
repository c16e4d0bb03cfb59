import { paragraph } from '../../common/terminal-text.js';
import { OWN_TAB } from '../../input/own-report.js';
import type { Report } from '../../render/report.js';
import { type Column, shownColumns, tableOf } from '../../render/table.js';
import type { NextNight } from '../ahead/next-night.js';
import type { ScheduledWeek } from '../ahead/schedule.js';
import { fixtureOf } from '../typed/seats.js';
import { leaguePage, sectionHtml } from './html.js';
import { fixtureColumns, type Section } from './sections.js';
import { gameColumns, numberIfOne } from './tables.js';
import { sectionText } from './text.js';

export type ExtraReport = Report<'text' | 'html'>;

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

export function forPeople(
  name: string,
  subtitle: string,
  sections: readonly Section[],
): Omit<ExtraReport, 'tables'> {
  return {
    text: () => [paragraph(name) + paragraph(subtitle), ...sections.map(sectionText)].join('\n'),
    html: () =>
      leaguePage(name, subtitle, [
        `<div class="grid">\n${sections.map((section) => sectionHtml(section, 'fixtures')).join('')}</div>\n`,
      ]),
  };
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
    .map((week) => ({
      title: weekTitle(week),
      columns: fixtureColumns(week.matches.map((match) => fixtureOf(week, match))),
    }));
  return {
    tables: () => ({ [`${OWN_TAB}schedule`]: tableOf([...IN_A_SPREADSHEET, opponent], rows) }),
    ...forPeople(name, 'League schedule', sections),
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
    columns: shownColumns([...LEAD.slice(2), ...rest], rows),
  };
  return {
    tables: () => ({ [`${OWN_TAB}next`]: tableOf([...IN_A_SPREADSHEET, ...rest], rows) }),
    ...forPeople(name, 'League rows for next week', [section]),
  };
}
