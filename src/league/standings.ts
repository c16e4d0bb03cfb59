import { groupBy, sumOf } from '../common/groups.js';
import { tidy } from './points.js';
import type { LeagueSheet, MatchResult, TeamStanding } from './sheet.js';

function highest(figures: readonly number[]): number | undefined {
  return figures.length === 0 ? undefined : figures.reduce((a, b) => Math.max(a, b));
}

function standingOf(team: string, nights: readonly MatchResult[]): Omit<TeamStanding, 'rank'> {
  const sum = (figure: (night: MatchResult) => number): number => tidy(sumOf(nights.map(figure)));
  const [won, lost, unearned] = [
    sum((night) => night.points),
    sum((night) => night.lost),
    sum((night) => night.unearned),
  ];
  const bowled = nights
    .filter(({ isForfeit, games }) => !isForfeit && games.length > 0)
    .map(({ scratchGames }) => scratchGames);
  const onOffer = won + lost + unearned;
  return {
    team,
    won,
    lost,
    unearned,
    winPercent: onOffer > 0 ? Math.round((1000 * won) / onOffer) / 10 : undefined,
    scratchPins: sumOf(bowled.flat()),
    totalPins: sum(({ total }) => total),
    highGame: highest(bowled.flat()),
    highSeries: highest(bowled.map(sumOf)),
  };
}

/** By points won, then by pins with handicap. Teams that are level in both share a rank. */
function ranked(teams: readonly string[], matches: readonly MatchResult[]): TeamStanding[] {
  const nights = groupBy(matches, ({ team }) => team);
  const rows = teams
    .map((team) => standingOf(team, nights.get(team) ?? []))
    .sort((a, b) => b.won - a.won || b.totalPins - a.totalPins || (a.team < b.team ? -1 : 1));
  return rows.map((row) => ({
    rank:
      1 + rows.findIndex(({ won, totalPins }) => won === row.won && totalPins === row.totalPins),
    ...row,
  }));
}

export function standingsOf(
  teams: readonly string[],
  matches: readonly MatchResult[],
  secondHalfStarts: number = Infinity,
): LeagueSheet['standings'] {
  const firstWeek = matches[0]?.week ?? 1;
  const season = { part: 'season', firstWeek, teams: ranked(teams, matches) } as const;
  const second = matches.filter(({ week }) => week >= secondHalfStarts);
  if (second.length === 0) {
    return [secondHalfStarts === Infinity ? season : { ...season, part: 'first half' }];
  }
  return [
    { part: 'second half', firstWeek: secondHalfStarts, teams: ranked(teams, second) },
    { part: 'first half', firstWeek, teams: ranked(teams, matches.slice(0, -second.length)) },
    season,
  ];
}
