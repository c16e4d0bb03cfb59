import { groupBy } from '../../common/groups.js';
import { whichComesFirst } from '../../parse/time/calendar.js';
import type { Days, SeasonDates } from '../../parse/time/season-days.js';
import { atCell, type Diagnose, type LeagueLine } from './lines.js';

export type WeekLines = readonly [week: number, lines: readonly LeagueLine[]];

/**
 * The week of each date, taken from other lines with that date. If no line has a week, the dates
 * are numbered in order from 1.
 */
function weeksOfDates(lines: readonly LeagueLine[], days: Days): Map<string | undefined, number> {
  const weekOn = new Map<string | undefined, number>();
  if (lines.some(({ week }) => week !== undefined)) {
    const byDay = groupBy(lines, ({ date }) => date && (days.get(date) ?? date));
    for (const [day, dated] of byDay) {
      const [week, other] = new Set(dated.flatMap((line) => line.week ?? []));
      if (day === undefined || week === undefined || other !== undefined) continue;
      for (const { date } of dated) weekOn.set(date, week);
    }
  } else if (lines.every(({ date }) => date === undefined)) weekOn.set(undefined, 1);
  else {
    const inOrder = [...new Set(days.values())].sort((a, b) => a - b);
    for (const [date, day] of days) weekOn.set(date, inOrder.indexOf(day) + 1);
  }
  return weekOn;
}

/** The lines of each week, in order. */
export function linesByWeek(
  lines: readonly LeagueLine[],
  dates: SeasonDates,
  diagnose: Diagnose,
): WeekLines[] {
  let weekOn: ReturnType<typeof weeksOfDates> | undefined;
  const weeks = groupBy(
    lines,
    ({ week, date }) => week ?? (weekOn ??= weeksOfDates(lines, dates.days)).get(date),
  );
  const lost = (weeks.get(undefined) ?? []).filter(({ game }) => game);
  const doubted = dates.isInDoubt ? (lost[0] ?? lines.find(({ date }) => date)) : undefined;
  if (doubted) {
    const atStake = `The order of the ${lost.length > 0 ? 'weeks' : 'nights'}`;
    diagnose(atCell(doubted, 'date'), whichComesFirst(doubted.date ?? '', atStake));
  }
  const byNight = groupBy(doubted ? [] : lost, ({ source, date }) => `${source} ${date ?? ''}`);
  for (const [first] of byNight.values()) {
    diagnose(atCell(first, 'week'), {
      code: 'no-week',
      message:
        first.date === undefined
          ? 'these scores have no week'
          : `it is not known which week "${first.date}" is`,
      hint: 'Add a Week column, or put the week in the name of the file or tab, as in "Week 3".',
    });
  }
  return [...weeks]
    .flatMap(([week, found]): WeekLines[] => (week === undefined ? [] : [[week, found]]))
    .sort(([a], [b]) => a - b);
}
