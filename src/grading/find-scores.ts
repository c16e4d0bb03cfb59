import { neverFall } from '../parse/notation/numbers.js';
import { FRAMES, type Frames, PINS, pinsOf } from '../score/rules.js';
import { type Part, risesByOne, type Share } from './parts.js';

/** Between two totals there may be a frame's number, three balls, its own score and a repeat. */
const MOST_BETWEEN = 6;
/** A row of totals may also have a player's number, and the final score again. */
const LONGEST_ROW = FRAMES + 3;
const HALF = FRAMES / 2;

/** The game's balls as a class file has them, with a strike as 10 and 0. */
function ballsOf(frames: Frames): number[] {
  return frames.flatMap((frame) => [...frame.map(pinsOf), ...(frame.length === 1 ? [0] : [])]);
}

/** Whether the row is the balls in order. Some may be missing, since marks such as X are no numbers. */
function areBalls(row: readonly number[], balls: readonly number[]): boolean {
  let next = 0;
  return row.every((figure) => (next = balls.indexOf(figure, next) + 1) > 0);
}

/** Without the heading of frame numbers and the rows of balls. A row of zeros stays, as it may be a gutter game's totals. */
function scoreRows(part: Part, frames: Frames): Part {
  const balls = ballsOf(frames);
  return part.filter((row, at) => {
    // On a card with a line for each frame, an early line may look like balls by chance.
    const numbers = part.slice(at, at + HALF).map(([first = NaN]) => first);
    if (numbers.length === HALF && risesByOne(numbers)) return true;
    const isHeading = risesByOne(row) && (row[0] ?? 0) <= PINS && row.length <= LONGEST_ROW;
    const mayBeTotals = row.length <= LONGEST_ROW && !row.some(Boolean);
    return row.length < HALF || mayBeTotals || !(isHeading || areBalls(row, balls));
  });
}

/** Each frame's own score. */
export function stepsOf(totals: readonly number[]): number[] {
  return totals.map((total, at) => total - (totals[at - 1] ?? 0));
}

/** Whether the part has these figures in order, with nothing between them but what a card also shows. */
export function shows(part: Part, figures: readonly number[], frames: Frames): boolean {
  if (!part.some((row) => row.includes(figures.at(-1) ?? NaN))) return false;
  const numbers = scoreRows(part, frames).flat();
  const steps = stepsOf(figures);
  const mayPrecede = (figure: number, frame: number): boolean =>
    figure <= PINS ||
    figure === figures[frame - 1] ||
    [frame - 1, frame].some((at) => {
      // Balls may be written together, as 45 for a 4 and a 5.
      const together = frames[at]?.map(pinsOf).join('') ?? '';
      return figure === steps[at] || `${together}0`.includes(String(figure));
    });
  // A small total may first be met as a ball or a frame's number, so each place is tried, once.
  const tried = new Set<number>();
  const goesOn = (frame: number, from: number): boolean => {
    if (frame === figures.length) return true;
    if (tried.size === tried.add(from * FRAMES + frame).size) return false;
    for (const [skipped, figure] of numbers.slice(from, from + MOST_BETWEEN + 1).entries()) {
      if (figure === figures[frame] && goesOn(frame + 1, from + skipped + 1)) return true;
      if (!mayPrecede(figure, frame)) break;
    }
    return false;
  };
  return numbers.some((figure, at) => figure === figures[0] && goesOn(1, at + 1));
}

/** The ten figures that are most like the totals, in a row or a frame a line. The latest wins a tie. */
export function likeliestTotals(
  part: Part,
  expected: readonly number[],
  frames: Frames,
): number[] | undefined {
  const rows = scoreRows(part, frames);
  const small = expected.filter((total) => total <= PINS);
  // Rows are joined only if they are of one length, as when a card has five frames to a row.
  const areAlike = rows
    .slice(0, -1)
    .every(({ length }) => length === rows[0]?.length && FRAMES % length === 0);
  const runs = [
    areAlike ? rows.flat() : [],
    ...[0, -1].map((end) => rows.map((row) => row.at(end) ?? 0).slice(-LONGEST_ROW)),
    ...rows.map((row) =>
      row.length > LONGEST_ROW ? [...small, ...row.filter((figure) => figure > PINS)] : row,
    ),
  ].filter((run) => run.length <= LONGEST_ROW && !risesByOne(run));
  let [best, bestAgreement]: [number[] | undefined, number] = [undefined, 0];
  for (const run of runs) {
    // A repeated final score is no eleventh frame.
    const end = run.length - Number(run.length > FRAMES && run.at(-1) === run.at(-2));
    for (let start = 0; start + FRAMES <= end; start++) {
      const totals = run.slice(start, start + FRAMES);
      // The frames' numbers may stand above a final score.
      if (risesByOne(totals.slice(0, -1)) && (totals.at(-2) ?? 0) <= FRAMES) continue;
      const agreeing = totals.filter((total, at) => total === expected[at] && total > PINS).length;
      const rises = neverFall(totals) && (totals.at(-1) ?? 0) > PINS;
      const agreement = agreeing + (rises ? 2 : 0);
      if (agreement >= Math.max(2, bestAgreement)) [best, bestAgreement] = [totals, agreement];
    }
  }
  return best;
}

/** Ten other totals, on a card that is printed under the name again after the right ones. */
export function laterTotals(
  { rows, starts }: Share,
  expected: readonly number[],
  frames: Frames,
): number[] | undefined {
  for (const start of new Set(starts.toReversed())) {
    const later = rows.slice(start);
    if (shows(later, expected, frames)) return undefined;
    const card = [...later, later.map((row) => row.at(-1) ?? 0)]
      .filter(({ length }) => length === FRAMES || length === FRAMES + 1)
      .map((row) => row.slice(0, FRAMES))
      .find(
        (row) =>
          neverFall(row) &&
          !risesByOne(row) &&
          !areBalls(row, ballsOf(frames)) &&
          String(row) !== String(stepsOf(expected)),
      );
    if (card && shows(rows.slice(0, start), expected, frames)) return card;
  }
  return undefined;
}
