import { groupBy } from '../../common/groups.js';
import { count, listOf } from '../../common/words.js';
import { totalOf } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import type { Averages } from '../scoring/averages.js';
import type { Diagnose, LeagueLine } from '../typed/lines.js';
import { askOfColumn, parseAverage } from '../typed/roster-rows.js';
import type { Roster } from '../typed/roster.js';
import { atGame } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';

// Figures that can be used, but are more likely a slip.

/** The fewer the games, the further a bowler may stray: 98 pins over 3 games, and 58 over 30. */
export function askOfEntering(roster: Roster, averages: Averages, diagnose: Diagnose): void {
  for (const bowler of roster.all) {
    const [{ name, entering, row }, { games, pins }] = [bowler, averages.recordOf(bowler)];
    if (row && entering && Math.abs(pins / games - entering) > 40 + 100 / Math.sqrt(games)) {
      diagnose(
        { ...row, place: (row.figures.entering ?? row).place },
        {
          code: 'unlikely-average',
          proposes: 'the average is right',
          about: `${name} ${entering}`,
          message: `${name}'s entering average is ${entering}, but ${count(games, 'game')} average${games === 1 ? 's' : ''} ${Math.floor(pins / games)}`,
          hint: 'Check it.',
        },
      );
    }
  }
}

/** Most bowlers average within this many pins of last season's figure. */
const NEAR_AVERAGE = 20;

/** Whatever its heading, such as "Last year", a roster column that follows the bowlers' averages may be their entering ones. */
export function askOfUnreadAverages(roster: Roster, averages: Averages, diagnose: Diagnose): void {
  const cells = roster.all.flatMap((bowler) => {
    const [{ row }, { games, pins }] = [bowler, averages.recordOf(bowler)];
    if (!row || row.figures.entering || row.figures.games || games === 0) return [];
    return row.unread.map((cell) => ({
      ...cell,
      row,
      gap: Math.abs((parseAverage(cell.text) ?? Infinity) - pins / games),
    }));
  });
  for (const [heading, own] of groupBy(cells, (one) => one.heading)) {
    const near = own.filter(({ gap }) => gap <= NEAR_AVERAGE).map(({ text }) => text);
    // One fee for everyone may be near their averages too.
    if (
      heading === '' ||
      !own[0].isKnown ||
      near.length * 2 <= own.length ||
      new Set(near).size < 2
    ) {
      continue;
    }
    diagnose({ source: own[0].row.source, place: own[0].place }, askOfColumn(heading, true));
  }
}

/** With fewer games, or games all alike, a night equals another by chance. */
const TELLING_GAMES = 3;

/** A bowler's night, or with fewer games a team's, that is an earlier one pasted. */
export function askOfRepeats(weeks: readonly Week[], diagnose: Diagnose): void {
  const firstWeeks = new Map<string, number>();
  for (const { week, pairs } of weeks) {
    for (const { team, lineUps } of pairs.flat()) {
      const bowled = lineUps.flatMap(
        (lineUp) => lineUp?.filter(({ result }) => result.kind !== 'not-bowled') ?? [],
      );
      const byName = groupBy(bowled, ({ bowler }) =>
        lineUps.length < TELLING_GAMES ? team : (bowler?.name ?? team),
      );
      for (const [name, spots] of byName) {
        const totals = spots.map(({ result }) => totalOf(result));
        if (totals.length < TELLING_GAMES || new Set(totals).size === 1) continue;
        const first = firstWeeks.get(`${name}\0${totals.join()}`) ?? week;
        firstWeeks.set(`${name}\0${totals.join()}`, first);
        if (first === week) continue;
        diagnose(
          { ...atGame(spots[0].line), isChecked: spots.some(({ line }) => line.isChecked) },
          {
            code: 'repeated-games',
            message: `did ${name} bowl ${listOf(totals.map(String))} in week ${week}, as in week ${first}?`,
            hint: 'If the row was pasted, type over its scores.',
            proposes: 'they were bowled again',
            cause: `${week} ${first}`,
          },
        );
      }
    }
  }
}

/** The scoring that was set, or else that of the first game. Games whose files name another are warned of. */
export function scoringOfLeague(
  lines: readonly LeagueLine[],
  set: Scoring | undefined,
  diagnose: Diagnose,
): Scoring | undefined {
  const byScoring = groupBy(lines, ({ game }) =>
    game && 'player' in game.result ? game.result.player.getScoring() : undefined,
  );
  const own = set ?? [...byScoring.keys()].find(Boolean);
  for (const [scoring, [first]] of byScoring) {
    if (!scoring || !own || scoring === own) continue;
    diagnose(first, {
      code: 'mixed-scoring',
      message: `this file's games are ${scoring.name}, and the league's are ${own.name}`,
      hint: 'Each was scored as its file says. Correct the file, or "scoring" in the rules.',
    });
  }
  return own;
}
