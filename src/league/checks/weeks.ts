import { clip, count, listOf } from '../../common/words.js';
import { WEEK } from '../../parse/time/day-numbers.js';
import type { League } from '../scoring/season.js';
import { atCell, atRows } from '../typed/lines.js';
import { isByeSaid, laneOf } from '../typed/matches.js';
import { atSides, type Side } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';

// Weeks that can be scored, but more likely have a slip that changes the winner.

const [WEEKS_SKIPPED, UNDATED_WEEKS_SKIPPED] = [3, 9];

function askOfSkippedWeeks({ season: { weeks, weeksOff }, roster, diagnose }: League): void {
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
    // A few teams may bowl a later week early, but when most have, the weeks between are missing.
    const isMissing =
      gap > 1 &&
      !weeksOff.has(own.week - 1) &&
      own.finished.flat().length * 2 > roster.teams.length;
    if (isOdd || isMissing) {
      diagnose(atRows(side.lines, 'week'), {
        code: 'unlikely-week',
        proposes: 'the week is right',
        message: `week ${own.week}${own.date ? `, on ${own.date},` : ''} comes straight after week ${before.week}${before.date ? `, on ${before.date}` : ''}`,
        hint: 'Correct the week, or add the weeks between. For those still to be bowled, add just the lanes.',
      });
    }
  });
}

/** The teams that bowled with no opponent, and do not say that it was a bye. */
function aloneIn({ finished }: Week): Side[] {
  return finished.flatMap(([side, opponent]) => (opponent || isByeSaid(side) ? [] : side));
}

/** The teams that have no row in the week, of those that had begun by then. */
export function missingFrom(own: Week, { season: { weeks }, roster }: League): string[] {
  const isIn = (team: string, { pairs }: Week): boolean =>
    pairs.some((pair) => pair.some((side) => side.team === team || side.awaits === team));
  const hadBegun = (team: string): boolean =>
    weeks.some((one) => one.week < own.week && isIn(team, one));
  return roster.teams.filter((team) => !isIn(team, own) && (roster.isGiven || hadBegun(team)));
}

/** A team with no opponent has a bye for sure only if every other team has a match. */
function askOfByes(own: Week, missing: readonly string[], { diagnose }: League): void {
  const alone = aloneIn(own);
  const [first, second] = alone;
  const onLane = (side: Side): string =>
    side.team + (laneOf(side) ? ` (lane ${laneOf(side) ?? ''})` : '');
  if (first && second) {
    diagnose(atSides([second, first], 'lane'), {
      code: 'several-byes',
      message: `did ${listOf(alone.map(onLane))} each have a bye in week ${own.week}?`,
      hint: 'Lanes 1 and 2 are a match, 3 and 4 the next. Write the lane as "bye" if that is meant.',
      proposes: 'they are byes',
    });
  } else if (first && (missing.length > 0 || own.rollOffs.length === 1)) {
    const isRollOff = own.rollOffs.length === 1;
    diagnose(atRows(first.lines, 'lane'), {
      code: 'assumed-bye',
      message: `did ${first.team} have a bye in week ${own.week}?${isRollOff ? '' : ` There is no row for ${listOf(missing, 'or')}`}`,
      hint: isRollOff
        ? 'If it bowled in the roll-off, write roll-off on each of its rows. If not, write the lane as "bye".'
        : 'Add the rows of its opponent, with no scores if they are still to come. Or write the lane as "bye".',
      proposes: 'it had a bye',
    });
  }
}

export function doByesBowl({ season: { bowled } }: League): boolean {
  return bowled.filter((one) => aloneIn(one).length === 1).length * 2 >= bowled.length;
}

/** Where teams do not bowl on their bye, an odd number of teams leaves one with no rows each week. */
function askOfMissing(own: Week, missing: readonly string[], league: League): void {
  if (missing.length === 0 || aloneIn(own).length > 0) return;
  const teams = own.pairs.flat().length + missing.length;
  const saidByes = own.pairs.filter(([side]) => isByeSaid(side)).length;
  if (!doByesBowl(league) && missing.length <= saidByes + (teams % 2)) return;
  league.diagnose(atSides(own.finished.flat(), 'week'), {
    code: 'missing-team',
    message: `did ${listOf(missing)} bowl in week ${own.week}? ${missing.length > 1 ? 'They have' : 'It has'} no rows`,
    hint: 'Add their rows, with no scores if the match is still to be bowled.',
    proposes: 'they had no match',
  });
}

/** A team that is missing from a night, and waits in another week with that night's date. */
function askOfStrayWeek(own: Week, missing: readonly string[], { season, diagnose }: League): void {
  for (const { week, waiting } of own.date && missing.length > 0 ? season.weeks : []) {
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

function askOfShortNight({ week, games, finished }: Week, { season, diagnose }: League): void {
  const sides = finished.flat();
  const hasBaker = sides.some(({ bakerGames }) => bakerGames.length > 0);
  if (games === 0 || games >= season.games || hasBaker) return;
  diagnose(atCell(atSides(sides, 'game'), 'game', games + 1), {
    code: 'short-line-up',
    message: `did week ${week} have only ${count(games, 'game')}? The other weeks have ${season.games}`,
    hint: 'Add the scores that are missing.',
    proposes: 'it was a short night',
  });
}

export function askOfWeeks(league: League): void {
  const { season, roster, weeksCarried } = league;
  askOfSkippedWeeks(league);
  const latest = season.bowled.findLast(
    ({ finished }) => finished.flat().length * 2 >= roster.teams.length,
  );
  // A week that is carried in has rows only for a match that was made up.
  for (const week of season.bowled.filter((one) => one.week > weeksCarried)) {
    const missing = missingFrom(week, league);
    askOfByes(week, missing, league);
    // The latest week may still be being typed.
    if (week.week < (latest?.week ?? 0)) askOfMissing(week, missing, league);
    askOfStrayWeek(week, missing, league);
    askOfShortNight(week, league);
  }
}

/** "Forfeit" in a note may be said of either team, so it is not acted on. It is asked once for a team's night. */
export function askOfStrayStatuses({ season, diagnose }: League): void {
  for (const pair of season.weeks.flatMap(({ pairs }) => pairs)) {
    if (pair.some(({ isForfeit, isOverridden }) => isForfeit || isOverridden)) continue;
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
