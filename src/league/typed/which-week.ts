import { DATE_ORDER_ANSWERS } from '../../common/answers.js';
import { groupBy } from '../../common/groups.js';
import type { Days, SeasonDates } from '../../parse/time/season-days.js';
import { atCell, type Diagnose, type LeagueLine } from './lines.js';

/** Labels that are no dates, such as "Opening night", have only the order of their file. */
function inFileOrder(lines: readonly LeagueLine[]): Days {
  const isOneFile = lines.every(({ source }) => source === lines[0]?.source);
  const labels = new Set(isOneFile ? lines.flatMap(({ date }) => date ?? []) : []);
  return new Map([...labels].map((label, at) => [label, at]));
}

/**
 * The week of each date, taken from other lines with that date. If no line has a week, the dates
 * are numbered in order from 1.
 */
function weeksOfDates(
  lines: readonly LeagueLine[],
  dates: SeasonDates,
): Map<string | undefined, number | undefined> {
  const weekOn = new Map<string | undefined, number | undefined>();
  const days =
    dates.days.size > 0 || dates.isInDoubt || dates.haveYears ? dates.days : inFileOrder(lines);
  if (lines.some(({ week }) => week !== undefined)) {
    for (const [date, dated] of groupBy(
      lines,
      (line) => line.date && (days.get(line.date) ?? line.date),
    )) {
      const weeks = new Set(dated.flatMap(({ week }) => week ?? []));
      if (date !== undefined && weeks.size === 1) {
        for (const line of dated) weekOn.set(line.date, [...weeks][0]);
      }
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
): [week: number, lines: LeagueLine[]][] {
  let weekOn: ReturnType<typeof weeksOfDates> | undefined;
  const weeks = groupBy(
    lines,
    ({ week, date }) => week ?? (weekOn ??= weeksOfDates(lines, dates)).get(date),
  );
  const lost = (weeks.get(undefined) ?? []).filter(({ game }) => game);
  const doubted = dates.isInDoubt ? (lost[0] ?? lines.find(({ date }) => date)) : undefined;
  if (doubted) {
    diagnose(atCell(doubted, 'date'), {
      code: 'date-order',
      message: `does "${doubted.date ?? ''}" have the day or the month first? The order of the ${lost.length > 0 ? 'weeks' : 'nights'} depends on it`,
      hint: 'Write dates as 2026-09-08.',
      answers: DATE_ORDER_ANSWERS,
    });
  }
  for (const [first] of groupBy(
    doubted ? [] : lost,
    ({ source, date }) => `${source} ${date ?? ''}`,
  ).values()) {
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
    .flatMap(([week, found]): [number, LeagueLine[]][] =>
      week === undefined ? [] : [[week, found]],
    )
    .sort(([a], [b]) => a - b);
}
