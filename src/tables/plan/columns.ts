import { mostly } from '../../common/groups.js';
import { type Column, columnsUnder, nameColumns, withRole } from '../../parse/notation/columns.js';
import type { Role } from '../../parse/notation/headings.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt } from '../../parse/notation/row.js';
import { type Declared, isAmong } from '../../parse/settle/declared.js';
import { FRAMES, PERFECT_GAME } from '../../score/rules.js';
import { holdsNothing, isFigure, widthOf } from '../words/cells.js';
import { headingOf } from '../words/headings.js';
import { type Label, labelIn, within } from '../words/labels.js';
import { labelsOver, type Table } from './cut.js';

export interface LabelledColumn extends Column {
  readonly label: Label;
}

const TOTALS: readonly Role[] = ['scratch', 'score', 'total', 'pins'];
const BALLS = /^([1-9]|10)$|^[\dxf ()]*[x/-]\d?$/i;
const HIGHEST_FRAME = 99;

export function cellsOf({ rows }: Table, { index }: Column): string[] {
  return rows.map((row) => cellAt(row, index)).filter((cell) => !holdsNothing(cell));
}

export function indexesOf(columns: readonly Column[]): number[] {
  return columns.map(({ index }) => index);
}

/** Such as "3" or "3rd", which is a frame or a game, and only its cells can say which. */
function isBareNumber({ role, heading, isDeclared }: Column): boolean {
  return (
    !isDeclared && /^-?[\d０-９]/.test(heading) && (role === 'frame' || /^-\d-$/.test(heading))
  );
}

/** Ten numbered columns are frames if a row holds marks or pins, or no figure is over 99. */
function areFrames({ rows }: Table, numbered: readonly Column[]): boolean {
  const tenth = numbered.find(({ numbers }) => numbers[0] === FRAMES);
  if (!tenth) return false;
  let hasTotals = false;
  for (const row of rows) {
    const cells = row.cells
      .slice(numbered[0]?.index, tenth.index)
      .filter((cell) => !holdsNothing(cell));
    if (cells.length >= FRAMES - 1 && mostly(cells, (cell) => BALLS.test(cell))) return true;
    hasTotals ||= cells.some((cell) => (parseTotal(cell) ?? 0) > HIGHEST_FRAME);
  }
  return !hasTotals;
}

function withNumbersSettled(table: Table, columns: readonly LabelledColumn[]): LabelledColumn[] {
  const numbered = columns.filter((column) => isBareNumber(column) || column.role === 'frame');
  const isRun = numbered.length + withRole(columns, 'game').length > 1;
  const role = areFrames(table, numbered) ? 'frame' : isRun ? 'game' : 'unknown';
  return columns.map((column) => (isBareNumber(column) ? { ...column, role } : column));
}

/** Over figures, "First" is followed by "Second", and is no first name. */
function asUnknownIfFigures(table: Table, column: LabelledColumn): LabelledColumn {
  const isFigures = column.role === 'first name' && mostly(cellsOf(table, column), isFigure);
  return isFigures && !column.isDeclared ? { ...column, role: 'unknown' } : column;
}

/** A total that is always over 300 is a night's. */
function asSeriesIfLarge(table: Table, column: LabelledColumn): LabelledColumn {
  if (!TOTALS.includes(column.role) || column.isDeclared) return column;
  const figureIn = (cells: readonly string[]): number =>
    parseTotal(cells[column.index] ?? '') ?? NaN;
  const hasGame = table.rows.some(({ cells }) => figureIn(cells) <= PERFECT_GAME);
  const isLarge = !hasGame && table.rows.filter(({ cells }) => figureIn(cells) > 0).length > 1;
  return isLarge ? { ...column, role: 'series' } : column;
}

/** On paper, the blank headings after a frame's number are its other boxes. */
function withBoxes(columns: readonly LabelledColumn[]): readonly LabelledColumn[] {
  const [first, second] = withRole(columns, 'frame');
  if (!first || second?.index !== first.index + 2) return columns;
  return columns.map((column) => {
    const offset = column.index - first.index;
    const frame = Math.min(FRAMES, Math.floor(offset / 2) + 1);
    const isBox =
      offset >= 0 && offset <= 2 * FRAMES && (column.role === 'frame' || column.heading === '');
    return isBox ? { ...column, role: 'ball', numbers: [frame, offset - 2 * frame + 3] } : column;
  });
}

/** Under a blank heading left of the games, words are the names and dates are the dates. */
function withCorner(table: Table, columns: readonly LabelledColumn[]): readonly LabelledColumn[] {
  if (nameColumns(columns).length > 0) return columns;
  const areAcross = columns.some(
    ({ heading, label }) => label.bowler && heading.includes(label.bowler),
  );
  const [firstGame] = withRole(columns, 'game', 'frame', 'ball', 'roll', 'marks', ...TOTALS);
  const isOpen = ({ heading, index, isDeclared }: Column): boolean =>
    heading === '' && !isDeclared && index < (firstGame?.index ?? 0);
  const isDate = (cell: string): boolean => labelIn(cell).date !== undefined;
  const isName = (cell: string): boolean =>
    /^\p{L}/u.test(cell) && !isFigure(cell) && !isDate(cell);
  const [names, dates] = [isName, isDate].map((test) =>
    columns.find((column) => isOpen(column) && mostly(cellsOf(table, column), test)),
  );
  return columns.map((column) =>
    column === names && !areAcross
      ? { ...column, role: 'name' }
      : column === dates
        ? { ...column, role: 'date', isLoose: true }
        : column,
  );
}

/** A role for each column, from its heading, the titles over it and all of its cells. */
export function columnsOf(table: Table, { renames, players }: Declared): readonly LabelledColumn[] {
  const { header, rows, firstColumn } = table;
  const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), widthOf(header));
  const labels = labelsOver(table, width);
  const headings = labels.map((_, index) => cellAt(header, index));
  const usual = columnsUnder(headings, renames, firstColumn);
  // Beside a column of names, no heading is a bowler.
  const across = withRole(usual, 'player', 'name').length > 0 ? undefined : players;
  const headed = usual.map((column): LabelledColumn => {
    const { heading, index, isDeclared } = column;
    const { label: own = {}, ...meaning } = headingOf(heading);
    const label = within(labels[index] ?? {}, own);
    if (isDeclared) return { ...column, label };
    if (isAmong(across, heading) && !isFigure(heading)) {
      return { ...column, role: 'game', numbers: [], label: { ...label, bowler: heading } };
    }
    const isBowler = isAmong(own.section ? players : across, label.section ?? '');
    const bowler = isBowler ? label.section : label.bowler;
    return { ...column, ...meaning, label: { ...label, bowler } };
  });
  const settled = withNumbersSettled(table, headed).map((column) =>
    asUnknownIfFigures(table, asSeriesIfLarge(table, column)),
  );
  return withCorner(table, withBoxes(settled));
}
