import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { parseAbsence } from '../notation/absences.js';
import { meaningOf } from '../notation/headings.js';
import type { Line } from '../notation/lines.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import type { Renames } from '../notation/renames.js';
import { cellAt, type Row, startsLikeFigure } from '../notation/row.js';
import type { Source } from '../settle/source.js';
import type { Fit } from './layouts/fit.js';
import { fitPanels, namesGames, type Panel } from './panels.js';

/** So many rows under a header show what its columns hold. */
const SAMPLE_ITEMS = 60;
const COUNTS_UP = /\b1\W+2\W+3\W+4\W+5\W+6\b/;

/** A line of a table's file, as whatever cut it into cells found it. */
export type Item =
  | { readonly kind: 'row' | 'title' | 'unknown header'; readonly row: Row }
  | { readonly kind: 'comment' | 'row made a comment'; readonly line: Line }
  | { readonly kind: 'damaged'; readonly error: Draft };

/** The start of a block, which is all that its plan goes by. */
export interface Head {
  /** The last words above the header. */
  readonly title: Row | undefined;
  readonly header: Row;
  /** Undefined for headings that are not known. */
  readonly panels: readonly Panel[] | undefined;
  /** Its first rows that have a figure. */
  readonly sample: readonly Row[];
}

/** What a plan may go by, beside its block's head. It changes none of it. */
export interface Setting {
  readonly source: Readonly<
    Pick<
      Source,
      | 'scoring'
      | 'declared'
      | 'named'
      | 'defaultPlayerName'
      | 'hasBowlerTitle'
      | 'standInQuestion'
      | 'isPlayer'
      | 'isNotPlayer'
      | 'isAccepted'
      | 'suspects'
    >
  >;
  readonly renames: Renames;
  /** Whether a title or the file's name gives the games a date or a week. */
  readonly isDated: boolean;
  /** Whether a table stands above it in its file. */
  readonly isLater: boolean;
  /** The title of an earlier table that had no column of names. */
  readonly earlierTitle: string | undefined;
}

export function titleOf({ title }: Head): string | undefined {
  return title && tidyName(title.cells.join(' '));
}

export interface BlockReader {
  start(head: Head): void;
  take(item: Item): void;
}

export function hasFigure({ layout }: Fit, row: Row): boolean {
  return layout.figures.some((column) => startsLikeFigure(cellAt(row, column)));
}

function meansTheSame(heading: string, other: string = ''): boolean {
  const [one, two] = [meaningOf(heading), meaningOf(other)];
  return one.role === 'unknown'
    ? heading === other
    : one.role === two.role && one.numbers.join() === two.numbers.join();
}

/**
 * Rows may be pasted with a heading of their own, which repeats the first of the table's. The columns
 * after those, such as Status, keep their headings, unless they are games.
 */
function withHeadingsOf(header: Row | undefined, row: Row): Row {
  const own = row.cells.slice(0, 1 + row.cells.findLastIndex(Boolean));
  const rest = header?.cells.slice(own.length) ?? [];
  const isStart =
    rest.some(Boolean) &&
    namesGames(own) &&
    own.every((cell, at) => meansTheSame(cell, header?.cells[at]));
  if (!isStart) return row;
  const cells = [...own, ...rest.map((cell) => (namesGames([cell]) ? '' : cell))];
  return {
    text: row.text,
    number: row.number,
    cells,
    placeOf: (...columns) => row.placeOf(...columns),
  };
}

/** Cuts rows into blocks at each header. A block's first rows are held until its head is whole. */
export class Blocks {
  private head: (Omit<Head, 'sample'> & { readonly items: Item[] }) | undefined;
  private latest: Pick<Head, 'header' | 'panels'> | undefined;
  private above: Row | undefined;
  private title: Row | undefined;

  constructor(
    private readonly renames: Renames,
    private readonly reader: BlockReader,
  ) {}

  /** Of the latest header, if it is understood. */
  get fit(): Fit | undefined {
    return this.latest?.panels?.[0]?.fit;
  }

  add(item: Item): void {
    if ('row' in item) {
      const { kind } = item;
      const mayBeHeader = kind === 'row' && this.mayBeHeader(item.row);
      const row = mayBeHeader ? withHeadingsOf(this.latest?.header, item.row) : item.row;
      const panels = mayBeHeader
        ? fitPanels(row.cells, this.above?.cells ?? [], this.renames)
        : undefined;
      this.above = row;
      if (panels || kind === 'unknown header') return this.begin(row, panels);
      if (kind === 'title' || mayBeHeader) this.noteTitle(row);
      else this.title = undefined;
    }
    if (!this.head) this.reader.take(item);
    else if (this.head.items.push(item) >= SAMPLE_ITEMS) this.release();
  }

  /** Passes on the rows that are held. */
  release(): void {
    const { head } = this;
    if (!head) return;
    this.head = undefined;
    const rows = head.items.flatMap((item) => (item.kind === 'row' ? item.row : []));
    const isRepeat = ({ cells }: Row): boolean =>
      cells.every((cell, at) => cell === head.header.cells[at]);
    const sample = rows.filter((row) => row.cells.some(startsLikeFigure) && !isRepeat(row));
    this.reader.start({ ...head, sample });
    for (const item of head.items) this.reader.take(item);
  }

  private begin(header: Row, panels: Head['panels']): void {
    this.release();
    this.latest = { header, panels };
    this.head = { title: this.title, header, panels, items: [] };
    this.title = undefined;
  }

  private noteTitle(row: Row): void {
    if (row.cells.some(Boolean)) this.title = row;
  }

  /** Spares most rows the slow test. Headings such as "1" and "1st Game" look like figures. */
  private mayBeHeader(row: Row): boolean {
    const { header, panels } = this.latest ?? {};
    const [first] = panels ?? [];
    if (!header || !panels || !first) {
      return !header || !row.cells.some((cell) => couldBeTotal(parseTotal(cell)));
    }
    const { fit } = first;
    if (!panels.some((panel) => hasFigure(panel.fit, panel.of(row)))) {
      return panels.length > 1 || !isPlainlyRow(fit, row);
    }
    const name = fit.header.nameColumn;
    return (
      (name !== undefined && cellAt(first.of(row), name) === fit.header.columns[name]?.heading) ||
      (panels.length > 1 && row.number === header.number + 1) ||
      (row.cells.length > 5 && !fit.header.isExport && COUNTS_UP.test(row.text))
    );
  }
}

/** Whether each game of the row is an absence, or empty beside a date. */
function isPlainlyRow({ header, layout }: Fit, row: Row): boolean {
  const cells = layout.figures.map((column) => cellAt(row, column));
  const isDated = /^\d/.test(cellAt(row, header.find('week') ?? header.find('date')));
  return (
    cells.every((cell) => cell === '' || parseAbsence(cell)) && (isDated || cells.some(Boolean))
  );
}
