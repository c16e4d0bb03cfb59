import { clip, count, listOf } from '../../common/words.js';
import { WEEK } from '../../parse/time/day-numbers.js';
import type { LeagueSeason } from '../scoring/season.js';
import { atCell, atRows, type Diagnose, type LeagueLine } from '../typed/lines.js';
import { isByeSaid, laneOf } from '../typed/matches.js';
import type { Roster } from '../typed/roster.js';
import type { Side } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';

// Weeks that can be scored, but more likely have a slip that changes the winner.

const [WEEKS_SKIPPED, UNDATED_WEEKS_SKIPPED] = [3, 9];

function askOfSkippedWeeks(weeks: readonly Week[], diagnose: Diagnose): void {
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
      diagnose(atRows(side.lines, 'week'), {
        code: 'unlikely-week',
        proposes: 'the week is right',
        message: `week ${own.week}${own.date ? `, on ${own.date},` : ''} comes straight after week ${before.week}${before.date ? `, on ${before.date}` : ''}`,
        hint: 'Correct the week. If it was bowled early, add the lanes of the weeks between.',
      });
    }
  });
}

/** The teams that bowled with no opponent, and do not say that it was a bye. */
function aloneIn({ finished }: Week): Side[] {
  return finished.flatMap(([side, opponent]) => (opponent || isByeSaid(side) ? [] : side));
}

/** The teams that have no row in the week, of those that had begun by then. */
export function missingFrom(own: Week, weeks: readonly Week[], roster: Roster): string[] {
  const isIn = (team: string, { pairs }: Week): boolean =>
    pairs.some((pair) => pair.some((side) => side.team === team || side.awaits === team));
  const hadBegun = (team: string): boolean =>
    weeks.some((one) => one.week < own.week && isIn(team, one));
  return roster.teams.filter((team) => !isIn(team, own) && (roster.isGiven || hadBegun(team)));
}

/** An odd number of teams gives one bye a week, and an even number none. The latest week may still be being typed. */
function askOfByes(
  own: Week,
  missing: readonly string[],
  isPast: boolean,
  doByesBowl: boolean,
  diagnose: Diagnose,
): void {
  const { week, pairs, finished, rollOffs } = own;
  const [first, second] = aloneIn(own);
  const onLane = (side: Side): string =>
    side.team + (laneOf(side) ? ` (lane ${laneOf(side) ?? ''})` : '');
  const teams = pairs.flat().length + missing.length;
  const saidByes = pairs.filter(([side]) => isByeSaid(side)).length;
  if (first && second) {
    diagnose(
      {
        ...atRows(second.lines, 'lane'),
        isChecked: atRows([...second.lines, ...first.lines], 'lane').isChecked ?? false,
      },
      {
        code: 'several-byes',
        message: `did ${listOf(aloneIn(own).map(onLane))} each have a bye in week ${week}?`,
        hint: 'Lanes 1 and 2 are a match, 3 and 4 the next. Write the lane as "bye" if that is meant.',
        proposes: 'they are byes',
      },
    );
  } else if (first && (missing.length > 0 || rollOffs.length === 1)) {
    const isRollOff = rollOffs.length === 1;
    diagnose(atRows(first.lines, 'lane'), {
      code: 'assumed-bye',
      message: `did ${first.team} have a bye in week ${week}?${isRollOff ? '' : ` There is no row for ${listOf(missing, 'or')}`}`,
      hint: isRollOff
        ? 'If it bowled in the roll-off, write roll-off on each of its rows. If not, write the lane as "bye".'
        : 'Add the rows of its opponent, with no scores if they are still to come. Or write the lane as "bye".',
      proposes: 'it had a bye',
    });
  } else if (isPast && finished[0] && missing.length > (doByesBowl ? 0 : saidByes + (teams % 2))) {
    diagnose(atRows(finished.flat().flatMap(({ lines }) => lines) as [LeagueLine], 'week'), {
      code: 'missing-team',
      message: `did ${listOf(missing)} bowl in week ${week}? ${missing.length > 1 ? 'They have' : 'It has'} no rows`,
      hint: 'Add their rows, with no scores if the match is still to be bowled.',
      proposes: 'they had no match',
    });
  }
}

/** A team that is missing from a night, and waits in another week with that night's date. */
function askOfStrayWeek(
  own: Week,
  missing: readonly string[],
  weeks: readonly Week[],
  diagnose: Diagnose,
): void {
  for (const { week, waiting } of own.date === undefined ? [] : weeks) {
    for (const { team, date, lines, hasResult } of waiting.flat()) {
      if (!hasResult || date !== own.date || !missing.includes(team)) continue;
      diagnose(atRows(lines, 'week'), {
        code: 'unlikely-week',
        message: `did ${team} bowl week ${week} on ${date ?? ''}? The others bowled week ${own.week}`,
        hint: 'Correct the week.',
        proposes: 'the week is right',
      });
    }
  }
}

function askOfShortNight({ week, games, finished }: Week, usual: number, diagnose: Diagnose): void {
  const sides = finished.flat();
  if (games === 0 || games >= usual || sides.some(({ bakerGames }) => bakerGames.length > 0)) {
    return;
  }
  const all = atRows(sides.flatMap(({ lines }) => lines) as [LeagueLine], 'game');
  diagnose(atCell(all, 'game', games + 1), {
    code: 'short-line-up',
    message: `did week ${week} have only ${count(games, 'game')}? The other weeks have ${usual}`,
    hint: 'Add the scores that are missing.',
    proposes: 'it was a short night',
  });
}

export function askOfWeeks(
  { weeks, games }: LeagueSeason,
  weeksCarried: number,
  roster: Roster,
  diagnose: Diagnose,
): void {
  askOfSkippedWeeks(weeks, diagnose);
  const bowled = weeks.filter(({ finished }) => finished.length > 0);
  const isWhole = ({ finished }: Week): boolean =>
    finished.flat().length * 2 >= roster.teams.length;
  const latest = bowled.findLast(isWhole)?.week ?? 0;
  const doByesBowl =
    bowled.filter((week) => aloneIn(week).length === 1).length * 2 >= bowled.length;
  // A week that is carried in may have a match made up.
  for (const week of bowled.filter((one) => one.week > weeksCarried)) {
    askOfByes(week, missingFrom(week, weeks, roster), week.week < latest, doByesBowl, diagnose);
    askOfStrayWeek(week, missingFrom(week, weeks, roster), weeks, diagnose);
    askOfShortNight(week, games, diagnose);
  }
}

/** "Forfeit" in a note may be said of either team, so it is not acted on. It is asked once for a team's night. */
export function askOfStrayStatuses(weeks: readonly Week[], diagnose: Diagnose): void {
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
