import { groupBy } from '../common/groups.js';
import type { Calendar } from '../parse/guesses/calendar.js';
import type { Diagnose, LeagueLine } from './input/lines.js';

/** The day of each date, where day against month makes no difference to their order, or else the file's order. */
function daysOf(lines: readonly LeagueLine[], calendar: Calendar): Map<string, string> | undefined {
  const sources = new Map(
    lines.flatMap(({ date, source }) => (date === undefined ? [] : [[date, source]])),
  );
  const dates = [...sources.keys()];
  const isOneFile = lines.every(({ source }) => source === lines[0]?.source);
  const possible = [...sources].map(([date, source]) => calendar.daysOf(date, source));
  const readings = [0, -1]
    .map((which) => possible.map((days) => days.at(which)))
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
function weeksOfDates(
  lines: readonly LeagueLine[],
  calendar: Calendar,
): Map<string | undefined, number | undefined> {
  const weekOn = new Map<string | undefined, number | undefined>();
  const days = daysOf(lines, calendar);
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
  } else if (lines.every(({ date }) => date === undefined)) weekOn.set(undefined, 1);
  else if (days) {
    const inOrder = [...new Set(days.values())].sort();
    for (const [date, day] of days) weekOn.set(date, inOrder.indexOf(day) + 1);
  }
  return weekOn;
}

/** The lines of each week, in order. */
export function linesByWeek(
  lines: readonly LeagueLine[],
  calendar: Calendar,
  diagnose: Diagnose,
): [week: number, lines: LeagueLine[]][] {
  let weekOn: ReturnType<typeof weeksOfDates> | undefined;
  const weeks = groupBy(
    lines,
    ({ week, date }) => week ?? (weekOn ??= weeksOfDates(lines, calendar)).get(date),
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
