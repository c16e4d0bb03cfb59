import { byFrequency, groupBy, sumOf } from '../../common/groups.js';
import { teamsOfBowlers } from '../scoring/players.js';
import { handicapFor, handicapForDifference } from '../typed/rules.js';
import type { Seat } from '../typed/seats.js';
import type { Planning } from './draw-order.js';
import { nextWeekOf } from './schedule.js';

/** A newcomer has no figures yet. */
export interface Listed {
  readonly name: string;
  readonly average: number | undefined;
  readonly handicap: number | undefined;
}

export interface NextTeam extends Seat {
  readonly bowlers: readonly Listed[];
  /** The handicap per game of the first `size` bowlers. Undefined if one of them has no average. */
  readonly handicap: number | undefined;
}

export interface NextNight {
  readonly week: number;
  readonly date: string | undefined;
  readonly games: number;
  /** As many as on the last night. */
  readonly bakerGames: number;
  readonly size: number | undefined;
  readonly matches: readonly (readonly NextTeam[])[];
}

function totalOf(bowlers: readonly Listed[], figure: 'average' | 'handicap'): number | undefined {
  const figures = bowlers.map((bowler) => bowler[figure]);
  return figures.length === 0 || figures.includes(undefined) ? undefined : sumOf(figures);
}

/** The week after the sheet's, with the figures that will be in force. */
export function nextNightOf(planning: Planning): NextNight {
  const { season, rules, roster, teams } = planning;
  const teamOf = teamsOfBowlers(planning);
  const onTeam = groupBy(roster.all, (bowler) => teamOf.get(bowler));
  // Until a line-up has bowled, the commonest will be that of the commonest roster.
  const sizes = teams.flatMap((team) => onTeam.get(team)?.length ?? []);
  const size = season.size ?? byFrequency(sizes.sort((a, b) => b - a))[0];
  const { week, date, matches } = nextWeekOf(planning);
  const lastSides = season.latest?.finished.flat() ?? [];
  const vacancy = {
    name: 'Vacant',
    average: rules.vacancyScore,
    handicap: handicapFor(rules.vacancyScore, rules, true),
  };
  const bowlersOf = ({ team }: Seat): Listed[] => {
    const own = (onTeam.get(team) ?? []).map((bowler) => ({
      name: bowler.name,
      ...season.inForceNext(bowler),
    }));
    const vacancies = roster.all.length > 0 ? Math.max(0, (size ?? 0) - own.length) : 0;
    return [...own, ...Array<Listed>(vacancies).fill(vacancy)];
  };
  const handicapOf = (seat: Seat, rival: Seat | undefined): number | undefined => {
    const [own = [], theirs] = [seat, rival].map((one) => one && bowlersOf(one).slice(0, size));
    if (rules.handicap?.basis !== undefined) return totalOf(own, 'handicap');
    const [ours, other] = [own, theirs ?? own].map((bowlers) => totalOf(bowlers, 'average'));
    return ours === undefined || other === undefined
      ? undefined
      : handicapForDifference(ours, other, rules);
  };
  return {
    week,
    date,
    games: season.games,
    bakerGames: Math.max(0, ...lastSides.map(({ bakerGames }) => bakerGames.length)),
    size,
    matches: matches.map((match) =>
      match.map((seat, at) => ({
        ...seat,
        bowlers: bowlersOf(seat),
        handicap: handicapOf(seat, match[1 - at]),
      })),
    ),
  };
}
