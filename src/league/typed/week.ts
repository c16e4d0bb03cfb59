import { byFrequency, groupBy } from '../../common/groups.js';
import { WEEK } from '../../parse/time/day-numbers.js';
import type { Days } from '../../parse/time/season-days.js';
import type { LeagueLine } from './lines.js';
import { isByeSaid, needsNoOpponent, type Pair, pairsOf } from './matches.js';
import type { Setup } from './roster.js';
import type { Rules } from './settings.js';
import { hasStatus } from './statuses.js';
import {
  isPresent,
  isScore,
  type Side,
  sideOf,
  type Spot,
  withoutOldBooking,
} from './team-night.js';
import type { WeekLines } from './which-week.js';
import { linesByTeam } from './whose-team.js';

/** One week's rows, sorted into matches. */
export interface Week {
  readonly week: number;
  /** That of most of its teams. */
  readonly date: string | undefined;
  readonly day: number | undefined;
  /** All that its rows have, the commonest first. */
  readonly dates: readonly string[];
  /** Without Baker games. */
  readonly games: number;
  /** The finished matches, then those that wait. */
  readonly pairs: readonly Pair[];
  readonly finished: readonly Pair[];
  /** The matches that are not finished, though one of the two teams may have bowled. */
  readonly waiting: readonly Pair[];
  readonly rollOffs: readonly Side[];
}

type Sides = Pick<Week, 'week' | 'dates' | 'games' | 'pairs' | 'rollOffs'>;

/** `games` is a whole night's. A match that was stopped part of the way through is still postponed. */
function isFinished([side, opponent]: Pair, games: number): boolean {
  if (!opponent) return needsNoOpponent(side);
  const both = [side, opponent];
  return (
    both.some((one) => one.hasResult) &&
    both.every((one) => one.hasResult || one.isDummy) &&
    !(
      both.some((one) => one.isPostponed) &&
      both.every((one) => !one.isForfeit && gamesOf(one, isPresent) < games) &&
      !both.every((one) => one.isOverridden)
    )
  );
}

/** Up to the last game with a place that `counts`. */
function gamesOf({ lineUps }: Side, counts: (spot: Spot) => boolean): number {
  return 1 + lineUps.findLastIndex((lineUp) => lineUp?.some(counts));
}

/** The dates that most of its teams have. */
function commonestDates({ dates, pairs }: Sides): string[] {
  const byTeams = groupBy(pairs.flat(), ({ date }) => date);
  const teamsOn = (date: string): number => byTeams.get(date)?.length ?? 0;
  const most = Math.max(...dates.map(teamsOn));
  return dates.filter((date) => teamsOn(date) === most);
}

function sidesOf(week: number, lines: readonly LeagueLine[], setup: Setup): Sides {
  const sidesIn = (own: readonly LeagueLine[] = [], fewest: number = 0): Side[] => {
    const numbered = [...new Set(own.map(({ game }) => game?.number))]
      .filter((number) => number !== undefined)
      .sort((a, b) => a - b);
    return [...linesByTeam(own, setup)].map(([team, rows]) =>
      sideOf(team, withoutOldBooking(rows), numbered, fewest, setup),
    );
  };
  const byKind = groupBy(lines, (line) => hasStatus(line, 'roll-off'));
  const sides = sidesIn(byKind.get(false), setup.rules.legalLineUp ?? 1);
  return {
    week,
    rollOffs: sidesIn(byKind.get(true)),
    pairs: pairsOf(sides, week, setup.diagnose),
    games: Math.max(0, ...sides.map((side) => gamesOf(side, ({ line }) => isScore(line)))),
    dates: byFrequency(lines.map(({ date }) => date)).filter((date) => date !== undefined),
  };
}

/** Undefined for a league that sets none, and has bowled none. */
export function usualGames(weeks: readonly Sides[], rules: Rules): number | undefined {
  return rules.games ?? byFrequency(weeks.map(({ games }) => games).filter(Boolean))[0];
}

/** Of two dates that as many teams have, a week's is the one on the league's usual day of the week. */
export function weeksOf(byWeek: readonly WeekLines[], days: Days, setup: Setup): Week[] {
  const { rules, roster } = setup;
  const weeks = byWeek.map(([week, lines]) => sidesOf(week, lines, setup));
  const weekdayOf = (date: string): number => (days.get(date) ?? NaN) % WEEK;
  const [weekday] = byFrequency(weeks.flatMap(commonestDates).map(weekdayOf));
  const usual = usualGames(weeks, rules) ?? 0;
  return weeks.map((own) => {
    const { pairs, games } = own;
    const dates = commonestDates(own);
    const date = dates.find((one) => weekdayOf(one) === weekday) ?? dates[0];
    const [only, other] = pairs.flat().filter(({ hasResult }) => hasResult);
    // One team of many that has bowled alone has bowled early, or is the first to be typed.
    const isFirstIn =
      only && !other && roster.teams.length > 3 && !isByeSaid(only) && !only.isOverridden;
    const finished = pairs.filter(
      (pair) => isFinished(pair, Math.max(usual, games)) && !(isFirstIn && pair.length === 1),
    );
    const waiting = pairs.filter((pair) => !finished.includes(pair));
    const day = days.get(date);
    return { ...own, date, day, pairs: [...finished, ...waiting], finished, waiting };
  });
}
