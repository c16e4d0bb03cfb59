import { sumOf } from '../notation/numbers.js';
import type { Scored } from './averages.js';
import type { Rules } from './rules.js';

/** A team's line-up for each game of a night. */
export type Night = readonly (readonly Scored[])[];

/** Without the dust that adding decimals leaves. */
export function tidy(points: number): number {
  return Math.round(points * 10_000) / 10_000;
}

function sumBy(places: readonly Scored[], figureOf: (place: Scored) => number): number {
  let sum = 0;
  for (const place of places) sum += figureOf(place);
  return sum;
}

export function scratchOf(places: readonly Scored[]): number {
  return sumBy(places, (place) => place.scratch);
}

export function withHandicap(places: readonly Scored[]): number {
  return sumBy(places, (place) => place.scratch + place.handicap);
}

export function pointsOnOffer(night: Night, rules: Rules): number {
  const [games, size] = [night.length, night[0]?.length ?? 0];
  const forBowlers = size * (games * rules.bowlerGamePoints + rules.bowlerSeriesPoints);
  return tidy(games * rules.gamePoints + rules.seriesPoints + forBowlers);
}

/** With no opponent on the lanes, each point is earned against the team's own averages. */
export function pointsWon(night: Night, opponent: Night | undefined, rules: Rules): number {
  // By how many pins each place of each game is ahead.
  const leads = night.map((lineUp, game) =>
    lineUp.map(({ scratch, handicap, average }, place) => {
      const rival = opponent?.[game]?.[place];
      return (
        scratch - (rival ? rival.scratch + rival.handicap - handicap : average - rules.byeMargin)
      );
    }),
  );
  // A tie splits the points, but reaching the mark earns them.
  const share = (lead: number): number => (lead > 0 ? 1 : lead < 0 ? 0 : opponent ? 0.5 : 1);
  const shares = (some: readonly number[]): number => sumOf(some.map(share));
  const byGame = leads.map(sumOf);
  const byPlace = (leads[0] ?? []).map((_, place) => sumOf(leads.map((game) => game[place])));
  return tidy(
    rules.gamePoints * shares(byGame) +
      rules.seriesPoints * share(sumOf(byGame)) +
      rules.bowlerGamePoints * sumOf(leads.map(shares)) +
      rules.bowlerSeriesPoints * shares(byPlace),
  );
}
