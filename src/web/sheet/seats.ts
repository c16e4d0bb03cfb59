import type { Player } from '../../score/player.js';
import { frameInPlay, highestPossibleScore } from '../../score/replay.js';
import { FRAMES } from '../../score/rules.js';

/** One player's place in one game. */
export interface Seat {
  readonly player: Player;
  readonly isGone: boolean;
  /** Turns missed by being skipped or coming late. The player stays that many rounds behind. */
  readonly missed: number;
}

export type Seats = readonly Seat[];

export interface Turn {
  readonly row: number;
  readonly frame: number;
}

export function frameOf({ player }: Seat): number {
  return frameInPlay(player);
}

export function hasBalls({ player }: Seat): boolean {
  return player.getFrames().length > 0;
}

/** The round in which the player next bowls; never, for one who has finished or gone. */
function roundOf(seat: Seat): number {
  return seat.isGone || frameOf(seat) > FRAMES ? Infinity : frameOf(seat) + seat.missed;
}

/** The first player of the earliest round. Undefined when the game is over. */
export function turnOf(seats: Seats): Turn | undefined {
  const rounds = seats.map(roundOf);
  const row = rounds.indexOf(Math.min(...rounds));
  const seat = seats[row];
  return seat && roundOf(seat) < Infinity ? { row, frame: frameOf(seat) } : undefined;
}

/** A seat for someone who joins, or comes back, in the round that is being bowled. */
export function joining(seats: Seats, player: Player): Seat {
  const round = Math.min(...seats.map(roundOf));
  const behind = round < Infinity ? round - frameInPlay(player) : 0;
  return { player, isGone: false, missed: Math.max(0, behind) };
}

/** For a game from a file, where whoever is more than a frame behind has missed turns. */
export function seated(players: readonly Player[]): Seat[] {
  const frames = players.map((player) => frameInPlay(player));
  const round = Math.max(...frames) - 1;
  return players.map((player, row) => ({
    player,
    isGone: false,
    missed: Math.max(0, round - (frames[row] ?? round)),
  }));
}

/** A frame bowled out of turn makes up for a missed one. */
export function afterFrame(seats: Seats, row: number, player: Player): Seats {
  const seat = seats[row] as Seat;
  const makesUp = turnOf(seats)?.row !== row && frameOf({ ...seat, player }) > frameOf(seat);
  const missed = Math.max(0, seat.missed - Number(makesUp));
  return seats.with(row, { ...seat, player, missed });
}

/** Whoever is up waits for the next round. */
export function afterSkip(seats: Seats): Seats {
  const row = turnOf(seats)?.row;
  return seats.map((seat, index) => (index === row ? { ...seat, missed: seat.missed + 1 } : seat));
}

/** The rows with the top score. It does not wait for a player who has missed turns and can no longer reach it. */
export function winningRows(seats: Seats): number[] {
  const totals = seats.map(({ player }) => player.getTotal());
  const top = Math.max(...totals.map((total) => total ?? -1));
  const isWaitedFor = (seat: Seat): boolean =>
    roundOf(seat) < Infinity && (seat.missed === 0 || highestPossibleScore(seat.player) >= top);
  if (seats.filter(hasBalls).length < 2 || seats.some(isWaitedFor)) return [];
  return totals.flatMap((total, row) => (total === top ? row : []));
}
