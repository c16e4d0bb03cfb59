import { sumOf } from '../../common/groups.js';
import { byPlayer } from '../../common/remedies.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { type Line, placeIn } from '../notation/lines.js';
import { LOW_GAME } from '../notation/numbers.js';
import type { Cards } from '../settle/cards.js';
import type { Source } from '../settle/source.js';
import { labelOf, type Statistic } from './labels.js';
import { asLine, leaveOut } from './leave-out.js';
import type { ReasonCode } from './reasons.js';

/** A row's figure for each game. */
export type RowFigures = readonly (number | undefined)[];

/** What a row or line of totals is. One in doubt is counted, with a warning. */
export type RowKind =
  | { readonly kind: 'scores'; readonly isDoubted?: boolean }
  | { readonly kind: 'left-out'; readonly reason: ReasonCode };

export const SCORES: RowKind = { kind: 'scores' };
const DOUBTED: RowKind = { kind: 'scores', isDoubted: true };

export function leftOutAs(reason: ReasonCode): RowKind {
  return { kind: 'left-out', reason };
}

const ROWS_REMEMBERED = 200;
const MOST_SUMMARIES = 4;
/** No game has more strikes than this. */
const HIGHEST_COUNT = 12;

const STATISTICS: Record<Statistic, (column: number[], figure: number) => boolean> = {
  sum: (column, figure) => figure === sumOf(column),
  mean: (column, figure) => Math.abs(figure - sumOf(column) / column.length) < 1,
  max: (column, figure) => figure === Math.max(...column),
  min: (column, figure) => figure === Math.min(...column),
};

function given(figures: RowFigures): number[] {
  return figures.filter((figure) => figure !== undefined);
}

function isBeyondAnyGame(figures: RowFigures): boolean {
  return given(figures).every((figure) => figure > PERFECT_GAME);
}

/** The rows of scores above, which a summary would be worked out from. */
export class RowsAbove {
  private rows: RowFigures[] = [];
  /** How many of the latest rows have no summary among them. */
  private group: number = 0;
  private isGroupEnded: boolean = false;
  /** Those below the latest group. */
  private summaries: RowFigures[] = [];
  /** The names among them that have a label in them. */
  private readonly labelled: Set<string> = new Set();

  hasCounted(name: string): boolean {
    return this.labelled.has(name);
  }

  add(name: string, figures: RowFigures): void {
    if (labelOf(name)) this.labelled.add(name);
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
   * Whether the figures are the statistic `of` (or any, if omitted) of the latest group or of all
   * rows above. It takes at least `least` rows.
   */
  give(figures: RowFigures, least: number, of?: Statistic): boolean {
    const any: Statistic[] = figures.length > 1 ? ['sum', 'mean', 'max', 'min'] : ['sum', 'mean'];
    const fits = (rows: RowFigures[], statistic: Statistic): boolean =>
      figures.every(
        (figure, game) =>
          figure === undefined ||
          STATISTICS[statistic](given(rows.map((row) => row[game])), figure),
      );
    return [this.rows.slice(this.rows.length - this.group), this.rows].some(
      (rows) =>
        rows.length >= least && (of ? [of] : any).some((statistic) => fits(rows, statistic)),
    );
  }
}

/**
 * Whether the figures alone prove that the row is a sum. A single figure of 300 or less does not,
 * as it may match by chance.
 */
export function isSurelySum(figures: RowFigures, above: RowsAbove): boolean {
  return above.addUpTo(figures) && (given(figures).length > 1 || isBeyondAnyGame(figures));
}

function kindOfTally(isName: boolean, figures: readonly number[]): RowKind {
  if (figures.some((figure) => figure >= LOW_GAME)) return isName ? SCORES : DOUBTED;
  const isSteady = figures.length > 1 && new Set(figures).size === 1;
  const isCount = !isName || isSteady || figures.every((figure) => figure <= HIGHEST_COUNT);
  return isCount ? leftOutAs('counts') : DOUBTED;
}

/** For a name with a label in it. A team may be called anything, so it gets the benefit of the doubt. */
export function kindOfLabelled(
  name: string,
  figures: RowFigures,
  above: RowsAbove,
  isTeam: boolean,
): RowKind {
  const label = labelOf(name);
  if (!label) return SCORES;
  // If this name was already counted as a player, a single figure that fits the rows above is chance.
  const isChance = given(figures).length === 1 && above.hasCounted(name);
  if (label.kind === 'summary') return leftOutAs('label');
  if (label.kind === 'tally') return kindOfTally(label.isName, given(figures));
  if (label.kind === 'statistic') {
    if (isChance || !above.give(figures, 2, label.of)) return SCORES;
    return given(figures).length > 1 ? leftOutAs('figure-of-rows') : DOUBTED;
  }
  if (above.addUpTo(figures)) return leftOutAs('sum');
  if (isBeyondAnyGame(figures)) return leftOutAs('label');
  if (isTeam && label.kind === 'possible') return SCORES;

  if (!isChance && above.give(figures, 1, 'of' in label ? label.of : undefined)) {
    return leftOutAs('figure-of-rows');
  }
  return label.kind === 'possible' ? DOUBTED : leftOutAs('ends-in-total');
}

/** For a row of a table that has a name. */
export function kindOfNamed(
  name: string,
  figures: RowFigures,
  above: RowsAbove,
  isTeam: boolean,
): RowKind {
  if (labelOf(name)) return kindOfLabelled(name, figures, above, isTeam);
  if (!above.addUpTo(figures)) return SCORES;
  if (isSurelySum(figures, above)) return leftOutAs('sum');
  // One total is doubted only beside a name like a team's: "Hawks".
  return /s$|\b(team|the)\b/i.test(name) && !isTeam ? DOUBTED : SCORES;
}

/** For a row with no name, among rows that have one. One row is not the sum of one row. */
export function kindOfNameless(figures: RowFigures, above: RowsAbove): RowKind {
  if (above.addUpTo(figures)) return leftOutAs('sum');
  const isSummary =
    isBeyondAnyGame(figures) || above.give(figures, given(figures).length > 1 ? 1 : 2);
  return leftOutAs(isSummary ? 'figure-of-rows' : 'nameless');
}

/** Acts on what each row of one table or list was judged to be. */
export class Summaries {
  readonly above: RowsAbove = new RowsAbove();

  constructor(private readonly cards: Cards) {}

  /** Returns whether the row is to be scored. */
  admit(kind: RowKind, figures: RowFigures, name: string, row: Line): boolean {
    if (kind.kind === 'left-out') {
      this.above.endGroup(figures);
      leaveOut(
        this.cards,
        kind.reason,
        name === '' ? asLine(row) : { kind: 'row', name, place: placeIn(row) },
      );
      return false;
    }
    this.above.add(name, figures);
    if (kind.isDoubted) {
      const message = `"${name}" may be a player or a summary; it was scored as a player`;
      const remedy = byPlayer(
        name,
        (how) => `If it is a player, ${how}. Label a summary "Total" or "Average" alone.`,
      );
      this.cards.holdOnce({ code: 'possible-summary', message, ...remedy, place: placeIn(row) });
    }
    return true;
  }
}

/** Whether rising figures after this name may be the running totals of the game above. */
export function headsRunningTotals(name: string, source: Source): boolean {
  const label = labelOf(name);
  const isLabel = label && (label.kind === 'summary' || ('of' in label && label.of === 'sum'));
  return isLabel && !source.isPlayer(name);
}
