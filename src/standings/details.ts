import { nameKey, tidyName } from '../common/names.js';
import { meaningOf } from '../parse/notation/headings.js';
import { bowlerOf, type Entry } from '../score/game.js';
import type { StandingsChoices } from './choices.js';
import { BallCounts } from './counts.js';

/** What is kept of a game, beside its score, when games are to be chosen. */
export interface Detail {
  readonly team: string | undefined;
  /** Its cells in the columns that choose games, by their keys. */
  readonly cells: Readonly<Record<string, string>>;
  readonly counts: BallCounts | undefined;
  readonly marks: string | undefined;
}

/** A column with more values than this is no way to group games. */
const MOST_VALUES = 30;

/** The details of a season's games, and the columns that its tables have. */
export class Details {
  private readonly byScore: Map<number, Detail> = new Map();
  /** By key, each column's heading and its first values. */
  readonly columns: Map<string, { heading: string; values: Set<string> }> = new Map();
  private readonly wanted: ReadonlySet<string>;

  constructor(private readonly choices: StandingsChoices) {
    this.wanted = new Set([choices.by ?? '', ...Object.keys(choices.where ?? {})].map(nameKey));
  }

  add(score: number, { team, row, result }: Entry): void {
    const cells: Record<string, string> = Object.create(null) as Record<string, string>;
    row?.headings.forEach((heading, at) => {
      const [key, cell] = [nameKey(heading), tidyName(row.cells[at] ?? '')];
      if (key === '') return;
      const column = this.columns.get(key) ?? { heading, values: new Set() };
      this.columns.set(key, column);
      if (cell !== '' && column.values.size <= MOST_VALUES) column.values.add(cell);
      if (this.wanted.has(key)) cells[key] ??= cell;
    });
    const player = bowlerOf(result);
    const counts = player && new BallCounts();
    if (player) counts?.addGame(player);
    const marks = this.choices.player === undefined ? undefined : player?.getMarks().join(' ');
    this.byScore.set(score, { team, cells, counts, marks });
  }

  of(score: number): Detail | undefined {
    return this.byScore.get(score);
  }

  /** The columns that sort games into a few kinds, with their values. */
  kinds(): [heading: string, values: string[]][] {
    return [...this.columns.values()]
      .filter(
        ({ heading, values }) =>
          /^(unknown|other|team|group|opponent|lane)$/.test(meaningOf(heading).role) &&
          values.size > 1 &&
          values.size <= MOST_VALUES,
      )
      .map(({ heading, values }) => [heading, [...values].sort()]);
  }
}
