import { isLikeTitle } from '../../judge/labels.js';
import type { PanelColumn, Split } from './layout.js';

/** "Bowler, G1, G2, , Bowler, G1, G2", perhaps under the teams' names. */
export const sideBySide: Split = ({ columns, repeats }, above) => {
  const role = repeats.find((column) => /^(player|name|last name|team)$/.test(column.role))?.role;
  const names = columns.filter((column) => column.role === role).map(({ index }) => index);
  const [first, second] = names;
  if (first === undefined || second === undefined) return [];
  // How many columns of each table stand before its names, as a lane or a row number may.
  let lead = 0;
  while (
    columns[first - lead - 1]?.heading &&
    columns[first - lead - 1]?.heading === columns[second - lead - 1]?.heading
  ) {
    lead++;
  }
  const shared = columns.filter(
    (column) =>
      /^(date|week|game number)$/.test(column.role) &&
      !repeats.some((other) => other.role === column.role),
  );
  const spans = names.map((name, at) => [name - lead, (names[at + 1] ?? Infinity) - lead] as const);
  const teams = spans.map((span) => above.slice(...span).filter(Boolean));
  const areTeams =
    teams.every(([team = '', other]) => /\p{L}/u.test(team) && !other) &&
    teams.some(([team = '']) => !isLikeTitle(team));
  return spans.map((span, at): PanelColumn[] => {
    const own = [...new Set([...columns.slice(...span), ...shared])];
    const hasTeam = own.some((column) => column.role === 'team');
    return [
      ...own.map(({ heading, index }) => ({ heading, from: index })),
      ...(areTeams && !hasTeam ? [{ heading: 'Team', from: teams[at]?.[0] ?? '' }] : []),
    ];
  });
};
