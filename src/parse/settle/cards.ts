import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { MAX_DATE_LENGTH, MAX_PLAYERS } from '../../common/limits.js';
import { nameKey } from '../../common/names.js';
import type { Uncounted } from '../../common/not-counted.js';
import { bowlerOf, totalOf } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import type { Scoring } from '../../score/rules.js';
import { noDayWarning } from '../guesses/calendar.js';
import type { Witness } from '../guesses/leave-out.js';
import type { ReasonCode, Subject } from '../guesses/reasons.js';
import { placeIn } from '../notation/lines.js';
import { type CardLine, type Heading, scoreCard } from './card.js';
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
  private readonly said: Set<string> = new Set();
  private checkedDate: string | undefined;

  constructor(readonly source: Source) {}

  add(heading: Heading, who: Who, games: readonly WrittenGame[]): void {
    if ((heading.date?.length ?? 0) > MAX_DATE_LENGTH) {
      const message = `a date is longer than ${MAX_DATE_LENGTH} characters`;
      const { text, line } = who.place();
      const place = placeIn({ text, number: line });
      return this.refuseLine({ code: 'date-too-long', message, hint: 'Shorten it.', place });
    }
    const key = nameKey(who.name);
    if (this.heading && !this.continuesCard(this.heading, heading, key)) this.close();
    this.heading = heading;
    this.scoring = this.source.scoring;
    // An export's dates were checked when they were first read.
    if (heading.source === undefined) this.hold(this.checkDate(heading.date, who));
    // Vacancies have no names to repeat.
    if (games.some(({ result }) => result.kind !== 'not-bowled' || result.absence !== 'vacant')) {
      this.names.add(key);
    }
    for (const game of games) {
      const { result, diagnostics } = settle(this.source, who, game);
      this.lines.push({ who, number: game.number, result, diagnostics });
      this.hold(diagnostics);
    }
  }

  /** A class game is scored or refused whole. `diagnostics` are about all of it. */
  addWhole(
    entrants: readonly (WrittenGame & { readonly who: Who })[],
    diagnostics: readonly Draft[],
  ): void {
    this.close();
    const all = [...diagnostics];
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
    this.held = lines[0]
      ? [...all, ...this.checkDate(this.source.occasion.date, lines[0].who)]
      : all;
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

  /** After a line that may be a player's is left out, its card has no known winner. */
  warn(warning: Draft, { kind }: Subject): void {
    this.hasUnknownLine ||= kind === 'line' || kind === 'row';
    this.hold([warning]);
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

  /** For what would be said again of many rows. */
  holdOnce(warning: Draft): void {
    if (!this.said.has(warning.message)) this.hold([warning]);
    this.said.add(warning.message);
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

  private checkDate(date: string | undefined, who: Who): Draft[] {
    if (date === undefined || date === this.checkedDate) return [];
    this.checkedDate = date;
    const warning = noDayWarning(date, this.source.declared.dateOrder);
    return warning ? [{ ...warning, place: who.place() }] : [];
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
