import { NO_OCCASION, type Occasion } from '../guesses/occasion.js';
import { findDates, parseWeek } from '../notation/dates.js';
import type { Header } from '../notation/header.js';
import { cellAt, type Row, textAt } from '../notation/row.js';

/** When each row was bowled. A value on a night's first row holds for the rows below. */
export class Occasions {
  readonly date: number | undefined;
  readonly week: number | undefined;
  private current: Occasion = NO_OCCASION;

  constructor(
    header: Header,
    private readonly corner: number | undefined,
  ) {
    this.date = header.find('date');
    this.week = header.find('week');
  }

  /** What the row itself says. */
  writtenIn(row: Row): Occasion {
    const [weekCell, corner] = [cellAt(row, this.week), cellAt(row, this.corner)];
    const week = weekCell === '' ? undefined : parseWeek(weekCell);
    // A week may be "Playoffs" or "3/5/2026", which is an occasion all the same.
    const date =
      textAt(row, this.date) ||
      (week === undefined && weekCell) ||
      (corner && findDates(corner).dates[0]?.text) ||
      undefined;
    return { date, week };
  }

  isNewIn(row: Row): boolean {
    const { date = this.current.date, week = this.current.week } = this.writtenIn(row);
    return date !== this.current.date || week !== this.current.week;
  }

  /** Moves on to the row. A new date leaves the old week behind, and a new week the old date. */
  read(row: Row): Occasion {
    if (this.isNewIn(row)) this.current = this.writtenIn(row);
    return this.current;
  }

  /** After a title that names another occasion. */
  forget(): void {
    this.current = NO_OCCASION;
  }
}
