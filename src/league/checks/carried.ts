import { groupBy, sumOf } from '../../common/groups.js';
import { count } from '../../common/words.js';
import type { League } from '../scoring/season.js';
import { pointsANight, tidy } from '../scoring/points.js';
import type { Bowler } from '../typed/roster.js';
import { handicapFor, handicapForDifference } from '../typed/rules.js';
import { atSides } from '../typed/team-night.js';
import type { Carried } from '../typed/carried.js';
import { atTyped, type CarriedRow, type Diagnose } from '../typed/lines.js';

// Figures from before the first typed week that do not fit the rest.

/** A substitute's or an absentee's game may be this far from the team's average. */
const PINS_A_STAND_IN = 50;
/** As shares of a team's pins. Swapping the first two digits moves a figure by 9% or more. */
const SCRATCH_SLACK = 0.025;
const HANDICAP_SLACK = 0.07;

function decidedBy({ won, lost, unearned }: Carried): number {
  return tidy(won + lost + unearned);
}

function ask(
  one: Carried,
  cell: keyof CarriedRow['figures'],
  why: string,
  diagnose: Diagnose,
): void {
  const { heading = '', text = '' } = one.row.figures[cell] ?? {};
  diagnose(atTyped(one.row, one.row.figures[cell]), {
    code: 'unlikely-carried',
    message: `is ${text} right for ${one.team} under ${heading}? ${why}`,
    hint: "Check it against last week's sheet.",
    proposes: 'it is right',
  });
}

/** Every team has had the same points on offer. With no Unearned column, a bye may have left some undecided. */
export function askOfPoints({ carried, season, rules, diagnose }: League): void {
  const night = pointsANight(season.games, season.size ?? 0, rules);
  const begun = carried.filter((one) => decidedBy(one) + one.scratchPins > 0);
  for (const rows of groupBy(begun, ({ half }) => half).values()) {
    const usual = rows.map(decidedBy).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
    const byes = rows.length % 2 === 1 && !rows[0].row.figures.unearned;
    const slack = byes ? night * Math.ceil(usual / night / rows.length) : 0;
    const lead = sumOf(rows.map(({ won, lost }) => won - lost));
    for (const one of rows.filter((own) => Math.abs(decidedBy(own) - usual) > slack)) {
      const cell = lead * (decidedBy(one) - usual) > 0 ? 'won' : 'lost';
      ask(one, cell, `It has ${decidedBy(one)} points decided, and others have ${usual}`, diagnose);
    }
  }
}

/** A team's carried figures, beside the sums of its bowlers'. */
interface TeamPins {
  readonly rows: readonly [Carried, ...Carried[]];
  readonly bowlers: readonly Bowler[];
  readonly games: number;
  readonly pins: number;
  readonly scratch: number;
}

/**
 * A team's scratch pins are its bowlers' pins, plus a stand-in's for each game that they missed.
 * Returns that estimate, or undefined where the team's own figure is near it.
 */
function otherScratch(
  { rows, games, pins, scratch }: TeamPins,
  league: League,
): number | undefined {
  const { season, rules, weeksCarried } = league;
  const { size = 0 } = season;
  const worstStandIn = Math.min(rules.vacancyScore, pins / games - PINS_A_STAND_IN);
  const standIns = [worstStandIn, pins / games + PINS_A_STAND_IN];
  const slack = pins * SCRATCH_SLACK;
  // A team with points undecided may have missed those nights, or bowled them.
  let nights = Math.floor(sumOf(rows.map(decidedBy)) / pointsANight(season.games, size, rules));
  for (; ; nights++) {
    const missed = nights * season.games * size - games;
    const expected = pins + (missed * pins) / games;
    const bounds = [
      expected - slack,
      expected + slack,
      ...standIns.map((one) => pins + missed * one),
    ];
    if (scratch >= Math.min(...bounds) && scratch <= Math.max(...bounds)) return undefined;
    if (nights >= weeksCarried) return Math.round(expected);
  }
}

