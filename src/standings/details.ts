import { nameKey, tidyName } from '../common/names.js';
import { meaningOf } from '../parse/notation/headings.js';
import { fileNameOf, stemOf } from '../parse/settle/origin.js';
import type { Entry } from '../score/game.js';
import type { StandingsChoices } from './choices.js';
import type { Played } from './played.js';

/** A column with more values than this is no way to group games. */
const MOST_VALUES = 60;
/** Beside a table's own columns, which come first. */
export const PLACES = ['file', 'tab', 'title'];
const KINDS = /^(unknown|other|team|group|opponent|lane)$/;

interface Column {
  readonly heading: string;
  /** The first few. */
  readonly values: Set<string>;
  /** How many games have something in it. */
  filled: number;
}

/** A file goes by its path, its name, or its name without the ending. */
function placesOf({ card }: Played, { row }: Entry): [string, readonly string[]][] {
  const [, file = '', tab] =
    /^(.*?)(?:(?<=\.(?:xls[xm]?|ods)):(.*))?$/is.exec(card.night.part.source) ?? [];
  return [
    ['file', [file, fileNameOf(file), stemOf(file)]],
    ['tab', tab === undefined ? [] : [tab]],
    ['title', row?.titles ?? []],
  ];
}

/** The columns that a season's tables have, and each game's values in those that choose games. */
export class Details {
  private readonly cells: Map<Played, ReadonlyMap<string, readonly string[]>> = new Map();
  /** By key. */
  readonly columns: Map<string, Column> = new Map();
  private readonly wanted: ReadonlySet<string>;
  private games: number = 0;

  constructor({ by = '', where, whereNot }: StandingsChoices) {
    this.wanted = new Set([by, ...Object.keys({ ...where, ...whereNot })].map(nameKey));
  }

  add(game: Played, entry: Entry): void {
    const { team, row } = entry;
    const own = (row?.headings ?? []).map(
      (heading, at) => [heading, [tidyName(row?.cells[at] ?? '')]] as const,
    );
    const cells = new Map<string, readonly string[]>();
    this.games++;
    for (const [heading, written] of [
      ...(team ? [['Team', [team]] as const] : []),
      ...own,
      ...placesOf(game, entry),
    ]) {
      const key = nameKey(heading);
      if (key === '' || cells.has(key)) continue;
      const values = written.filter(Boolean);
      cells.set(key, values);
      this.list(key, heading, key === 'file' ? values.slice(0, 1) : values);
    }
    const wanted = [...cells].filter(([key]) => this.wanted.has(key));
    if (wanted.length > 0) this.cells.set(game, new Map(wanted));
  }

  /** A game may stand under several titles. */
  valuesOf(game: Played, key: string): readonly string[] {
    return this.cells.get(game)?.get(key) ?? [];
  }

  /** The columns that sort games into a few kinds, with their values. One may hold just an x. */
  kinds(): [heading: string, values: string[]][] {
    return [...this.columns]
      .filter(([key, { heading }]) => PLACES.includes(key) || KINDS.test(meaningOf(heading).role))
      .filter(([, { values, filled }]) => values.size > 1 || (filled > 0 && filled < this.games))
      .filter(([, { values }]) => values.size <= MOST_VALUES)
      .map(([key, { heading, values }]) => [
        heading,
        PLACES.includes(key) ? [...values] : [...values].sort(),
      ]);
  }

  private list(key: string, heading: string, values: readonly string[]): void {
    const column = this.columns.get(key) ?? { heading, values: new Set(), filled: 0 };
    this.columns.set(key, column);
    if (values.length > 0) column.filled++;
    for (const value of values) if (column.values.size <= MOST_VALUES) column.values.add(value);
  }
}
