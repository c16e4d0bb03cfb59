import { byFrequency } from '../../common/groups.js';
import { personKey } from '../../common/names.js';
import { count, listOf } from '../../common/words.js';
import type { League } from '../scoring/season.js';
import { atCell, atRows } from '../typed/lines.js';
import type { Bowler } from '../typed/roster.js';
import { isPresent, type Side } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';

/** Of two sizes that are as common, the larger. */
export function commonestLineUp(sides: readonly Side[]): number | undefined {
  const sizes = sides
    .filter((side) => side.hasResult && (side.lacksBowlers || !side.isForfeit))
    .flatMap(({ lineUps }) => lineUps.flatMap((lineUp) => lineUp?.length ?? []));
  return byFrequency(sizes.sort((a, b) => b - a))[0];
}

/** A place is a vacancy for sure only where the roster has nobody to fill it. */
function askOfShort(side: Side, ofWeek: Week, { season, roster, diagnose }: League): void {
  const { size = 1 } = season;
  const { team, lineUps, lines } = side;
  if ((side.isForfeit && !side.lacksBowlers) || side.isAwarded || side.isDummy) return;
  const short = Array.from({ length: season.gamesIn(ofWeek) }, (_, game) => game).filter(
    (game) => (lineUps[game]?.length ?? 0) < size,
  );
  const [first] = short;
  if (first === undefined) return;
  const own = roster.all.filter((bowler) => bowler.team === team);
  const isIn = (bowler: Bowler, game: number): boolean =>
    lineUps[game]?.some((spot) => spot.bowler === bowler) ?? false;
  const listed = side.spots.flatMap(({ bowler }) => bowler ?? []);
  const missing = [...new Set([...listed, ...own])].filter((bowler) =>
    short.some((game) => !isIn(bowler, game)),
  );
  if (own.length > 0 && missing.length === 0) return;
  const row = lines.find(({ name }) =>
    missing.some((bowler) => personKey(bowler.name) === personKey(name)),
  );
  const when = `game${short.length > 1 ? 's' : ''} ${listOf(short.map((game) => String(game + 1)))} of week ${ofWeek.week}`;
  const names = listOf(
    missing.map(({ name }) => name),
    'or',
  );
  const all = atRows(lines, 'team');
  diagnose(row ? { ...all, place: atCell(row, 'game', first + 1).place } : all, {
    code: 'short-line-up',
    message: `${team} has fewer than ${count(size, 'bowler')} in ${when}${names && `. Did ${names} bowl?`}`,
    hint: "Add the scores that are missing, write a for an absentee's, or add a row named Vacant.",
    proposes: 'vacancies fill the line-up',
  });
}

/** Reports the line-ups of a game that are too long, and bowlers who are in it twice. */
function checkGame({ week, finished }: Week, game: number, league: League): void {
  const { roster, diagnose } = league;
  const { size = 1 } = league.season;
  const teamOf = new Map<Bowler, string>();
  for (const { team, lineUps } of finished.flat()) {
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
      const hint = 'Remove one, write a pacer\'s scores as p150, or set "team size" in the rules.';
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

export function askOfLineUps(league: League): void {
  for (const week of league.season.bowled) {
    for (const side of week.finished.flat()) askOfShort(side, week, league);
    for (let game = 0; game < league.season.gamesIn(week); game++) checkGame(week, game, league);
  }
}

/** With no rule, one bowler and the absentees could beat a full team. */
export function askOfLegalLineUp({ season: { weeks, size = 0 }, diagnose }: League): void {
  for (const { week, finished } of weeks) {
    for (const { team, lines, lineUps, isForfeit } of finished.flat()) {
      const present = lineUps
        .map((lineUp) => lineUp?.filter(isPresent).length ?? 0)
        .find((few) => few > 0 && few * 2 < size);
      if (isForfeit || present === undefined) continue;
      // The word "checked" on one row cannot answer for the league's rules.
      const { source, place } = atCell(lines[0], 'team');
      const at = { source, place };
      return diagnose(at, {
        code: 'legal-line-up',
        message: `how many must be present for a game to count? ${team} has ${present} of ${size} in week ${week}`,
        hint: 'Set "legal line-up" in the rules. It is usually 3 of 5, and 2 of 4 or of 3.',
        proposes: 'one is enough',
        about: 'the rule',
      });
    }
  }
}
