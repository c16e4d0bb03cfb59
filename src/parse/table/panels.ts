import { Header } from '../notation/header.js';
import { meaningOf } from '../notation/headings.js';
import type { Renames } from '../notation/renames.js';
import { cellAt, type Row } from '../notation/row.js';
import { type Fit, fitHeader } from './layouts/fit.js';
import type { PanelColumn, Split } from './layouts/layout.js';
import { playersAcross } from './layouts/players-across.js';
import { sideBySide } from './layouts/side-by-side.js';
import { weeksAcross } from './layouts/weeks-across.js';

/** One of the tables that share their rows. Most headers have one, with all the columns. */
export interface Panel {
  readonly fit: Fit;
  /** The part of a row that is the panel's. */
  readonly of: (row: Row) => Row;
  /** The column of the whole row that a column of the panel comes from. */
  readonly origin: (column: number) => number | undefined;
  /** Whether it is one player's, so that a row of all the panels is one card. */
  readonly isPlayer?: boolean;
}

const SPLITS: readonly Split[] = [weeksAcross, sideBySide, playersAcross];

function partOf(row: Row, from: readonly (number | string)[]): Row {
  const columnAt = (index: number): number => (typeof from[index] === 'number' ? from[index] : 0);
  return {
    text: row.text,
    number: row.number,
    isGuarded: row.isGuarded ?? false,
    whole: row.cells,
    cells: from.map((source) => (typeof source === 'string' ? source : cellAt(row, source))),
    placeOf: (first, last = first) => row.placeOf(columnAt(first), columnAt(last)),
    mergedInto: (index) =>
      typeof from[index] === 'number' ? row.mergedInto?.(from[index]) : undefined,
  };
}

/** Undefined unless there are several parts, and each is a table that is understood. */
export function panelsOf(parts: readonly PanelColumn[][], renames: Renames): Panel[] | undefined {
  const panels = parts.flatMap((columns) => {
    const headings = columns.map(({ heading }) => heading);
    const from = columns.map((column) => column.from);
    const fit = fitHeader(new Header(headings, renames));
    const isPlayer = typeof from[fit?.header.find('player') ?? -1] === 'string';
    const origin = (column: number): number | undefined =>
      typeof from[column] === 'number' ? from[column] : undefined;
    return fit && !fit.layout.error
      ? { fit, isPlayer, origin, of: (row: Row) => partOf(row, from) }
      : [];
  });
  return panels.length > 1 && panels.length === parts.length ? panels : undefined;
}

/** Undefined when the cells are not a header that is understood. `above` is the row before them. */
export function fitPanels(
  cells: readonly string[],
  above: readonly string[],
  renames: Renames,
): Panel[] | undefined {
  if (cells.filter(Boolean).length < 2) return undefined;
  const header = new Header(renames.lettered(cells), renames);
  for (const split of SPLITS) {
    const panels = panelsOf(split(header, above), renames);
    if (panels) return panels;
  }
  const fit = fitHeader(header);
  return fit && [{ fit, of: (row) => row, origin: (column) => column }];
}

/** Whether the cells themselves say that they head games, as "Score" does and "Week 1" does not. */
export function namesGames(cells: readonly string[]): boolean {
  return cells.some((cell) =>
    /^(game|frame|ball|roll|score|scratch|marks)$/.test(meaningOf(cell).role),
  );
}
