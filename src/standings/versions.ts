import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import type { Copies } from './copies.js';
import { type Night, type Nights, occasionOf } from './occasions.js';
import { filesDisagree } from './overlaps.js';
import { whenOf } from './repeats.js';
import type { Scores } from './scores.js';

/** How the games of a later night compare with those of an earlier one, bowler by bowler and in order. */
interface Comparison {
  same: number;
  all: number;
  hasCopy: boolean;
}

/** A bowler's games, with those of each night together. */
type ByNight = ReadonlyMap<Night, readonly number[]>;

const NOTHING_SHARED: Readonly<Comparison> = { same: 0, all: 0, hasCopy: false };

/** Half or more of the games are equal, and among those is a copy ball for ball, or two on a known occasion. */
function isSavedAgain({ same, all, hasCopy }: Comparison, night: Night): boolean {
  return same * 2 >= all && (hasCopy || (same > 1 && occasionOf(night) !== ''));
}

function compareNights(
  bowlers: Iterable<readonly number[]>,
  scores: Scores,
  earlierOf: ReadonlyMap<Night, Night>,
): Map<Night, Comparison> {
  const comparisons = new Map<Night, Comparison>();
  for (const own of earlierOf.size > 0 ? bowlers : []) {
    const byNight: ByNight = groupBy(own, (score) => scores.nightOf(score));
    for (const [night, later] of byNight) {
      const earlier = byNight.get(earlierOf.get(night) as Night) ?? [];
      const comparison = comparisons.get(night) ?? { ...NOTHING_SHARED };
      earlier.slice(0, later.length).forEach((first, at) => {
        const score = later[at] ?? 0;
        const isSame = scores.totalOf(first) === scores.totalOf(score);
        comparison.all++;
        comparison.same += Number(isSame);
        comparison.hasCopy ||= isSame && scores.isCopy(score);
        comparisons.set(night, comparison);
      });
    }
  }
  return comparisons;
}

/** For each night with a known occasion, the first of another file that has it too. */
function nightsOfOneOccasion(nights: Nights): Map<Night, Night> {
  const dated = nights.all.filter((night) => occasionOf(night) !== '');
  return new Map(
    [...groupBy(dated, (night) => nights.seriesKey(night)).values()].flatMap(([first, ...others]) =>
      others.filter(({ file }) => file !== first.file).map((night) => [night, first] as const),
    ),
  );
}

/**
 * Maps each night that is identical to one in another file to that earlier night. Files named for
 * different games, such as `game1.txt` and `game2.txt`, are never copies.
 */
function nightsRepeated(nights: readonly Night[]): Map<Night, Night> {
  const [firsts, repeated] = [new Map<string, Night>(), new Map<Night, Night>()];
  for (const night of nights) {
    const game = /(?<![a-z])g(?:ame)?[ _]?(\d\d?)(?!\d)[^/\\]*$/i.exec(night.source)?.[1];
    const key = `${night.digest} ${game ?? ''}`;
    const first = firsts.get(key);
    if (!first) firsts.set(key, night);
    else if (first.file !== night.file || first.source !== night.source) {
      repeated.set(night, first);
    }
  }
  return repeated;
}

/** Counts once the games that two files share, and asks about those on which they disagree. */
export class Versions {
  private readonly disagreements: Map<string, [file: string, question: Draft]> = new Map();
  private readonly repeated: Map<Night, Night>;
  private readonly savedAgain: Map<Night, Night>;
  /** Nights of one occasion whose games mostly differ, as a double-header's do. An equal game in them is chance. */
  private readonly apart: Map<Night, Night>;

  /** Totals without balls show as copies only when the files have been read to their ends. */
  constructor(
    bowlers: Iterable<readonly number[]>,
    private readonly scores: Scores,
    private readonly nights: Nights,
    private readonly copies: Copies,
  ) {
    this.repeated = nightsRepeated(nights.all);
    const earlierOf = new Map([...nightsOfOneOccasion(nights), ...copies.earlierNights]);
    const comparisons = compareNights(bowlers, scores, earlierOf);
    const those = (test: (found: Comparison, night: Night) => boolean): Map<Night, Night> =>
      new Map(
        [...earlierOf].filter(([night]) => test(comparisons.get(night) ?? NOTHING_SHARED, night)),
      );
    this.savedAgain = those(isSavedAgain);
    this.apart = those((found, night) => found.same < found.all && !isSavedAgain(found, night));
  }

  get questions(): [file: string, question: Draft][] {
    return [...this.disagreements.values()];
  }

  /** Returns those that it dropped. It works in place, as a copy of a million scores would double the memory. */
  dropCopies(name: string, own: number[]): number[] {
    const { scores } = this;
    const byNight =
      this.savedAgain.size > 0 ? groupBy(own, (score) => scores.nightOf(score)) : undefined;
    const numbered = new Map<string, number>();
    const dropped: number[] = [];
    let kept = 0;
    for (const score of own) {
      if (scores.isCopy(score)) {
        dropped.push(score);
        continue;
      }
      const night = scores.nightOf(score);
      const first =
        this.repeated.get(night) ??
        this.nightOfEqual(
          name,
          score,
          this.withSameNumber(score, numbered) ?? this.inSamePlace(score, byNight),
        );
      if (first) {
        this.copies.note(night, first);
        dropped.push(score);
      } else own[kept++] = score;
    }
    own.length = kept;
    return dropped;
  }

  /** The game of another file that has this one's occasion and number. */
  private withSameNumber(score: number, numbered: Map<string, number>): number | undefined {
    const { scores } = this;
    const night = scores.nightOf(score);
    if (!night.isNumbered || occasionOf(night) === '') return undefined;
    const key = `${this.nights.seriesKey(night)}\0${scores.numberOf(score)}`;
    const earlier = numbered.get(key) ?? score;
    numbered.set(key, earlier);
    return scores.fileOf(earlier) === night.file ? undefined : earlier;
  }

  /** In a night that was saved again, the game that the bowler had in this one's place. */
  private inSamePlace(score: number, byNight: ByNight | undefined): number | undefined {
    const night = this.scores.nightOf(score);
    const earlier = this.savedAgain.get(night);
    return earlier && byNight?.get(earlier)?.[byNight.get(night)?.indexOf(score) ?? -1];
  }

  /** The earlier game's night, if it has the same total. It asks if it has another. */
  private nightOfEqual(
    name: string,
    score: number,
    earlier: number | undefined,
  ): Night | undefined {
    if (earlier === undefined) return undefined;
    const { scores } = this;
    const [night, first] = [scores.nightOf(score), scores.nightOf(earlier)];
    const [total, firstTotal] = [scores.totalOf(score), scores.totalOf(earlier)];
    if (total === firstTotal) return this.apart.get(night) === first ? undefined : first;
    const pair = `${night.file}\0${first.file}`;
    const message = `which is ${name}'s game ${scores.numberOf(score)}${whenOf(night)}? It is ${total} in "${night.file}", and ${firstTotal} in "${first.file}"`;
    if (!this.disagreements.has(pair)) {
      this.disagreements.set(pair, [night.file, filesDisagree(message, first, night)]);
    }
    return undefined;
  }
}
