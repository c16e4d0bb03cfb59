import { byFrequency, groupBy } from '../../common/groups.js';
import type { LeaguePlayer } from '../sheet.js';
import type { Bowler } from '../typed/roster.js';
import { hasBowlerPoints } from '../typed/rules.js';
import { averageOf } from './averages.js';
import type { Bests } from './leaders.js';
import type { Played } from './match.js';
import type { League } from './season.js';

function weekScoresIn(nights: readonly Played[]): Map<Bowler | undefined, string[]> {
  const scoresOf = new Map<Bowler | undefined, string[]>();
  for (const { night } of nights) {
    night.forEach((lineUp, game) => {
      for (const { bowler, kind, scratch } of lineUp) {
        const scores = scoresOf.get(bowler) ?? night.map(() => '');
        // One who is absent from their own team may bowl for another.
        if (kind === 'bowled') scores[game] = String(scratch);
        else if (scores[game] === '') scores[game] = `${kind.charAt(0)}${scratch}`;
        scoresOf.set(bowler, scores);
      }
    });
  }
  return scoresOf;
}

/** Each bowler's team. Where the roster gives none, it is the one that they have most often been listed for. */
export function teamsOfBowlers({ roster, season }: League): Map<unknown, string | undefined> {
  if (roster.all.some(({ team }) => team !== undefined)) {
    return new Map(roster.all.map((bowler) => [bowler, bowler.team]));
  }
  const listed = season.played.flatMap(({ night, result: { team } }) =>
    night.flat().map(({ bowler }) => ({ bowler, team })),
  );
  return new Map(
    [...groupBy(listed, ({ bowler }) => bowler)].map(([bowler, own]) => [
      bowler,
      byFrequency(own.map(({ team }) => team))[0],
    ]),
  );
}

/** What each has won in the places that they bowled in. */
function pointsOfBowlers(nights: readonly Played[]): Map<Bowler | undefined, number> {
  const points = new Map<Bowler | undefined, number>();
  for (const { night, placePoints } of nights) {
    night.forEach((lineUp, game) =>
      lineUp.forEach(({ bowler, kind }, place) => {
        if (kind === 'bowled') {
          points.set(bowler, (points.get(bowler) ?? 0) + (placePoints[game]?.[place] ?? 0));
        }
      }),
    );
  }
  return points;
}

export function playersOf(
  league: League,
  lastNights: readonly Played[],
  bests: Bests,
): LeaguePlayer[] {
  const { roster, rules, season } = league;
  const { played, averages } = season;
  const weekScores = weekScoresIn(lastNights);
  const points = hasBowlerPoints(rules) ? pointsOfBowlers(played) : undefined;
  const teams = teamsOfBowlers(league);
  return roster.all
    .filter((bowler) => roster.isGiven || teams.has(bowler) || averages.recordOf(bowler).games > 0)
    .map((bowler) => {
      const { games, pins } = averages.recordOf(bowler);
      const inForce = season.inForceNext(bowler);
      return {
        player: bowler.name,
        team: teams.get(bowler),
        entering: bowler.entering,
        games,
        pins,
        average: averageOf(pins, games),
        handicap: inForce.handicap,
        isOnEntering: inForce.isOnEntering,
        highGame: bests.game.get(bowler)?.scratch,
        highSeries: bests.series.get(bowler)?.scratch,
        weekScores: weekScores.get(bowler) ?? [],
        points:
          points &&
          Math.round(100 * ((points.get(bowler) ?? 0) + (bowler.carried?.points ?? 0))) / 100,
        group: bowler.group,
      };
    });
}
