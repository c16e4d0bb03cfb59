import { groupBy, sumOf } from '../common/groups.js';
import { takes } from '../common/readings.js';
import { isLikeTitle } from '../parse/notation/labels.js';
import { findDates, isMonth, WEEK } from '../parse/notation/dates.js';
import type { Declared } from '../parse/settle/declared.js';
import { Calendar, type DateOrder } from '../parse/time/calendar.js';
import { dayOf, isoDateOf } from '../parse/time/day-numbers.js';
import {
  type Days,
  LONGEST_BREAK_DAYS,
  readDates,
  type SeasonDates,
} from '../parse/time/season-days.js';
import { isDay } from '../parse/time/years.js';
import { type Night, seasonOf } from './occasions.js';
import type { Played } from './played.js';

/** Where a night falls in time, as far as that is known. */
export interface Moment {
  /** It puts nights in order, even where their year, or which figure is the month, is not known. */
  readonly order: number | undefined;
  /** As YYYY-MM-DD. */
  readonly day: string | undefined;
  /** As YYYY-MM or, with no year, its name. */
  readonly month: string | undefined;
  /** The week, after those of earlier years. */
  readonly week: number | undefined;
}

/** The order in which files are read is the same for every bowler, so one answer is of them all. */
export const ORDER_OF_FILES = { code: 'unknown-order', about: 'the order of the files' } as const;

const WEEKS_A_SEASON = 1000;
const YEAR = 365;
/** Weighing dates against each other takes the square of their number. */
const MOST_DATES_IN_DOUBT = 2000;

/** A night's date; else a day with no year in its file's name; else, for a file or tab such as "October 2026", the start of that month. */
function dateOf({ date, part: { source } }: Night): string | undefined {
  if (date !== undefined) return date;
  const name = source.replace(/^.*[/\\:]|\.\w+$/g, '');
  const [day, other] = findDates(name).dates;
  // "may2.txt" may be May's second game.
  if (day && !other && /[ ._-]/.test(day.text)) return day.text;
  const words = name.match(/\p{L}+/gu) ?? [];
  const month = words.every((word) => isMonth(word) || isLikeTitle(word)) && words.find(isMonth);
  return month
    ? `1 ${month} ${/(?<!\d)(19|20)\d\d(?!\d)/.exec(name)?.[0] ?? ''}`.trim()
    : undefined;
}

/** The time of day beside a night's date, in seconds, or NaN. */
function clockOf({ date = '' }: Night): number {
  const [, hour, minute, second = 0, half] =
    /(?<![\d:])(\d\d?):(\d\d)(?::(\d\d))?\s*(?:([ap])\.?m)?/i.exec(date) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return (hours * 60 + Number(minute)) * 60 + Number(second);
}

/** Dates with no year that go forward as they were written, with no long break, are in order as they stand. */
function asWritten(days: Days): Days {
  let latest = [...days.values()][0] ?? 0;
  const steps = [...days].map(([date, day]) => {
    const step = (((day - latest) % YEAR) + YEAR) % YEAR;
    return { date, step, day: (latest += step) };
  });
  const isForward =
    steps.every(({ step }) => step <= LONGEST_BREAK_DAYS) &&
    sumOf(steps.map(({ step }) => step)) < YEAR;
  return isForward ? new Map(steps.map(({ date, day }) => [date, day])) : days;
}

/** The days that the season as a whole shows, as it does for a league. */
function seasonDates(
  nights: readonly Night[],
  dateOrder: DateOrder | undefined,
): SeasonDates | undefined {
  if (nights.every((night) => night.day !== undefined || dateOf(night) === undefined)) {
    return undefined;
  }
  const calendar = new Calendar(dateOrder);
  const written = nights.map((night) => ({
    date: dateOf(night) ?? '',
    week: night.week,
    source: night.part.source,
  }));
  const dated = [...groupBy(written, ({ date }) => date).values()].map(([first]) => first);
  if (dated.length > MOST_DATES_IN_DOUBT) return undefined;
  for (const { date, source } of written) calendar.learn(date, source);
  const dates = readDates(
    dated.filter((one) => isDay(one, calendar)),
    calendar,
  );
  const isOneFile = written.every(({ source }) => source === written[0]?.source);
  return dates.haveYears || !isOneFile ? dates : { ...dates, days: asWritten(dates.days) };
}

/** A path without the date or the week in it. */
function pathOf({ part }: Night): string {
  return findDates(part.source).rest.replace(WEEK, '');
}

