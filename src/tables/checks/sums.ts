import { sumOf } from '../../common/groups.js';

/** A figure below this is more often a count than a game. */
export const LOWEST_LIKELY = 20;
const LARGEST_TEAM = 12;

/** A row's totals by column, with NaN for none. */
export type Figures = readonly number[];

/** A mean may be rounded either way. */
export function isMean(figure: number, others: readonly number[]): boolean {
  return Math.abs(figure - sumOf(others) / others.length) < 1;
}

/** How many rows above a row `sumsUp` needs to see. */
export const ROWS_TO_COMPARE = 5 * LARGEST_TEAM;

/** Whether each of a row's figures is the sum, or each is the mean, of those in some rows just above it. */
export function sumsUp(own: Figures, above: readonly Figures[], isLastRow: boolean): boolean {
  const filled = [...own.entries()].filter(([, figure]) => !isNaN(figure));
  const counts = above
    .map((_, at) => at + 1)
    .filter((count) => count <= LARGEST_TEAM || count === above.length);
  return counts.some((count) => {
    const columns = filled.map(([column, figure]) => ({
      figure,
      others: above
        .slice(-count)
        .map((row) => row[column] ?? NaN)
        .filter((other) => !isNaN(other)),
    }));
    // The fewer its figures, the more often a row is a mean by chance.
    const mayBeMean =
      filled.length > 2 || (count === above.length && (filled.length > 1 || isLastRow));
    const isVaried = columns.some(({ others }) => new Set(others).size > 1);
    return (
      columns.length > 0 &&
      columns.every(({ others }) => others.length > 1) &&
      (columns.every(({ figure, others }) => figure === sumOf(others)) ||
        (mayBeMean && isVaried && columns.every(({ figure, others }) => isMean(figure, others))))
    );
  });
}
