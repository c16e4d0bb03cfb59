import { type Diagnostic, toDiagnostic } from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import { personKey, withoutRole } from '../common/names.js';
import { similarNames } from '../common/similar-names.js';
import { Calendar } from '../parse/guesses/calendar.js';
import { bowlerOf, entriesOf, type Game, totalOf } from '../score/game.js';
import type { HandicapRule } from '../score/handicap.js';
import type { Scoring } from '../score/rules.js';
import { Copies } from './copies.js';
import { BallCounts } from './counts.js';
import { Doubts, mixedScorings } from './doubts.js';
import { type Night, Nights } from './occasions.js';
import { Scores } from './scores.js';
import { bestSeries } from './series.js';
import { type Standing, standingOf, type Totals } from './standing.js';
import { inTimeOrder, type Moment, momentsOf, trendOf } from './timeline.js';
import { Unfinished } from './unfinished.js';
import { Versions } from './versions.js';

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
  private readonly scores: Scores = new Scores();
  private readonly copies: Copies = new Copies(this.scores.nights);
  private readonly doubts: Doubts = new Doubts();
  /** The first file of each scoring that was met. */
  readonly scorings: Map<Scoring, string> = new Map();
  private versions: Versions | undefined;
  /** Known once all the games are in. */
  private moments: Map<Night, Moment> | undefined;

  /** It is whole once the standings have been asked for. */
  readonly leftOut: LeftOut = new LeftOut();
  private readonly unfinished: Unfinished = new Unfinished(this.leftOut);

  /** `file` is the one that was read, which for an export is not the game's source. */
  add(game: Game, file: string = game.source): void {
    const entries = entriesOf(game).filter(({ result }) => totalOf(result) !== undefined);
    this.unfinished.addFrom(game, file);
    if (entries.length === 0) return;
    this.scores.addCard(this.nights.of(game, file), game.number);
    const bowlers = entries.map(({ name }) => this.bowlerNamed(name, game.source));
    const isCopy = this.copies.findIn(
      entries,
      bowlers.map(({ id }) => id),
      game.number,
    );
    for (const player of game.players) {
      if (!this.scorings.has(player.getScoring())) this.scorings.set(player.getScoring(), file);
    }
    this.doubts.watch(game.source, entries, file);
    entries.forEach(({ result }, index) => {
      const [bowler, player, isRepeat = false] = [bowlers[index], bowlerOf(result), isCopy[index]];

      bowler?.scores.push(this.scores.scoreOf(totalOf(result) ?? 0, isRepeat));
      if (player && !isRepeat) bowler?.counts.addGame(player);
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
      const { week, source } = this.scores.nightOf(score);
      const inWeek = week === undefined ? undefined : `Week ${week}`;
      const occasion = by === 'week' ? inWeek : this.momentOf(score).day;
      return { total: this.scores.totalOf(score), occasion, source };
    });
  }

  /** Of games counted once, files that disagree, mixed scorings, and names that may be one person's. */
  diagnostics(strict: boolean): Diagnostic[] {
    this.close();
    return [
      ...this.copies.warnings(),
      ...(this.versions?.warnings ?? []),
      ...this.doubts.warnings(),
      ...mixedScorings(this.scorings),
      ...similarNames([...this.bowlers.values()]).map(
        ([{ source }, warning]) => [source, warning] as const,
      ),
    ].map(([file, warning]) => toDiagnostic(warning, file, strict));
  }

  private momentOf(score: number): Moment {
    return this.moments?.get(this.scores.nightOf(score)) as Moment;
  }

  private inOrder(scores: readonly number[]): ReturnType<typeof inTimeOrder<number>> {
    return inTimeOrder(
      scores,
      (score) => this.momentOf(score),
      (score) => (this.scores.nightOf(score).isNumbered ? this.scores.numberOf(score) : 0),
    );
  }

  private close(): void {
    if (this.moments) return;
    this.moments = momentsOf(this.nights.all);
    const bowlers = [...this.bowlers.values()];
    this.versions = new Versions(
      bowlers.map(({ scores }) => scores),
      this.scores,
      this.nights,
      this.copies,
    );
    for (const { name, scores } of bowlers) this.versions.dropCopies(name, scores);
    this.unfinished.countLeftOut(
      this.nights,
      this.scores,
      (key) => this.bowlers.get(key)?.scores ?? [],
    );
  }

  private totalsOf({ name, scores, counts }: Bowler): Totals {
    const occasions = new Map<string, number[]>();
    let [pins, highGame, nightStart] = [0, 0, 0];
    scores.forEach((score, index) => {
      pins += this.scores.totalOf(score);
      highGame = Math.max(highGame, this.scores.totalOf(score));
      const night = this.scores.nightOf(score);
      if (index + 1 < scores.length && this.scores.nightOf(scores[index + 1] ?? 0) === night) {
        return;
      }
      const key = this.nights.seriesKey(night);
      const bowled = scores.slice(nightStart, (nightStart = index + 1));
      const earlier = occasions.get(key);
      if (earlier) for (const later of bowled) earlier.push(later);
      else occasions.set(key, bowled);
    });
    const highSeries = [...occasions.values()]
      .map((night) => bestSeries(night, this.scores))
      .reduce(
        (best, series) => (series === undefined ? best : Math.max(best ?? 0, series)),
        undefined,
      );
    const trend = trendOf(this.inOrder(scores).ordered, (score) => this.scores.totalOf(score));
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
  // Files that were read apart are one run here.
  const calendar = new Calendar();
  for (const game of games) calendar.add(game, (dated) => season.add(dated));
  calendar.release();
  if (onDiagnostic) for (const diagnostic of season.diagnostics(false)) onDiagnostic(diagnostic);
  return season.standings(handicap);
}
