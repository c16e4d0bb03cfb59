import { sumOf } from '../../common/groups.js';
import type { Highs, Leader } from '../sheet.js';
import type { CarriedHighs } from '../typed/roster-rows.js';
import type { Bowler } from '../typed/roster.js';
import type { Played } from './match.js';

const HIGHS_SHOWN = 3;
const KINDS = ['game', 'series'] as const;

/** A bowler, or a team by its name. */
type Holder = Bowler | string;

interface Best {
  scratch: number;
  withHandicap: number;
}

/** The best game and series of each team and bowler, over some nights. */
export class Bests {
  readonly game: Map<Holder, Best> = new Map();
  readonly series: Map<Holder, Best> = new Map();
  /** The kinds of high that were carried in, such as "team game". */
  readonly carried: Set<string> = new Set();

  /** A forfeit has none for its team. A bowler's series is every game of the night. */
  constructor(nights: readonly Played[]) {
    for (const { result, night } of nights) {
      const { team, games, scratchGames } = result;
      if (!result.isForfeit && games.length > 0) {
        games.forEach((pins, game) => this.note('game', team, scratchGames[game] ?? 0, pins));
        this.note('series', team, sumOf(scratchGames), result.total);
      }
      const bowled = new Map<Bowler, { games: number; pins: number }>();
      for (const lineUp of night) {
        for (const { bowler, kind, scratch, handicap } of lineUp) {
          if (!bowler || kind !== 'bowled') continue;
          this.note('game', bowler, scratch, scratch + handicap);
          const sofar = bowled.get(bowler) ?? { games: 0, pins: 0 };
          bowled.set(bowler, sofar);
          sofar.pins += scratch;
          if (++sofar.games === night.length) {
            this.note('series', bowler, sofar.pins, sofar.pins + sofar.games * handicap);
          }
        }
      }
    }
  }

  /** What is carried in has no highs with handicap. */
  carry(by: Holder, highs: CarriedHighs): void {
    for (const kind of KINDS) {
      const pins = kind === 'game' ? highs.highGame : highs.highSeries;
      if (!pins) continue;
      this.note(kind, by, pins, 0);
      this.carried.add(`${typeof by === 'string' ? 'team' : 'bowler'} ${kind}`);
    }
  }

  private note(kind: Highs['kind'], by: Holder, scratch: number, withHandicap: number): void {
    const best = this[kind].get(by);
    if (!best) return void this[kind].set(by, { scratch, withHandicap });
    best.scratch = Math.max(best.scratch, scratch);
    best.withHandicap = Math.max(best.withHandicap, withHandicap);
  }
}

/** The first few, and any who tie with the last of them. */
export function leadersAmong(all: readonly Leader[], shown: number): Leader[] {
  const inOrder = all.toSorted((a, b) => b.figure - a.figure || (a.name < b.name ? -1 : 1));
  return inOrder.filter(({ figure }) => figure >= (inOrder[shown - 1]?.figure ?? -Infinity));
}

export function highsOf(
  week: Bests,
  season: Bests,
  usesHandicap: Record<Highs['of'], boolean>,
  weeksCarried: number,
  group?: string,
): Highs[] {
  const kinds: Highs['of'][] = group === undefined ? ['team', 'bowler'] : ['bowler'];
  const isListed = (by: Holder, of: Highs['of']): boolean =>
    typeof by === 'string' ? of === 'team' : of === 'bowler' && by.group === (group ?? by.group);
  return kinds.flatMap((of) =>
    (usesHandicap[of] ? [false, true] : [false]).flatMap((hasHandicap) =>
      KINDS.map((kind) => {
        const leadersIn = (bests: Bests): Leader[] => {
          const all = [...bests[kind]]
            .filter(([by, best]) => isListed(by, of) && (!hasHandicap || best.withHandicap > 0))
            .map(([by, best]) => ({
              name: typeof by === 'string' ? by : by.name,
              figure: hasHandicap ? best.withHandicap : best.scratch,
            }));
          return leadersAmong(all, HIGHS_SHOWN);
        };
        const isWhole = weeksCarried === 0 || (!hasHandicap && season.carried.has(`${of} ${kind}`));
        const sinceWeek = isWhole ? undefined : weeksCarried + 1;
        return {
          of,
          kind,
          hasHandicap,
          week: leadersIn(week),
          season: leadersIn(season),
          sinceWeek,
        };
      }),
    ),
  );
}
