import { firstWeekOf } from '../scoring/order-bowled.js';
import type { Fixture } from '../sheet.js';
import { isByeSaid, laneNumberOf, type Pair } from '../typed/matches.js';
import { fixtureOf, type Match, typedMatch } from '../typed/seats.js';
import { dateOf } from './dates.js';
import { byLane, drawOrder, evenUp, type Planning, turnOf, typedMeetings } from './draw-order.js';
import { roundRobin } from './round-robin.js';

export interface ScheduledWeek {
  readonly week: number;
  readonly date: string | undefined;
  readonly matches: readonly Match[];
}

/** The teams on the odd and the even lane of each pair, in order. */
type Draw = readonly (readonly (string | undefined)[])[];

function inTwos(teams: readonly string[]): Draw {
  return teams.flatMap((team, at) => (at % 2 === 0 ? [[team, teams[at + 1]]] : []));
}

/** A team that was typed alone on a pair of lanes gets the opponent that the draw gives it, if that one is free. */
function withOpponent(
  pair: Pair,
  draw: Draw,
  placed: ReadonlySet<string>,
  firstLane: number,
): Match {
  const [match, [side], lane] = [typedMatch(pair), pair, laneNumberOf(pair[0])];
  const team = draw.find((teams) => teams.includes(side.team))?.find((one) => one !== side.team);
  if (match.length > 1 || isByeSaid(side) || team === undefined || placed.has(team)) return match;
  const beside = lane && String(lane + ((lane - firstLane) % 2 === 0 ? 1 : -1));
  return [...match, { team, lane: beside || undefined }];
}

/** Typed matches stand. The draw's others keep their lanes if those are free, and teams left over meet each other. */
function completed(typed: readonly Pair[], draw: Draw, firstLane: number): Match[] {
  const teamsIn = (all: readonly Match[]): Set<string> =>
    new Set(all.flat().map(({ team }) => team));
  const typedTeams = teamsIn(typed.map(typedMatch));
  const matches = typed.map((pair) => withOpponent(pair, draw, typedTeams, firstLane));
  const placed = teamsIn(matches);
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
  return byLane(matches);
}

/** The weeks from `first` to `last`. One that is past has only what was typed. */
function scheduledWeeks(planning: Planning, first: number, last: number): ScheduledWeek[] {
  const { season, rules, ranked } = planning;
  const teams = drawOrder(planning);
  const { positionRounds = [], firstLane } = rules;
  const next = season.nextWeek;
  let draws: ReturnType<typeof roundRobin> | undefined;
  const drawFor = (week: number, typed: readonly Pair[]): Draw => {
    if (week < next || week > (rules.weeks ?? Infinity)) return [];
    // A draw is slow, and a week that is paired by hand needs none.
    const paired = new Set(typed.flatMap(typedMatch).map(({ team }) => team));
    if (teams.every((team) => paired.has(team))) return [];
    if (!positionRounds.includes(week)) {
      draws ??= roundRobin(evenUp(teams.length), last, typedMeetings(planning, teams));
      return (draws[turnOf(week, rules)] ?? []).map((meeting) =>
        meeting.map((team) => teams[team]),
      );
    }
    if (week === next) return inTwos(ranked);
    return typed.length > 0 ? [] : inTwos(teams.map((_, place) => `Place ${place + 1}`));
  };
  return Array.from({ length: last - first + 1 }, (_, at) => {
    const week = first + at;
    const typed = season.weeks.find((one) => one.week === week)?.pairs ?? [];
    return {
      week,
      date: dateOf(week, planning),
      matches: completed(typed, drawFor(week, typed), firstLane),
    };
  });
}

export function scheduleOf(planning: Planning): ScheduledWeek[] {
  const { season, rules } = planning;
  const { positionRounds = [] } = rules;
  const round = evenUp(planning.teams.length) - 1 + positionRounds.length;
  const last = Math.max(
    rules.weeks ?? Math.max(round, season.nextWeek, ...positionRounds),
    season.weeks.at(-1)?.week ?? 0,
  );
  return scheduledWeeks(planning, firstWeekOf(season.weeks), last);
}

/** Without the matches that were bowled early. */
export function nextWeekOf(planning: Planning): ScheduledWeek {
  const { nextWeek, played } = planning.season;
  const [{ date, matches }] = scheduledWeeks(planning, nextWeek, nextWeek) as [ScheduledWeek];
  const done = played.flatMap(({ result }) => (result.week === nextWeek ? result.team : []));
  const toBowl = matches.filter((match) => !match.every(({ team }) => done.includes(team)));
  return { week: nextWeek, date, matches: toBowl };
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

/** What a secretary should know before handing out the weeks ahead. */
export function notesAhead(report: string, planning: Planning, howToGiveOrder: string): string[] {
  if (!/schedule|next|recap/.test(report)) return [];
  const { season, rules, dates } = planning;
  const { week, date } = nextWeekOf(planning);
  const inHand = season.weeks.flatMap((one) => (one.week < week ? one.waiting : [])).length;
  const isUnpaired = !season.weeks.some((one) => one.week === week && one.pairs.length > 0);
  return [
    date === undefined &&
      dates.haveYears &&
      !dates.isOrderKnown &&
      `"${[...dates.days.keys()][0] ?? ''}" could have the day or the month first, so the weeks ahead have no dates. ${howToGiveOrder}`,
    inHand > 0 &&
      isUnpaired &&
      rules.positionRounds?.includes(week) &&
      `the position round in week ${week} is paired from standings that lack ${inHand === 1 ? 'a match' : `${inHand} matches`} still to be bowled`,
  ].filter((note) => typeof note === 'string');
}
