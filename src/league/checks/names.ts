import { byFrequency, groupBy } from '../../common/groups.js';
import { personKey } from '../../common/names.js';
import { similarNames } from '../../common/similar-names.js';
import { type Declared, isAmong } from '../../parse/settle/declared.js';
import type { LeagueLine } from '../typed/lines.js';
import type { Setup } from '../typed/roster.js';

/** A league has few names, so even short ones are alike. */
const SHORTEST = 3;

/**
 * Asks about likely typos. Without a roster, a typo creates a new bowler or team; in the roster, a
 * mistyped team shows up as an unusually small one.
 */
export function askOfSimilarNames(
  { roster, diagnose }: Setup,
  lines: readonly LeagueLine[],
  { players }: Declared,
): void {
  const sizes = groupBy(roster.all, ({ team }) => team);
  const sizeOf = ({ name }: { name: string }): number => sizes.get(name)?.length ?? 0;
  const [usual = 0] = byFrequency(roster.rostered.map(sizeOf).sort((a, b) => b - a));
  // "Owls A" and "Owls B" are two teams.
  const teams = roster.rostered.filter(({ name }) => !/(^|\s)\S$/.test(name));
  const small = teams.filter((team) => sizeOf(team) * 2 <= usual + 1);
  const others = teams.filter((team) => !small.includes(team));
  const weeksOf = (key: string): Set<unknown> =>
    new Set(
      lines.filter(({ name }) => personKey(name) === key).map(({ week, date }) => week ?? date),
    );
  const isDeclared = (...both: { name: string }[]): boolean =>
    both.some(({ name }) => isAmong(players, name));
  const meet = (one: { key: string }, other: { key: string }): boolean => {
    const weeks = weeksOf(other.key);
    return [...weeksOf(one.key)].some((week) => weeks.has(week));
  };
  const found = [
    ...similarNames(
      roster.met.bowlers,
      (one, other) => isDeclared(one, other) || meet(one, other),
      { shortestTypo: SHORTEST, mayBeShortened: true },
    ),
    // A team's name that is mistyped on one row is there in the same week as the right one.
    ...[roster.met.teams, [...others, ...small]].flatMap((teams) =>
      similarNames(teams, isDeclared, { shortestTypo: SHORTEST, mayBeShortened: false }),
    ),
  ];
  for (const [at, question] of found) if (!others.includes(at)) diagnose(at, question);
}
