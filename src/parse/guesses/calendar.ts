import type { Game } from '../../score/game.js';
import { parseDate, type WrittenDate } from '../notation/dates.js';

/** How many games and diagnostics may wait for a later date to settle an earlier one. */
const MAX_WAITING = 10_000;

type Order = 'monthFirst' | 'dayFirst';

/**
 * Gives each game its day. "3/4/2026" needs another date of the file, such as "3/25/2026", to show
 * which figure is the month, so it waits for one, and so does all that follows it.
 */
export class Calendar {
  private waiting: (() => void)[] = [];
  private orders: Set<Order> = new Set();
  private source: string | undefined;
  private latest: { text: string; date: WrittenDate | undefined } | undefined;

  add(game: Game, onGame: (game: Game) => void): void {
    // An export holds the games of many files.
    if (game.source !== this.source) {
      this.release();
      [this.source, this.orders] = [game.source, new Set()];
    }
    if (game.date === undefined) return this.inTurn(() => onGame(game));
    if (game.date !== this.latest?.text) {
      this.latest = { text: game.date, date: parseDate(game.date) };
    }
    const { date } = this.latest;
    const pass = (): void => onGame({ ...game, day: date && this.dayOf(date) });
    if (date?.hasYearLast && !(date.monthFirst && date.dayFirst)) {
      this.orders.add(date.monthFirst ? 'monthFirst' : 'dayFirst');
      this.release();
    }
    const mustWait = date?.hasYearLast && this.orders.size === 0 && !this.dayOf(date);
    if (mustWait && this.waiting.length === 0) this.waiting.push(pass);
    else this.inTurn(pass);
  }

  /** Does it now, or after the games that are waiting. */
  inTurn(action: () => void): void {
    if (this.waiting.length === 0) action();
    else if (this.waiting.push(action) >= MAX_WAITING) this.release();
  }

  release(): void {
    for (const action of this.waiting.splice(0)) action();
  }

  private dayOf({ monthFirst, dayFirst }: WrittenDate): string | undefined {
    if (!monthFirst || !dayFirst || monthFirst === dayFirst) return monthFirst ?? dayFirst;
    if (this.orders.size !== 1) return undefined;
    return this.orders.has('monthFirst') ? monthFirst : dayFirst;
  }
}
