import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { MAX_DATE_LENGTH, MAX_PLAYERS } from '../../common/limits.js';
import { nameKey } from '../../common/names.js';
import type { Uncounted } from '../../common/not-counted.js';
import { bowlerOf, totalOf } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import type { Scoring } from '../../score/rules.js';
import { asLine, leaveOut, type Witness } from '../judge/leave-out.js';
import type { ReasonCode } from '../judge/reasons.js';
import { type Line, placeIn } from '../notation/lines.js';
import { noDayQuestion } from '../time/calendar.js';
import { type CardLine, type Heading, scoreCard } from './card.js';
import { spellingOf } from './declared.js';
import { checkRecorded } from './recorded.js';
import { settle } from './settle.js';
import type { Source } from './source.js';
import type { Recorded, Who, WrittenGame } from './written.js';

const MAX_HELD_DIAGNOSTICS = 100;
const LINES_REMEMBERED = 30;

/** Settles each player's line, and gathers neighbouring lines into cards. */
export class Cards implements Witness {
  /** Of the card that is open. */
  private heading: Heading | undefined;
  private scoring: Scoring | undefined;
  private names: Set<string> = new Set();
  private lines: CardLine[] = [];
  /** The last lines of the cards before, which a line of totals may sum up. */
  private earlier: CardLine[] = [];
  /** A line with no known player might belong to any game of the card. */
  private hasUnknownLine: boolean = false;
  /** Held so that they follow their card, in line order. */
  private held: Draft[] = [];
  private checked: { date: string; question: Draft | undefined } | undefined;

  constructor(readonly source: Source) {}

  /** `doubts` are the questions about the whole line. While one is open, none of its games is scored. */
  add(
    heading: Heading,
    written: Who,
    games: readonly WrittenGame[],
    doubts: readonly Draft[] = [],
  ): void {
    const who = this.spelt(written);
    if (this.source.isNotPlayer(who.name)) {
      return leaveOut(this, 'declared', { kind: 'row', name: who.name, place: who.place() });
    }
    if ((heading.date?.length ?? 0) > MAX_DATE_LENGTH) {
      const message = `a date is longer than ${MAX_DATE_LENGTH} characters`;
      const { text, line } = who.place();
      const place = placeIn({ text, number: line });
      return this.refuseLine({ code: 'date-too-long', message, hint: 'Shorten it.', place });
    }
    const key = who.team === undefined ? nameKey(who.name) : `${nameKey(who.name)}\0${who.team}`;
    if (this.heading && !this.continuesCard(this.heading, heading, key)) this.close();
    this.heading = heading;
    this.scoring = this.source.scoring;
    // An export's dates were checked when they were first read.
    const noDay = heading.source === undefined ? this.checkDate(heading.date, who) : undefined;
    const whose = written.name === this.source.named.player && this.source.standInQuestion;
    const shared = noDay || whose ? [...doubts, noDay, whose].filter((one) => !!one) : doubts;
    this.hold(shared);
    // Vacancies have no names to repeat.
    if (games.some(({ result }) => result.kind !== 'not-bowled' || result.absence !== 'vacant')) {
      this.names.add(key);
    }
    for (const game of games) {
      const { result, diagnostics } = settle(this.source, who, game);
      this.lines.push({ who, number: game.number, result, diagnostics });
      this.hold(diagnostics);
      if (shared.length > 0) diagnostics.push(...shared);
    }
  }

