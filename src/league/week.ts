import { byFrequency, groupBy } from '../common/groups.js';
import type { Days } from './days.js';
import type { Diagnose, LeagueLine } from './input/lines.js';
import { needsNoOpponent, type Pair, pairsOf } from './pairs.js';
import type { Roster } from './roster.js';
import type { Rules } from './rules.js';
import { isScore, type Side, sideOf } from './sides.js';
import { hasStatus } from './statuses.js';
import { linesByTeam } from './teams.js';

/** One week's rows, sorted into matches. */
export interface Week {
  readonly week: number;
  /** That of most of its teams. */
  readonly date: string | undefined;
  readonly day: number | undefined;
  /** Without Baker games. */
  readonly games: number;
  /** The finished ones, then those that wait. */
  readonly pairs: readonly Pair[];
  readonly finished: readonly Pair[];
  /** One team may have bowled. */
  readonly waiting: readonly Pair[];
  readonly rollOffs: readonly Side[];
}

function isFinished([side, opponent]: Pair): boolean {
  if (!opponent) return needsNoOpponent(side);
  const both = [side, opponent];
  return both.some((one) => one.hasResult) && both.every((one) => one.hasResult || one.isDummy);
}

export function weekOf(
  week: number,
  lines: readonly LeagueLine[],
  days: Days,
  rules: Rules,
  roster: Roster,
  diagnose: Diagnose,
): Week {
  const sidesIn = (own: readonly LeagueLine[] = [], fewest: number = 0): Side[] => {
    const numbered = [...new Set(own.map(({ game }) => game?.number))]
      .filter((number) => number !== undefined)
      .sort((a, b) => a - b);
    return [...linesByTeam(own, roster, diagnose)].map(([team, rows]) =>
      sideOf(team, rows, numbered, fewest, roster, diagnose),
    );
  };
  const byKind = groupBy(lines, (line) => hasStatus(line, 'roll-off'));
  const [sides, rollOffs] = [
    sidesIn(byKind.get(false), rules.legalLineUp),
    sidesIn(byKind.get(true)),
  ];
  const pairs = pairsOf(sides, week, diagnose);
  const games = sides.map(
    ({ lineUps }) =>
      1 + lineUps.findLastIndex((lineUp) => lineUp?.some(({ line }) => isScore(line))),
  );
  const byRows = byFrequency(lines.map(({ date }) => date));
  const dates = sides.map(({ date }) => date).sort((a, b) => byRows.indexOf(a) - byRows.indexOf(b));
  const date = [...byFrequency(dates), ...byRows].find(Boolean);
  const [finished, waiting] = [pairs.filter(isFinished), pairs.filter((pair) => !isFinished(pair))];
  return {
    week,
    date,
    day: days.get(date),
    games: Math.max(0, ...games),
    pairs: [...finished, ...waiting],
    finished,
    waiting,
    rollOffs,
  };
}
