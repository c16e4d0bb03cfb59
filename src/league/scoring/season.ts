import { onceFor } from '../../common/remember.js';
import { count, listOf } from '../../common/words.js';
import type { Days } from '../../parse/time/season-days.js';
import type { Carried } from '../typed/carried.js';
import { atRows } from '../typed/lines.js';
import type { Pair } from '../typed/matches.js';
import type { Bowler, Setup } from '../typed/roster.js';
import { isPresent, isScore, type Side, type Spot } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';
import { Averages, type InForce } from './averages.js';
import { emptyPlace, type PlaceScore, scoreSpot } from './line-up-scores.js';
import { play, type Played, type Scored } from './match.js';
import {
  dueDay,
  firstWeekOf,
  isDatedByPreBowls,
  lastInTurn,
  nightsOf,
  type Turn,
  turnJudge,
} from './order-bowled.js';

/** A league that has been scored. */
export interface League extends Setup {
  readonly season: LeagueSeason;
  readonly carried: readonly Carried[];
  readonly weeksCarried: number;
}

/** How large a night is, and which weeks a sheet has. */
interface Span {
  readonly size: number | undefined;
  readonly games: number;
  readonly lastWeek: number | undefined;
  readonly weeksCarried: number;
  readonly weeksOff: ReadonlySet<number>;
}

function spotsIn(turns: readonly Turn[]): Spot[] {
  return turns.flatMap(({ spots }) => spots);
}

/** A league's weeks. Averages follow the day bowled, and points stay in their week. */
export class LeagueSeason {
  readonly played: Played[] = [];
  readonly averages: Averages;
  /** The weeks with a finished match, even past `lastWeek`. */
  readonly bowled: readonly Week[];
  /** The last of those that the sheet has. */
  readonly latest: Week | undefined;
  /** The week after the last that was bowled in its turn. */
  readonly nextWeek: number;
  /** Undefined until it is set, or a line-up has bowled. */
  readonly size: number | undefined;
  readonly games: number;
  readonly lastWeek: number;
  readonly weeksOff: ReadonlySet<number>;
  readonly isOutOfTurn: ReturnType<typeof turnJudge>;
  /** What each bowler has been scored with in the next week, where that is typed. */
  private readonly scoredNext: Map<Bowler, InForce> = new Map();
  private beforeNext: Averages | undefined;
  /** Undefined where no row gives the day of next week's own night. */
  private readonly nextDay: number | undefined;
  private readonly nights: readonly (readonly Turn[])[];

  /** The weeks up to `lastWeek` are scored. */
  constructor(
    readonly weeks: readonly Week[],
    readonly days: Days,
    private readonly setup: Setup,
    { size, games, lastWeek = Infinity, weeksCarried, weeksOff }: Span,
  ) {
    this.lastWeek = lastWeek;
    this.weeksOff = weeksOff;
    this.size = size;
    this.games = games;
    this.isOutOfTurn = turnJudge(weeks);
    this.bowled = weeks.filter(({ finished }) => finished.length > 0);
    const shown = this.bowled.filter(({ week }) => week <= lastWeek);
    const { rules, roster } = setup;
    this.latest = shown.at(-1);
    const inTurn = lastInTurn(shown, days, roster.teams.length);
    const firstWeek = weeksCarried > 0 ? weeksCarried + 1 : firstWeekOf(weeks);
    this.nextWeek = inTurn ? inTurn.week + 1 : firstWeek;
    while (weeksOff.has(this.nextWeek)) this.nextWeek++;
    const next = weeks.find(({ week }) => week === this.nextWeek);
    const due = dueDay(this.nextWeek, inTurn);
    const isPreBowled = next && isDatedByPreBowls(next, due, roster.teams.length);
    this.nextDay = isPreBowled ? undefined : next?.day;
    this.nights = nightsOf(weeks, days);
    const averages = new Averages(rules);
    const scored = this.scoreNights(shown, averages);
    this.averages =
      lastWeek === Infinity
        ? averages
        : this.averagesOf(
            ({ week, day }) => week.week <= lastWeek || day < (this.latest?.day ?? 0),
          );
    for (const week of shown) {
      for (const pair of week.finished) {
        const teams = pair.flatMap((side) => scored.get(side) ?? []);
        teams.forEach((own, at) => this.played.push(play(week, own, teams[1 - at], setup)));
      }
    }
  }

  /** The dates on which any of a week was bowled out of turn. */
  readonly datesOutOfTurn = onceFor(({ week, dates }: Week): string[] =>
    dates.filter((date) => this.isOutOfTurn(week, this.days.get(date))),
  );

  /** The games of a week's night, apart from its Baker games. */
  gamesIn({ games, finished }: Week): number {
    const hasBaker = (pair: Pair): boolean => pair.some(({ bakerGames }) => bakerGames.length > 0);
    return games || (finished.some(hasBaker) ? 0 : this.games);
  }

