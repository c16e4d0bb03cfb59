import { type Diagnostic, type Draft, toDiagnostic } from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import { personKey, withoutRole } from '../common/names.js';
import { similarNames } from '../common/similar-names.js';
import { bowlerOf, entriesOf, type Game, totalOf } from '../score/game.js';
import type { HandicapRule } from '../score/handicap.js';
import { Copies } from './copies.js';
import { BallCounts } from './counts.js';
import { bestSeries, type Night, Nights, occasionOf, type ScoreReader } from './occasions.js';
import { type Standing, standingOf, type Totals } from './standing.js';
import { inTimeOrder, type Moment, momentsOf, trendOf } from './timeline.js';

/** A score is held as one number, its card times this plus its total, as a season may have millions. */
const TOTALS = 512;

/** A finished game, for a chart. */
export interface Score {
  readonly total: number;
  /** The day or week that gives it its place among the player's games, if one does. */
  readonly occasion: string | undefined;
  readonly source: string;
}

interface Bowler {
  readonly key: string;
  readonly id: number;
  /** As first written, and where. */
  readonly name: string;
  readonly source: string;
  readonly counts: BallCounts;
  readonly scores: number[];
}

/** Above 0 when b's exact average is the higher. Cross-multiplying loses no fraction. */
function compareAverages(a: Totals, b: Totals): number {
  return b.pins * a.games - a.pins * b.games;
}

/** Takes games one at a time, then gives the standings. */
export class Season {
  private readonly bowlers: Map<string, Bowler> = new Map();
  private readonly spellings: Map<string, Bowler> = new Map();
  private readonly nights: Nights = new Nights();
  /** The night and the game number of each card. */
  private readonly cardNights: Night[] = [];
  private readonly cardNumbers: number[] = [];
  private readonly copies: Copies = new Copies(this.cardNights);
  private readonly disagreements: Map<string, [file: string, warning: Draft]> = new Map();
  /** Known once all the games are in. */
  private moments: Map<Night, Moment> | undefined;

  constructor(readonly leftOut: LeftOut = new LeftOut()) {}

  /** `file` is the one that was read, which for an export is not the game's source. */
  add(game: Game, file: string = game.source): void {
    const entries = entriesOf(game).filter(({ result }) => totalOf(result) !== undefined);
    this.leftOut.add('unfinished', file, game.players.length - entries.length);
    if (entries.length === 0) return;
    const card = this.cardNights.push(this.nights.of(game, file)) - 1;
    this.cardNumbers.push(game.number);
    const bowlers = entries.map(({ name }) => this.bowlerNamed(name, game.source));
    const isCopy = this.copies.findIn(
      entries,
      bowlers.map(({ id }) => id),
      game.number,
    );
    entries.forEach(({ result }, index) => {
      const [bowler, player] = [bowlers[index], bowlerOf(result)];
      if (!bowler || isCopy[index]) return;
      bowler.scores.push(card * TOTALS + (totalOf(result) ?? 0));
      if (player) bowler.counts.addGame(player.getFrames());
    });
  }

  standings(handicap?: HandicapRule): Standing[] {
    this.close();
    const ranked = [...this.bowlers.values()]
      .map((bowler) => ({ key: bowler.key, ...this.totalsOf(bowler) }))
      .sort((a, b) => compareAverages(a, b) || (a.key < b.key ? -1 : 1));
    let rank = 0;
    return ranked.map((totals, index) => {
      const above = ranked[index - 1];
      if (!above || compareAverages(above, totals) !== 0) rank = index + 1;
      return standingOf(totals, rank, handicap);
    });
  }

  /** Earliest first. */
  scoresOf(name: string): Score[] {
    this.close();
    const { by, ordered } = this.inOrder(this.bowlers.get(personKey(name))?.scores ?? []);
    return ordered.map((score) => {
      const { week, source } = this.nightOf(score);
      const inWeek = week === undefined ? undefined : `Week ${week}`;
      const occasion = by === 'week' ? inWeek : this.momentOf(score).day;
      return { total: score % TOTALS, occasion, source };
    });
  }

  /** Of games counted once, files that disagree, and names that may be one person's. */
  diagnostics(strict: boolean): Diagnostic[] {
    this.close();
    return [
      ...this.copies.warnings(),
      ...this.disagreements.values(),
      ...similarNames([...this.bowlers.values()]).map(
        ([{ source }, warning]) => [source, warning] as const,
      ),
    ].map(([file, warning]) => toDiagnostic(warning, file, strict));
  }

  private nightOf(score: number): Night {
    return this.cardNights[Math.floor(score / TOTALS)] as Night;
  }

  private momentOf(score: number): Moment {
    return this.moments?.get(this.nightOf(score)) as Moment;
  }

