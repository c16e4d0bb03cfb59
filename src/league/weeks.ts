import { groupBy } from '../common/groups.js';
import { parseDate } from '../parse/notation/dates.js';
import type { Diagnose, LeagueLine } from './input/lines.js';

/** The day of each date, under the one order of day and month that fits them all, or the file's order. */
function daysOf(dates: readonly string[], isOneFile: boolean): Map<string, string> | undefined {
  const parsed = dates.map(parseDate);
  const readings = (['monthFirst', 'dayFirst'] as const)
    .map((order) => parsed.map((date) => date?.[order]))
    .filter((days): days is string[] => !days.includes(undefined));
  const ranks = readings.map((days) =>
    String(days.map((day) => days.filter((other) => other < day).length)),
  );
  const days =
    new Set(ranks).size === 1
      ? readings[0]
      : isOneFile
        ? dates.map((_, at) => String(at).padStart(9))
        : undefined;
  return days && new Map(dates.map((date, at) => [date, days[at] ?? '']));
}

/** The week of each date: the one that other lines give it or, where none has a week, its place among the dates. */
function weeksOfDates(lines: readonly LeagueLine[]): Map<string | undefined, number | undefined> {
  const weekOn = new Map<string | undefined, number | undefined>();
  const dates = [...new Set(lines.map(({ date }) => date))].filter((date) => date !== undefined);
  const days = daysOf(
    dates,
    lines.every(({ source }) => source === lines[0]?.source),
  );
  if (lines.some(({ week }) => week !== undefined)) {
    for (const [date, dated] of groupBy(
      lines,
      (line) => line.date && (days?.get(line.date) ?? line.date),
    )) {
      const weeks = new Set(dated.flatMap(({ week }) => week ?? []));
      if (date !== undefined && weeks.size === 1) {
        for (const line of dated) weekOn.set(line.date, [...weeks][0]);
      }
    }
  } else if (dates.length === 0) weekOn.set(undefined, 1);
  else if (days) {
    const inOrder = [...new Set(days.values())].sort();
    for (const [date, day] of days) weekOn.set(date, inOrder.indexOf(day) + 1);
  }
  return weekOn;
}

/** The lines of each week, in order. */
export function linesByWeek(
  lines: readonly LeagueLine[],
  diagnose: Diagnose,
): [week: number, lines: LeagueLine[]][] {
  let weekOn: ReturnType<typeof weeksOfDates> | undefined;
  const weeks = groupBy(
    lines,
    ({ week, date }) => week ?? (weekOn ??= weeksOfDates(lines)).get(date),
  );
  const lost = (weeks.get(undefined) ?? []).filter(({ game }) => game);
  for (const [first] of groupBy(lost, ({ source, date }) => `${source} ${date ?? ''}`).values()) {
    diagnose(first, {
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
