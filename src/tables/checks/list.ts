import type { Draft } from '../../common/diagnostic.js';
import { mostly, sumOf } from '../../common/groups.js';
import type { ListLine } from '../grid/list-line.js';
import { isMean, LOWEST_LIKELY } from './sums.js';

// A list has no headings, so a figure in it may be a series, an average or part of a name.

/** The lines that have a figure which may be no game, and where in them it is, if that is known. */
export interface OddFigures {
  readonly lines: readonly ListLine[];
  readonly end: 0 | -1 | undefined;
  readonly why: string;
}

function totalsOf({ figures }: ListLine): number[] {
  return figures.map(Number);
}

function endsInSum(line: ListLine): boolean {
  const totals = totalsOf(line);
  return line.series === '' && totals.length > 2 && totals.at(-1) === sumOf(totals.slice(0, -1));
}

/** As in "156 140 296 148". */
function endsInSumAndMean(line: ListLine): boolean {
  const shorter = { ...line, figures: line.figures.slice(0, -1) };
  return endsInSum(shorter) && isMean(totalsOf(line).at(-1) ?? 0, totalsOf(line).slice(0, -2));
}

function hasMeanAt(end: number, line: ListLine): boolean {
  const totals = totalsOf(line);
  return totals.length > 2 && isMean(totals.at(end) ?? 0, totals.toSpliced(end, 1));
}

/** Such as 81 or 72: eight pins and one, seven and two. */
function couldBeFrame(total: number): boolean {
  return total < 100 && Math.floor(total / 10) + (total % 10) < 10;
}

export function oddFiguresIn(
  lines: readonly ListLine[],
  isSaidToBeList: boolean,
): OddFigures | undefined {
  const summed = lines.filter(endsInSum);
  if (summed.length > 0 && mostly(lines, (line) => endsInSum(line) || line.series !== '')) {
    return { lines: summed, end: -1, why: 'The last is the sum of the others' };
  }
  if (mostly(lines, endsInSumAndMean)) {
    return { lines, end: undefined, why: 'The last two are the sum and the average of the others' };
  }
  const end = ([0, -1] as const).find(
    (at) => lines.length > 1 && lines.every((line) => hasMeanAt(at, line)),
  );
  if (end !== undefined) {
    return {
      lines,
      end,
      why: `On every line the ${end === 0 ? 'first' : 'last'} is the average of the others`,
    };
  }
  const numbered = lines.filter(
    (line) => (totalsOf(line)[0] ?? 0) < LOWEST_LIKELY && line.figures[0] !== '0',
  );
  if (numbered.length > 0) return { lines: numbered, end: 0, why: 'The first is very low' };
  const areFrames = !isSaidToBeList && lines.every((line) => totalsOf(line).every(couldBeFrame));
  return areFrames && lines.length > 0
    ? { lines, end: undefined, why: 'Each could be a frame' }
    : undefined;
}

export function listQuestion({ end, why }: OddFigures, { date, label, figures }: ListLine): Draft {
  return {
    code: 'sum-or-game',
    message: `is every figure on this line a game? ${why}`,
    hint: 'Put a header such as "Name,Game 1,Game 2,Series" above the lines, with commas between the columns.',
    proposes: end === undefined ? undefined : `the ${end === 0 ? 'first' : 'last'} is no game`,
    asWritten: 'every figure is a game',
    about: [date, label, ...figures].join(),
    cause: why,
  };
}
