import { byFrequency } from '../common/groups.js';
import type { Diagnose } from './input/lines.js';
import type { Bowler, Roster } from './roster.js';
import type { Side } from './sides.js';

/** Of two sizes that are as common, the larger. */
export function commonestLineUp(sides: readonly Side[]): number | undefined {
  const sizes = sides
    .filter((side) => side.hasResult && (side.lacksBowlers || !side.isForfeit))
    .flatMap(({ lineUps }) => lineUps.flatMap((lineUp) => lineUp?.length ?? []));
  return byFrequency(sizes.sort((a, b) => b - a))[0];
}

/** Reports the line-ups of a night that are too long or too short, and bowlers who are in a game twice. */
export function checkLineUps(
  sides: readonly Side[],
  week: number,
  games: number,
  size: number,
  roster: Roster,
  diagnose: Diagnose,
): void {
  for (let game = 0; game < games; game++) {
    const teamOf = new Map<Bowler, string>();
    for (const { team, lineUps } of sides) {
      const lineUp = lineUps[game] ?? [];
      const twice = lineUp.find(
        ({ bowler }, at) => bowler && lineUp.findIndex((other) => other.bowler === bowler) < at,
      );
      if (twice) {
        const hint = 'Remove the copy, or correct the name or the week.';
        diagnose(twice.line, {
          code: 'bad-line-up',
          message: `${twice.line.name} is in week ${week} twice for ${team}`,
          hint,
        });
      } else if (lineUp[size]) {
        const hint =
          'Remove one, write a pacer\'s scores as p150, or set "team size" in the rules.';
        diagnose(lineUp[size].line, {
          code: 'bad-line-up',
          message: `${team} has ${lineUp.length} bowlers in a game of week ${week}, and a team is ${size}`,
          hint,
        });
      }
      for (const { bowler, line, result } of lineUp) {
        if (!bowler || result.kind === 'not-bowled') continue;
        const other = teamOf.get(bowler) ?? team;
        teamOf.set(bowler, team);
        if (other === team) continue;
        const message = `${bowler.name} bowls for both ${other} and ${team} in week ${week}`;
        const hint = 'If they are two people, give each a row of the roster.';
        diagnose(
          line,
          roster.isGiven
            ? { code: 'bowls-twice', message, hint, proposes: 'it is one bowler' }
            : { code: 'bad-line-up', message, hint },
        );
      }
    }
  }
}
