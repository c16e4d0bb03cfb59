import { findDates, findWeek, WEEK, YEARLESS } from '../../notation/dates.js';
import { meaningOf } from '../../notation/headings.js';
import type { PanelColumn, Split } from './layout.js';

/** The week or date that a heading names, and what else it says. */
function occasionIn(heading: string): { column: PanelColumn; rest: string } | undefined {
  if (!/\d/.test(heading)) return undefined;
  const [first = '', ...others] = heading.split(' ');
  if (YEARLESS.test(first)) {
    return { column: { heading: 'Date', from: first }, rest: others.join(' ') };
  }
  const spelled = heading.replace(/^w(?=\d)/i, 'wk');
  const {
    dates: [date],
    rest,
  } = findDates(spelled);
  const week = findWeek(rest);
  const column =
    week === undefined
      ? date && { heading: 'Date', from: date.text }
      : { heading: 'Week', from: String(week) };
  return column && { column, rest: rest.replace(WEEK, '').replace(/^[\W_]+|[\W_]+$/g, '') };
}

/** "Name, Wk1 G1, Wk1 G2, Wk2 G1", "Name, Week 1, Week 2", or each week in the row above its games. */
export const weeksAcross: Split = (header, above) => {
  const { columns, repeats } = header;
  const isAbove = repeats.some(({ role }) => /^(game|frame|score|total)$/.test(role));
  const written = columns.map(({ heading, index }) =>
    occasionIn(isAbove ? (above[index] ?? '') : heading),
  );
  const starts = columns.filter(({ index }) => written[index]).map(({ index }) => index);
  if (starts.length < 2) return [];
  const widest = Math.max(...starts.slice(1).map((start, at) => start - (starts[at] ?? 0)));
  const weeks = new Map<number | string, PanelColumn[]>();
  const shared: PanelColumn[] = [];
  for (const { heading, index, role: declared } of columns) {
    const start = starts.findLast((column) => column <= index) ?? -1;
    const week = written[start];
    if (week && (start === index || (index - start < widest && (isAbove || heading === '')))) {
      const own = isAbove
        ? heading.replace(/^\d$/, 'Game $&')
        : (start === index && week.rest) || `Game ${index - start + 1}`;
      const panel = weeks.get(week.column.from) ?? [week.column];
      weeks.set(week.column.from, [...panel, { heading: own, from: index }]);
      continue;
    }
    // The season's own sums are no week's, and nor is a game that stands apart.
    const text = heading || (above[index] ?? '');
    const { role } = meaningOf(text);
    if (declared !== 'game' && !/^(total|series|pins|score|scratch|games)$/.test(role)) {
      shared.push({ heading: text, from: index });
    }
  }
  const hasPlayer = shared.some(({ heading }) =>
    /^(player|name|last name|team)$/.test(meaningOf(heading).role),
  );
  return hasPlayer || header.hasPlayer || (isAbove && shared[0]?.heading === '')
    ? [...weeks.values()].map((own) => [...shared, ...own])
    : [];
};
