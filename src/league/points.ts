import { sumOf } from '../common/groups.js';
import type { PlaceScore } from './averages.js';
import type { Rules } from './rules.js';

/** A team's line-up for each game of a night. */
export type LineUps = readonly (readonly PlaceScore[])[];

/** Rounds away the error of adding decimals in floating point. */
export function tidy(points: number): number {
  return Math.round(points * 10_000) / 10_000;
}

export function scratchOf(places: readonly PlaceScore[]): number {
  return sumOf(places.map(({ scratch }) => scratch));
}

export function withHandicap(places: readonly PlaceScore[]): number {
  return sumOf(places.map(({ scratch, handicap }) => scratch + handicap));
}

export function pointsOnOffer(night: LineUps, rules: Rules): number {
  const [games, size] = [night.length, night[0]?.length ?? 0];
  const forBowlers = size * (games * rules.bowlerGamePoints + rules.bowlerSeriesPoints);
  return tidy(games * rules.gamePoints + rules.seriesPoints + forBowlers);
}

/** With no opponent on the lanes, each point is earned against the team's own averages. */
export function pointsWon(night: LineUps, opponent: LineUps | undefined, rules: Rules): number {
  // By how many pins each place of each game is ahead.
  const leads = night.map((lineUp, game) =>
    lineUp.map(({ scratch, handicap, average }, place) => {
      const rival = opponent?.[game]?.[place];
      return (
        scratch - (rival ? rival.scratch + rival.handicap - handicap : average - rules.byeMargin)
      );
    }),
  );
  // A tie with an opponent splits the points. With no opponent, equalling the target earns them whole.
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
