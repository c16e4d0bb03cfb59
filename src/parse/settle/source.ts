import {
  type Diagnostic,
  type DiagnosticCode,
  type Draft,
  isAccepted,
  KINDS,
  toDiagnostic,
} from '../../common/diagnostic.js';
import type { Uncounted } from '../../common/not-counted.js';
import { type Game, scoringIn } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import type { Scoring } from '../../score/rules.js';
import { recordedName, TRADITIONAL } from '../../score/scorings.js';
import type { Witness } from '../judge/leave-out.js';
import type { ReasonCode } from '../judge/reasons.js';
import { Suspects } from '../judge/suspects.js';
import type { Line } from '../notation/lines.js';
import {
  afterScoring,
  isNearScoring,
  nearScoringQuestion,
  scoringInTitle,
  scoringMentionedIn,
} from '../notation/scorings.js';
import {
  either,
  isKnown,
  NO_OCCASION,
  type Occasion,
  occasionInPath,
  occasionInTitle,
} from '../time/occasion.js';
import { otherTotalQuestion } from './balls.js';
import { type Declared, isAmong } from './declared.js';
import type { BookedRow, Who } from './written.js';

/** Receives what a reader finds, in reading order. A game comes before its warnings. */
export interface Sink {
  /** `whose` has an item for each of its entries. */
  game(game: Game, whose: readonly Who[]): void;
  diagnostic(diagnostic: Diagnostic): void;
  /** A game, or a player's line, got no score. */
  refused(): void;
  /** A table's row with no game in it, which may still book a team on a lane. Only a league asks. */
  readonly booked?: ((row: BookedRow) => void) | undefined;
  /** Whether each entry is to keep its table's row, to choose games by. */
  readonly keepsRows?: boolean | undefined;
  /** For the closing note. */
  notCounted?(item: Uncounted, reason: ReasonCode): void;
  /** How the file, or one line of it, was read. Left out where nobody asks. */
  readonly explain?: ((text: string, line?: number) => void) | undefined;
}

/** What each format's reader is to the router. A tab's lines are rows. */
export interface LineReader<Item extends Line = Line> {
  line(line: Item): void;
  /** `isCutShort` is true when a limit stopped the reading before the end of the file. */
  end(isCutShort: boolean): void;
}

/** What a source's name says of its games. */
export interface Named {
  readonly occasion: Occasion;
  /** For games that name nobody. */
  readonly player: string;
  /** Its name, where that may say that its figures are no games, as "Dues" does. */
  readonly title?: string | undefined;
}

export function namedByPath(path: string): Named {
  const name = path.replace(/^.*[/\\]/s, '').replace(/(?<=.)\.\w+$/, '');
  // "Ann Lee 2025" and "Ann Lee 2026-27" are two seasons of one bowler.
  const player = name.replace(/(?<=\p{L})[ _-](19|20)\d\d(-(20)?\d\d)?$/u, '');
  return { occasion: occasionInPath(path), player };
}

/** The file or tab being read: its name, its occasion, and the way out for its games and diagnostics. */
export class Source implements Witness {
  /** Whether a game was met, scored or refused. */
  hasGames: boolean = false;
  /** Set by an error that the reading cannot get past. */
  isStopped: boolean = false;

  /** For games that name nobody. A title may change it. */
  defaultPlayerName: string;
  /** Whether that title was such as "Bowler: Ann". */
  hasBowlerTitle: boolean = false;
  /** What a game that takes the file's name is asked, below a title that may be a bowler. */
  standInQuestion: Draft | undefined;
  /** What the row or the exported game that is being read says of itself. */
  recordedScoring: Scoring | undefined;
  /** What a "Scoring:" line above says, or the field of a whole JSON file. */
  titleScoring: Scoring | undefined;
  /** One that a title or the row above names, without saying that it holds here. */
  mentionedScoring: Scoring | undefined;
  /** What a title or the row says that is nearly a scoring, such as `no-tpa`. */
  nearScoring: string | undefined;
  readonly suspects: Suspects;
  /** The slips of the class format that its games have shown to be habits. */
  readonly habits: Set<DiagnosticCode> = new Set();
  private current: Occasion;
  private readonly inPath: Occasion;
  private inTitles: Occasion = NO_OCCASION;
  private gamesAtTitle: number = 0;
  private gamesMet: number = 0;
  private latestPath: (Occasion & { readonly source: string }) | undefined;
  private readonly strict: boolean;
  private readonly explained: Set<string> = new Set();

