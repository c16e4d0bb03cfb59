import { sumOf } from '../common/groups.js';
import type { Rules } from './settings.js';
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

export interface Points {
  /** The bowlers' among them. */
  readonly total: number;
  /** By game and place. A place's series point is spread over its games. */
  readonly byPlace: readonly (readonly number[])[];
}

/** With no opponent on the lanes, each point is earned against the team's own averages. */
export function pointsWon(
  night: readonly TeamGame[],
  opponent: readonly TeamGame[] | undefined,
  rules: Rules,
): Points {
  // A tie with an opponent splits the points. With no opponent, equalling the target earns them whole.
  const share = (lead: number): number => (lead > 0 ? 1 : lead < 0 ? 0 : opponent ? 0.5 : 1);
  const leadOf = (
    { scratch, handicap }: Pick<TeamGame, 'scratch' | 'handicap'>,
    rival: Pick<TeamGame, 'scratch' | 'handicap'> | undefined,
    target: number,
  ): number => scratch - (rival ? rival.scratch + rival.handicap - handicap : target);
  const byGame = night.map((own, game) => leadOf(own, opponent?.[game], own.target));
  const leads = night
    .filter(({ places }) => places.length > 0)
    .map(({ places }, game) =>
      places.map((own, place) =>
        leadOf(own, opponent?.[game]?.places[place], own.average - rules.byeMargin),
      ),
    );
  const series = (leads[0] ?? []).map((_, place) => share(sumOf(leads.map((game) => game[place]))));
  const byPlace = leads.map((game) =>
    game.map(
      (lead, place) =>
        rules.bowlerGamePoints * share(lead) +
        (rules.bowlerSeriesPoints * (series[place] ?? 0)) / leads.length,
    ),
  );
  const forTeam =
    rules.gamePoints * sumOf(byGame.map(share)) + rules.seriesPoints * share(sumOf(byGame));
  return { total: tidy(forTeam + sumOf(byPlace.map(sumOf))), byPlace };
}
