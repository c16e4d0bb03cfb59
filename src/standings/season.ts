import {
  type Diagnostic,
  type Draft,
  isAccepted,
  onceForEachCause,
  toDiagnostic,
} from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import { personKey } from '../common/names.js';
import { similarNames } from '../common/similar-names.js';
import { type Declared, isAmong } from '../parse/settle/declared.js';
import { bowlerOf, entriesOf, type Game, totalOf } from '../score/game.js';
import type { HandicapRule } from '../score/handicap.js';
import type { Scoring } from '../score/rules.js';
import { type Bowler, Bowlers } from './bowlers.js';
import { Copies } from './copies.js';
import { Doubts, mixedScorings } from './doubts.js';
import { type Night, Nights } from './occasions.js';
import { overlapsOf } from './overlaps.js';
import { Repeats } from './repeats.js';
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

/** Above 0 when b's exact average is the higher. Cross-multiplying loses no fraction. */
function compareAverages(a: Totals, b: Totals): number {
  return b.pins * a.games - a.pins * b.games;
}

/** Takes games one at a time, then gives the standings. */
export class Season {
  private readonly nights: Nights = new Nights();
  private readonly scores: Scores = new Scores();
  private readonly copies: Copies = new Copies(this.scores.nights);
  private readonly doubts: Doubts = new Doubts();
  /** The first file of each scoring that was met. */
  readonly scorings: Map<Scoring, string> = new Map();
  private readonly named: Bowlers;
  /** These three are known once all the games are in. */
  private bowlers: Map<string, Bowler> = new Map();
  private found: [file: string, draft: Draft][] = [];
  private moments: Map<Night, Moment> | undefined;

  /** It is whole once the standings have been asked for. */
  readonly leftOut: LeftOut = new LeftOut();
  private readonly unfinished: Unfinished = new Unfinished(this.leftOut);

  constructor(private readonly declared: Declared = {}) {
    this.named = new Bowlers(this.scores, this.nights, declared);
  }

  /** `file` is the one that was read, which for an export is not the game's source. */
  add(game: Game, file: string = game.source): void {
    if (isAmong(this.declared.notPlayers, game.source)) {
      return this.leftOut.notCounted.add({
        kind: 'file',
        name: game.source,
        because: 'as you said',
      });
    }
    const entries = entriesOf(game).filter(
      ({ name, result }) =>
        totalOf(result) !== undefined && !isAmong(this.declared.notPlayers, name),
    );
    this.unfinished.addFrom(game, file);
    if (entries.length === 0) return;
    this.scores.addCard(this.nights.of(game, file), game.number);
    const bowlers = entries.map((entry) => this.named.of(entry, game.source));
    const isCopy = this.copies.findIn(
      entries,
      bowlers.map((bowler) => this.named.idOf(bowler)),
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

  /** While one of them is a question, the standings are not to be shown. */
  diagnostics(): Diagnostic[] {
    this.close();
    const { accept, strict = false } = this.declared;
    return this.found
      .filter(([, draft]) => !isAccepted(draft, accept))
      .map(([file, draft]) => toDiagnostic(draft, file, strict))
      .filter(onceForEachCause());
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
    this.moments = momentsOf(this.nights.all, this.declared.dateOrder);
    this.bowlers = this.named.people();
    const bowlers = [...this.bowlers.values()];
    const repeats = new Repeats(bowlers, this.scores);
    this.drop(repeats.copies);
    const versions = new Versions(
      bowlers.map(({ scores }) => scores),
      this.scores,
      this.nights,
      this.copies,
    );
    for (const { name, scores } of bowlers) versions.dropCopies(name, scores);
    const overlaps = overlapsOf(bowlers, this.nights.all, this.scores);
    this.drop(overlaps.copies);
    const areTwo = (...both: [Bowler, Bowler]): boolean =>
      both.some(({ name }) => isAmong(this.declared.players, name)) ||
      this.named.bowlTogether(...both);
    // The spelling with fewer games is likelier the typo.
    const byGames = bowlers.toSorted((a, b) => b.scores.length - a.scores.length);
    this.found = [
      ...repeats.questions,
      ...this.copies.account(this.leftOut.notCounted),
      ...versions.questions,
      ...overlaps.questions,
      ...this.doubts.questions(this.declared),
      ...similarNames(byGames, areTwo).map(([{ source }, question]): [string, Draft] => [
        source,
        question,
      ]),
      ...mixedScorings(this.scorings),
    ];
    this.unfinished.countLeftOut(
      this.nights,
      this.scores,
      (key) => this.bowlers.get(key)?.scores ?? [],
    );
  }

  private drop(copies: ReadonlySet<number>): void {
    for (const bowler of copies.size > 0 ? this.bowlers.values() : []) {
      bowler.scores = bowler.scores.filter((score) => !copies.has(score));
    }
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
}
