import { groupBy } from '../common/groups.js';
import { Calendar, type DateOrder } from '../parse/time/calendar.js';
import type { Game } from '../score/game.js';

/** A file or tab, or the games that an export has from one. */
export interface Part {
  /** The file that was read, which for an export is not its games' source. */
  readonly file: string;
  readonly source: string;
}

/** The cards of one part from one occasion. The fields that change are settled once all the games are in. */
export interface Night {
  readonly part: Part;
  /** As it is written. */
  readonly date: string | undefined;
  readonly week: number | undefined;
  /** Whether the file numbers its games itself. */
  readonly isNumbered: boolean;
  /** As YYYY-MM-DD, where the dates show which day it is. */
  day: string | undefined;
  /** The same for each night of one date, however it is spelled, or else of one week. `""` with neither. */
  occasion: string;
  /** The same for the nights that a series may span. */
  series: string;
}

/** Its date as written, its week, or its source. */
export function labelOf({ date, week, part }: Night): string {
  return date ?? (week === undefined ? part.source : `week ${week}`);
}

/** A file's folder, and the year in its name. */
export function seasonOf(source: string): string {
  const [, folder = '', name = ''] = /^(.*?)([^/\\]*)$/s.exec(source) ?? [];
  return `${folder}\0${/(?<!\d)(19|20)\d\d(?!\d)/.exec(name)?.[0] ?? ''}`;
}

function spellingOf(date: string): string {
  return date
    .toLowerCase()
    .replace(/\b0+(?=\d)/g, '')
    .replace(/[^\p{L}\d]+/gu, '/');
}

/** Sorts games into nights. */
export class Nights {
  readonly all: Night[] = [];
  private readonly parts: Map<string, Part> = new Map();
  private readonly byKey: Map<string, Night> = new Map();

  of(game: Game, file: string): Night {
    const { source, date, day, week, isNumbered = false } = game;
    const partKey = `${file}\0${source}`;
    const key = `${partKey}\0${date ?? ''}\0${week ?? ''}\0${String(isNumbered)}`;
    let night = this.byKey.get(key);
    if (!night) {
      const part = this.parts.get(partKey) ?? { file, source };
      night = { part, date, day, week, isNumbered, occasion: '', series: source };
      this.parts.set(partKey, part);
      this.byKey.set(key, night);
      this.all.push(night);
    }
    return night;
  }

  get partCount(): number {
    return this.parts.size;
  }

  /** Two weeks can be bowled on one date, and each season's folder or year has a week 1. */
  settle(dateOrder: DateOrder | undefined): void {
    const calendar = new Calendar(dateOrder);
    const dated = this.all.filter(({ date }) => date !== undefined);
    for (const { date = '', part } of dated) calendar.learn(date, part.source);
    for (const night of dated) {
      const [day, other] = calendar.daysOf(night.date ?? '', night.part.source);
      night.day ??= other ? undefined : day;
      night.occasion = night.day ?? day ?? spellingOf(night.date ?? '');
    }
    for (const [occasion, nights] of groupBy(dated, (night) => night.occasion)) {
      const hasTwoWeeks = new Set(nights.flatMap(({ week }) => week ?? [])).size > 1;
      for (const night of nights) {
        night.series = hasTwoWeeks ? `${occasion}\0${night.week ?? ''}` : occasion;
      }
    }
    for (const night of this.all.filter(
      ({ date, week }) => date === undefined && week !== undefined,
    )) {
      night.occasion = labelOf(night);
      night.series = `${seasonOf(night.part.source)}\0${night.occasion}`;
    }
  }
}
