import { PERFECT_GAME, PINS } from '../../score/rules.js';
import { parseAbsence } from '../notation/absences.js';
import { isDashes, isEmptyCell } from '../notation/balls.js';
import { findDates } from '../notation/dates.js';
import { parseTotal } from '../notation/numbers.js';
import { withoutLabels } from './labels.js';

// What a column holds is judged from its cells together, never from one of them.

/** Whether more than half of the cells that are filled pass the test. */
export function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  const filled = cells.filter((cell) => cell !== '' && !isDashes(cell) && !isEmptyCell(cell));
  return filled.filter(test).length * 2 > filled.length;
}

/** The median of its whole numbers, or 0. */
export function middleOf(cells: readonly string[]): number {
  const figures = cells.flatMap((cell) => parseTotal(cell) ?? []).sort((a, b) => a - b);
  return figures[figures.length >> 1] ?? 0;
}

/** Anyone's game, a child's too. */
export function isAnyTotal(cell: string): boolean {
  const figure = parseTotal(cell) ?? 0;
  return figure > PINS && figure <= PERFECT_GAME;
}

export function holdsTotals(cells: readonly string[]): boolean {
  return mostly(
    cells,
    (cell) => isAnyTotal(cell) || (cell.length > 1 && parseAbsence(cell) !== undefined),
  );
}

export function holdsDates(cells: readonly string[]): boolean {
  return mostly(cells, (cell) => {
    const { dates, rest } = findDates(cell);
    return (
      dates.length === 1 &&
      (dates[0]?.monthFirst ?? dates[0]?.dayFirst) !== undefined &&
      !/\p{L}{4}/u.test(rest)
    );
  });
}

/** Row numbers, or ranks. */
export function countsUp(cells: readonly string[]): boolean {
  const figures = cells.map(parseTotal);
  const steps = figures.filter(
    (figure = NaN, at) => figure <= 1 || figure - (figures[at - 1] ?? NaN) === 1,
  );
  return steps.length * 2 > figures.length;
}

/** A street, an e-mail address or a link. */
export function isAddress(cell: string): boolean {
  return /@\S+\.|:\/\/|^www\.|^\d+\p{L}? \p{L}+ \p{L}|\p{L} \d+\p{L}?,|\d{5}/u.test(cell);
}

export function couldBeName(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) &&
    !/^(y|n|yes|no|true|false|w|l|x|n\/?a)$/i.test(cell) &&
    withoutLabels(cell) !== '' &&
    findDates(cell).dates.length === 0
  );
}

export function holdsNames(cells: readonly string[]): boolean {
  return mostly(
    cells,
    (cell) => couldBeName(cell) && !isAddress(cell) && cell.split(' ').length <= 5,
  );
}
