import { dayOf, isoDateOf, WEEK } from '../days.js';
import { laneNumberOf, type Pair } from '../pairs.js';
import type { Rules } from '../rules.js';
import type { LeagueSeason } from '../season.js';
import { fixtureOf, type Match, typedMatch } from '../seats.js';
import type { Fixture } from '../sheet.js';
import type { Week } from '../week.js';
import { roundRobin } from './round-robin.js';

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

function firstWeekIn({ weeks }: LeagueSeason): number {
  return Math.min(1, weeks[0]?.week ?? 1);
}

function nextWeekIn(planning: Planning): number {
  const last = lastBowled(planning);
  return last ? last.week + 1 : firstWeekIn(planning.season);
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

/** An odd number of teams is made up with one that stands for the bye. */
function evenTeamsIn({ teams }: Planning): number {
  return teams.length + (teams.length % 2);
}

/** The weeks from `first` to `last`. One that is past has only what was typed. */
function weeksOf(planning: Planning, next: number, first: number, last: number): ScheduledWeek[] {
  const { season, rules, teams, ranked } = planning;
  const { positionRounds = [], firstLane } = rules;
  const draws = roundRobin(evenTeamsIn(planning), last);
  const drawFor = (week: number, typed: readonly Pair[]): Draw => {
    if (week < next || week > (rules.weeks ?? Infinity)) return [];
    if (!positionRounds.includes(week)) {
      const turn = week - 1 - positionRounds.filter((round) => round < week).length;
      return (draws[turn] ?? []).map((meeting) => meeting.map((team) => teams[team]));
    }
    if (week === next) return inTwos(ranked);
    return typed.length > 0 ? [] : inTwos(teams.map((_, place) => `Place ${place + 1}`));
  };
  return Array.from({ length: last - first + 1 }, (_, at) => {
    const week = first + at;
    const typed = season.weeks.find((one) => one.week === week)?.pairs ?? [];
    return {
      week,
      date: dateOf(week, next, planning),
      matches: completed(typed, drawFor(week, typed), firstLane),
    };
  });
}

export function scheduleOf(planning: Planning): ScheduledWeek[] {
  const { season, rules } = planning;
  const { positionRounds = [] } = rules;
  const next = nextWeekIn(planning);
  const round = evenTeamsIn(planning) - 1 + positionRounds.length;
  const last = Math.max(
    rules.weeks ?? Math.max(round, next, ...positionRounds),
    season.weeks.at(-1)?.week ?? 0,
  );
  return weeksOf(planning, next, firstWeekIn(season), last);
}

export function nextWeekOf(planning: Planning): ScheduledWeek {
  const next = nextWeekIn(planning);
  return weeksOf(planning, next, next, next)[0] as ScheduledWeek;
}

/** In a league that sets its `weeks`, the schedule gives next week's lanes. */
export function withMadeFixtures(
  typed: readonly Fixture[],
  planning: Planning,
): readonly Fixture[] {
  const { rules, teams } = planning;
  if (rules.weeks === undefined || teams.length === 0) return typed;
  const next = nextWeekOf(planning);
  if (next.week > rules.weeks) return typed;
  return [
    ...typed.filter(({ week }) => week < next.week),
    ...next.matches.map((match) => fixtureOf(next, match)),
  ];
}
