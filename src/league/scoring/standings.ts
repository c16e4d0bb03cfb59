import { groupBy, highest, sumOf } from '../../common/groups.js';
import type { LeagueSheet, MatchResult, TeamStanding } from '../sheet.js';
import type { Carried, Half } from '../typed/carried.js';
import type { Rules } from '../typed/settings.js';
import { tidy } from './points.js';

type Figures = Omit<TeamStanding, 'rank' | 'winPercent'>;

function figuresOf(match: MatchResult): Figures {
  const { team, points, lost, unearned, total, scratchGames, isForfeit } = match;
  const bowled = isForfeit ? [] : scratchGames;
  const highSeries = bowled.length > 0 ? sumOf(bowled) : undefined;
  return {
    team,
    won: points,
    lost,
    unearned,
    scratchPins: sumOf(bowled),
    totalPins: total,
    highGame: highest(bowled),
    highSeries,
  };
}

function standingOf(team: string, parts: readonly Figures[]): Omit<TeamStanding, 'rank'> {
  const sum = (figure: Exclude<keyof Figures, 'team'>): number =>
    tidy(sumOf(parts.map((part) => part[figure])));
  const best = (figure: 'highGame' | 'highSeries'): number | undefined =>
    highest(parts.flatMap((part) => part[figure] ?? []));
  const [won, lost, unearned] = [sum('won'), sum('lost'), sum('unearned')];
  const onOffer = won + lost + unearned;
  return {
    team,
    won,
    lost,
    unearned,
    winPercent: onOffer > 0 ? Math.round((1000 * won) / onOffer) / 10 : undefined,
    scratchPins: sum('scratchPins'),
    totalPins: sum('totalPins'),
    highGame: best('highGame'),
    highSeries: best('highSeries'),
  };
}

/** By points won, then by pins with handicap. Once a title is at stake, pins do not settle first place. */
function ranked(
  teams: readonly string[],
  parts: readonly Figures[],
  isTitle: boolean,
): TeamStanding[] {
  const byTeam = groupBy(parts, ({ team }) => team);
  const rows = teams
    .map((team) => standingOf(team, byTeam.get(team) ?? []))
    .sort((a, b) => b.won - a.won || b.totalPins - a.totalPins || (a.team < b.team ? -1 : 1));
  return rows.map((row) => {
    const ahead = rows.findIndex(
      ({ won, totalPins }) => won === row.won && totalPins === row.totalPins,
    );
    return { rank: isTitle && row.won === rows[0]?.won ? 1 : ahead + 1, ...row };
  });
}

/** `isOverBy` says whether every match up to a week has been bowled. */
export function standingsOf(
  teams: readonly string[],
  matches: readonly MatchResult[],
  carried: readonly Carried[],
  { secondHalfStarts = Infinity, weeks = Infinity }: Rules,
  isOverBy: (week: number) => boolean,
): LeagueSheet['standings'] {
  const figuresIn = (half: Half): Figures[] => [
    ...carried.filter((one) => one.half === half),
    ...matches
      .filter(({ week }) => week >= secondHalfStarts === (half === 'second half'))
      .map(figuresOf),
  ];
  const [first, second] = [figuresIn('first half'), figuresIn('second half')];
  const start = carried.length > 0 ? 1 : (matches[0]?.week ?? 1);
  const partOf = (
    part: Half | 'season',
    figures: readonly Figures[],
    firstWeek: number,
    lastWeek: number,
  ): LeagueSheet['standings'][number] => {
    const isOver = figures.length > 0 && isOverBy(lastWeek);
    // A split season is won in its halves.
    const isTitle = isOver && (part !== 'season' || second.length === 0);
    return { part, firstWeek, teams: ranked(teams, figures, isTitle), isOver };
  };
  if (secondHalfStarts === Infinity) return [partOf('season', [...first, ...second], start, weeks)];
  const firstHalf = partOf('first half', first, start, secondHalfStarts - 1);
  if (second.length === 0) return [firstHalf];
  return [
    partOf('second half', second, secondHalfStarts, weeks),
    firstHalf,
    partOf('season', [...first, ...second], start, weeks),
  ];
}
