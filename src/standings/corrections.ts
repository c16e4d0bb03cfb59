import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { personKey } from '../common/names.js';
import { listOf } from '../common/words.js';
import { entriesOf, type Game } from '../score/game.js';
import type { Bowler } from './bowlers.js';
import { type Night, occasionOf } from './occasions.js';
import { filesDisagree } from './overlaps.js';
import { whenOf } from './repeats.js';
import type { Scores } from './scores.js';

/** One bowler's games of one occasion, in one file. */
interface Row {
  readonly bowler: Bowler;
  readonly night: Night;
  readonly games: number[];
}

/** A file's rows, by occasion and then by bowler. */
type Rows = Map<string, Map<Bowler, Row>>;

/** With fewer games, a night equals another by chance. */
const TELLING_GAMES = 3;

function absenceKey(file: string, name: string, when: string, number: number): string {
  return `${file}\0${personKey(name)}\0${when}\0${number}`;
}

/**
 * Where two files share games, one may be the other saved again with a name or a date mended, or
 * with a game marked absent. Such games are in no way equal, so each would count.
 */
export class Corrections {
  private readonly absences: Set<string> = new Set();

  constructor(private readonly scores: Scores) {}

  watch(game: Game, file: string): void {
    for (const { name, result } of entriesOf(game)) {
      if (result.kind !== 'not-bowled') continue;
      this.absences.add(absenceKey(file, name, String(game.date ?? game.week), game.number));
    }
  }

  /** `pairs` are the files that share games, and `copies` each bowler's that were dropped. */
  questions(
    pairs: readonly (readonly [file: string, first: string])[],
    bowlers: readonly Bowler[],
    copies: ReadonlyMap<Bowler, readonly number[]>,
  ): [file: string, question: Draft][] {
    if (pairs.length === 0) return [];
    const withGames = new Set<string>();
    for (const { scores } of bowlers) {
      for (const score of scores) withGames.add(this.scores.fileOf(score));
    }
    const differing = pairs.filter(([file]) => withGames.has(file) || this.absences.size > 0);
    const rows = this.rowsIn(new Set(differing.flat()), bowlers, copies);
    return differing.flatMap(([file, first]) => {
      const [later, earlier] = [rows.get(file) as Rows, rows.get(first) as Rows];
      const found =
        this.renamed(later, earlier) ??
        this.redated(later, earlier) ??
        this.absentIn(file, earlier) ??
        this.absentIn(first, later);
      return found ? [[file, filesDisagree(found, { source: first }, { source: file })]] : [];
    });
  }

  private rowsIn(
    files: ReadonlySet<string>,
    bowlers: readonly Bowler[],
    copies: ReadonlyMap<Bowler, readonly number[]>,
  ): Map<string, Rows> {
    const byFile = new Map([...files].map((file): [string, Rows] => [file, new Map() as Rows]));
    for (const bowler of files.size > 0 ? bowlers : []) {
      for (const score of [...bowler.scores, ...(copies.get(bowler) ?? [])].sort((a, b) => a - b)) {
        const night = this.scores.nightOf(score);
        const rows = byFile.get(night.file);
        if (!rows) continue;
        const own = rows.get(occasionOf(night)) ?? new Map<Bowler, Row>();
        const row = own.get(bowler) ?? { bowler, night, games: [] };
        rows.set(occasionOf(night), own.set(bowler, row));
        row.games.push(score);
      }
    }
    return byFile;
  }

  private totalsOf({ games }: Row): string {
    return listOf(games.map((score) => String(this.scores.totalOf(score))));
  }

  private renamed(later: Rows, earlier: Rows): string | undefined {
    for (const [occasion, own] of later) {
      const others = earlier.get(occasion) ?? new Map<Bowler, Row>();
      const gone = groupBy(
        [...others.values()].filter(({ bowler }) => !own.has(bowler)),
        (row) => this.totalsOf(row),
      );
      for (const row of own.values()) {
        const [old] = others.has(row.bowler) ? [] : (gone.get(this.totalsOf(row)) ?? []);
        if (!old) continue;
        return `who bowled ${this.totalsOf(row)}${whenOf(row.night)}? It is ${row.bowler.name} in "${row.night.file}", and ${old.bowler.name} in "${old.night.file}"`;
      }
    }
    return undefined;
  }

  private redated(later: Rows, earlier: Rows): string | undefined {
    const onlyIn = (rows: Rows, others: Rows): Map<string, Night> =>
      new Map(
        [...rows].flatMap(([occasion, byBowler]) => {
          const own = others.has(occasion) ? [] : [...byBowler.values()];
          if (!own[0] || own.flatMap(({ games }) => games).length < TELLING_GAMES) return [];
          return [
            [own.map((row) => `${row.bowler.key} ${this.totalsOf(row)}`).join(), own[0].night],
          ];
        }),
      );
    const added = onlyIn(later, earlier);
    for (const [games, old] of added.size > 0 ? onlyIn(earlier, later) : []) {
      const night = added.get(games);
      if (!night) continue;
      return `were the same games bowled${whenOf(night)}, as "${night.file}" has it, and${whenOf(old)}, as "${old.file}" has it?`;
    }
    return undefined;
  }

  private absentIn(file: string, others: Rows): string | undefined {
    for (const own of this.absences.size > 0 ? others.values() : []) {
      for (const { bowler, night, games } of own.values()) {
        const when = night.date === undefined ? String(night.week) : night.label;
        const score = games.find((one) =>
          this.absences.has(absenceKey(file, bowler.name, when, this.scores.numberOf(one))),
        );
        if (score === undefined) continue;
        return `did ${bowler.name} bowl game ${this.scores.numberOf(score)}${whenOf(night)}? It is ${this.scores.totalOf(score)} in "${night.file}", and not bowled in "${file}"`;
      }
    }
    return undefined;
  }
}
