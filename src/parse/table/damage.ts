import type { Draft } from '../../common/diagnostic.js';
import { isErrorValue } from '../judge/labels.js';
import { hasBalls, likenessOf } from '../judge/likeness.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import { cellAt, type Row, startsLikeFigure } from '../notation/row.js';
import { badName } from '../settle/written.js';
import type { Fit } from './layouts/fit.js';

const NUMERIC_ROLE = /^(other figure|average|lane|handicap|week|game number|date|id)$/;

/** "Diaz, Bo" without quotes puts a word under a heading of numbers, and moves the scores along. */
function surplusCell(row: Row, { header, layout }: Fit, name: number): number {
  const width = Math.max(header.columns.length, ...layout.figures.map((column) => column + 1));
  const surplus = row.cells.findIndex(
    (cell, index) => index >= width && (startsLikeFigure(cell) || likenessOf(cell) !== undefined),
  );
  const isNameSplit =
    NUMERIC_ROLE.test(header.columns[name + 1]?.role ?? '') &&
    /^\p{L}[^\d]*$/u.test(cellAt(row, name + 1)) &&
    startsLikeFigure(cellAt(row, Math.max(...layout.figures) + 1));
  return surplus < 0 && isNameSplit ? name + 1 : surplus;
}

/** Why the row's cells cannot be trusted to be under their headings. `name` is the name's column. */
export function damageTo(row: Row, fit: Fit, name: number | undefined): Draft | undefined {
  const width = fit.header.columns.length;
  const surplus = row.cells.length > width ? surplusCell(row, fit, name ?? width) : -1;
  if (surplus >= 0) {
    return {
      code: 'bad-row',
      message: 'this row has more cells than the header',
      hint: 'Put a name that holds a comma in quotes, or remove the extra cell.',
      place: row.placeOf(surplus),
    };
  }
  if (name === undefined) return undefined;
  const text = cellAt(row, name);
  if (isErrorValue(text)) return badName(text, row.placeOf(name));
  // A lost separator joins a name to its first score, or moves a score into the name's place.
  const isShort = row.cells.length <= Math.max(...fit.layout.figures);
  const figure = isShort ? parseTotal(/\d+$/.exec(text)?.[0] ?? '') : undefined;
  if (!couldBeTotal(figure)) return undefined;
  return {
    code: 'bad-row',
    message: 'this row is short of cells, and has a score in its name',
    hint: 'Add the cell or the separator that is missing.',
    place: row.placeOf(name),
  };
}

/** A lost line break joins the first row to the header's last heading. */
export function hasRowInHeader({ header: { columns }, layout }: Fit): boolean {
  const last = columns.findLastIndex(
    ({ role, heading }) => role === 'unknown' && /\p{L}{2}/u.test(heading),
  );
  if (last < Math.max(...layout.figures)) return false;
  const likeness = likenessOf(
    ['Name', ...columns.slice(last + 1).map(({ heading }) => heading)].join(),
  );
  return hasBalls(likeness) || (likeness?.kind === 'figures' && likeness.totals > 0);
}

/** A record may take two rows, with its name and its scores merged over both. */
export function isLowerHalf(row: Row, { layout }: Fit, name: number | undefined): boolean {
  if (!row.mergedInto) return false;
  const filled = [name ?? -1, ...layout.figures].filter((column) => cellAt(row, column) !== '');
  return filled.length > 0 && filled.every((column) => row.mergedInto?.(column) !== undefined);
}

/** For a spreadsheet's error in a column that says whose or which game it is. */
export function errorCell(row: Row, columns: readonly (number | undefined)[]): Draft | undefined {
  const column = columns.find((at) => isErrorValue(cellAt(row, at)));
  if (column === undefined) return undefined;
  return {
    code: 'error-cell',
    message: `what belongs here? "${cellAt(row, column)}" is a spreadsheet's error`,
    hint: 'Mend the formula, here and in any rows below.',
    proposes: 'count the games all the same',
    cause: `${column} ${cellAt(row, column)}`,
    place: row.placeOf(column),
  };
}
