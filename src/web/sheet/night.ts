import { nameKey } from '../../common/names.js';
import { BowlingError } from '../../score/errors.js';
import { playerNamed, replay } from '../../score/replay.js';
import type { Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { hasBalls, type Seat, type Seats } from './seats.js';

/** All that a sheet holds. */
export interface Night {
  /** As YYYY-MM-DD. Until it is chosen or the first ball is bowled, it is whatever day it is. */
  readonly date: string | undefined;
  /** Whether its first ball gave the date, and nobody chose it. */
  readonly isDatedByBall?: boolean;
  /** One at least. */
  readonly games: readonly Seats[];
  /** The index of the game on show. */
  readonly shown: number;
  /** The hash of the night's file as it was last saved or opened. */
  readonly saved: string | undefined;
}

/** A night goes on until this hour of the next morning. */
const NIGHT_ENDS = 6;

export function today(hoursAgo: number = 0): string {
  const now = new Date();
  const local = new Date(now.getTime() - (now.getTimezoneOffset() + 60 * hoursAgo) * 60_000);
  return local.toISOString().slice(0, 10);
}

export function dateOf({ date }: Night): string {
  return date ?? today();
}

export function isPast(night: Night): boolean {
  return hasScores(night) && dateOf(night) < today(NIGHT_ENDS);
}

export function seatsOf({ games, shown }: Night): Seats {
  return games[shown] ?? [];
}

/** All of a night's players have the same scoring. */
export function scoringOfNight({ games }: Night): Scoring {
  return games[0]?.[0]?.player.getScoring() ?? TRADITIONAL;
}

/** Undefined if that scoring does not allow the balls already bowled. */
export function withScoring(night: Night, scoring: Scoring): Night | undefined {
  const rescored = (seat: Seat): Seat => ({
    ...seat,
    player: replay(seat.player.getName(), seat.player.getFrames(), scoring),
  });
  try {
    const games = night.games.map((seats) => seats.map(rescored));
    const ballsIn = (all: readonly Seats[]): string =>
      JSON.stringify(all.flat().map(({ player }) => player.getFrames()));
    return ballsIn(games) === ballsIn(night.games) ? { ...night, games } : undefined;
  } catch (error) {
    if (error instanceof BowlingError) return undefined;
    throw error;
  }
}

export function namesIn(seats: Seats): string[] {
  return seats.map(({ player }) => player.getName());
}

export function seatNamed(seats: Seats, name: string): Seat | undefined {
  return seats.find(({ player }) => nameKey(player.getName()) === nameKey(name));
}

export function hasScores({ games }: Night): boolean {
  return games.flat().some(hasBalls);
}

export function hasTypedNames({ games }: Night): boolean {
  return namesIn(games.flat()).some((name) => !/^Player \d+$/.test(name));
}

export function freeName(night: Night): string {
  let number = seatsOf(night).length + 1;
  while (seatNamed(night.games.flat(), `Player ${number}`)) number++;
  return `Player ${number}`;
}

export function emptySeat(name: string, scoring: Scoring, isGone: boolean = false): Seat {
  return { player: playerNamed(name, scoring), isGone, missed: 0 };
}

export function newNight(names: readonly string[], scoring: Scoring): Night {
  const games = [names.map((name) => emptySeat(name, scoring))];
  return { date: undefined, games, shown: 0, saved: undefined };
}

/** Changes the game on show. The first ball fixes the date, so that midnight does not move it. Clearing that ball frees it. */
export function withSeats(night: Night, seats: Seats): Night {
  const changed = { ...night, games: night.games.with(night.shown, seats) };
  if (hasScores(changed)) {
    return night.date === undefined ? { ...changed, date: today(), isDatedByBall: true } : changed;
  }
  return night.isDatedByBall ? { ...changed, date: undefined, isDatedByBall: false } : changed;
}

/** Shows the following game, starting one unless this one is not begun. Whoever has gone stays gone. */
export function nextGame(night: Night): Night | undefined {
  const { games, shown } = night;
  const seats = seatsOf(night);
  if (shown + 1 < games.length) return { ...night, shown: shown + 1 };
  if (!seats.some(hasBalls)) return undefined;
  const next = seats.map(({ player, isGone }) =>
    emptySeat(player.getName(), player.getScoring(), isGone),
  );
  return { ...night, games: [...games, next], shown: games.length };
}

/** Undefined for a game that has a ball, or is the only one. */
export function withoutShownGame(night: Night): Night | undefined {
  const { games, shown } = night;
  if (games.length === 1 || seatsOf(night).some(hasBalls)) return undefined;
  return { ...night, games: games.toSpliced(shown, 1), shown: Math.max(0, shown - 1) };
}

/** Renames the player in every game, so that their series stays whole. */
export function renamed(night: Night, from: string, to: string): Night {
  const games = night.games.map((seats) => {
    const own = seatNamed(seats, from);
    return seats.map((seat) =>
      seat === own
        ? { ...seat, player: replay(to, seat.player.getFrames(), seat.player.getScoring()) }
        : seat,
    );
  });
  return { ...night, games };
}
