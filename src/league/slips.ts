import { columnIs, ignoring } from '../common/answers.js';
import { groupBy } from '../common/groups.js';
import { clip, count } from '../common/words.js';
import { WEEK } from '../parse/time/day-numbers.js';
import type { Scoring } from '../score/rules.js';
import type { Averages } from './averages.js';
import type { Diagnose, LeagueLine } from './input/lines.js';
import { isByeSaid, laneNumberOf, needsNoOpponent } from './pairs.js';
import { parseAverage } from './roster-rows.js';
import type { Roster } from './roster.js';
import type { Rules } from './settings.js';
import type { Week } from './week.js';

// What can be scored, but is more likely a slip that changes the winner.

const [WEEKS_SKIPPED, UNDATED_WEEKS_SKIPPED] = [3, 9];

function warnOfSkippedWeeks(weeks: readonly Week[], diagnose: Diagnose): void {
  const teamsIn = ({ pairs }: Week): number => pairs.flat().length;
  weeks.forEach((own, at) => {
    const before = weeks[at - 1];
    const side = own.pairs.flat().find(({ hasResult }) => hasResult);
    if (!before || !side) return;
    const gap = own.week - before.week;
    const isOdd =
      own.day === undefined || before.day === undefined
        ? gap > UNDATED_WEEKS_SKIPPED && teamsIn(own) < teamsIn(before)
        : gap > WEEKS_SKIPPED && own.day - before.day < (gap * WEEK) / 2;
    if (isOdd) {
      diagnose(side.lines[0], {
        code: 'unlikely-week',
        proposes: 'the week is right',
        message: `week ${own.week}${own.date ? `, on ${own.date},` : ''} comes straight after week ${before.week}${before.date ? `, on ${before.date}` : ''}`,
        hint: 'Correct the week. If it was bowled early, add the lanes of the weeks between.',
      });
    }
  });
}

function warnOfByes(weeks: readonly Week[], hasNoBye: boolean, diagnose: Diagnose): void {
  const alone = weeks.flatMap(({ week, pairs, rollOffs }) =>
    pairs.flatMap(([side, opponent]) =>
      opponent || !side.hasResult || isByeSaid(side)
        ? []
        : { week, side, rollOffs, isOnly: pairs.length === 1 },
    ),
  );
  const byLanes = groupBy(
    alone,
    ({ side }) => side.date && `${side.date} ${Math.ceil((laneNumberOf(side) ?? 0) / 2)}`,
  );
  for (const [date, [first, ...others]] of byLanes) {
    const second = others.find(
      ({ week, side }) => week !== first.week && side.team !== first.side.team,
    );
    if (!date || !second) continue;
    diagnose(second.side.lines[0], {
      code: 'unlikely-week',
      proposes: 'both weeks are right',
      message: `${first.side.team} and ${second.side.team} are each alone on ${first.side.date ?? ''}, in weeks ${first.week} and ${second.week}`,
      hint: 'If they met, correct the week. If not, write the lane as "bye".',
    });
  }
  const hasMatches = weeks.some(({ finished }) => finished.some(({ length }) => length === 2));
  for (const { week, side, rollOffs, isOnly } of alone) {
    const isLeftOver = rollOffs.length === 1;
    if (!needsNoOpponent(side) || !(hasNoBye || isLeftOver || (isOnly && hasMatches))) {
      continue;
    }
    diagnose(side.lines[0], {
      code: 'assumed-bye',
      proposes: 'it has a bye',
      message: `${side.team} is alone in week ${week}`,
      hint: !isLeftOver
        ? 'If the match is still to be finished, add a row for the opponent. If not, write the lane as "bye".'
        : 'If it bowled in the roll-off, write roll-off on each of its rows. If not, write the lane as "bye".',
    });
  }
}

export function warnOfWeeks(
  weeks: readonly Week[],
  rules: Rules,
  roster: Roster,
  diagnose: Diagnose,
): void {
  warnOfSkippedWeeks(weeks, diagnose);
  warnOfByes(weeks, rules.weeks !== undefined && roster.teams.length % 2 === 0, diagnose);
}

/** The fewer the games, the further a bowler may stray: 98 pins over 3 games, and 58 over 30. */
export function warnOfEntering(roster: Roster, averages: Averages, diagnose: Diagnose): void {
  for (const bowler of roster.all) {
    const [{ name, entering, row }, { games, pins }] = [bowler, averages.recordOf(bowler)];
    if (row && entering && Math.abs(pins / games - entering) > 40 + 100 / Math.sqrt(games)) {
      diagnose(row, {
        code: 'unlikely-average',
        proposes: 'the average is right',
        message: `${name}'s entering average is ${entering}, but ${count(games, 'game')} average${games === 1 ? 's' : ''} ${Math.floor(pins / games)}`,
        hint: 'Check it.',
      });
    }
  }
}

/** Most bowlers average within this many pins of last season's figure. */
const NEAR_AVERAGE = 20;

/** Whatever its heading, such as "Last year", a roster column that follows the bowlers' averages may be their entering ones. */
export function warnOfUnreadAverages(roster: Roster, averages: Averages, diagnose: Diagnose): void {
  const cells = roster.all.flatMap((bowler) => {
    const [{ row }, { games, pins }] = [bowler, averages.recordOf(bowler)];
    if (!row || games === 0) return [];
    return row.unread
      .filter(([, cell]) => cell !== '')
      .map(([heading, cell]) => ({
        row,
        heading,
        cell,
        gap: Math.abs((parseAverage(cell) ?? Infinity) - pins / games),
      }));
  });
  for (const [heading, own] of groupBy(cells, (one) => one.heading)) {
    const near = own.filter(({ gap }) => gap <= NEAR_AVERAGE).map(({ cell }) => cell);
    // One fee for everyone may be near their averages too.
    if (near.length * 2 <= own.length || new Set(near).size < 2) continue;
    diagnose(own[0].row, {
      code: 'assumed-entering',
      message: `does the column "${clip(heading)}" hold the entering averages? It is like the bowlers' own`,
      hint: 'If so, head it "Entering".',
      answers: [columnIs(heading, 'entering', 'it does'), ignoring(heading)],
    });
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

/** "Forfeit" in a note may be said of either team, so it is not acted on. Warns once for a team's night. */
export function warnOfStrayStatuses(weeks: readonly Week[], diagnose: Diagnose): void {
  for (const pair of weeks.flatMap(({ pairs }) => pairs)) {
    if (pair.some(({ isForfeit, isOverridden }) => isForfeit || isOverridden)) {
      continue;
    }
    for (const { lines } of pair) {
      const line = lines.find(({ strayStatus }) => strayStatus !== '');
      if (!line) continue;
      diagnose(line, {
        code: 'unknown-status',
        proposes: 'it is only a remark',
        message: `"${clip(line.strayStatus)}" is not under Status`,
        hint: "If it is meant of this team's night, write it in a column headed Status.",
      });
    }
  }
}
