import { groupBy, sumOf } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import { isSummary } from '../../parse/notation/labels.js';
import type { TeamStanding } from '../sheet.js';
import type { CarriedRow, Diagnose } from './lines.js';
import { countIn } from './roster-rows.js';
import type { Roster } from './roster.js';
import { parsePoints, type Rules } from './settings.js';

export type Half = 'first half' | 'second half';

/** A team's figures from before the first week that is typed. */
export interface Carried extends Omit<TeamStanding, 'rank' | 'winPercent'> {
  readonly half: Half;
  readonly row: CarriedRow;
}

function halfIn(text: string): Half | 'season' | undefined {
  if (/^(1|first|1st)( half)?$/i.test(text)) return 'first half';
  if (/^(2|second|2nd)( half)?$/i.test(text)) return 'second half';
  return /^(season)?$/i.test(text) ? 'season' : undefined;
}

/** `firstWeek` is the first that is typed. Beside rows for the halves, one for the season is their sum. */
export function carriedOf(
  rows: readonly CarriedRow[],
  firstWeek: number | undefined,
  { secondHalfStarts = Infinity, handicap, negativeHandicap }: Rules,
  roster: Roster,
  diagnose: Diagnose,
): Carried[] {
  const halfOf = (row: CarriedRow): ReturnType<typeof halfIn> =>
    halfIn(row.figures.half?.text ?? '');
  const hasHalves = rows.some((row) => halfOf(row) !== 'season');
  const found: Carried[] = [];
  for (const row of rows) {
    const refuse = (message: string, hint: string, place = row.place): void =>
      diagnose({ ...row, place }, { code: 'bad-carried', message, hint, cause: message });
    const [{ figures }, written] = [row, halfOf(row)];
    if (
      row.team === '' ||
      isSummary(row.team) ||
      (hasHalves && figures.half?.text.toLowerCase() === 'season')
    ) {
      continue;
    }
    if (
      written === undefined ||
      (written === 'season' && (hasHalves || (firstWeek ?? 0) > secondHalfStarts))
    ) {
      refuse(
        'it is not known which half these figures are of',
        'Give each team a row for each half, with first or second under Half.',
        figures.half?.place,
      );
    }
    const half = written === 'second half' ? written : 'first half';
    const team = roster.team(row.team, row) ?? row.team;
    if (found.some((one) => one.team === team && one.half === half)) {
      refuse(`${team} is carried in twice`, 'Remove one row.');
    }
    const [won = 0, lost = 0, unearned = 0] = [figures.won, figures.lost, figures.unearned].map(
      (cell) => countIn(cell, row, diagnose, parsePoints),
    );
    const [scratch, total, highGame, highSeries] = [
      figures.scratchPins,
      figures.totalPins,
      figures.highGame,
      figures.highSeries,
    ].map((cell) => countIn(cell, row, diagnose));
    if (
      won + lost + unearned > 0 &&
      (handicap ? scratch === undefined || total === undefined : (scratch ?? total) === undefined)
    ) {
      refuse(
        `${team} has no ${scratch === undefined ? 'scratch' : 'total'} pins`,
        'Give both Scratch pins and Total pins, which has the handicap too.',
      );
    }
    const [scratchPins, totalPins] = [scratch ?? total ?? 0, total ?? scratch ?? 0];
    if (totalPins < scratchPins && !negativeHandicap) {
      refuse(
        `${team} has ${totalPins} total pins, which is fewer than its ${scratchPins} scratch pins`,
        'Total pins are the scratch pins plus the handicap. Correct the one that is wrong.',
        figures.totalPins?.place,
      );
    }
    found.push({
      team,
      half,
      won,
      lost,
      unearned,
      scratchPins,
      totalPins,
      highGame,
      highSeries,
      row,
    });
  }
  const [first] = found;
  const missing = roster.teams.filter((team) => !found.some((one) => one.team === team));
  if (first && missing.length > 0) {
    const hint = 'Add a row, with zeros for a team that had not begun.';
    diagnose(first.row, {
      code: 'bad-carried',
      message: `nothing is carried in for ${listOf(missing)}`,
      hint,
    });
  }
  return found;
}

/** How many nights each team's carried points stand for. */
export function nightsCarried(carried: readonly Carried[], onOffer: number): Map<string, number> {
  return new Map(
    [...groupBy(carried, ({ team }) => team)].map(([team, own]) => [
      team,
      Math.round(sumOf(own.map(({ won, lost, unearned }) => won + lost + unearned)) / onOffer) || 0,
    ]),
  );
}
