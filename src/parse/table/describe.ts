import { tidyName } from '../../common/names.js';
import { listOf } from '../../common/words.js';
import type { Column } from '../notation/header.js';
import { isAside } from '../notation/headings.js';
import { scoringColumn } from './scoring.js';
import type { Table } from './table.js';

/** The columns that a table is read from, or that check it. */
export function usedColumns({
  fit: { header, layout },
  names,
  occasions,
  isExport,
}: Table): Column[] {
  const used = [
    ...layout.figures,
    ...names.choices.flat(),
    names.team,
    names.corner,
    occasions.date,
    occasions.week,
  ];
  const isAlsoUsed = ({ role }: Column): boolean =>
    /^(game number|absent|present|status)$/.test(role) ||
    ((layout.frames !== undefined || header.has('marks')) &&
      /^(split|running total)$/.test(role)) ||
    (isExport && role !== 'unknown' && !isAside(role));
  return header.columns.filter(
    (column) =>
      used.includes(column.index) || (isAlsoUsed(column) && !header.repeats.includes(column)),
  );
}

/** For `check --verbose`: which column serves as what, with the columns of one role together. */
export function describeColumns(table: Table): string[] {
  const [{ header }, { names }, used] = [table.fit, table, new Set(usedColumns(table))];
  const byUse = new Map<string, string[]>();
  for (const column of header.columns) {
    const isUsed = used.has(column);
    const use =
      column.index === names.corner
        ? 'player, unless it is a number'
        : isUsed
          ? column.role
          : column.index === scoringColumn(header)
            ? 'scoring'
            : 'ignored';
    byUse.set(use, [...(byUse.get(use) ?? []), `"${tidyName(column.heading)}"`]);
  }
  return [...byUse].map(([use, headings]) => {
    const isRun = headings.length > 3 && use !== 'ignored';
    return `  ${use}: ${isRun ? `${headings[0] ?? ''} to ${headings.at(-1) ?? ''}` : listOf(headings)}`;
  });
}
