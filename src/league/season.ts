import { byFrequency, sumOf } from '../common/groups.js';
import { clip } from '../common/words.js';
import { Averages } from './averages.js';
import type { Diagnose, LeagueLine } from './input/lines.js';
import { laneOf, type Pair, pairsOf } from './pairs.js';
import { type LineUps, pointsOnOffer, pointsWon, scratchOf, tidy, withHandicap } from './points.js';
import type { Roster } from './roster.js';
import { parsePoints, type Rules } from './rules.js';
import type { Fixture, MatchResult } from './sheet.js';
import { checkLineUps, commonestLineUp, isScore, type Side, sideOf } from './sides.js';
import { BYE, linesByTeam } from './teams.js';

/** A team's night, with who scored what. */
export interface Played {
  readonly result: MatchResult;
  readonly night: LineUps;
}

interface Week {
  readonly week: number;
  readonly date: string | undefined;
  readonly games: number;
  readonly bowled: readonly Pair[];
  readonly booked: readonly Pair[];
}

/** For a week of nothing but forfeits, in a league that has bowled no other. */
const USUAL_GAMES = 3;

function weekOf(
  week: number,
  lines: readonly LeagueLine[],
  roster: Roster,
  diagnose: Diagnose,
): Week {
  const numbered = [...new Set(lines.map(({ game }) => game?.number))]
    .filter((number) => number !== undefined)
    .sort((a, b) => a - b);
  const sides = [...linesByTeam(lines, roster, diagnose)].map(([team, own]) =>
    sideOf(team, own, numbered, roster, diagnose),
  );
  const pairs = pairsOf(sides, week, roster, diagnose);
  const isBowled = (pair: Pair): boolean => pair.some((side) => side.hasResult);
  const games = sides.map(
    ({ lineUps }) =>
      1 + lineUps.findLastIndex((lineUp) => lineUp?.some(({ line }) => isScore(line))),
  );
  return {
    week,
    date: byFrequency(lines.map(({ date }) => date)).find(Boolean),
    games: Math.max(0, ...games),
    bowled: pairs.filter(isBowled),
    booked: pairs.filter((pair) => !isBowled(pair)),
  };
}

function overrideOf(
  { team, lines }: Side,
  onOffer: number,
  diagnose: Diagnose,
): number | undefined {
  const typed = lines.filter(({ override }) => override !== '');
  const points = typed[0] && parsePoints(typed[0].override);
  const bad = typed.find(
    ({ override }) => points === undefined || points > onOffer || parsePoints(override) !== points,
  );
  if (bad) {
    const hint = `Give the team's points for the night once, as a number from 0 to ${onOffer}.`;
    diagnose(bad, {
      code: 'bad-match',
      message: `the points of ${team} cannot be set to "${clip(bad.override)}"`,
      hint,
    });
  }
  return points;
}

/** A league's weeks, scored in order. */
export class LeagueSeason {
  readonly played: Played[] = [];
  readonly averages: Averages;
  /** The last week that was scored. */
  readonly latest: Week | undefined;
  private readonly weeks: readonly Week[];

  /** Every week is checked, and those up to `lastWeek` are scored. */
  constructor(
    weeks: readonly (readonly [number, readonly LeagueLine[]])[],
    private readonly rules: Rules,
    roster: Roster,
    private readonly diagnose: Diagnose,
    lastWeek: number = Infinity,
  ) {
    this.averages = new Averages(rules, diagnose);
    this.weeks = weeks.map(([week, own]) => weekOf(week, own, roster, diagnose));
    const size =
      rules.teamSize ?? commonestLineUp(this.weeks.flatMap(({ bowled }) => bowled.flat()));
    const [usualGames = USUAL_GAMES] = byFrequency(
      this.weeks.map(({ games }) => games).filter(Boolean),
    );
    for (const week of this.weeks.filter(({ bowled }) => bowled.length > 0)) {
      const [sides, games] = [week.bowled.flat(), week.games || usualGames];
      checkLineUps(sides, week.week, games, size, roster, diagnose);
      if (week.week > lastWeek) continue;
      const nights = this.averages.scoreNight(sides, week.week, games, size);
      for (const pair of week.bowled) {
        for (const side of pair) {
          this.play(
            week,
            side,
            pair.find((other) => other !== side),
            nights,
          );
        }
      }
      this.latest = week;
    }
  }

  /** The matches that were put off, then those of the next week. */
  fixtures(): Fixture[] {
    const next = this.weeks.find(({ week }) => week > (this.latest?.week ?? -1));
    const waiting = this.weeks.filter(({ week }) => week <= (next?.week ?? Infinity));
    return waiting.flatMap((week) =>
      [...week.booked, ...(week === next ? week.bowled : [])].map((pair) => {
        const [{ team, lines }, opponent] = pair;
        const lanes =
          [...new Set(pair.flatMap((side) => laneOf(side) ?? []))].join('-') || undefined;
        const named = lines.find(
          (line) => line.opponent !== '' && !BYE.test(line.opponent),
        )?.opponent;
        return { week: week.week, date: week.date, lanes, team, opponent: opponent?.team ?? named };
      }),
    );
  }

  private play(
    { week, date }: Week,
    side: Side,
    opponent: Side | undefined,
    nights: ReadonlyMap<Side, LineUps>,
  ): void {
    const { rules } = this;
    const { team, isForfeit } = side;
    const night = nights.get(side) ?? [];
    const rival = opponent && !opponent.isForfeit ? nights.get(opponent) : undefined;
    const onOffer = pointsOnOffer(night, rules);
    const override = overrideOf(side, onOffer, this.diagnose);
    const points = override ?? (isForfeit ? 0 : pointsWon(night, rival, rules));
    const missed = tidy(onOffer - points);
    const isLost = isForfeit || rival !== undefined;
    const games = night.map((game) => (isForfeit ? 0 : withHandicap(game)));
    const result: MatchResult = {
      week,
      date: side.lines.find((line) => line.game && line.date)?.date ?? date,
      lane: laneOf(side),
      team,
      opponent: opponent?.team,
      games,
      total: sumOf(games),
      scratchGames: night.map((game) => (isForfeit ? 0 : scratchOf(game))),
      points,
      lost: isLost ? missed : 0,
      unearned: isLost ? 0 : missed,
      isForfeit,
      isOverridden: override !== undefined,
    };
    this.played.push({ result, night });
  }
}
