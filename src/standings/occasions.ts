import type { Game } from '../score/game.js';

/** The cards of one file from one occasion. */
export interface Night {
  /** The file that was read, which for an export is not its games' source. */
  readonly file: string;
  readonly source: string;
  /** The same for each night of one date, however it is spelled. */
  readonly date: string | undefined;
  /** As YYYY-MM-DD, where its file shows which day it is. */
  readonly day: string | undefined;
  readonly week: number | undefined;
  /** Its date as written, its week, or its source. */
  readonly label: string;
  /** Whether the file numbers its games itself. */
  readonly isNumbered: boolean;
  /** Of all that was bowled in it, in any order. */
  digest: number;
}

/** The same for two nights that could be copies: those of one occasion, or of none. */
export function occasionOf({ date, week }: Night): string {
  return date ?? (week === undefined ? '' : `week ${week}`);
}

/** A file's folder, and the year in its name. */
export function seasonOf(source: string): string {
  const [, folder = '', name = ''] = /^(.*?)([^/\\]*)$/s.exec(source) ?? [];
  return `${folder}\0${/(?<!\d)(19|20)\d\d(?!\d)/.exec(name)?.[0] ?? ''}`;
}

/** Sorts games into nights. */
export class Nights {
  readonly all: Night[] = [];
  private readonly byKey: Map<string, Night> = new Map();
  /** By day and by spelling, so that 3/4/2026 is one date whether or not its file shows which figure is the month. */
  private readonly dates: Map<string, { id: string; day: string | undefined }> = new Map();
  private readonly weeksOn: Map<string, Set<number>> = new Map();

  of({ source, date, day, week, isNumbered = false }: Game, file: string): Night {
    const key = `${file}\0${source}\0${date ?? ''}\0${week ?? ''}\0${String(isNumbered)}`;
    let night = this.byKey.get(key);
    if (!night) {
      const label = date ?? (week === undefined ? source : `week ${week}`);
      const id = date === undefined ? undefined : this.idOf(date, day);
      night = { file, source, date: id, day, week, label, isNumbered, digest: 0 };
      this.byKey.set(key, night);
      this.all.push(night);
      if (id !== undefined && week !== undefined) {
        this.weeksOn.set(id, (this.weeksOn.get(id) ?? new Set<number>()).add(week));
      }
    }
    return night;
  }

  /**
   * The same for the nights that a series may span. Two weeks can be bowled on one date, each
   * season's folder or year has a week 1, and with neither a date nor a week there is only the file.
   */
  seriesKey({ date, week, source }: Night): string {
    if (date !== undefined) {
      return `${date}\0${(this.weeksOn.get(date)?.size ?? 0) > 1 ? (week ?? '') : ''}`;
    }
    return week === undefined ? source : `${seasonOf(source)}\0${week}`;
  }

  private idOf(written: string, day: string | undefined): string {
    const spelling = written
      .toLowerCase()
      .replace(/\b0+(?=\d)/g, '')
      .replace(/[^\p{L}\d]+/gu, '/');
    const bySpelling = this.dates.get(spelling);
    const agrees = bySpelling && (day === undefined || (bySpelling.day ?? day) === day);
    const date =
      this.dates.get(day ?? spelling) ?? (agrees ? bySpelling : { id: day ?? spelling, day });
    date.day ??= day;
    if (!bySpelling) this.dates.set(spelling, date);
    if (day !== undefined) this.dates.set(day, date);
    return date.id;
  }
}
