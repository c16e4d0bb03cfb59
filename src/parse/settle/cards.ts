import { type Draft, isAccepted, toDiagnostic } from '../../common/diagnostic.js';
import { groupBy } from '../../common/groups.js';
import { MAX_DATE_LENGTH, MAX_PLAYERS } from '../../common/limits.js';
import { nameKey } from '../../common/names.js';
import { remembering } from '../../common/remember.js';
import { bowlerOf, type Entry } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import { noDayQuestion } from '../time/calendar.js';
import { occasionInPath } from '../time/occasion.js';
import { type CardLine, entryOn, gameUnder, type Heading, subjectOf } from './card.js';
import { type Declared, isAmong, isScoredWith, spellingOf } from './declared.js';
import type { Origin } from './origin.js';
import { checkRecorded } from './recorded.js';
import { scoringUnder, settle, withZeroSettled } from './settle.js';
import { leaveOut, type Sink } from './sink.js';
import type { Recorded, Who, WrittenGame } from './written.js';

const MAX_HELD_DIAGNOSTICS = 100;

const weekInPath = remembering((path) => occasionInPath(path).week ?? NaN);

/** Settles each player's line of one file or tab, and gathers neighbouring lines into cards. */
export class Cards {
  /** How many games were met. A refused one counts, so that mending it renumbers nothing. */
  met: number = 0;
  /** Whether a game was met, scored or not. */
  hasGames: boolean = false;
  /** Set by an error that the reading cannot get past. */
  isStopped: boolean = false;
  /** The lines of the card that is open, and of the one before. */
  lines: CardLine[] = [];
  linesBefore: readonly CardLine[] = [];
  private heading: Heading | undefined;
  private names: Set<string> = new Set();
  /** A line with no known player might belong to any game of the card. */
  private hasUnknownLine: boolean = false;
  /** Held so that they follow their card, in line order. */
  private held: Draft[] = [];

  constructor(
    readonly origin: Origin,
    readonly declared: Declared,
    readonly sink: Sink,
  ) {}

  /** `doubts` are the questions about the whole line. While one is open, none of its games is scored. */
  add(
    heading: Heading,
    written: Who,
    games: readonly WrittenGame[],
    doubts: readonly Draft[] = [],
  ): void {
    const who = this.spelt(written);
    this.hasGames = true;
    if (isAmong(this.declared.notPlayers, who.name)) {
      return leaveOut(this.sink, 'declared', {
        kind: 'row',
        name: who.name,
        line: who.place().line,
      });
    }
    if ((heading.date?.length ?? 0) > MAX_DATE_LENGTH) {
      const message = `a date is longer than ${MAX_DATE_LENGTH} characters`;
      return this.refuseLine({
        code: 'date-too-long',
        message,
        hint: 'Shorten it.',
        place: who.place(),
      });
    }
    const key = who.team === undefined ? nameKey(who.name) : `${nameKey(who.name)}\0${who.team}`;
    if (this.heading && !this.continuesCard(this.heading, heading, key)) this.close();
    this.heading = heading;
    // An export's dates were checked when they were first read.
    const noDay = heading.source === undefined ? this.checkDate(heading.date, who) : undefined;
    const subject = (): string => subjectOf(written, heading, this.origin.source);
    const ofLine = (draft: Draft): Draft =>
      draft.proposes ? { about: subject(), ...draft } : draft;
    const shared = (noDay ? [...doubts, noDay] : doubts).map(ofLine);
    this.hold(shared);
    // A repeated name starts a new card, but one card may have several vacancies.
    if (games.some(({ result }) => result.kind !== 'not-bowled' || result.absence !== 'vacant')) {
      this.names.add(key);
    }
    for (const game of games) {
      const { result, diagnostics: found } = settle(
        who,
        withZeroSettled(game, subject, this.declared),
        heading.scoring,
        this.declared,
      );
      const diagnostics = found.map(ofLine);
      this.lines.push({ who, number: game.number, result, diagnostics });
      this.hold(diagnostics);
      if (shared.length > 0) diagnostics.push(...shared);
    }
  }

  /** A class game is scored or refused whole. `diagnostics` are about all of it. */
  addWhole(
    heading: Heading,
    entrants: readonly (WrittenGame & { readonly who: Who })[],
    diagnostics: readonly Draft[],
  ): void {
    this.close();
    const noDay = entrants[0] && this.checkDate(heading.date, entrants[0].who);
    const all = noDay ? [...diagnostics, noDay] : [...diagnostics];
    const lines = entrants.map((game): CardLine => {
      const { result, diagnostics: own } = settle(game.who, game, heading.scoring, this.declared);
      if (own.length > 0) all.push(...own);
      return { who: game.who, number: undefined, result, diagnostics: own };
    });
    if (lines.length > 0 && isScoredWith(all, this.declared)) {
      this.heading = heading;
      this.lines = lines;
    } else {
      this.hasUnknownLine = true;
      this.sink.refused();
    }
    this.held = all;
    this.close();
  }

