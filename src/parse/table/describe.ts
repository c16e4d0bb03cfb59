import { tidyName } from '../../common/names.js';
import { listOf } from '../../common/words.js';
import type { Column } from '../notation/header.js';
import { isAside } from '../notation/headings.js';
import type { Fit } from './layouts/fit.js';
import { scoringColumn } from './scoring.js';
import { Names } from './who.js';

/** The columns that a table is read from, or that check it. */
export function usedColumns({ header, layout }: Fit): Column[] {
  const names = new Names(header);
  const used = [
    ...layout.figures,
    ...names.choices.flat(),
    names.team,
    names.corner,
    header.find('date'),
    header.find('week'),
  ];
  const isAlsoUsed = ({ role }: Column): boolean =>
    /^(game number|absent|present|status)$/.test(role) ||
    ((layout.frames !== undefined || header.has('marks')) &&
      /^(split|running total)$/.test(role)) ||
    (header.isExport && role !== 'unknown' && !isAside(role));
  return header.columns.filter(
    (column) =>
      used.includes(column.index) || (isAlsoUsed(column) && !header.repeats.includes(column)),
  );
}

/** For `check --verbose`: which column serves as what, with the columns of one role together. */
export function describeColumns(fit: Fit): string[] {
  const [{ header }, names, used] = [fit, new Names(fit.header), new Set(usedColumns(fit))];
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
