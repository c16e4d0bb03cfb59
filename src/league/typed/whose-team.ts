import { byFrequency, groupBy } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import { atCell, type LeagueLine } from './lines.js';
import type { Setup } from './roster.js';

export const BYE = /^\W*bye\W*$/i;

/**
 * The teams that lines without a team may belong to, going by the roster: one if the lane is a
 * single number, otherwise both teams of the match.
 */
function teamsOnCard(rostered: readonly (string | undefined)[], lane: string): string[] {
  const teams = byFrequency(rostered.filter((team) => team !== undefined));
  const isPresent = (team: string, at: number): boolean =>
    at < 2 || rostered.indexOf(team) !== rostered.lastIndexOf(team);
  return /^\D*\d+\D*$/.test(lane) ? teams.slice(0, 1) : teams.filter(isPresent);
}

/** The roster gives the teams. A substitute or a guest bowls for the one that is short. */
function fromRoster(card: readonly LeagueLine[], setup: Setup): (string | undefined)[] {
  const { roster, diagnose } = setup;
  const rostered = card.map(({ name }) => roster.teamOf(name));
  const present = teamsOnCard(rostered, card[0]?.lane ?? '');
  const teams = rostered.map((team) => present.find((one) => one === team));
  card.forEach((line, at) => {
    const { result } = line.game ?? {};
    const isPacer = result?.kind === 'not-bowled' && result.absence === 'pacer';
    if (teams[at] !== undefined || !result || isPacer) return;
    const sizeOf = (team: string): number => teams.filter((one) => one === team).length;
    const shortest = present.filter((team) => sizeOf(team) === Math.min(...present.map(sizeOf)));
    const team = (teams[at] = shortest.find((one) => one === teams[at - 1]) ?? shortest[0]);
    if (team === undefined && at === 0) {
      diagnose(line, {
        code: 'bad-line-up',
        message: `it is not known which team ${line.name} bowls for`,
        hint: 'Add a Team column, or a roster with the headings "Bowler, Team, Entering".',
        cause: line.name,
      });
    } else if (team !== undefined && shortest.length > 1) {
      const hint = 'List each team together, or use a table with a Team column.';
      diagnose(line, {
        code: 'assumed-team',
        proposes: `it is ${team}`,
        message: `${line.name} may have bowled for ${listOf(shortest, 'or')}`,
        hint,
      });
    }
  });
  return teams;
}

/** One week's lines, by the team that they bowl for. */
export function linesByTeam(
  lines: readonly LeagueLine[],
  setup: Setup,
): Map<string, [LeagueLine, ...LeagueLine[]]> {
  const teams = new Map<LeagueLine, string | undefined>();
  const unnamed = lines.filter((line) => line.team === '');
  for (const card of groupBy(unnamed, ({ game, lane }) => `${game?.card ?? ''} ${lane}`).values()) {
    fromRoster(card, setup).forEach((team, at) => teams.set(card[at] as LeagueLine, team));
  }
  const named = new Map<string, string | undefined>();
  const teamOf = (line: LeagueLine): string | undefined => {
    if (line.team === '') return teams.get(line);
    if (!named.get(line.team) && !BYE.test(line.team)) {
      named.set(line.team, setup.roster.team(line.team, atCell(line, 'team')));
    }
    return named.get(line.team);
  };
  const byTeam = groupBy(lines, (line) => teamOf(line) ?? '');
  byTeam.delete('');
  return byTeam;
}
