import { tidyName } from '../../common/names.js';
import { listOf } from '../../common/words.js';
import { isAside } from '../notation/headings.js';
import type { Column } from './header.js';
import type { Table } from './table.js';

/** For `check --verbose`: which column serves as what, with the columns of one role together. */
export function describeColumns({ fit, names, occasions, isExport }: Table): string[] {
  const { header, layout } = fit;
  const used = new Set([
    ...layout.figures,
    ...names.choices.flat(),
    names.team,
    occasions.date,
    occasions.week,
  ]);
  const isAlsoUsed = ({ role }: Column): boolean =>
    /^(game number|absent|present|status)$/.test(role) ||
    (layout.frames !== undefined && /^(split|running total)$/.test(role)) ||
    (isExport && role !== 'unknown' && !isAside(role));
  const byUse = new Map<string, string[]>();
  for (const column of header.columns) {
    const isUsed =
      used.has(column.index) || (isAlsoUsed(column) && !header.repeats.includes(column));
    const use =
      column.index === names.corner
        ? 'player, unless it is a number'
        : isUsed
          ? column.role
          : 'ignored';
    byUse.set(use, [...(byUse.get(use) ?? []), `"${tidyName(column.heading)}"`]);
  }
  return [...byUse].map(([use, headings]) => {
    const isRun = headings.length > 3 && use !== 'ignored';
    return `  ${use}: ${isRun ? `${headings[0] ?? ''} to ${headings.at(-1) ?? ''}` : listOf(headings)}`;
  });
}
