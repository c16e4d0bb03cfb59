import type { Draft } from '../../common/diagnostic.js';
import { findDates, parseWeek } from '../notation/dates.js';
import type { Header } from '../notation/header.js';
import { placeIn } from '../notation/lines.js';
import { cellAt, type Row, textAt } from '../notation/row.js';
import { isKnown, isLikeHeading, NO_OCCASION, type Occasion } from '../time/occasion.js';

/** When each row was bowled. A value on a night's first row holds for the rows below. */
export class Occasions {
  readonly date: number | undefined;
  readonly week: number | undefined;
  private current: Occasion = NO_OCCASION;
  private note: Row | undefined;
  /** Each row is asked about several times. */
  private latest: { readonly row: Row; readonly written: Occasion } | undefined;

  private readonly corner: number | undefined;

  constructor(header: Header) {
    this.corner = header.hasPlayer ? undefined : header.nameColumn;
    this.date = header.find('date');
    this.week = header.find('week');
  }

  /** What the row itself says. */
  writtenIn(row: Row): Occasion {
    if (row !== this.latest?.row) this.latest = { row, written: this.occasionIn(row) };
    return this.latest.written;
  }

  private occasionIn(row: Row): Occasion {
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

  isWrittenIn(row: Row): boolean {
    return isKnown(this.writtenIn(row));
  }

  isNewIn(row: Row): boolean {
    const { date = this.current.date, week = this.current.week } = this.writtenIn(row);
    return date !== this.current.date || week !== this.current.week;
  }

  /** Whether the row takes its date or week from one above. */
  goesOnIn(row: Row): boolean {
    return isKnown(this.current) && !this.isWrittenIn(row);
  }

  /** Moves on to the row. A new date leaves the old week behind, and a new week the old date. */
  read(row: Row): Occasion {
    if (this.note && this.isWrittenIn(row)) this.forget();
    if (this.isNewIn(row)) this.current = this.writtenIn(row);
    return this.current;
  }

  /** For a title that names another occasion. Among a night's rows, one that is not like a heading is a note. */
  meetTitle(title: Row): void {
    if (isKnown(this.current) && !isLikeHeading(title.text)) this.note = title;
    else this.forget();
  }

  /** For the games below such a note, which stay in their night. */
  get question(): Draft | undefined {
    const { note, current } = this;
    if (!note) return undefined;
    return {
      code: 'assumed-night',
      message: `is this line a note, or the heading of the rows below it?`,
      proposes: `it is a note, and they are ${current.week === undefined ? `on ${current.date ?? ''}` : `in week ${current.week}`}`,
      cause: note.text,
      hint: 'If it heads them, write their week or date on the first row. If not, put # in front of it.',
      place: placeIn(note),
    };
  }

  private forget(): void {
    this.current = NO_OCCASION;
    this.note = undefined;
  }
}