  /** A class game is scored or refused whole. `diagnostics` are about all of it. */
  addWhole(
    entrants: readonly (WrittenGame & { readonly who: Who })[],
    diagnostics: readonly Draft[],
  ): void {
    this.close();
    const noDay = entrants[0] && this.checkDate(this.source.occasion.date, entrants[0].who);
    const all = noDay ? [...diagnostics, noDay] : [...diagnostics];
    const lines = entrants.map((game): CardLine => {
      const { who } = game;
      const { result, diagnostics: own } = settle(this.source, who, game);
      if (own.length > 0) all.push(...own);
      return { who, number: undefined, result, diagnostics: all };
    });
    if (lines.length > 0 && this.source.accepts(all)) {
      this.heading = this.source.occasion;
      this.lines = lines;
    } else {
      this.hasUnknownLine = true;
      this.source.countRefusal();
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
    if (!mismatch) return;
    this.lines.at(-1)?.diagnostics.push(mismatch);
    this.hold([mismatch]);
  }

  /** The latest totals of a player, or of anyone for `""`. */
  totalsOf(name: string): number[] {
    return [...this.earlier.slice(-LINES_REMEMBERED), ...this.lines]
      .filter(({ who }) => name === '' || nameKey(who.name) === nameKey(name))
      .map(({ result }) => (result && totalOf(result)) ?? NaN);
  }

  /** Whether each figure is a total scored above, or the sum of the latest few. */
  repeatsTotals(name: string, figures: readonly number[]): boolean {
    const totals = this.totalsOf(name);
    const sums = totals.map((_, index) => sumOf(totals.slice(index)));
    return figures.every((figure) => [...totals, ...sums].some((total) => total === figure));
  }

  /** Refuses a line whose cells cannot be trusted. It counts against the open card, or the next. */
  refuseLine(error: Draft): void {
    this.source.countRefusal();
    this.hasUnknownLine = true;
    this.hold([error]);
  }

  /** For a line that is left out under the reading that the question proposes. Until then its card has no known winner. */
  askOf(line: Line, question: Draft): void {
    if (this.source.isAccepted(question)) return leaveOut(this, 'declared', asLine(line));
    this.hasUnknownLine = true;
    this.hold([question]);
  }

  notCounted(item: Uncounted, reason: ReasonCode): void {
    this.source.notCounted(item, reason);
  }

  explain(text: string, line?: number): void {
    this.source.explain(text, line);
  }

  hold(diagnostics: readonly Draft[]): void {
    if (diagnostics.length > 0 && this.held.push(...diagnostics) > MAX_HELD_DIAGNOSTICS) {
      this.source.report(this.held.splice(0));
    }
  }

  close(): void {
    const { heading, lines, hasUnknownLine } = this;
    if (heading) scoreCard(this.source, { heading, lines, hasUnknownLine });
    else if (hasUnknownLine) this.source.nextGameNumber();
    if (this.held.length > 0) this.source.report(this.held.splice(0));
    this.hasUnknownLine = false;
    if (!heading) return;
    this.heading = undefined;
    if (this.names.size > 0) this.names = new Set();
    for (const line of lines) this.earlier.push(line);
    if (this.earlier.length > 2 * LINES_REMEMBERED) {
      this.earlier = this.earlier.slice(-LINES_REMEMBERED);
    }
    this.lines = [];
  }

  private spelt(who: Who): Who {
    const { declared } = this.source;
    if (!declared.same?.size) return who;
    return {
      ...who,
      name: spellingOf(who.name, declared),
      team: who.team && spellingOf(who.team, declared),
    };
  }

  private checkDate(date: string | undefined, who: Who): Draft | undefined {
    if (date === undefined) return undefined;
    if (date !== this.checked?.date) {
      this.checked = { date, question: noDayQuestion(date, this.source.declared.dateOrder) };
    }
    return this.checked.question && { ...this.checked.question, place: who.place() };
  }

  private continuesCard(open: Heading, next: Heading, key: string): boolean {
    const isSame =
      open.source === next.source &&
      open.date === next.date &&
      open.week === next.week &&
      open.game === next.game &&
      this.scoring === this.source.scoring;
    const isNewcomer =
      next.position === undefined ? !this.names.has(key) : next.position > (open.position ?? 0);
    return (
      isSame && isNewcomer && this.names.size < MAX_PLAYERS && this.lines.length < 100 * MAX_PLAYERS
    );
  }
}