  constructor(
    readonly name: string,
    private readonly sink: Sink,
    readonly declared: Declared & { readonly suspects?: Suspects | undefined },
    readonly named: Named = namedByPath(name),
  ) {
    this.current = this.inPath = named.occasion;
    this.defaultPlayerName = named.player;
    this.strict = declared.strict ?? false;
    this.suspects = declared.suspects ?? new Suspects();
  }

  /** From the latest titles, else from the path. */
  get occasion(): Occasion {
    return this.current;
  }

  get scoring(): Scoring {
    return this.recordedScoring ?? this.titleScoring ?? this.declared.scoring ?? TRADITIONAL;
  }

  /** The question that a game's balls raise, where nothing says which scoring holds. */
  scoringQuestion(player: Player): Draft | undefined {
    if (this.declared.scoring ?? this.recordedScoring) return undefined;
    if (this.nearScoring !== undefined) return nearScoringQuestion(this.nearScoring);
    const other = this.titleScoring ? undefined : this.mentionedScoring;
    return other && otherTotalQuestion(other, player);
  }

  get keepsRows(): boolean {
    return this.sink.keepsRows === true;
  }

  get wantsBookings(): boolean {
    return this.sink.booked !== undefined;
  }

  /** A row that names someone is of use to a league, even with no game in it. */
  book(row: BookedRow): void {
    this.hasGames ||= row.who.name !== '';
    this.sink.booked?.(row);
  }

  /** Whether the name of the file that the game first came from has the game's week. */
  isWeekIn(source: string, week: number): boolean {
    if (source !== this.latestPath?.source) this.latestPath = { source, ...occasionInPath(source) };
    return week === this.latestPath.week;
  }

  /** Takes the date, week or scoring of a title. Titles above the same games add up; later ones start afresh. */
  readTitle(text: string, isComment: boolean, beforeChange: () => void): Occasion {
    this.titleScoring = scoringInTitle(text) ?? this.titleScoring;
    this.noteNearScoring(afterScoring(text));
    this.mentionedScoring = scoringMentionedIn(text) ?? this.mentionedScoring;
    const found = /[\d０-９]/.test(text) ? occasionInTitle(text, isComment) : NO_OCCASION;
    if (!isKnown(found)) return found;
    beforeChange();
    this.inTitles = this.gamesMet === this.gamesAtTitle ? either(found, this.inTitles) : found;
    this.gamesAtTitle = this.gamesMet;
    this.current = either(this.inTitles, this.inPath);
    return found;
  }

  noteNearScoring(text: string): void {
    if (text !== '') this.nearScoring = isNearScoring(text) ? text : undefined;
  }

  /** A refused game keeps its position, so that mending it renumbers nothing. */
  nextGameNumber(): number {
    return ++this.gamesMet;
  }

  /** Whether a game with these diagnostics is still scored. */
  accepts(diagnostics: readonly Draft[]): boolean {
    return diagnostics.every((draft) =>
      KINDS[draft.code] === 'warning' ? !this.strict : this.isAccepted(draft),
    );
  }

  isAccepted(draft: Draft): boolean {
    return isAccepted(draft, this.declared.accept);
  }

  score(game: Game, whose: readonly Who[]): void {
    this.hasGames = true;
    if (this.sink.explain) this.explainOccasion(game);
    this.sink.game(game, whose);
  }

  report(diagnostics: readonly Draft[]): void {
    for (const draft of diagnostics) {
      if (this.isAccepted(draft)) continue;
      this.hasGames = true;
      this.sink.diagnostic(toDiagnostic(draft, this.name, this.strict));
    }
  }

  countRefusal(): void {
    this.sink.refused();
  }

  stop(error: Draft): void {
    this.isStopped = true;
    this.report([error]);
  }

  isPlayer(name: string): boolean {
    return isAmong(this.declared.players, name);
  }

  isNotPlayer(name: string): boolean {
    return isAmong(this.declared.notPlayers, name);
  }

  notCounted(item: Uncounted, reason: ReasonCode): void {
    this.sink.notCounted?.(item, reason);
  }

  explain(text: string, line?: number): void {
    this.sink.explain?.(text, line);
  }

  explainOnce(text: string): void {
    if (!this.sink.explain || this.explained.has(text)) return;
    this.explained.add(text);
    this.explain(text);
  }

  private explainOccasion(game: Game): void {
    const scoring = recordedName(scoringIn(game));
    if (scoring) this.explainOnce(`the scoring is ${scoring}`);
    for (const part of ['date', 'week'] as const) {
      if (game[part] !== undefined && game[part] === this.inPath[part]) {
        this.explainOnce(`the ${part} ${game[part]} is from its name or path`);
      }
    }
  }
}
