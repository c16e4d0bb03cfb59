import { count, listOf } from '../../common/words.js';
import type { Days } from '../../parse/time/season-days.js';
import { checkLineUps } from '../checks/line-ups.js';
import { atRows, type Diagnose } from '../typed/lines.js';
import type { Pair } from '../typed/matches.js';
import type { Bowler, Roster } from '../typed/roster.js';
import type { Rules } from '../typed/settings.js';
import { isPresent, isScore, type Side } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';
import { Averages, type InForce } from './averages.js';
import { PlaceScorer } from './line-up-scores.js';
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

/** How large a night is, and which weeks a sheet has. */
interface Span {
  readonly size: number | undefined;
  readonly games: number;
  readonly lastWeek: number | undefined;
  readonly weeksCarried: number;
  readonly weeksOff: ReadonlySet<number>;
}

/** A league's weeks. Averages follow the day bowled, and points stay in their week. */
export class LeagueSeason {
  readonly played: Played[] = [];
  readonly averages: Averages;
  /** The last week with a finished match. */
  readonly latest: Week | undefined;
  /** The one after the last that was bowled in its turn. */
  readonly nextWeek: number;
  /** Undefined until it is set, or a line-up has bowled. */
  readonly size: number | undefined;
  readonly games: number;
  readonly lastWeek: number;
  readonly isOutOfTurn: ReturnType<typeof turnJudge>;
  /** What each bowler has been scored with in the next week, where that is typed. */
  private readonly scoredNext: Map<Bowler, InForce> = new Map();
  private beforeNext: Averages | undefined;
  /** Undefined where no row gives the day of next week's own night. */
  private readonly nextDay: number | undefined;
  private readonly nights: readonly (readonly Turn[])[];

  /** Every week is checked, and those up to `lastWeek` are scored. */
  constructor(
    readonly weeks: readonly Week[],
    readonly days: Days,
    private readonly rules: Rules,
    private readonly roster: Roster,
    private readonly diagnose: Diagnose,
    { size, games, lastWeek = Infinity, weeksCarried, weeksOff }: Span,
  ) {
    this.lastWeek = lastWeek;
    this.size = size;
    this.games = games;
    this.isOutOfTurn = turnJudge(weeks);
    const finishedWeeks = weeks.filter(({ finished }) => finished.length > 0);
    for (const week of finishedWeeks) {
      checkLineUps(
        week.finished.flat(),
        week.week,
        this.gamesIn(week),
        this.size ?? 1,
        roster,
        diagnose,
      );
    }
    const shown = finishedWeeks.filter(({ week }) => week <= lastWeek);
    this.latest = shown.at(-1);
    const inTurn = lastInTurn(shown, days, roster.teams.length);
    this.nextWeek = inTurn
      ? inTurn.week + 1
      : weeksCarried > 0
        ? weeksCarried + 1
        : firstWeekOf(weeks);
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
        teams.forEach((own, at) =>
          this.played.push(play(week, own, teams[1 - at], rules, diagnose)),
        );
      }
    }
  }

  private gamesIn({ games, finished }: Week): number {
    const hasBaker = (pair: Pair): boolean => pair.some(({ bakerGames }) => bakerGames.length > 0);
    return games || (finished.some(hasBaker) ? 0 : this.games);
  }

  /** The one source of next week's handicap: what that night is scored with, early or late. */
  inForceNext(bowler: Bowler): InForce {
    const day = this.nextDay;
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
    const averages = new Averages(this.rules);
    for (const night of this.nights) averages.bowlNight(night.filter(counts));
    return averages;
  }

  /**
   * Goes through every night, even past `lastWeek`, since a postponed match uses the averages of
   * the day it was bowled. A team is scored once the last of it has bowled.
   */
  private scoreNights(shown: readonly Week[], averages: Averages): Map<Side, Scored> {
    const scorer = new PlaceScorer(averages, this.rules, this.diagnose);
    const wanted = new Set(shown.flatMap(({ finished }) => finished.flat()));
    const lastTurns = new Map(this.nights.flat().map((turn) => [turn.side, turn]));
    const scored = new Map<Side, Scored>();
    for (const night of this.nights) {
      averages.bowlNight(night, () => {
        for (const { bowler } of night.flatMap(({ week, spots }) =>
          week.week === this.nextWeek ? spots : [],
        )) {
          if (bowler && !this.scoredNext.has(bowler)) {
            this.scoredNext.set(bowler, averages.beforeNight(bowler));
          }
        }
        for (const turn of night.filter(({ side }) => wanted.has(side))) {
          const { side, week, spots } = turn;
          scorer.fixAverages(spots);
          if (lastTurns.get(side) === turn) scored.set(side, this.score(side, week, scorer));
        }
      });
    }
    return scored;
  }

  private score(side: Side, week: Week, scorer: PlaceScorer): Scored {
    const { team, lines, bakerGames } = side;
    const fewest = this.rules.legalLineUp ?? 1;
    const forfeits = Array.from({ length: this.gamesIn(week) }, (_, game) => game).filter(
      (game) =>
        !side.isForfeit &&
        lines.some(isScore) &&
        side.lineUps.length > 0 &&
        (side.lineUps[game]?.filter(isPresent).length ?? 0) < fewest,
    );
    if (side.lacksBowlers || forfeits.length > 0) {
      const games = `game${forfeits.length > 1 ? 's' : ''} ${listOf(forfeits.map((game) => String(game + 1)))}`;
      this.diagnose(atRows(lines, 'status'), {
        code: 'assumed-forfeit',
        message: `${team} has ${fewest === 1 ? 'no bowler' : `fewer than ${count(fewest, 'bowler')}`} present in week ${week.week}${side.lacksBowlers ? ', so it forfeits' : ` for ${games}, which it forfeits`}`,
        hint: side.lacksBowlers
          ? 'Write forfeit under Status if that is so, or postponed if the match is still to be bowled.'
          : 'Write checked under Status if that is so.',
      });
    }
    const lineUps = scorer.lineUpsOf(side, this.gamesIn(week), this.size ?? 1);
    const bakers =
      lineUps.at(-1) ??
      this.roster.all.filter((one) => one.team === team).map((one) => scorer.atAverage(one));
    const dates = new Set([side.date, ...lines.filter(isScore).map(({ date }) => date)]);
    const outOfTurnOn = [...dates].find((date) => this.isOutOfTurn(week.week, this.days.get(date)));
    return { side, lineUps, bakerGames, bakers, forfeits, outOfTurnOn };
  }
}