  /** The figures that next week's night is scored with, whether it is bowled early or late. */
  inForceNext(bowler: Bowler): InForce {
    const day = this.nextDay;
    // Next week usually follows every night so far, and then the averages need no second pass.
    const isAfterAll = (): boolean =>
      this.lastWeek === Infinity &&
      this.nights.every((night) => night.every((turn) => turn.day < (day ?? 0)));
    this.beforeNext ??=
      day === undefined || isAfterAll()
        ? this.averages
        : this.averagesOf(
            (turn) => turn.day < day || (turn.day === day && turn.week === this.latest),
          );
    return this.scoredNext.get(bowler) ?? this.beforeNext.beforeNight(bowler);
  }

  private averagesOf(counts: (turn: Turn) => boolean): Averages {
    const averages = new Averages(this.setup.rules);
    for (const night of this.nights) averages.bowlNight(spotsIn(night.filter(counts)));
    return averages;
  }

  /**
   * Goes through every night, even past `lastWeek`, since a postponed match uses the averages of
   * the day it was bowled. A team is scored once the last of it has bowled.
   */
  private scoreNights(shown: readonly Week[], averages: Averages): Map<Side, Scored> {
    const wanted = new Set(shown.flatMap(({ finished }) => finished.flat()));
    const lastTurns = new Map(this.nights.flat().map((turn) => [turn.side, turn]));
    const places = new Map<Spot | undefined, PlaceScore>();
    const scored = new Map<Side, Scored>();
    for (const night of this.nights) {
      for (const { bowler } of spotsIn(night.filter(({ week }) => week.week === this.nextWeek))) {
        if (bowler && !this.scoredNext.has(bowler)) {
          this.scoredNext.set(bowler, averages.beforeNight(bowler));
        }
      }
      const inForce = averages.bowlNight(spotsIn(night));
      const averageOf = (bowler: Bowler): number | undefined =>
        inForce.get(bowler) ?? averages.beforeNight(bowler).average;
      for (const turn of night.filter(({ side }) => wanted.has(side))) {
        const { side, week, spots } = turn;
        for (const spot of spots) {
          places.set(
            spot,
            scoreSpot(spot, inForce.get(spot.bowler), this.gamesIn(week), this.setup),
          );
        }
        if (lastTurns.get(side) === turn) scored.set(side, this.score(turn, places, averageOf));
      }
    }
    return scored;
  }

  private score(
    { side, week }: Turn,
    places: ReadonlyMap<Spot | undefined, PlaceScore>,
    averageOf: (bowler: Bowler) => number | undefined,
  ): Scored {
    const { rules, roster, diagnose } = this.setup;
    const { team, lines, bakerGames } = side;
    const numbers = Array.from({ length: this.gamesIn(week) }, (_, game) => game);
    const fewest = rules.legalLineUp ?? 1;
    const forfeits = numbers.filter(
      (game) =>
        !side.isForfeit &&
        lines.some(isScore) &&
        side.lineUps.length > 0 &&
        (side.lineUps[game]?.filter(isPresent).length ?? 0) < fewest,
    );
    if (side.lacksBowlers || forfeits.length > 0) {
      const games = `game${forfeits.length > 1 ? 's' : ''} ${listOf(forfeits.map((game) => String(game + 1)))}`;
      diagnose(atRows(lines, 'status'), {
        code: 'assumed-forfeit',
        message: `${team} has ${fewest === 1 ? 'no bowler' : `fewer than ${count(fewest, 'bowler')}`} present in week ${week.week}${side.lacksBowlers ? ', so it forfeits' : ` for ${games}, which it forfeits`}`,
        hint: side.lacksBowlers
          ? 'Write forfeit under Status if that is so, or postponed if the match is still to be bowled.'
          : 'Write checked under Status if that is so.',
      });
    }
    const vacancies = Array<PlaceScore>(this.size ?? 1).fill(
      emptyPlace(rules.vacancyScore, rules, true),
    );
    const lineUps = numbers.map((game) =>
      vacancies.map((vacancy, at) => places.get(side.lineUps[game]?.[at]) ?? vacancy),
    );
    // A night of only Baker games has no line-up, so the roster gives its bowlers.
    const bakers =
      lineUps.at(-1) ??
      roster.all
        .filter((one) => one.team === team)
        .map((one) => emptyPlace(averageOf(one) ?? rules.vacancyScore, rules, false));
    const dates = [side.date, ...lines.filter(isScore).map(({ date }) => date)];
    const outOfTurnOn = dates.find((date) => date && this.datesOutOfTurn(week).includes(date));
    return { side, lineUps, bakerGames, bakers, forfeits, outOfTurnOn };
  }
}
