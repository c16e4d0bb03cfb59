import { DATE_ORDER_ANSWERS } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { remembering } from '../../common/remember.js';
import { findDates, parseDate, type WrittenDate, YEARLESS } from '../notation/dates.js';
import { isErrorValue } from '../notation/labels.js';

export const DATE_ORDERS = ['mdy', 'dmy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** 11/18 shows the order as well as 11/18/2025 does. */
const LEAP_YEAR = 2028;

const dateIn = remembering((text) => parseDate(text) ?? false);

function dayUnder(order: DateOrder, date: WrittenDate): string | undefined {
  return order === 'mdy' ? date.monthFirst : date.dayFirst;
}

/** The question for what is written like a date and is no day, at all or in the order that was declared. */
export function noDayQuestion(text: string, declared: DateOrder | undefined): Draft | undefined {
  const date = dateIn(text);
  const isNoDay = date
    ? declared && date.hasYearLast && !dayUnder(declared, date)
    : findDates(text).impossible.length > 0 || isErrorValue(text);
  if (!isNoDay) return undefined;
  return {
    code: 'bad-date',
    message: `when were these games bowled? There is no day "${text}"${date ? ` with the ${declared === 'dmy' ? 'day' : 'month'} first` : ''}`,
    hint: 'Correct it. A date such as 2026-03-05 has the month before the day.',
    proposes: 'it only labels its night',
    answers: date ? DATE_ORDER_ANSWERS.filter(({ options }) => options.dateOrder !== declared) : [],
    about: text,
    cause: text,
  };
}

export function whichComesFirst(date: string, atStake: string = 'Which games are chosen'): Draft {
  return {
    code: 'date-order',
    message: `does "${date}" have the day or the month first? ${atStake} depends on it`,
    hint: 'Write dates as 2026-09-08.',
    answers: DATE_ORDER_ANSWERS,
  };
}

/**
 * The one judge of day against month. For "3/4/2026" it goes by what was declared, then by the other
 * dates of its file, such as "3/25/2026", and then by those of the whole run, if they agree.
 */
export class Calendar {
  private readonly inSource: Map<string, Set<DateOrder>> = new Map();
  private readonly inRun: Set<DateOrder> = new Set();

  constructor(private readonly declared?: DateOrder) {}

  /** Takes what the date shows of the order. */
  learn(text: string, source: string): void {
    const date =
      dateIn(text) || (YEARLESS.test(text) && dateIn(`${text.replace('-', '/')}/${LEAP_YEAR}`));
    if (!date || !date.hasYearLast || (date.monthFirst && date.dayFirst)) return;
    const order = date.monthFirst ? 'mdy' : 'dmy';
    this.inSource.set(source, (this.inSource.get(source) ?? new Set<DateOrder>()).add(order));
    this.inRun.add(order);
  }

  /** The days that the date may be, as YYYY-MM-DD: one, none, or two with the month-first one first. */
  daysOf(text: string, source: string, elsewhere: ReadonlySet<DateOrder> = this.inRun): string[] {
    const date = dateIn(text);
    if (!date) return [];
    if (date.monthFirst && date.monthFirst === date.dayFirst) return [date.monthFirst];
    const under = (orders: readonly DateOrder[]): string[] => [
      ...new Set(orders.flatMap((order) => dayUnder(order, date) ?? [])),
    ];
    if (this.declared) return under([this.declared]);
    const [days, shown] = [under(DATE_ORDERS), [...(this.inSource.get(source) ?? elsewhere)]];
    return days.length > 1 && shown.length === 1 ? under(shown) : days;
  }

  /** The day, where the date's own file settles it. What other files show is not known until all are read. */
  dayInOwnFile(text: string, source: string): string | undefined {
    const [day, other] = this.daysOf(text, source, new Set());
    return other ? undefined : day;
  }
}
