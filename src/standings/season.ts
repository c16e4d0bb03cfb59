import {
  type Diagnostic,
  type Draft,
  isAccepted,
  onceForEachCause,
  toDiagnostic,
} from '../common/diagnostic.js';
import { LeftOut } from '../common/left-out.js';
import { similarNames } from '../common/similar-names.js';
import { type Declared, isAmong } from '../parse/settle/declared.js';
import { bowlerOf, entriesOf, type Game, totalOf } from '../score/game.js';
import type { Scoring } from '../score/rules.js';
import { type Bowler, Bowlers } from './bowlers.js';
import { choosesGames, type StandingsChoices } from './choices.js';
import { Copies } from './copies.js';
import { Corrections } from './corrections.js';
import { Details } from './details.js';
import { Doubts, mixedScorings } from './doubts.js';
import { Nights } from './occasions.js';
import { overlapsOf } from './overlaps.js';
import { Repeats } from './repeats.js';
import { Scores } from './scores.js';
import { Timeline } from './timeline.js';
import { Unfinished } from './unfinished.js';
import { Versions } from './versions.js';

/** Takes games one at a time, and finds out who is who and which games are copies. */
export class Season {
  readonly nights: Nights = new Nights();
  readonly scores: Scores = new Scores();
  private readonly copies: Copies = new Copies(this.scores.nights);
  private readonly corrections: Corrections = new Corrections(this.scores);
  private readonly doubts: Doubts = new Doubts();
  /** The first file of each scoring that was met. */
  readonly scorings: Map<Scoring, string> = new Map();
  private readonly named: Bowlers;
  readonly details: Details | undefined;
  /** These three are known once all the games are in. */
  private bowlers: Map<string, Bowler> = new Map();
  private found: [file: string, draft: Draft][] = [];
  private order: Timeline | undefined;

  /** It is whole once the standings have been asked for. */
  readonly leftOut: LeftOut = new LeftOut();
  private readonly unfinished: Unfinished = new Unfinished(this.leftOut);

  /** `listsColumns` is for a page that offers them in menus. */
  constructor(
    readonly declared: Declared = {},
    readonly choices: StandingsChoices = {},
    listsColumns: boolean = false,
  ) {
    this.details =
      listsColumns || choosesGames(choices) ? new Details(choices, this.scores) : undefined;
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
    const all = entriesOf(game);
    const entries = all.filter(
      ({ name, result }) =>
        totalOf(result) !== undefined && !isAmong(this.declared.notPlayers, name),
    );
    this.unfinished.addFrom(game, file);
    if (entries.length < all.length) this.corrections.watch(game, file);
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
    entries.forEach((entry, index) => {
      const { result } = entry;
      const [bowler, player, isRepeat = false] = [bowlers[index], bowlerOf(result), isCopy[index]];

      const score = this.scores.scoreOf(index, totalOf(result) ?? 0, isRepeat);
      bowler?.scores.push(score);
      this.details?.add(score, entry);
      if (player && !isRepeat) bowler?.counts.addGame(player);
    });
  }

  /** Everyone with a finished game, by key. */
  get people(): ReadonlyMap<string, Bowler> {
    this.close();
    return this.bowlers;
  }

  get timeline(): Timeline {
    this.close();
    return this.order as Timeline;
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

  private close(): void {
    if (this.order) return;
    this.order = new Timeline(this.nights.all, this.scores, this.declared);
    this.bowlers = this.named.people();
    const bowlers = [...this.bowlers.values()];
    const repeats = new Repeats(bowlers, this.scores);
    const dropped = new Map(bowlers.map((bowler): [Bowler, number[]] => [bowler, []]));
    drop(repeats.copies, dropped);
    const versions = new Versions(
      bowlers.map(({ scores }) => scores),
      this.scores,
      this.nights,
      this.copies,
    );
    for (const [bowler, own] of dropped) {
      dropped.set(bowler, own.concat(versions.dropCopies(bowler.name, bowler.scores)));
    }
    const corrected = this.corrections.questions(this.copies.pairs, bowlers, dropped);
    const overlaps = overlapsOf(bowlers, this.nights.all, this.scores);
    drop(overlaps.copies, dropped);
    const relabelled = [...dropped].flatMap(
      ([one, own]) => this.details?.takeFromCopies(one, own) ?? [],
    );
    const areTwo = (...both: [Bowler, Bowler]): boolean =>
      both.some(({ name }) => isAmong(this.declared.players, name)) ||
      this.named.bowlTogether(...both);
    // The spelling with fewer games is likelier the typo.
    const byGames = bowlers.toSorted((a, b) => b.scores.length - a.scores.length);
    this.found = [
      ...repeats.questions,
      ...this.copies.account(this.leftOut.notCounted),
      ...versions.questions,
      ...corrected,
      ...overlaps.questions,
      ...relabelled,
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
}

/** Moves the copies from each bowler's games to the list beside the bowler. */
function drop(copies: ReadonlySet<number>, dropped: ReadonlyMap<Bowler, number[]>): void {
  for (const [bowler, own] of copies.size > 0 ? dropped : []) {
    for (const score of bowler.scores) if (copies.has(score)) own.push(score);
    bowler.scores = bowler.scores.filter((score) => !copies.has(score));
  }
}
