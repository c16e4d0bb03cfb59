import type { Renames } from '../notation/headings.js';
import { type Row, startsLikeFigure } from '../notation/row.js';
import { fitPanels, type Panel } from './panels.js';

/** So many rows under a header show what its columns hold. */
const SAMPLE_ROWS = 60;

/** A header, held with its first rows until they show what the table is. */
export class HeaderWithRows {
  readonly rows: Row[] = [];
  /** All that came after the header, to be done once it is settled. */
  readonly steps: (() => void)[] = [];

  /** There are no `panels` for headings that are not known. */
  constructor(
    readonly header: Row,
    readonly panels: readonly Panel[] | undefined,
  ) {}

  get isFull(): boolean {
    return this.steps.length >= SAMPLE_ROWS;
  }

  /** Its rows that have a figure, up to the next header. */
  sample(renames: Renames): Row[] {
    const hasFigure = ({ cells }: Row): boolean => cells.some(startsLikeFigure);
    const isHeader = (row: Row): boolean =>
      row.cells.every((cell, at) => cell === this.header.cells[at]) ||
      (!hasFigure(row) && fitPanels(row.cells, [], renames) !== undefined);
    const end = this.rows.findIndex(isHeader);
    return this.rows.slice(0, end < 0 ? undefined : end).filter(hasFigure);
  }
}
