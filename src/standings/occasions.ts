import type { Game } from '../score/game.js';
import type { Scores } from './scores.js';

const SERIES_LENGTH = 3;

/** The best of one player's first three games of an occasion, the next three, and so on. */
export function bestSeries(scores: readonly number[], read: Scores): number | undefined {
  if (scores.length < SERIES_LENGTH) return undefined;
  const fallsAt = (score: number, index: number): boolean =>
    index > 0 && read.numberOf(score) <= read.numberOf(scores[index - 1] as number);
  const startsOver =
    scores.some(fallsAt) &&
    new Set(scores.map((score) => `${read.numberOf(score)} ${read.numberingOf(score)}`)).size <
      scores.length;
  const bestWhere = (isFirst: typeof fallsAt): number | undefined => {
    let best: number | undefined;
    let [games, pins] = [0, 0];
    scores.forEach((score, index) => {
      if (isFirst(score, index)) games = pins = 0;
      pins += read.totalOf(score);
      if (++games < SERIES_LENGTH) return;
      best = Math.max(best ?? 0, pins);
      games = pins = 0;
    });
    return best;
  };
  if (!startsOver) return bestWhere(() => false);
  // If the numbering always restarts before a third game, join one file's games to make a series.
  const isNewFile = (score: number, index: number): boolean =>
    read.fileOf(score) !== read.fileOf(scores[index - 1] ?? score);
  return (
    bestWhere(fallsAt) ??
    (scores.every((score) => read.hasOccasion(score)) ? bestWhere(isNewFile) : undefined)
  );
}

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
