import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { nameKey, tidyName } from '../common/names.js';
import { meaningOf } from '../parse/notation/headings.js';
import { bowlerOf, type Entry } from '../score/game.js';
import type { Bowler } from './bowlers.js';
import type { StandingsChoices } from './choices.js';
import { BallCounts } from './counts.js';
import { occasionOf } from './occasions.js';
import { leavingOut } from './overlaps.js';
import { whenOf } from './repeats.js';
import type { Scores } from './scores.js';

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

  constructor(
    private readonly choices: StandingsChoices,
    private readonly scores: Scores,
  ) {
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
    if (team !== undefined && this.wanted.has('team')) cells.team = team;
    const player = bowlerOf(result);
    const counts = player && new BallCounts();
    if (player) counts?.addGame(player);
    const marks = this.choices.player === undefined ? undefined : player?.getMarks().join(' ');
    this.byScore.set(score, { team, cells, counts, marks });
  }

  /** A game that counts once has what any of its copies says of it. Where they differ in a column that chooses games, it asks. */
  takeFromCopies(
    { name, scores: kept }: Bowler,
    copies: readonly number[],
  ): [file: string, question: Draft][] {
    const { scores } = this;
    const byTotal = groupBy(copies.length > 0 ? kept : [], (score) => scores.totalOf(score));
    return copies.flatMap((copy) => {
      const score = this.originalOf(copy, byTotal.get(scores.totalOf(copy)) ?? []) ?? NaN;
      const [own, other] = [this.of(score), this.of(copy)];
      if (!own || !other) return [];
      const filled = Object.entries(own.cells).filter(([, cell]) => cell !== '');
      const cells = Object.assign(
        Object.create(null) as Detail['cells'],
        other.cells,
        Object.fromEntries(filled),
      );
      this.byScore.set(score, { ...own, team: own.team ?? other.team, cells });
      const [key, cell] =
        filled.find(
          ([one, text]) =>
            !/^(date|week)$/.test(one) && nameKey(other.cells[one] || text) !== nameKey(text),
        ) ?? [];
      if (key === undefined) return [];
      const [night, first] = [scores.nightOf(copy), scores.nightOf(score)];
      const question: Draft = {
        code: 'files-disagree',
        message: `which ${this.columns.get(key)?.heading ?? key} is ${name}'s ${scores.totalOf(score)}${whenOf(night)}? It is ${other.cells[key] ?? ''} in "${night.source}", and ${cell ?? ''} in "${first.source}"`,
        hint: 'If one file corrects the other, remove the old one. If they are two games, give each its own date or number.',
        answers: night.source === first.source ? [] : leavingOut(first, night),
        cause: `${key} ${night.source} ${first.source}`,
      };
      return [[night.file, question]];
    });
  }

  /** Of the games with the copy's total, the one of its occasion, and with its number if several are. */
  private originalOf(copy: number, equals: readonly number[]): number | undefined {
    const { scores } = this;
    const occasion = occasionOf(scores.nightOf(copy));
    const own = equals.filter((score) => occasionOf(scores.nightOf(score)) === occasion);
    const numbered = (own.length > 0 ? own : equals).find(
      (score) => scores.numberOf(score) === scores.numberOf(copy),
    );
    return numbered ?? own[0];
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
