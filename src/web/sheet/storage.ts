import { capitalised } from '../../common/words.js';
import { fieldOf, itemsOf, textOf } from '../../parse/json/values.js';
import { parseScoring, scoringInTitle } from '../../parse/notation/scorings.js';
import { writeMarksGame, writeMarksNight } from '../../render/marks.js';
import type { Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { newNight, type Night, scoringOfNight } from './night.js';
import { hashOf, readNightFile } from './night-file.js';
import type { Seats } from './seats.js';

export const BLOCKED =
  'This browser will not store the night, so a reload would lose it. Use Save to keep it.';
const DAMAGED =
  'The stored night was damaged, or is from a newer version, so this sheet starts afresh. It can be downloaded below.';

function marksOf(seats: Seats): string {
  return writeMarksGame(seats.map(({ player }) => player));
}

/** docs/sheet.md describes the saved state. */
export function encode(night: Night): string {
  const { date, games, shown, saved, isDatedByBall = false } = night;
  const written = games.map((seats) => ({
    marks: marksOf(seats),
    gone: seats.map(({ isGone }) => isGone),
    missed: seats.map(({ missed }) => missed),
  }));
  return JSON.stringify({
    version: 4,
    date,
    games: written,
    shown,
    saved,
    scoring: scoringOfNight(night).name,
    dated_by_ball: isDatedByBall,
  });
}

function decodeMarks(marks: unknown, scoring: Scoring): Seats | undefined {
  if (typeof marks !== 'string') return undefined;
  const seats = readNightFile(marks, 'stored', scoring).night?.games[0];
  // A line that reads as a title, or is refused, would drop a player unnoticed.
  return seats?.length === marks.trimEnd().split('\n').length ? seats : undefined;
}

function decodeGame(game: unknown, scoring: Scoring): Seats | undefined {
  const [gone, missed] = [fieldOf(game, 'gone'), fieldOf(game, 'missed')];
  if (!Array.isArray(gone) || !Array.isArray(missed)) return undefined;
  return decodeMarks(fieldOf(game, 'marks'), scoring)?.map(({ player }, row) => ({
    player,
    isGone: gone[row] === true,
    missed: Number(missed[row]) || 0,
  }));
}

/** Version 1 held only the first game of the night that the page starts from. Until 3, all were traditional. */
function decode(state: unknown, start: Night): Night | undefined {
  const version = fieldOf(state, 'version');
  if (version === 1) {
    const seats = decodeMarks(fieldOf(state, 'game'), TRADITIONAL);
    return seats && { ...start, games: start.games.with(0, seats), shown: 0 };
  }
  const shown = fieldOf(state, 'shown');
  const scoring =
    version === 2
      ? TRADITIONAL
      : (version === 3 || version === 4) && parseScoring(textOf(state, 'scoring'));
  if (!scoring) return undefined;
  const games = itemsOf(state, 'games').map((game) => decodeGame(game, scoring));
  if (typeof shown !== 'number' || !games[shown] || !games.every((seats) => seats !== undefined)) {
    return undefined;
  }
  return {
    date: textOf(state, 'date') || undefined,
    isDatedByBall: fieldOf(state, 'dated_by_ball') === true,
    games,
    shown,
    saved: textOf(state, 'saved') || undefined,
  };
}

/** All pages opened from disk share one storage, so a key names the page and what it starts from. */
function keyFor(start: string): string {
  return `bowl-card:sheet:${location.pathname}:${hashOf(start)}`;
}

function read(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False when the browser refuses. */
function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Keeps one page's night, and its earlier nights, in localStorage. */
export class Store {
  readonly key: string;
  readonly keptKey: string;
  readonly start: Night;
  private readonly versionOneKey: string;

  constructor(startingFile: string) {
    const { night } = readNightFile(startingFile, 'sheet');
    const names = [1, 2, 3, 4].map((number) => `Player ${number}`);
    this.start = night ?? newNight(names, scoringInTitle(startingFile) ?? TRADITIONAL);
    this.key = keyFor(startingFile);
    this.keptKey = `${this.key}:kept`;
    this.versionOneKey = keyFor(marksOf(night?.games[0] ?? []));
  }

  load(): { night?: Night; notice?: string } {
    try {
      // Version 1's key may now hold another page's night, in a later version.
      const old = localStorage.getItem(this.versionOneKey);
      const stored =
        localStorage.getItem(this.key) ?? (old?.startsWith('{"version":1,') ? old : null);
      if (stored === null) return {};
      const night = this.parse(stored);
      if (night) return { night };
      // Set aside, where the next change will not overwrite it.
      localStorage.setItem(`${this.key}:unreadable`, stored);
      return { notice: DAMAGED };
    } catch {
      return { notice: BLOCKED };
    }
  }

  save(night: Night): boolean {
    return write(this.key, encode(night));
  }

  /** The earlier nights, newest first. Those with no date come last. */
  kept(): Night[] {
    const nights = this.keptStates().flatMap((state) => this.parse(state) ?? []);
    return nights.sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  }

  /** Replaces the earlier nights. One that cannot be read stays stored. */
  keep(nights: readonly Night[]): void {
    const unread = this.keptStates().filter((state) => !this.parse(state));
    const states = [...nights.map(encode), ...unread];
    if (write(this.keptKey, states.join('\n'))) localStorage.removeItem(`${this.key}:previous`);
  }

  /** Version 3 kept one night, under its own key. */
  private keptStates(): string[] {
    return [read(`${this.key}:previous`), read(this.keptKey)]
      .flatMap((stored) => stored?.split('\n') ?? [])
      .filter(Boolean);
  }

  /** The stored night that could not be read: its games as marks where any can be found, or else all of it. */
  unreadable(): string | undefined {
    const stored = read(`${this.key}:unreadable`);
    if (stored === undefined) return undefined;
    const games = [...stored.matchAll(/"(?:marks|game)":"((?:[^"\\]|\\.)*)/g)].map(
      ([, marks = '']) =>
        marks.replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
    );
    const head = [...stored.matchAll(/"(date|scoring)":"([\w-]+)"/g)].map(
      ([, field = '', value = '']) => `${capitalised(field)}: ${value}\n`,
    );
    return games.length > 0
      ? head.join('') + writeMarksNight(undefined, TRADITIONAL, games)
      : stored;
  }

  private parse(stored: string): Night | undefined {
    try {
      return decode(JSON.parse(stored), this.start);
    } catch {
      return undefined;
    }
  }
}
