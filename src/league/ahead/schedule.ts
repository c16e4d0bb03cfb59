import { dayOf, isoDateOf, WEEK } from '../days.js';
import { laneNumberOf, laneOf, type Pair } from '../pairs.js';
import type { Rules } from '../rules.js';
import type { LeagueSeason } from '../season.js';
import type { Fixture } from '../sheet.js';
import type { Week } from '../week.js';
import { roundRobin } from './round-robin.js';

export interface Seat {
  readonly team: string;
  /** As it was typed, or made. */
  readonly lane: string | undefined;
}

/** A team alone has the bye. */
export type Match = readonly Seat[];

export interface ScheduledWeek {
  readonly week: number;
  readonly date: string | undefined;
  readonly matches: readonly Match[];
}

export interface Planning {
  readonly season: LeagueSeason;
  readonly rules: Rules;
  /** In the roster's order. */
  readonly teams: readonly string[];
  /** In the order of the standings. */
  readonly ranked: readonly string[];
  readonly haveYears: boolean;
}

/** The teams on the odd and the even lane of each pair, in order. */
type Draw = readonly (readonly (string | undefined)[])[];

function inTwos(teams: readonly string[]): Draw {
  return teams.flatMap((team, at) => (at % 2 === 0 ? [[team, teams[at + 1]]] : []));
}

function typedMatch(pair: Pair): Match {
  const [{ awaits }, opponent] = pair;
  const seats = pair.map((side) => ({ team: side.team, lane: laneOf(side) }));
  return opponent || awaits === undefined ? seats : [...seats, { team: awaits, lane: undefined }];
}

/** Typed matches stand. The draw's others keep their lanes if those are free, and teams left over meet each other. */
function completed(typed: readonly Pair[], draw: Draw, firstLane: number): Match[] {
  const matches = typed.map(typedMatch);
  const placed = new Set(matches.flat().map(({ team }) => team));
  const taken = new Set(
    typed.flat().map((side) => Math.floor(((laneNumberOf(side) ?? -1) - firstLane) / 2)),
  );
  const seat = (teams: Draw[number], pair: number): void => {
    taken.add(pair);
    matches.push(
      teams.flatMap((team, at) =>
        team === undefined ? [] : { team, lane: String(firstLane + 2 * pair + at) },
      ),
    );
  };
  const isFree = (team: string | undefined): boolean => team === undefined || !placed.has(team);
  const moved = draw.filter((teams, pair) => {
    if (!teams.every(isFree) || taken.has(pair)) return true;
    seat(teams, pair);
    return false;
  });
  const isWhole = (teams: Draw[number]): boolean =>
    teams.every((team) => team !== undefined && isFree(team));
  const left = moved.flatMap((teams) =>
    isWhole(teams) ? [] : teams.filter((team) => team !== undefined).filter(isFree),
  );
  for (const teams of [...moved.filter(isWhole), ...inTwos(left)]) {
    let pair = 0;
    while (taken.has(pair)) pair++;
    seat(teams, pair);
  }
  const laneIn = ([first]: Match): number => parseInt(first?.lane ?? '') || Infinity;
  return matches.sort((a, b) => Math.sign(laneIn(a) - laneIn(b)) || 0);
}

/** The last week that was bowled in its turn. One that only a few teams have bowled, before its time, is still to come. */
function lastBowled({ season, teams }: Planning): Week | undefined {
  let last: Week | undefined;
  for (const own of season.weeks.filter(({ week }) => week <= (season.latest?.week ?? -1))) {
    const sides = own.finished.flat();
    const due = last?.day === undefined ? -Infinity : last.day + WEEK * (own.week - last.week);
    const isEarly = sides.every(({ date }) => (season.days.get(date) ?? Infinity) < due);
    if (sides.length > 0 && (sides.length * 2 > teams.length || !isEarly)) last = own;
  }
  return last;
}

export function nextWeekIn(planning: Planning): number {
  const last = lastBowled(planning);
  return last ? last.week + 1 : Math.min(1, planning.season.weeks[0]?.week ?? 1);
}

/** Dates go on by sevens from the last one typed, so a holiday moves the weeks after it. */
function dateOf(
  week: number,
  next: number,
  { season, rules, haveYears }: Planning,
): string | undefined {
  // In a week to come, a team that has bowled did so early.
  const dated = season.weeks.flatMap((one) => {
    const date =
      one.week < next
        ? one.date
        : one.waiting.flat().find((side) => !side.hasResult && side.date)?.date;
    return date === undefined ? [] : { week: one.week, date, day: season.days.get(date) };
  });
  const own = dated.find((one) => one.week === week);
  if (own) return own.date;
  const last = dated.findLast(
    (one) =>
      haveYears &&
      one.week < week &&
      one.day !== undefined &&
      !season.isOutOfTurn(one.week, one.day),
  );
  const [from, day] = last ? [last.week, last.day] : [1, rules.firstDate && dayOf(rules.firstDate)];
  return typeof day === 'number' ? isoDateOf(day + WEEK * (week - from)) : undefined;
}

/** The season's weeks, or up to `through`. One that is past has only what was typed. */
export function scheduleOf(planning: Planning, through?: number): ScheduledWeek[] {
  const { season, rules, teams, ranked } = planning;
  const { positionRounds = [], firstLane } = rules;
  const [next, even] = [nextWeekIn(planning), teams.length + (teams.length % 2)];
  const last =
    through ??
    Math.max(
      rules.weeks ?? Math.max(even - 1 + positionRounds.length, next, ...positionRounds),
      season.weeks.at(-1)?.week ?? 0,
    );
  const draws = roundRobin(even, last);
  const first = Math.min(1, season.weeks[0]?.week ?? 1);
  return Array.from({ length: last - first + 1 }, (_, at) => {
    const week = first + at;
    const own = season.weeks.find((one) => one.week === week);
    const typed = own ? [...own.finished, ...own.waiting] : [];
    const turn = week - 1 - positionRounds.filter((round) => round < week).length;
    const places =
      week === next
        ? ranked
        : typed.length > 0
          ? []
          : teams.map((__, place) => `Place ${place + 1}`);
    const draw = positionRounds.includes(week)
      ? inTwos(places)
      : (draws[turn] ?? []).map((meeting) => meeting.map((team) => teams[team]));
    const isMade = week >= next && week <= (rules.weeks ?? Infinity);
    return {
      week,
      date: dateOf(week, next, planning),
      matches: completed(typed, isMade ? draw : [], firstLane),
    };
  });
}

export function lanesOf(match: Match): string {
  return [...new Set(match.flatMap(({ lane }) => lane ?? []))].join('-');
}

/** In a league that sets its `weeks`, the schedule gives next week's lanes. */
export function withMadeFixtures(
  typed: readonly Fixture[],
  planning: Planning,
): readonly Fixture[] {
  const week = nextWeekIn(planning);
  if (week > (planning.rules.weeks ?? -1) || planning.teams.length === 0) return typed;
  const { date, matches = [] } = scheduleOf(planning, week).at(-1) ?? {};
  return [
    ...typed.filter((fixture) => fixture.week < week),
    ...matches.map((match) => ({
      week,
      date,
      lanes: lanesOf(match) || undefined,
      team: match[0]?.team ?? '',
      opponent: match[1]?.team,
    })),
  ];
}
