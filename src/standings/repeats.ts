import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { listOf } from '../common/words.js';
import type { Bowler } from './bowlers.js';
import { type Night, occasionOf } from './occasions.js';
import type { Scores } from './scores.js';

/** With fewer, a night of single games may repeat itself by chance. */
const FEWEST_DOUBLED = 2;
/** Of one bowler in one night, that are compared. */
const MOST_ROWS = 10;
/** With fewer others, a night has no usual number of games. */
const FEWEST_OTHERS = 2;

/** A bowler's two equal totals, in a night whose games have no numbers. */
interface EqualPair {
  readonly name: string;
  readonly total: number;
}

/** For each number of games, how many bowled that many in a night, and a pair that one of them had. */
type GameCounts = Map<number, { bowlers: number; pair: EqualPair | undefined }>;

/** A bowler's games of one night, cut where their numbers start again: the rows that they were on. */
export function rowsOf(own: readonly number[], scores: Scores): number[][] {
  const rows: number[][] = [];
  own.forEach((score, at) => {
    if (at === 0 || scores.numberOf(score) <= scores.numberOf(own[at - 1] ?? 0)) rows.push([]);
    rows.at(-1)?.push(score);
  });
  return rows;
}

/** Finds the rows that one file has twice, or twice but for one game. */
export class Repeats {
  readonly questions: [file: string, question: Draft][] = [];
  /** What does not count, once the user has said so. */
  readonly copies: Set<number> = new Set();
  /** For each night whose games have no numbers, the second halves of its bowlers' games, while each equals the first. */
  private readonly doubled: Map<Night, { name: string; halves: number[] } | false> = new Map();
  private readonly gameCounts: Map<Night, GameCounts> = new Map();

  constructor(
    bowlers: Iterable<Bowler>,
    private readonly scores: Scores,
  ) {
    for (const { name, scores: own, counts } of bowlers) {
      // Games with balls are known for copies by those.
      if (counts.games === own.length) continue;
      for (const [night, games] of groupBy(own, (score) => scores.nightOf(score))) {
        const fresh = games.filter((score) => !scores.isCopy(score));
        if (night.isNumbered) this.compareRows(name, night, fresh);
        else {
          this.compareHalves(name, night, fresh);
          if (occasionOf(night) !== '') this.countGames(name, night, fresh);
        }
      }
    }
    for (const [night, found] of this.doubled) {
      if (found && found.halves.length >= FEWEST_DOUBLED) {
        this.askOfCopy(found.name, night, found.halves);
      }
    }
    for (const [night, counts] of this.gameCounts) this.askOfExtraGame(night, counts);
  }

  private countGames(name: string, night: Night, games: readonly number[]): void {
    const counts: GameCounts = this.gameCounts.get(night) ?? (new Map() as GameCounts);
    this.gameCounts.set(night, counts);
    const totals = games.slice(0, MOST_ROWS).map((score) => this.scores.totalOf(score));
    const total = totals.find((one, at) => totals.indexOf(one) < at);
    counts.set(games.length, {
      bowlers: (counts.get(games.length)?.bowlers ?? 0) + 1,
      pair: total === undefined ? undefined : { name, total },
    });
  }

  /** Equal games are common. They look like a row typed twice when they give one bowler a game more than all the others. */
  private askOfExtraGame(night: Night, counts: GameCounts): void {
    for (const [games, { bowlers, pair }] of counts.size === 2 ? counts : []) {
      if (!pair || bowlers > 1 || (counts.get(games - 1)?.bowlers ?? 0) < FEWEST_OTHERS) continue;
      const message = `did ${pair.name} bowl ${pair.total} twice${whenOf(night)}? That makes one game more than each of the others`;
      const hint = 'If one row is a copy, remove it.';
      this.questions.push([
        night.file,
        { code: 'files-disagree', message, hint, proposes: 'both count' },
      ]);
    }
  }

  private compareRows(name: string, night: Night, games: readonly number[]): void {
    const { scores } = this;
    const isDated = occasionOf(night) !== '';
    const rows = rowsOf(games, scores);
    rows.forEach((row, at) => {
      // Over a long log with no dates, two rows are equal by chance, so only neighbours are compared.
      for (const earlier of rows.slice(Math.max(0, at - (isDated ? MOST_ROWS : 1)), at)) {
        if (earlier.length !== row.length || (row.length < 2 && !isDated)) continue;
        const differing = row.filter(
          (score, game) => scores.totalOf(score) !== scores.totalOf(earlier[game] ?? 0),
        );
        if (differing.length === 0) return this.askOfCopy(name, night, row);
        if (differing.length === 1 && row.length > 2 && isDated) {
          return this.askOfCorrection(name, night, earlier, row);
        }
      }
    });
  }

  private compareHalves(name: string, night: Night, games: readonly number[]): void {
    const found = this.doubled.get(night) ?? { name, halves: [] };
    const [half, totals] = [games.length / 2, games.map((score) => this.scores.totalOf(score))];
    const isDoubled = new Set(totals).size > 1 || half === 1;
    if (found && isDoubled && totals.every((total, at) => total === totals[at % half])) {
      this.doubled.set(night, { ...found, halves: found.halves.concat(games.slice(half)) });
    } else this.doubled.set(night, false);
  }

  private inWords(row: readonly number[]): string {
    return listOf(row.slice(0, MOST_ROWS).map((score) => String(this.scores.totalOf(score))));
  }

  private askOfCopy(name: string, night: Night, row: readonly number[]): void {
    for (const score of row) this.copies.add(score);
    const what = night.isNumbered
      ? `${name} bowl ${this.inWords(row)}`
      : `${name} and the others bowl the same games`;
    this.questions.push([
      night.file,
      repeatedGames(`did ${what} twice${whenOf(night)}?`, night.file),
    ]);
  }

  private askOfCorrection(name: string, night: Night, earlier: number[], row: number[]): void {
    const message = `did ${name} bowl both ${this.inWords(earlier)}, and ${this.inWords(row)}${whenOf(night)}?`;
    const hint = 'If one row corrects the other, remove the old one.';
    this.questions.push([
      night.file,
      { code: 'files-disagree', message, hint, proposes: 'both count' },
    ]);
  }
}

export function whenOf(night: Night): string {
  return occasionOf(night) === ''
    ? ''
    : ` ${night.date === undefined ? 'in' : 'on'} ${night.label}`;
}

export function repeatedGames(message: string, cause: string): Draft {
  const hint =
    'Remove the copy or, if the games were bowled again, give them their own date, week or numbers.';
  return { code: 'repeated-games', message, hint, proposes: 'a copy counts once', cause };
}
