import { groupBy, sumOf } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import { isSummary } from '../../parse/notation/labels.js';
import type { TeamStanding } from '../sheet.js';
import { atTyped, type CarriedRow, type Diagnose, type Located } from './lines.js';
import { countIn, highsIn } from './roster-rows.js';
import type { Setup } from './roster.js';
import { parsePoints } from './settings.js';

export type Half = 'first half' | 'second half';

/** A team's figures from before the first week that is typed. */
export interface Carried extends Omit<TeamStanding, 'rank' | 'winPercent'> {
  readonly half: Half;
  readonly row: CarriedRow;
}

function halfIn({ figures }: CarriedRow): Half | 'season' | undefined {
  const text = figures.half?.text ?? '';
  if (/^(1|first|1st)( half)?$/i.test(text)) return 'first half';
  if (/^(2|second|2nd)( half)?$/i.test(text)) return 'second half';
  return /^(season)?$/i.test(text) ? 'season' : undefined;
}

function refuse(at: Located, message: string, hint: string, diagnose: Diagnose): void {
  diagnose(at, { code: 'bad-carried', message, hint, cause: message });
}

function carriedIn(row: CarriedRow, { rules, roster, diagnose }: Setup): Carried {
  const { figures } = row;
  const team = roster.team(row.team, row) ?? row.team;
  const [won = 0, lost = 0, unearned = 0] = [figures.won, figures.lost, figures.unearned].map(
    (cell) => countIn(cell, row, diagnose, parsePoints),
  );
  const scratch = countIn(figures.scratchPins, row, diagnose);
  const total = countIn(figures.totalPins, row, diagnose);
  // With no handicap, one figure stands for both.
  const lacksPins = rules.handicap
    ? scratch === undefined || total === undefined
    : (scratch ?? total) === undefined;
  if (lacksPins && won + lost + unearned > 0) {
    const hint = 'Give both Scratch pins and Total pins, which has the handicap too.';
    refuse(
      row,
      `${team} has no ${scratch === undefined ? 'scratch' : 'total'} pins`,
      hint,
      diagnose,
    );
  }
  const scratchPins = scratch ?? total ?? 0;
  const totalPins = total ?? scratchPins;
  if (totalPins < scratchPins && !rules.negativeHandicap) {
    const message = `${team} has ${totalPins} total pins, which is fewer than its ${scratchPins} scratch pins`;
    const hint =
      'Total pins are the scratch pins plus the handicap. Correct the one that is wrong.';
    refuse(atTyped(row, figures.totalPins), message, hint, diagnose);
  }
  const half = halfIn(row) === 'second half' ? 'second half' : 'first half';
  const highs = highsIn(row, diagnose);
  return { team, half, won, lost, unearned, scratchPins, totalPins, ...highs, row };
}

/** `firstWeek` is the first that is typed. A row that sums the teams, or the halves, is skipped. */
export function carriedOf(rows: readonly CarriedRow[], firstWeek: number, setup: Setup): Carried[] {
  const { rules, roster, diagnose } = setup;
  const hasHalves = rows.some((row) => halfIn(row) !== 'season');
  const needsHalves = hasHalves || firstWeek > (rules.secondHalfStarts ?? Infinity);
  const isSum = ({ team, figures }: CarriedRow): boolean =>
    team === '' || isSummary(team) || (hasHalves && figures.half?.text.toLowerCase() === 'season');
  const found = rows.filter((row) => !isSum(row)).map((row) => carriedIn(row, setup));
  for (const { team, half, row } of found) {
    if (needsHalves && halfIn(row) !== half) {
      const hint = 'Give each team a row for each half, with first or second under Half.';
      refuse(
        atTyped(row, row.figures.half),
        'it is not known which half these figures are of',
        hint,
        diagnose,
      );
    }
    if (found.find((one) => one.team === team && one.half === half)?.row !== row) {
      refuse(row, `${team} is carried in twice`, 'Remove one row.', diagnose);
    }
  }
  const missing = roster.teams.filter((team) => !found.some((one) => one.team === team));
  if (found[0] && missing.length > 0) {
    const hint = 'Add a row, with zeros for a team that had not begun.';
    refuse(found[0].row, `nothing is carried in for ${listOf(missing)}`, hint, diagnose);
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
