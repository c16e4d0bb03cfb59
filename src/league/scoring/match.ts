import { sumOf } from '../../common/groups.js';
import { clip, count } from '../../common/words.js';
import type { MatchResult } from '../sheet.js';
import { atCell } from '../typed/lines.js';
import { laneOf } from '../typed/matches.js';
import type { Setup } from '../typed/roster.js';
import { parsePoints } from '../typed/settings.js';
import type { Side } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';
import { type Points, pointsANight, pointsWon, tidy } from './points.js';
import { type LineUps, type Night, teamGamesOf } from './team-games.js';

/** A team's night, with who scored what. */
export interface Played {
  readonly result: MatchResult;
  readonly night: LineUps;
  readonly placePoints: Points['byPlace'];
}

export interface Scored extends Night {
  readonly side: Side;
  /** The date on which any of the team bowled out of turn. */
  readonly outOfTurnOn: string | undefined;
}

function overrideOf({ team, lines }: Side, most: number, { diagnose }: Setup): number | undefined {
  const typed = lines.filter(({ override }) => override !== '');
  const points = typed[0] && parsePoints(typed[0].override);
  const bad = typed.find(
    ({ override }) => points === undefined || points > most || parsePoints(override) !== points,
  );
  if (bad) {
    const hint = `Give the team's points for the night once, as a number from 0 to ${most}.`;
    diagnose(atCell(bad, 'points override'), {
      code: 'bad-match',
      message: `the points of ${team} cannot be set to "${clip(bad.override)}"`,
      hint,
    });
  }
  return points;
}

/** A dummy team, or one that forfeits, has a vacancy's score in each Baker game of the other. */
function withBakerGames(own: Scored, other: Scored | undefined, setup: Setup): Scored {
  const { side, bakerGames } = own;
  if (!other || bakerGames.length >= other.bakerGames.length) return own;
  if (!side.isDummy && !side.isForfeit && !side.isAwarded) {
    setup.diagnose(side.lines[0], {
      code: 'bad-match',
      message: `${side.team} has ${count(bakerGames.length, 'Baker game')}, and ${other.side.team} has ${other.bakerGames.length}`,
      hint: 'Add the scores that are missing.',
    });
  }
  return { ...own, bakerGames: other.bakerGames.map(() => setup.rules.vacancyScore) };
}

/** One team's result in a finished match. */
export function play(week: Week, own: Scored, opponent: Scored | undefined, setup: Setup): Played {
  const { rules } = setup;
  const { side, lineUps, outOfTurnOn } = own;
  const { team, isForfeit, isAwarded } = side;
  const whole = withBakerGames(own, opponent, setup);
  const rival =
    opponent && !opponent.side.isForfeit && !opponent.side.isAwarded
      ? withBakerGames(opponent, own, setup)
      : undefined;
  const night = teamGamesOf(whole, rival, rules);
  const onOffer = pointsANight(
    lineUps.length,
    lineUps[0]?.length ?? 0,
    rules,
    whole.bakerGames.length,
  );
  const override = overrideOf(side, onOffer, setup);
  const won =
    isForfeit || isAwarded
      ? undefined
      : pointsWon(night, rival && teamGamesOf(rival, whole, rules), rules);
  const points = override ?? won?.total ?? 0;
  const missed = tidy(onOffer - points);
  const isLost = isForfeit || (opponent !== undefined && !opponent.side.isForfeit);
  const unearned = isLost ? Math.min(missed, won?.unearned ?? 0) : missed;
  const bowled = isAwarded ? [] : night;
  const games = bowled.map(({ scratch, handicap }) => (isForfeit ? 0 : scratch + handicap));
  const result: MatchResult = {
    week: week.week,
    date:
      outOfTurnOn ?? (side.lines.some((line) => line.game && line.date) ? side.date : week.date),
    lane: laneOf(side),
    team,
    opponent: opponent?.side.team,
    games,
    total: sumOf(games),
    scratchGames: bowled.map(({ scratch }) => (isForfeit ? 0 : scratch)),
    points,
    lost: tidy(missed - unearned),
    unearned,
    isForfeit,
    forfeitedGames: own.forfeits.map((game) => game + 1),
    isOverridden: override !== undefined,
    bakerGames: isAwarded ? 0 : whole.bakerGames.length,
    isOutOfTurn: outOfTurnOn !== undefined,
    hasTypedFigures: lineUps.some((lineUp) => lineUp.some(({ isTyped }) => isTyped)),
  };
  return { result, night: lineUps, placePoints: won?.byPlace ?? [] };
}
