import type { Fixture } from '../sheet.js';
import { laneOf, type Pair } from './matches.js';

export interface Seat {
  readonly team: string;
  /** As it was typed, or made. */
  readonly lane: string | undefined;
}

/** A team alone has the bye. */
export type Match = readonly Seat[];

export function typedMatch(pair: Pair): Match {
  const [{ awaits }, opponent] = pair;
  const seats = pair.map((side) => ({ team: side.team, lane: laneOf(side) }));
  return opponent || awaits === undefined ? seats : [...seats, { team: awaits, lane: undefined }];
}

export function lanesOf(match: Match): string {
  const lanes = [...new Set(match.flatMap(({ lane }) => lane ?? []))];
  return lanes.sort((a, b) => Number(a) - Number(b) || 0).join('-');
}

export function fixtureOf({ week, date }: Pick<Fixture, 'week' | 'date'>, match: Match): Fixture {
  return {
    week,
    date,
    lanes: lanesOf(match) || undefined,
    team: match[0]?.team ?? '',
    opponent: match[1]?.team,
  };
}
