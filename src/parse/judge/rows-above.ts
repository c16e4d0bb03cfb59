import { sumOf } from '../../common/groups.js';
import type { Statistic } from './labels.js';

/** A row's figure for each game. */
export type RowFigures = readonly (number | undefined)[];

const ROWS_REMEMBERED = 200;
const MOST_SUMMARIES = 4;
const STATISTICS: Record<Statistic, (column: number[], figure: number) => boolean> = {
  sum: (column, figure) => figure === sumOf(column),
  mean: (column, figure) => Math.abs(figure - sumOf(column) / column.length) < 1,
  max: (column, figure) => figure === Math.max(...column),
  min: (column, figure) => figure === Math.min(...column),
};

export function given(figures: RowFigures): number[] {
  return figures.filter((figure) => figure !== undefined);
}

/** The rows of scores above, which a summary would be worked out from. */
export class RowsAbove {
  private rows: RowFigures[] = [];
  /** How many of the latest rows have no summary among them. */
  group: number = 0;
  private isGroupEnded: boolean = false;
  /** Those below the latest group. */
  private summaries: RowFigures[] = [];
  add(figures: RowFigures): void {
    this.group = this.isGroupEnded ? 1 : Math.min(this.group + 1, ROWS_REMEMBERED);
    this.isGroupEnded = false;
    if (this.rows.push(figures) > 2 * ROWS_REMEMBERED) {
      this.rows = this.rows.slice(-ROWS_REMEMBERED);
    }
  }

  /** `summary` is the row that ends it, if one does. */
  endGroup(summary?: RowFigures): void {
    if (!this.isGroupEnded) this.summaries = [];
    if (summary) this.summaries = [...this.summaries.slice(-MOST_SUMMARIES), summary];
    this.isGroupEnded = true;
  }

  /** Whether each figure is the sum of the same two or more rows just above, perhaps with a row of handicaps. */
  addUpTo(figures: RowFigures): boolean {
    const less = (summary: RowFigures): RowFigures =>
      figures.map((figure, game) => figure && figure - (summary[game] ?? 0));
    return (
      this.isSum(figures) ||
      (this.isGroupEnded && this.summaries.some((summary) => this.isSum(less(summary))))
    );
  }

  private isSum(figures: RowFigures): boolean {
    const lead = figures.findIndex(Boolean);
    const wanted = figures[lead] ?? 0;
    let [sum, first] = [0, this.rows.length];
    while (sum < wanted && first > 0) sum += this.rows[--first]?.[lead] ?? 0;
    if (wanted <= 0 || sum !== wanted || this.rows.length - first < 2) return false;
    const rows = this.rows.slice(first);
    return figures.every((figure, game) => (figure ?? 0) === sumOf(rows.map((row) => row[game])));
  }

  /**
   * The statistic that the figures are, of the latest group or of all the rows above. It takes at
   * least `least` rows. Above one row, they must differ, as equal rows are every statistic at once.
   */
  statisticOf(
    figures: RowFigures,
    among: readonly Statistic[],
    least: number,
  ): Statistic | undefined {
    if (given(figures).length === 0) return undefined;
    if (among.includes('sum') && this.addUpTo(figures)) return 'sum';
    const groups = [this.rows.slice(this.rows.length - this.group), this.rows].filter(
      (rows) =>
        rows.length >= least &&
        (least === 1 || rows.some((row) => String(row) !== String(rows[0]))),
    );
    const fits = (rows: RowFigures[], statistic: Statistic): boolean =>
      figures.every(
        (figure, game) =>
          figure === undefined ||
          STATISTICS[statistic](given(rows.map((row) => row[game])), figure),
      );
    return among.find((statistic) => groups.some((rows) => fits(rows, statistic)));
  }

  endsIn(figures: RowFigures): boolean {
    return String(this.rows.at(-1)) === String(figures);
  }

  /** Whether the row has one figure, below the summary of rows that had more. */
  isLoneBelowSummary(figures: RowFigures): boolean {
    return (
      this.isGroupEnded &&
      this.summaries.length > 0 &&
      given(figures).length === 1 &&
      given(this.rows.at(-1) ?? []).length > 1
    );
  }
}