  private inOrder(scores: readonly number[]): ReturnType<typeof inTimeOrder<number>> {
    return inTimeOrder(
      scores,
      (score) => this.momentOf(score),
      (score) => (this.nightOf(score).isNumbered ? this.numberOf(score) : 0),
    );
  }

  private numberOf(score: number): number {
    return this.cardNumbers[Math.floor(score / TOTALS)] ?? 0;
  }

  /** Totals without balls show as copies only when the files have been read to their ends. */
  private close(): void {
    if (this.moments) return;
    this.moments = momentsOf(this.nights.all);
    const repeated = Copies.nightsRepeated(this.nights.all);
    for (const bowler of this.bowlers.values()) {
      const numbered = new Map<string, number>();
      // In place, as a copy of a million scores would double the memory.
      let kept = 0;
      for (const score of bowler.scores) {
        const night = this.nightOf(score);
        const first = repeated.get(night) ?? this.firstWithNumber(bowler, score, numbered);
        if (first) this.copies.note(night, first);
        else bowler.scores[kept++] = score;
      }
      bowler.scores.length = kept;
    }
  }

  /** The night of another file that has this game, by its number. Warns if that has another total. */
  private firstWithNumber(
    { name }: Bowler,
    score: number,
    numbered: Map<string, number>,
  ): Night | undefined {
    const night = this.nightOf(score);
    if (!night.isNumbered || occasionOf(night) === '') return undefined;
    const key = `${this.nights.seriesKey(night)}\0${this.numberOf(score)}`;
    const earlier = numbered.get(key) ?? score;
    numbered.set(key, earlier);
    const first = this.nightOf(earlier);
    if (first.file === night.file) return undefined;
    if (earlier % TOTALS === score % TOTALS) return first;
    const pair = `${night.file}\0${first.file}`;
    const message = `${name}'s game ${this.numberOf(score)} of ${night.label} is ${score % TOTALS} in "${night.file}", but ${earlier % TOTALS} in "${first.file}"`;
    const hint = 'Both were counted. If one file corrects the other, remove the old one.';
    if (!this.disagreements.has(pair)) {
      this.disagreements.set(pair, [night.file, { code: 'files-disagree', message, hint }]);
    }
    return undefined;
  }

  private totalsOf({ name, scores, counts }: Bowler): Totals {
    const occasions = new Map<string, number[]>();
    let [pins, highGame, nightStart] = [0, 0, 0];
    scores.forEach((score, index) => {
      pins += score % TOTALS;
      highGame = Math.max(highGame, score % TOTALS);
      const night = this.nightOf(score);
      if (index + 1 < scores.length && this.nightOf(scores[index + 1] ?? 0) === night) return;
      const key = this.nights.seriesKey(night);
      const bowled = scores.slice(nightStart, (nightStart = index + 1));
      const earlier = occasions.get(key);
      if (earlier) for (const later of bowled) earlier.push(later);
      else occasions.set(key, bowled);
    });
    const read: ScoreReader<number> = {
      totalOf: (score) => score % TOTALS,
      numberOf: (score) => this.numberOf(score),
      numberingOf: (score) => (this.nightOf(score).isNumbered ? '' : this.nightOf(score).source),
    };
    const highSeries = [...occasions.values()]
      .map((night) => bestSeries(night, read))
      .reduce(
        (best, series) => (series === undefined ? best : Math.max(best ?? 0, series)),
        undefined,
      );
    const trend = trendOf(this.inOrder(scores).ordered, (score) => score % TOTALS);
    return { name, games: scores.length, pins, highGame, highSeries, trend, counts };
  }

  private bowlerNamed(name: string, source: string): Bowler {
    let bowler = this.spellings.get(name);
    if (bowler) return bowler;
    const key = personKey(name);
    const id = this.bowlers.size;
    bowler = this.bowlers.get(key) ?? {
      key,
      id,
      name: withoutRole(name),
      source,
      counts: new BallCounts(),
      scores: [],
    };
    this.bowlers.set(key, bowler);
    this.spellings.set(name, bowler);
    return bowler;
  }
}

export interface StandingsOptions {
  readonly handicap?: HandicapRule;
  /** Is told of games that were counted once, files that disagree, and names that are alike. */
  readonly onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/** Each player's figures over the finished games, best average first. */
export function standings(games: Iterable<Game>, options: StandingsOptions = {}): Standing[] {
  const { handicap, onDiagnostic } = options;
  if (
    handicap &&
    ![handicap.percent, handicap.basis].every((value) => Number.isInteger(value) && value >= 0)
  ) {
    throw new RangeError('A handicap takes whole numbers, such as { percent: 90, basis: 230 }.');
  }
  const season = new Season();
  for (const game of games) season.add(game);
  if (onDiagnostic) for (const diagnostic of season.diagnostics(false)) onDiagnostic(diagnostic);
  return season.standings(handicap);
}
