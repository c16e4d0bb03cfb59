import { count } from '../common/words.js';
import type { Days } from '../parse/time/season-days.js';
import { Averages } from './averages.js';
import type { Diagnose } from './input/lines.js';
import { checkLineUps, commonestLineUp } from './line-ups.js';
import { play, type Played, type Scored } from './match.js';
import type { Pair } from './pairs.js';
import { PlaceScorer } from './places.js';
import type { Roster } from './roster.js';
import { fixtureOf, typedMatch } from './seats.js';
import type { Rules } from './settings.js';
import type { Fixture } from './sheet.js';
import { isScore, type Side } from './sides.js';
import { firstWeekOf, lastInTurn, nightsOf, type Turn, turnJudge } from './turns.js';
import { usualGames, type Week } from './week.js';

/** For a league that has bowled nothing but forfeits, or nothing yet. */
const USUAL_GAMES = 3;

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
  readonly isOutOfTurn: ReturnType<typeof turnJudge>;
  private readonly nights: readonly (readonly Turn[])[];

  /** Every week is checked, and those up to `lastWeek` are scored. */
  constructor(
    readonly weeks: readonly Week[],
    readonly days: Days,
    private readonly rules: Rules,
    private readonly roster: Roster,
    private readonly diagnose: Diagnose,
    private readonly lastWeek: number = Infinity,
  ) {
    this.size = rules.teamSize ?? commonestLineUp(weeks.flatMap(({ finished }) => finished.flat()));
    this.games = usualGames(weeks, rules) ?? USUAL_GAMES;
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
    this.nextWeek = inTurn ? inTurn.week + 1 : firstWeekOf(weeks);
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

  /** The matches that were put off, then those of the next week. */
  fixtures(): Fixture[] {
    const next = this.weeks.find(({ week, pairs }) => week >= this.nextWeek && pairs.length > 0);
    const due = this.weeks.filter(({ week }) => week <= (next?.week ?? Infinity));
    return due.flatMap((week) =>
      [...week.waiting, ...(week === next && week.week > this.lastWeek ? week.finished : [])].map(
        (pair) => fixtureOf(week, typedMatch(pair)),
      ),
    );
  }

  /** A sentence for each match that has scores, and waits for more. */
  waits(): string[] {
    return this.weeks
      .filter(({ week }) => week <= this.lastWeek)
      .flatMap(({ week, waiting }) =>
        waiting.flatMap((pair) => {
          const [side, rival] = pair.filter(({ hasResult }) => hasResult);
          if (side && rival) {
            return `In week ${week}, ${side.team} and ${rival.team} have games still to bowl, and have no points or pins until then`;
          }
          const other = pair.find((one) => one !== side)?.team ?? side?.awaits ?? 'its opponent';
          return side
            ? `In week ${week}, ${side.team} waits for the scores${side.isAwarded ? ' or points' : ''} of ${other}, and has no points or pins until then`
            : [];
        }),
      );
  }

  private gamesIn({ games, finished }: Week): number {
    const hasBaker = (pair: Pair): boolean => pair.some(({ bakerGames }) => bakerGames.length > 0);
    return games || (finished.some(hasBaker) ? 0 : this.games);
  }

  /** The averages that next week is bowled with. In a look back, they lack a match that was made up after it. */
  averagesForNextWeek(): Averages {
    const day = this.weeks.find(({ week }) => week === this.nextWeek)?.day;
    return day === undefined || this.lastWeek === Infinity
      ? this.averages
      : this.averagesOf(
          (turn) => turn.day < day || (turn.day === day && turn.week === this.latest),
        );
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
    if (side.lacksBowlers) {
      const fewest = this.rules.legalLineUp;
      this.diagnose(lines[0], {
        code: 'assumed-forfeit',
        message: `${team} has ${fewest === 1 ? 'no bowler' : `fewer than ${count(fewest, 'bowler')}`} present in week ${week.week}, so it forfeits`,
        hint: 'Write forfeit under Status if that is so, or postponed if the match is still to be bowled.',
      });
    }
    const lineUps = scorer.lineUpsOf(side, week.week, this.gamesIn(week), this.size ?? 1);
    const bakers =
      lineUps.at(-1) ??
      this.roster.all.filter((one) => one.team === team).map((one) => scorer.atAverage(one));
    const dates = new Set([side.date, ...lines.filter(isScore).map(({ date }) => date)]);
    const outOfTurnOn = [...dates].find((date) => this.isOutOfTurn(week.week, this.days.get(date)));
    return { side, lineUps, bakerGames, bakers, outOfTurnOn };
  }
}
