import { groupBy } from '../../common/groups.js';
import { count } from '../../common/words.js';
import type { Carried } from '../typed/carried.js';
import { atRows, type Diagnose, type LeagueLine } from '../typed/lines.js';
import type { Roster } from '../typed/roster.js';
import type { Week } from '../typed/week.js';

// Figures from before the first typed week that do not fit the rest.

/** A week that is both carried in and typed would count twice. Where only one team of several has it, its points are more likely mistyped. */
export function askOfOverlap(
  weeks: readonly Week[],
  carried: readonly Carried[],
  nights: ReadonlyMap<string, number>,
  diagnose: Diagnose,
): void {
  const typed = weeks.flatMap(({ week, finished }) =>
    finished.flat().map((side) => ({ week, team: side.team, lines: side.lines })),
  );
  const firsts = [...groupBy(typed, ({ team }) => team).values()].map(([first]) => first);
  const first = firsts.find(({ week, team }) => Math.max(week, 1) <= (nights.get(team) ?? 0));
  if (!first) return;
  const { week, team } = first;
  const lines = typed.filter((one) => one.week === week).flatMap((one) => one.lines);
  const inScores = atRows(lines as [LeagueLine], 'week');
  const points = `points there for ${count(nights.get(team) ?? 0, 'week')}`;
  const isAlone = [...nights].every(([other, own]) => other === team || own < week);
  const row = isAlone && !inScores.isChecked && carried.findLast((one) => one.team === team)?.row;
  diagnose(row ? { ...row, place: (row.figures.won ?? row).place } : inScores, {
    code: 'carried-twice',
    ...(row
      ? {
          message: `are these points right? The scores start in week ${week}, and only ${team} has ${points}`,
          hint: 'Correct Won or Lost.',
          proposes: 'they are',
        }
      : {
          message: `is week ${week} in the figures that are carried in? ${team} has ${points}`,
          hint: "If so, remove its rows. If not, give it the season's own number.",
          proposes: 'it is not',
        }),
    cause: String(week),
  });
}

/** With only the teams' figures or only the bowlers', the sheet would mix a whole season with a part of one. */
export function askOfHalfCarried(
  carried: readonly Carried[],
  roster: Roster,
  diagnose: Diagnose,
): void {
  const team = carried.find(({ won, lost }) => won + lost > 0);
  const row = roster.all.find((bowler) => bowler.carried?.games)?.row;
  if (row && carried.length === 0) {
    diagnose(
      { ...row, place: (row.figures.games ?? row).place },
      {
        code: 'half-carried',
        message:
          "where are the teams' points so far? The roster carries in only the bowlers' games",
        hint: "Add a tab or file named Carried, with Team, Won, Lost, Scratch pins and Total pins. If these games are last season's, remove the columns.",
        proposes: 'the teams start with no points',
      },
    );
  } else if (team && !roster.all.some((bowler) => bowler.row?.figures.games)) {
    const { source, place } = team.row;
    diagnose(
      { source, place },
      {
        code: 'half-carried',
        message: "where are the bowlers' games so far? Only the teams' points are carried in",
        hint: 'Add Games and Pins to the roster, with 0 for anyone who starts afresh.',
        proposes: 'averages start afresh',
      },
    );
  }
}
