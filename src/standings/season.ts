import { type Diagnostic, isAccepted, toDiagnostic } from '../common/diagnostic.js';
import { byCause } from '../common/causes.js';
import { takesOther } from '../common/readings.js';
import { LeftOut } from '../common/left-out.js';
import { personKey, withoutRole } from '../common/names.js';
import { type Declared, isAmong, spellingOf } from '../parse/settle/declared.js';
import { bowlerOf, entriesOf, type Entry, type Game, scoringIn, totalOf } from '../score/game.js';
import type { Scoring } from '../score/rules.js';
import { type Bowler, bowlersIn } from './bowlers.js';
import { choosesGames, type StandingsChoices } from './choices.js';
import { countedOnce } from './copies.js';
import { Details } from './details.js';
import { doubtsAbout, mixedScorings } from './doubts.js';
import { Nights } from './occasions.js';
import { ballsOf, type Finding, type Played, type Signature } from './played.js';
import { Timeline } from './timeline.js';
import {
  type Overlap,
  overlapQuestion,
  overlapsIn,
  type Repeat,
  repeatQuestion,
  repeatsIn,
} from './twice.js';
import { type Begun, unfinishedIn } from './unfinished.js';

/** What is known once all the games are in. */
interface Settled {
  readonly people: ReadonlyMap<string, Bowler>;
  readonly timeline: Timeline;
  readonly findings: readonly Finding[];
}

/** Takes games one at a time, as they are written, and then checks the whole. */
export class Season {
  /** The first file of each scoring that was met. */
  readonly scorings: Map<Scoring, string> = new Map();
  readonly details: Details | undefined;
  /** It is whole once the standings have been asked for. */
  readonly leftOut: LeftOut = new LeftOut();
  readonly nights: Nights = new Nights();
  private readonly signatures: Map<string, Signature> = new Map();
  private readonly games: Played[] = [];
  private readonly begun: Begun[] = [];
  private settled: Settled | undefined;

  /** `listsColumns` is for a page that offers them in menus. */
  constructor(
    readonly declared: Declared,
    readonly choices: StandingsChoices = {},
    listsColumns: boolean = false,
  ) {
    this.details = listsColumns || choosesGames(choices) ? new Details(choices) : undefined;
  }

  /** `file` is the one that was read, which for an export is not the game's source. */
  add(game: Game, file: string = game.source): void {
    const { notPlayers } = this.declared;
    if (isAmong(notPlayers, game.source)) {
      return this.leftOut.notCounted.add({
        kind: 'file',
        name: game.source,
        because: 'as you said',
      });
    }
    const card = {
      night: this.nights.of(game, file),
      number: game.number,
      scoring: scoringIn(game),
    };
    for (const entry of entriesOf(game)) {
      const player = bowlerOf(entry.result);
      const total = totalOf(entry.result);
      if (entry.result.kind === 'not-bowled' || isAmong(notPlayers, entry.name)) continue;
      const who = this.signatureOf(entry);
      if (total === undefined) {
        if (player) this.begun.push({ who, card, player });
        continue;
      }
      const scoring = entry.result.player.getScoring();
      const own = scoring === card.scoring ? card : { ...card, scoring };
      const played = { who, card: own, total, balls: player ? ballsOf(player) : '' };
      if (!this.scorings.has(scoring)) this.scorings.set(scoring, file);
      this.games.push(played);
      this.details?.add(played, entry);
    }
  }

  /** Everyone with a finished game, by key. */
  get people(): ReadonlyMap<string, Bowler> {
    return (this.settled ??= this.settle()).people;
  }

  get timeline(): Timeline {
    return (this.settled ??= this.settle()).timeline;
  }

  /** While one of them is a question, the standings are not to be shown. */
  diagnostics(): Diagnostic[] {
    const { accept, strict = false } = this.declared;
    return byCause(
      (this.settled ??= this.settle()).findings
        .filter(([, draft]) => !isAccepted(draft, accept))
        .map(([file, draft]) => toDiagnostic(draft, file, strict)),
    );
  }

  private signatureOf({ name: typed, team, section }: Entry): Signature {
    const key =
      (team ?? section) === undefined ? typed : `${typed}\0${team ?? ''}\0${section ?? ''}`;
    let signature = this.signatures.get(key);
    if (!signature) {
      const written = spellingOf(typed, this.declared);
      const name = withoutRole(written);
      signature = { key: personKey(name), name, written, team, section };
      this.signatures.set(key, signature);
    }
    return signature;
  }

  private withoutCopies(): { written: readonly Played[]; overlaps: readonly Overlap[] } {
    if (this.nights.partCount < 2) return { written: this.games, overlaps: [] };
    const { games, copies, compared } = countedOnce(this.games);
    for (const [{ file, source }, first] of copies) {
      const name = source.startsWith(file) ? source : file;
      this.leftOut.notCounted.add({
        kind: 'file',
        name,
        because: `what repeats "${first.source}"`,
      });
    }
    // A night that was saved again with more games needs no question. One with a game changed does.
    const overlaps = overlapsIn(compared).filter(
      ({ parts, isWithin }) => !(isWithin && copies.has(parts[1])),
    );
    return { written: games, overlaps };
  }

  private settle(): Settled {
    const { declared, nights } = this;
    nights.settle(declared.dateOrder);
    const { written, overlaps } = this.withoutCopies();
    // The question about two files covers each row that they share.
    const isCovered = ({ first, second }: Repeat): boolean =>
      overlaps.some(
        ({ parts }) =>
          parts[0] === first[0].card.night.part && parts[1] === second[0].card.night.part,
      );
    const repeats = repeatsIn(written)
      .filter((one) => !isCovered(one))
      .map((repeat) => ({ repeat, finding: repeatQuestion(repeat) }))
      .filter(
        ({ finding: [, { code, about = '' }] }) => !takesOther({ code, about }, declared.accept),
      );
    const copies = repeats.filter(({ finding }) => isAccepted(finding[1], declared.accept));
    const dropped = new Set(copies.flatMap(({ repeat }) => repeat.second));
    const games = written.filter((game) => !dropped.has(game));
    for (const { repeat } of copies) {
      const { name } = repeat.second[0].who;
      this.leftOut.notCounted.add({ kind: 'row', name, because: 'a copy, as you said' });
    }
    const { bowlers, questions } = bowlersIn(games, declared);
    for (const { card } of unfinishedIn(this.begun, games)) {
      this.leftOut.add('unfinished', card.night.part.file);
    }
    // While one file may be a copy of another, each of its names would be asked about needlessly.
    const isOpen = overlaps.some((one) => !isAccepted(overlapQuestion(one)[1], declared.accept));
    return {
      people: new Map(bowlers.map((bowler) => [bowler.key, bowler])),
      timeline: new Timeline(nights.all, declared),
      findings: [
        ...overlaps.map(overlapQuestion),
        ...repeats.map(({ finding }) => finding),
        ...(isOpen ? [] : questions),
        ...doubtsAbout(bowlers, games, declared),
        ...mixedScorings(this.scorings),
      ],
    };
  }
}