  /** The player on the line just above, if that line has balls. */
  get playerAbove(): Player | undefined {
    const result = this.lines.at(-1)?.result;
    return result && bowlerOf(result);
  }

  /** Checks a line of running totals against the balls above it. */
  checkAbove(recorded: Recorded): void {
    const mismatch = this.playerAbove && checkRecorded(this.playerAbove, recorded);
    const found = this.lines.at(-1)?.diagnostics;
    if (!mismatch || found?.some(({ code }) => code === mismatch.code)) return;
    found?.push(mismatch);
    this.hold([mismatch]);
  }

  /** Refuses a line whose cells cannot be trusted. It counts against the open card, or the next. */
  refuseLine(error: Draft): void {
    this.sink.refused();
    this.askOfLine(error);
  }

  /** Asks about a line that may be a game. While that is open, its card shows no winner. */
  askOfLine(question: Draft): void {
    this.hasUnknownLine = true;
    this.hold([question]);
  }

  report(diagnostics: readonly Draft[]): void {
    const { accept, strict = false } = this.declared;
    for (const draft of diagnostics.filter((one) => !isAccepted(one, accept))) {
      this.hasGames = true;
      this.sink.diagnostic(toDiagnostic(draft, this.origin.source, strict));
    }
  }

  stop(error: Draft): void {
    this.isStopped = true;
    this.report([error]);
  }

  close(): void {
    const { heading, lines } = this;
    if (heading) this.scoreCard(heading, lines);
    else if (this.hasUnknownLine) this.met++;
    if (this.held.length > 0) this.report(this.held.splice(0));
    this.hasUnknownLine = false;
    if (!heading) return;
    this.heading = undefined;
    if (this.names.size > 0) this.names = new Set();
    this.linesBefore = lines;
    this.lines = [];
  }

  private hold(diagnostics: readonly Draft[]): void {
    if (diagnostics.length > 0 && this.held.push(...diagnostics) > MAX_HELD_DIAGNOSTICS) {
      this.report(this.held.splice(0));
    }
  }

  /** A row of three totals is on one card, and in three games. */
  private scoreCard(heading: Heading, lines: readonly CardLine[]): void {
    if (lines.every(({ number }) => number === undefined)) return this.scoreGame(heading, lines);
    const games = [...groupBy(lines, ({ number }) => number)];
    for (const [, game] of games.sort(([a = 0], [b = 0]) => a - b)) this.scoreGame(heading, game);
  }

  private scoreGame(heading: Heading, lines: readonly CardLine[]): void {
    const entries: Entry[] = [];
    const whose: Who[] = [];
    for (const line of lines) {
      if (line.result && isScoredWith(line.diagnostics, this.declared)) {
        entries.push(entryOn(line, line.result));
        whose.push(line.who);
      } else this.sink.refused();
    }
    this.met++;
    if (entries.length === 0) return;
    this.hasGames = true;
    const source = heading.source ?? this.origin.source;
    const game = gameUnder(heading, entries, {
      source,
      column: lines[0]?.number,
      position: this.met,
      hasRefusedPlayer: this.hasUnknownLine || entries.length < lines.length,
      isWeekInSource: heading.week !== undefined && heading.week === weekInPath(source),
    });
    this.sink.game(game, whose);
  }

  private spelt(who: Who): Who {
    const { declared } = this;
    if (!declared.same?.size) return who;
    const team = who.team && spellingOf(who.team, declared);
    return { ...who, name: spellingOf(who.name, declared), team };
  }

  private checkDate(date: string | undefined, who: Who): Draft | undefined {
    const question = date === undefined ? undefined : noDayQuestion(date, this.declared.dateOrder);
    return question && { ...question, place: who.place() };
  }

  private continuesCard(open: Heading, next: Heading, key: string): boolean {
    const isSame =
      open.source === next.source &&
      open.date === next.date &&
      open.week === next.week &&
      open.game === next.game &&
      scoringUnder(open.scoring, this.declared) === scoringUnder(next.scoring, this.declared);
    const isNewcomer =
      next.position === undefined ? !this.names.has(key) : next.position > (open.position ?? 0);
    return (
      isSame && isNewcomer && this.names.size < MAX_PLAYERS && this.lines.length < 100 * MAX_PLAYERS
    );
  }
}