/** The least and the most handicap that it is likely to have had. `best` is the highest average of a team's bowlers. */
function handicapRange(team: TeamPins, best: number, { season, rules }: League): [number, number] {
  const { bowlers, games, pins, scratch } = team;
  const given = bowlers.map(({ entering, carried = { games: 0, pins: 0 } }) => {
    // Early in a season, the handicap came mostly from the entering average.
    const early = carried.games <= rules.enteringGames + season.games ? entering : undefined;
    return carried.games * handicapFor(early ?? (carried.pins / carried.games || 0), rules);
  });
  const forDifference = games * handicapForDifference(pins / games, best, rules);
  const usual = (sumOf(given) * scratch) / pins;
  // The pins that are no bowler's may all be a vacancy's, which has a larger handicap.
  const vacantGames = (scratch - pins) / (rules.vacancyScore || Infinity);
  const withVacancy = sumOf(given) + vacantGames * handicapFor(rules.vacancyScore, rules, true);
  return [usual, Math.max(usual, withVacancy) + (forDifference * scratch) / pins];
}

/** Compares each team's pins with its bowlers'. Baker games are no bowler's, so a league with those is skipped. */
export function askOfPins(league: League): void {
  const { carried, roster, season, diagnose } = league;
  if (!season.size || season.played.some(({ result }) => result.bakerGames > 0)) return;
  const teams = [...groupBy(carried, ({ team }) => team)].flatMap(([team, rows]): TeamPins[] => {
    const bowlers = roster.all.filter((bowler) => bowler.team === team);
    const games = sumOf(bowlers.map((bowler) => bowler.carried?.games));
    const pins = sumOf(bowlers.map((bowler) => bowler.carried?.pins));
    const scratch = sumOf(rows.map(({ scratchPins }) => scratchPins));
    return games > 0 && scratch > 0 ? [{ rows, bowlers, games, pins, scratch }] : [];
  });
  const best = Math.max(...teams.map(({ pins, games }) => pins / games));
  for (const team of teams) {
    const { rows, scratch } = team;
    const [last = rows[0]] = rows.slice(-1);
    const total = sumOf(rows.map(({ totalPins }) => totalPins));
    const expected = otherScratch(team, league);
    const [least, most] = handicapRange(team, best, league);
    const slack = (scratch + least) * HANDICAP_SLACK;
    if (expected !== undefined) {
      const why = `Its bowlers' Games and Pins give about ${expected} for the season`;
      ask(last, last.row.figures.scratchPins ? 'scratchPins' : 'totalPins', why, diagnose);
    } else if (total < scratch + least - slack || total > scratch + most + slack) {
      const why = `Its scratch pins and its bowlers' handicaps give about ${Math.round(scratch + most)} for the season`;
      ask(last, 'totalPins', why, diagnose);
    }
  }
}

/** A week that is both carried in and typed would count twice. One team's points alone are more likely mistyped. */
export function askOfOverlap(league: League, nights: ReadonlyMap<string, number>): void {
  for (const { week, finished } of league.season.weeks) {
    const twice = finished
      .flat()
      .filter(({ team }) => Math.max(week, 1) <= (nights.get(team) ?? 0));
    const [side] = twice;
    if (!side || twice.length < 2) continue;
    return league.diagnose(atSides(finished.flat(), 'week'), {
      code: 'carried-twice',
      message: `is week ${week} in the figures that are carried in? ${side.team} has points there for ${count(nights.get(side.team) ?? 0, 'week')}`,
      hint: "If so, remove its rows. If not, give it the season's own number.",
      proposes: 'it is not',
    });
  }
}

/** With only the teams' figures or only the bowlers', the sheet would mix a whole season with a part of one. */
export function askOfHalfCarried({ carried, roster, diagnose }: League): void {
  const team = carried.find(({ won, lost }) => won + lost > 0);
  const row = roster.all.find((bowler) => bowler.carried?.games)?.row;
  if (row && carried.length === 0) {
    diagnose(atTyped(row, row.figures.games), {
      code: 'half-carried',
      message: "where are the teams' points so far? The roster carries in only the bowlers' games",
      hint: "Add a tab or file named Carried, with Team, Won, Lost, Scratch pins and Total pins. If these games are last season's, remove the columns.",
      proposes: 'the teams start with no points',
    });
  } else if (team && !roster.all.some((bowler) => bowler.row?.figures.games)) {
    diagnose(team.row, {
      code: 'half-carried',
      message: "where are the bowlers' games so far? Only the teams' points are carried in",
      hint: 'Add Games and Pins to the roster, with 0 for anyone who starts afresh.',
      proposes: 'averages start afresh',
    });
  }
}
