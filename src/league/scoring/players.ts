import { byFrequency, groupBy } from '../../common/groups.js';
import type { Leader, LeaguePlayer } from '../sheet.js';
import type { Bowler, Roster } from '../typed/roster.js';
import { hasBowlerPoints } from '../typed/rules.js';
import type { Rules } from '../typed/settings.js';
import type { Averages } from './averages.js';
import { type Bests, leadersAmong } from './leaders.js';
import type { Played } from './match.js';
import type { LeagueSeason } from './season.js';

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

/** Where no roster gives teams, each bowler's is the one that they have most often been listed for. */
export function teamsBowledFor(
  nights: readonly Played[],
): Map<Bowler | undefined, string | undefined> {
  const listed = nights.flatMap(({ night, result: { team } }) =>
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
  roster: Roster,
  rules: Rules,
  season: LeagueSeason,
  lastNights: readonly Played[],
  bests: Bests,
): LeaguePlayer[] {
  const { played, averages } = season;
  const weekScores = weekScoresIn(lastNights);
  const points = hasBowlerPoints(rules) ? pointsOfBowlers(played) : undefined;
  const teams = roster.all.some(({ team }) => team !== undefined)
    ? undefined
    : teamsBowledFor(played);
  return roster.all
    .filter((bowler) => roster.isGiven || teams?.has(bowler) || averages.recordOf(bowler).games > 0)
    .map((bowler) => {
      const [{ games, pins }, inForce] = [averages.recordOf(bowler), season.inForceNext(bowler)];
      return {
        player: bowler.name,
        team: teams ? teams.get(bowler) : bowler.team,
        entering: bowler.entering,
        games,
        pins,
        average: games > 0 ? Math.floor(pins / games) : undefined,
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

/** Whole pins gained. Of two that gained as many, the higher fraction of a pin comes first. */
export function mostImprovedOf(
  bowlers: readonly Bowler[],
  averages: Averages,
  fewestGames: number,
  shown: number,
): Leader[] {
  const gains = bowlers.flatMap((bowler) => {
    const { games, pins } = averages.recordOf(bowler);
    const figure = (pins - games * (averages.startOf(bowler) ?? Infinity)) / games;
    return games >= fewestGames && figure >= 1 ? { name: bowler.name, figure } : [];
  });
  return leadersAmong(gains, shown).map(({ name, figure }) => ({
    name,
    figure: Math.floor(figure),
  }));
}
