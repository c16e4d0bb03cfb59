import type { SeasonDates } from '../../parse/time/season-days.js';
import type { League } from '../scoring/season.js';
import { laneNumberOf, type Pair } from '../typed/matches.js';
import { type Match, typedMatch } from '../typed/seats.js';
import type { Rules } from '../typed/settings.js';
import type { Side } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';
import type { Meeting } from './meetings.js';
import { roundRobin } from './round-robin.js';

export interface Planning extends League {
  /** In the roster's order. */
  readonly teams: readonly string[];
  /** In the order of the standings. */
  readonly ranked: readonly string[];
  readonly dates: SeasonDates;
}

export function byLane(matches: readonly Match[]): Match[] {
  const laneIn = ([first]: Match): number => parseInt(first?.lane ?? '') || Infinity;
  return matches.toSorted((a, b) => Math.sign(laneIn(a) - laneIn(b)) || 0);
}

/** An odd number of teams is made up with one that stands for the bye. */
export function evenUp(teams: number): number {
  return teams + (teams % 2);
}

/** Position rounds come between the turns of the round robin. */
export function turnOf(week: number, { positionRounds = [] }: Rules): number {
  return week - 1 - positionRounds.filter((round) => round < week).length;
}

function isInRoundRobin({ week, pairs }: Week, { positionRounds }: Rules): boolean {
  return week >= 1 && pairs.length > 0 && !positionRounds?.includes(week);
}

/** The meetings that were typed, by turn and then by lane. */
export function typedMeetings({ season, rules }: Planning, teams: readonly string[]): Meeting[][] {
  const byTurn: Meeting[][] = [];
  const numbers = new Map(teams.map((team, at) => [team, at]));
  for (const { week, pairs } of season.weeks.filter((one) => isInRoundRobin(one, rules))) {
    byTurn[turnOf(week, rules)] = byLane(pairs.map(typedMatch)).flatMap((match): Meeting[] => {
      const [odd = 0, even] = match.map(({ team }) => numbers.get(team));
      return even !== undefined ? [[odd, even]] : teams.length % 2 ? [[odd, teams.length]] : [];
    });
  }
  return byTurn;
}

/** A week's matches by lane or, where lanes do not tell, in the order that they were typed. */
function asSeated({ pairs }: Week): string[][] {
  const placeOf = (side: Side): number =>
    (laneNumberOf(side) ?? 0) * 1e7 + side.lines[0].place().line;
  return pairs
    .map((pair) => pair.toSorted((a, b) => placeOf(a) - placeOf(b)) as unknown as Pair)
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map((pair) => typedMatch(pair).map(({ team }) => team));
}

/**
 * The teams, numbered as the draw has them. Until a week is typed whole, that is the roster's order.
 * Then it is the one that would have drawn that week, so that sorting the roster changes nothing.
 */
export function drawOrder({ season, rules, teams }: Planning): readonly string[] {
  const week = season.weeks.find(
    (one) => isInRoundRobin(one, rules) && one.pairs.flatMap(typedMatch).length >= teams.length - 1,
  );
  if (!week || teams.length < 3) return teams;
  const turn = turnOf(week.week, rules);
  const drawn = roundRobin(evenUp(teams.length), turn + 1)[turn] ?? [];
  const matches = asSeated(week).filter(({ length }) => length === 2);
  const rest = teams.filter((team) => !matches.some((match) => match.includes(team))).sort();
  const order: string[] = [];
  for (const meeting of drawn) {
    const seats = meeting.filter((number) => number < teams.length);
    const match =
      (seats.length === 2 ? matches.shift() : undefined) ?? rest.splice(0, seats.length);
    seats.forEach((number, at) => (order[number] = match[at] ?? ''));
  }
  return order;
}
