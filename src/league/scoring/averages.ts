import { groupBy } from '../../common/groups.js';
import { totalOf } from '../../score/game.js';
import type { Bowler } from '../typed/roster.js';
import { handicapFor } from '../typed/rules.js';
import type { Rules } from '../typed/settings.js';
import type { Spot } from '../typed/team-night.js';

/** With no entering average, improvement is measured from the average of this many first games. */
const FIRST_GAMES = 21;

interface Figures {
  games: number;
  pins: number;
  /** The pins of those first games. NaN where more games than that were carried in. */
  firstPins: number;
}

/** What a bowler's night is scored with. */
export interface InForce {
  readonly average: number | undefined;
  readonly handicap: number | undefined;
  readonly isOnEntering: boolean;
}

export function averageOf(pins: number, games: number): number | undefined {
  return games > 0 ? Math.floor(pins / games) : undefined;
}

/** The bowlers' games so far, and what follows from them. */
export class Averages {
  private readonly records: Map<Bowler, Figures> = new Map();

  constructor(private readonly rules: Rules) {}

  recordOf(bowler: Bowler): Readonly<Figures> {
    const { games = 0, pins = 0 } = bowler.carried ?? {};
    return (
      this.records.get(bowler) ?? { games, pins, firstPins: games <= FIRST_GAMES ? pins : NaN }
    );
  }

  /** The figures that are known before a night, so that a newcomer has none. */
  beforeNight(bowler: Bowler): InForce {
    const { games, pins } = this.recordOf(bowler);
    const isOnEntering = bowler.entering !== undefined && games < (this.rules.enteringGames || 1);
    const average = isOnEntering ? bowler.entering : averageOf(pins, games);
    const handicap = average === undefined ? undefined : handicapFor(average, this.rules);
    return { average, isOnEntering, handicap };
  }

  /** The average that improvement is measured from. */
  startOf(bowler: Bowler): number | undefined {
    const { games, firstPins } = this.recordOf(bowler);
    return (
      bowler.entering ??
      (games > FIRST_GAMES && !isNaN(firstPins) ? Math.floor(firstPins / FIRST_GAMES) : undefined)
    );
  }

  /** Adds a night's games. Returns the averages that were in force for it: a newcomer's is that of the night. */
  bowlNight(spots: readonly Spot[]): Map<Bowler | undefined, number | undefined> {
    const inForce = new Map<Bowler | undefined, number | undefined>();
    for (const [bowler, own] of groupBy(spots, (spot) => spot.bowler)) {
      if (!bowler) continue;
      const { average } = this.beforeNight(bowler);
      const record = { ...this.recordOf(bowler) };
      for (const { result } of own) {
        if (result.kind === 'not-bowled') continue;
        record.pins += totalOf(result) ?? 0;
        if (++record.games <= FIRST_GAMES) record.firstPins = record.pins;
      }
      this.records.set(bowler, record);
      inForce.set(bowler, average ?? averageOf(record.pins, record.games));
    }
    return inForce;
  }
}
