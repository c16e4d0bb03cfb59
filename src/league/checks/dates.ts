import { groupBy } from '../../common/groups.js';
import { isoDateOf } from '../../parse/time/day-numbers.js';
import { LONGEST_BREAK_DAYS } from '../../parse/time/season-days.js';
import { dueDay } from '../scoring/order-bowled.js';
import type { League } from '../scoring/season.js';
import { atCell, atRows, type LeagueLine } from '../typed/lines.js';
import { isScore } from '../typed/team-night.js';
import type { Week } from '../typed/week.js';

// Dates that can be used, but more likely put the games in the wrong order.

function askOfYears(lines: readonly LeagueLine[], { season, diagnose }: League): void {
  const inOrder = [...season.days].sort(([, a], [, b]) => a - b);
  inOrder.forEach(([date, day], at) => {
    const [before, then = day] = inOrder[at - 1] ?? [];
    if (day - then <= LONGEST_BREAK_DAYS) return;
    const [odd, other] = at * 2 < inOrder.length ? [before, date] : [date, before];
    diagnose(atRows(lines.filter((line) => line.date === odd) as [LeagueLine], 'date'), {
      code: 'unlikely-date',
      proposes: 'the date is right',
      message: `${odd ?? ''} is ${day - then} days from ${other ?? ''}, and no games come between`,
      hint: 'Check the year.',
    });
  });
}

/**
 * Asks about a date that is probably mistyped: a whole night dated before an earlier week, or any
 * week dated before the first. A single match may really be bowled early.
 */
function askOfEarlyWeeks({ season: { weeks, isOutOfTurn }, diagnose }: League): void {
  for (const { week, date, day, finished } of weeks) {
    const side = finished.flat().find((one) => one.date === date);
    if (!side || day === undefined || !isOutOfTurn(week, day)) continue;
    const matches = finished.filter(([one]) => one.date === date).length;
    const isWhole = matches > 1 && weeks.every((one) => one.finished.length <= matches);
    const later = (isWhole ? weeks : weeks.slice(0, 1)).find(
      (one) => one.week < week && (one.day ?? day) > day,
    );
    if (!later) continue;
    diagnose(atRows(side.lines, 'date'), {
      code: 'unlikely-date',
      proposes: 'the date is right',
      message: `week ${week} is dated ${date ?? ''}, before week ${later.week} on ${later.date ?? ''}`,
      hint: 'Check the date: as it stands, its games count in the averages for the weeks between.',
      cause: date ?? '',
    });
  }
}

/** Games out of turn, on their week's day of another month, more likely have the month mistyped. */
function askOfMonths({ week, finished }: Week, { season, diagnose }: League): void {
  const { weeks, days, isOutOfTurn } = season;
  const inTurn = weeks.filter((one) => one.day !== undefined && !isOutOfTurn(one.week, one.day));
  const due = dueDay(week, inTurn.findLast((one) => one.week <= week) ?? inTurn[0]);
  if (due === undefined) return;
  const scores = finished.flat().flatMap(({ lines }) => lines.filter(isScore));
  for (const [date, own] of groupBy(scores, (line) => line.date)) {
    const day: number = days.get(date) ?? due;
    const isMonthOff = day !== due && isoDateOf(day).slice(8) === isoDateOf(due).slice(8);
    if (!isMonthOff || Math.abs(day - due) > LONGEST_BREAK_DAYS || !isOutOfTurn(week, day)) {
      continue;
    }
    diagnose(atRows(own, 'date'), {
      code: 'unlikely-date',
      proposes: 'the date is right',
      message: `did ${own[0].name} bowl week ${week} on ${date ?? ''}? That week fell on the same day of another month`,
      hint: 'Check the month: the order of the nights decides the handicaps.',
      cause: date ?? '',
    });
  }
}

/** A match that is made up under its old date changes the handicaps of the weeks between. */
function askOfUndatedMakeUps({ season, diagnose }: League): void {
  for (const { week, date, finished } of season.bowled.slice(0, -1)) {
    const madeUp = finished.filter((pair) => pair.some(({ isPostponed }) => isPostponed));
    // When the whole night was postponed, its date is the new one.
    if (madeUp.length === finished.length) continue;
    for (const pair of madeUp) {
      const side = pair.find((one) => one.lines.some(isScore) && (one.date ?? date) === date);
      if (!side) continue;
      diagnose(atRows(side.lines, 'date'), {
        code: 'unlikely-date',
        proposes: 'it was bowled in its week',
        message: `the match of ${side.team} in week ${week} is marked postponed, but has no date of its own`,
        hint: 'Give its rows the date that it was bowled, or remove the word.',
      });
    }
  }
}

/** A row with no date takes that of the row above. Under a make-up, that is likely to be wrong. */
function askOfBorrowedDates({ week, date: usual, finished }: Week, league: League): void {
  const { days, isOutOfTurn } = league.season;
  const matches = finished.map((pair) => pair.flatMap(({ lines }) => lines));
  const all = matches.flat();
  if (all.every(({ date }) => date === all[0]?.date)) return;
  const typed = new Set(all.map(({ typedDate }) => typedDate));
  const borrowed = matches.flatMap((lines) => {
    const isMatchOwn =
      lines.every(({ date }) => date === lines[0]?.date) &&
      lines.some(({ typedDate }) => typedDate);
    return lines.filter(isScore).flatMap((line) => {
      const isLabel = line.date !== undefined && !days.has(line.date);
      const isCarried = line.typedDate === '' && typed.has(line.date ?? '') && !isMatchOwn;
      return isLabel || isCarried ? { line, date: isLabel ? usual : line.date } : [];
    });
  });
  const first = borrowed.find(({ date }) => isOutOfTurn(week, days.get(date)));
  if (!first) return;
  league.diagnose(atCell(first.line, 'date'), {
    code: 'unlikely-date',
    proposes: 'it was bowled then',
    message: `${first.line.name} has no date in week ${week}, so may have bowled out of turn on ${first.date ?? ''}, as another row did`,
    hint: "Where a week's rows have different dates, write the date on each of them.",
  });
}

export function askOfDates(lines: readonly LeagueLine[], league: League): void {
  const { season, rules } = league;
  askOfYears(lines, league);
  askOfEarlyWeeks(league);
  // With no handicap, the order of the nights changes next to nothing.
  if (!rules.handicap) return;
  askOfUndatedMakeUps(league);
  for (const week of season.bowled.filter((one) => season.datesOutOfTurn(one).length > 0)) {
    askOfMonths(week, league);
    askOfBorrowedDates(week, league);
  }
}
