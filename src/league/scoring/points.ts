import { sumOf } from '../../common/groups.js';
import type { Rules } from '../typed/settings.js';
import type { TeamGame } from './team-games.js';

/** Rounds away the error of adding decimals in floating point. */
export function tidy(points: number): number {
  return Math.round(points * 10_000) / 10_000;
}

export function pointsOnOffer(night: readonly TeamGame[], rules: Rules): number {
  const forBowlers =
    sumOf(night.map(({ places }) => places.length)) * rules.bowlerGamePoints +
    (night[0]?.places.length ?? 0) * rules.bowlerSeriesPoints;
  return tidy(night.length * rules.gamePoints + rules.seriesPoints + forBowlers);
}

/** For a night with no Baker games. */
export function pointsANight(games: number, size: number, rules: Rules): number {
  return (
    games * (rules.gamePoints + size * rules.bowlerGamePoints) +
    rules.seriesPoints +
    size * rules.bowlerSeriesPoints
  );
}

export interface Points {
  /** The bowlers' among them. */
  readonly total: number;
  /** Those that were missed in games which the opponent forfeited. */
  readonly unearned: number;
  /** By game and place. A place's series point is spread over its games. */
  readonly byPlace: readonly (readonly number[])[];
}

type Pins = Pick<TeamGame, 'scratch' | 'handicap'>;

/** With no rival, the lead is over the target. */
function leadOf({ scratch, handicap }: Pins, rival: Pins | undefined, target: number): number {
  return scratch - (rival ? rival.scratch + rival.handicap - handicap : target);
}

/** A tie with a rival splits the point. With none, equalling the target earns it whole. */
function shareFor(lead: number, hasRival: boolean): number {
  return lead > 0 ? 1 : lead < 0 ? 0 : hasRival ? 0.5 : 1;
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
  /** The team's share of each game and of the series, or that of one place. */
  const sharesOf = (
    games: readonly TeamGame[],
    place?: number,
  ): { games: number[]; series: number } => {
    const pinsIn = (game: TeamGame | undefined): Pins | undefined =>
      place === undefined ? game : game?.places[place];
    const targetIn = ({ target, places }: TeamGame): number =>
      place === undefined ? target : (places[place]?.average ?? 0) - rules.byeMargin;
    const lead = (own: TeamGame, rival: TeamGame | undefined): number =>
      leadOf(pinsIn(own) as Pins, pinsIn(rival), targetIn(own));
    return {
      games: games.map((own, at) => {
        const rival = opponent?.[at]?.isForfeit ? undefined : opponent?.[at];
        return own.isForfeit ? 0 : shareFor(lead(own, rival), rival !== undefined);
      }),
      series: shareFor(
        sumOf(games.map((own, at) => lead(own, opponent?.[at]))),
        opponent !== undefined,
      ),
    };
  };
  const team = sharesOf(night);
  const ordinary = night.filter(({ places }) => places.length > 0);
  const places = (ordinary[0]?.places ?? []).map((_, place) => sharesOf(ordinary, place));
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
