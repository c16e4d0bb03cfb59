import { sumOf } from '../../common/groups.js';
import { hasBowlerPoints } from '../typed/rules.js';
import type { Rules } from '../typed/settings.js';
import type { TeamGame } from './team-games.js';

/** Rounds away the error of adding decimals in floating point. */
export function tidy(points: number): number {
  return Math.round(points * 10_000) / 10_000;
}

/** The points on offer in a night. `games` does not count its Baker games. */
export function pointsANight(games: number, size: number, rules: Rules, baker: number = 0): number {
  const forBowler = games > 0 ? games * rules.bowlerGamePoints + rules.bowlerSeriesPoints : 0;
  return tidy((games + baker) * rules.gamePoints + rules.seriesPoints + size * forBowler);
}

export interface Points {
  /** The team's and its bowlers' together. */
  readonly total: number;
  /** Those that were missed in games which the opponent forfeited. */
  readonly unearned: number;
  /** By game and place. A place's series point is spread over its games. */
  readonly byPlace: readonly (readonly number[])[];
}

/** One game of a team, or of one place in its line-up. */
type Contest = Omit<TeamGame, 'places'>;

/** With no rival, the lead is over the target. */
function leadOf({ scratch, handicap, target }: Contest, rival: Contest | undefined): number {
  return scratch - (rival ? rival.scratch + rival.handicap - handicap : target);
}

/** A tie with a rival splits the point. With none, equalling the target earns it whole. */
function shareFor(lead: number, hasRival: boolean): number {
  return lead > 0 ? 1 : lead < 0 ? 0 : hasRival ? 0.5 : 1;
}

/** The share that is won of each game's point, and of the series point. */
function sharesOf(
  own: readonly Contest[],
  rivals: readonly Contest[] | undefined,
): { games: number[]; series: number } {
  const games = own.map((game, at) => {
    const rival = rivals?.[at]?.isForfeit ? undefined : rivals?.[at];
    return game.isForfeit ? 0 : shareFor(leadOf(game, rival), rival !== undefined);
  });
  const lead = sumOf(own.map((game, at) => leadOf(game, rivals?.[at])));
  return { games, series: shareFor(lead, rivals !== undefined) };
}

/**
 * With no opponent on the lanes, each point is earned against the team's own averages. So are those
 * of one game that the opponent forfeits, which adds no pins to the opponent's series.
 */
export function pointsWon(
  night: readonly TeamGame[],
  opponent: readonly TeamGame[] | undefined,
  rules: Rules,
): Points {
  const inPlace = (games: readonly TeamGame[], at: number): Contest[] =>
    games.flatMap(({ places, isForfeit }) => {
      const place = places[at];
      return place ? { ...place, target: place.average - rules.byeMargin, isForfeit } : [];
    });
  const team = sharesOf(night, opponent);
  const ordinary = hasBowlerPoints(rules) ? night.filter(({ places }) => places.length > 0) : [];
  const places = (ordinary[0]?.places ?? []).map((_, at) =>
    sharesOf(inPlace(night, at), opponent && inPlace(opponent, at)),
  );
  const inGame = (game: number, worth: (share: number) => number): number =>
    rules.gamePoints * worth(team.games[game] ?? 0) +
    rules.bowlerGamePoints * sumOf(places.map(({ games }) => worth(games[game] ?? 0)));
  const byPlace = ordinary.map((_, game) =>
    places.map(
      ({ games, series }) =>
        rules.bowlerGamePoints * (games[game] ?? 0) +
        (rules.bowlerSeriesPoints * series) / ordinary.length,
    ),
  );
  const missed = night.map((own, game) =>
    opponent?.[game]?.isForfeit && !own.isForfeit ? inGame(game, (share) => 1 - share) : 0,
  );
  const forTeam = rules.gamePoints * sumOf(team.games) + rules.seriesPoints * team.series;
  return {
    total: tidy(forTeam + sumOf(byPlace.map(sumOf))),
    unearned: tidy(sumOf(missed)),
    byPlace,
  };
}
