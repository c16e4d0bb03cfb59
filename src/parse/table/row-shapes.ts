import { likenessOf } from '../guesses/likeness.js';
import { absenceInName, parseAbsence } from '../notation/absences.js';
import { cellAt, type Row, startsLikeFigure } from '../notation/row.js';
import type { Fit } from './layouts/fit.js';
import type { Absences } from './status.js';
import type { Occasions } from './when.js';
import type { Names } from './who.js';

/** Tells a table's rows from the titles and headers among them. */
export class RowShapes {
  constructor(
    private readonly fit: Fit,
    private readonly names: Names,
    private readonly occasions: Occasions,
    private readonly absences: Absences,
  ) {}

  hasFigure(row: Row): boolean {
    return this.fit.layout.figures.some((column) => startsLikeFigure(cellAt(row, column)));
  }

  /** Whether each game of the row is an absence, or empty beside a date. Such a row is spared the slow test for a header. */
  isPlainlyRow(row: Row): boolean {
    const cells = this.fit.layout.figures.map((column) => cellAt(row, column));
    const isDated = /^\d/.test(cellAt(row, this.occasions.week ?? this.occasions.date));
    return (
      cells.every((cell) => cell === '' || parseAbsence(cell)) && (isDated || cells.some(Boolean))
    );
  }

  /** Titles are an empty row, a lone cell of text or a date, and a short row with no figure in it. */
  isRow(row: Row, hasFigure: boolean): boolean {
    const { cells } = row;
    const first = cells.findIndex(Boolean);
    const isLone = first === cells.findLastIndex(Boolean);
    if (hasFigure) return !isLone || !/\s|\d[-/.]\d+[-/.]\d/.test(cellAt(row, first));
    if (
      isLone
        ? first === this.occasions.week && cells.length > 1
        : cells.length >= this.fit.header.columns.length
    ) {
      return true;
    }
    // A row of a schedule may stop after its team.
    if (
      !isLone &&
      (this.names.team ?? 0) > 0 &&
      this.names.teamIn(row) &&
      cells.length > 2 &&
      /^\d/.test(cells[0] ?? '')
    ) {
      return true;
    }
    const isScore = (cell: string): boolean =>
      parseAbsence(cell) !== undefined || likenessOf(cell) !== undefined;
    return (
      (this.absences.statusIn(row) ?? absenceInName(this.names.playerIn(row))) !== undefined ||
      (!isLone && this.fit.layout.figures.some((column) => isScore(cellAt(row, column))))
    );
  }
}