function yearIn(night: Night): number | undefined {
  return (
    Number(
      pathOf(night)
        .match(/(?<!\d)(19|20)\d\d(?!\d)/g)
        ?.at(-1),
    ) || undefined
  );
}

/** Puts a season's games in order, where their dates or weeks allow it. */
export class Timeline {
  private readonly moments: Map<Night, Moment>;
  /** Whether it would help to know which of day and month comes first. */
  readonly isInDoubt: boolean;

  constructor(
    nights: readonly Night[],
    private readonly declared: Declared,
  ) {
    const {
      days,
      haveYears,
      isOrderKnown,
      isInDoubt = false,
    } = seasonDates(nights, declared.dateOrder) ?? {};
    this.isInDoubt = isInDoubt || isOrderKnown === false;
    const weekly = nights.filter(({ week }) => week !== undefined);
    const hasYears = weekly.every((night) => yearIn(night) !== undefined);
    const weekOf = (night: Night): number | undefined =>
      night.week === undefined
        ? undefined
        : (hasYears ? (yearIn(night) ?? 0) : 0) * WEEKS_A_SEASON + night.week;
    const momentOf = (night: Night): Moment => {
      const order = night.day === undefined ? days?.get(dateOf(night)) : dayOf(night.day);
      const iso =
        night.day ?? (order === undefined || !isOrderKnown ? undefined : isoDateOf(order));
      const hasYear = night.day !== undefined || haveYears;
      return {
        order,
        day: hasYear && night.date !== undefined ? iso : undefined,
        month: hasYear
          ? iso?.slice(0, 7)
          : iso && new Date(iso).toLocaleString('en', { month: 'long', timeZone: 'UTC' }),
        week: weekOf(night),
      };
    };
    this.moments = new Map(nights.map((night) => [night, momentOf(night)]));
  }

  momentOf(game: Played): Moment {
    return this.moments.get(game.card.night) as Moment;
  }

  /** Earliest first. Undefined when nothing shows their order. Games with no dates, in one file, are as written. */
  inOrder(games: readonly Played[]): readonly Played[] | undefined {
    const nights = [...new Set(games.map((game) => game.card.night))];
    const all = (part: 'order' | 'week'): boolean =>
      nights.every((night) => this.moments.get(night)?.[part] !== undefined);
    // One week in two folders may be of two seasons.
    const areWeeksOwn = (): boolean =>
      [...groupBy(nights, (night) => this.moments.get(night)?.week).values()].every(
        (own) => own.length < 2 || new Set(own.map((night) => seasonOf(pathOf(night)))).size < 2,
      );
    const part = all('order') ? 'order' : all('week') && areWeeksOwn() ? 'week' : undefined;
    if (!part) {
      const isUndated = (night: Night): boolean =>
        night.part.source === nights[0]?.part.source &&
        night.week === undefined &&
        !/\d/.test(night.date ?? '');
      const isAsRead =
        nights.length < 2 ||
        nights.every(isUndated) ||
        takes(ORDER_OF_FILES.code, ORDER_OF_FILES, this.declared.accept);
      return isAsRead ? games : undefined;
    }
    const numberOf = (game: Played): number => {
      const night = game.card.night;
      return night.isNumbered && night.occasion !== '' ? game.card.number : 0;
    };
    // Two weeks may be bowled on one day.
    const timeOf = (game: Played): number =>
      (this.momentOf(game)[part] ?? 0) * WEEKS_A_SEASON + (game.card.night.week ?? 0);
    const withinDay = (own: Played[]): Played[] => {
      const night = own[0]?.card.night;
      if (!night?.isNumbered && own.every(({ card }) => card.night === night)) return own;
      const byNight = [...groupBy(own, (game) => game.card.night)];
      if (byNight.length > 1 && byNight.every(([one]) => clockOf(one) >= 0)) {
        return byNight
          .sort(([a], [b]) => clockOf(a) - clockOf(b))
          .flatMap(([, some]) => withinDay(some));
      }
      // Where a night's numbers come twice, as on a second row, its games stay as they were written.
      return new Set(own.map(numberOf)).size < own.length
        ? own
        : own.sort((a, b) => numberOf(a) - numberOf(b));
    };
    return [...groupBy(games, timeOf)]
      .sort(([a], [b]) => a - b)
      .flatMap(([, own]) => withinDay(own));
  }
}
