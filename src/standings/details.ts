import { nameKey, tidyName } from '../common/names.js';
import { meaningOf } from '../parse/notation/headings.js';
import type { Entry } from '../score/game.js';
import type { StandingsChoices } from './choices.js';
import type { Played } from './played.js';

/** A column with more values than this is no way to group games. */
const MOST_VALUES = 30;

/** The columns that a season's tables have, and each game's cells in those that choose games. */
export class Details {
  private readonly cells: Map<Played, ReadonlyMap<string, string>> = new Map();
  /** By key, each column's heading and its first values. */
  readonly columns: Map<string, { heading: string; values: Set<string> }> = new Map();
  private readonly wanted: ReadonlySet<string>;

  constructor(choices: StandingsChoices) {
    this.wanted = new Set([choices.by ?? '', ...Object.keys(choices.where ?? {})].map(nameKey));
  }

  add(game: Played, { team, row }: Entry): void {
    const cells = new Map<string, string>();
    row?.headings.forEach((heading, at) => {
      const [key, cell] = [nameKey(heading), tidyName(row.cells[at] ?? '')];
      if (key === '') return;
      const column = this.columns.get(key) ?? { heading, values: new Set() };
      this.columns.set(key, column);
      if (cell !== '' && column.values.size <= MOST_VALUES) column.values.add(cell);
      if (this.wanted.has(key) && !cells.has(key)) cells.set(key, cell);
    });
    if (team !== undefined && this.wanted.has('team')) cells.set('team', team);
    if (cells.size > 0) this.cells.set(game, cells);
  }

  cellOf(game: Played, key: string): string | undefined {
    return this.cells.get(game)?.get(key);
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
