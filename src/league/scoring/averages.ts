import { groupBy, sumOf } from '../../common/groups.js';
import { totalOf } from '../../score/game.js';
import type { Bowler } from '../typed/roster.js';
import { shareOf } from '../typed/rules.js';
import type { Rules } from '../typed/settings.js';
import type { Spot } from '../typed/team-night.js';
import type { Turn } from './order-bowled.js';

/** With no entering average, improvement is measured from the average of this many first games. */
const FIRST_GAMES = 21;

interface Figures {
  games: number;
  pins: number;
  /** NaN where more than those games were carried in. */
  firstPins: number;
}

/** What a bowler's night is scored with. */
export interface InForce {
  readonly average: number | undefined;
  readonly handicap: number | undefined;
  readonly isOnEntering: boolean;
}

/** The bowlers' games so far, and what follows from them. */
export class Averages {
  private readonly records: Map<Bowler, Figures> = new Map();
  /** Of the night that is being scored. */
  private tonight: Map<Bowler | undefined, Spot[]> = new Map();

  constructor(private readonly rules: Rules) {}

  recordOf(bowler: Bowler): Readonly<Figures> {
    const { games = 0, pins = 0 } = bowler.carried ?? {};
    return (
      this.records.get(bowler) ?? { games, pins, firstPins: games <= FIRST_GAMES ? pins : NaN }
    );
  }

  isOnEntering(bowler: Bowler): boolean {
    const { games } = this.recordOf(bowler);
    return bowler.entering !== undefined && (games < this.rules.enteringGames || games === 0);
  }

  /** Fixed before the night. A newcomer's first night is its own average. */
  inForce(bowler: Bowler): number | undefined {
    const { games, pins } = this.recordOf(bowler);
    if (this.isOnEntering(bowler)) return bowler.entering;
    if (games > 0) return Math.floor(pins / games);
    const totals = this.tonight.get(bowler)?.map(({ result }) => totalOf(result));
    return totals && Math.floor(sumOf(totals) / totals.length);
  }

  /** As it is known before the night, so that a newcomer has none. */
  beforeNight(bowler: Bowler): InForce {
    const isOnEntering = this.isOnEntering(bowler);
    const average =
      isOnEntering || this.recordOf(bowler).games > 0 ? this.inForce(bowler) : undefined;
    return {
      average,
      isOnEntering,
      handicap: average === undefined ? undefined : this.handicapFor(average),
    };
  }

  /** The average that improvement is measured from. */
  startOf(bowler: Bowler): number | undefined {
    const { games, firstPins } = this.recordOf(bowler);
    return (
      bowler.entering ??
      (games > FIRST_GAMES && !isNaN(firstPins) ? Math.floor(firstPins / FIRST_GAMES) : undefined)
    );
  }

  /** The limit is for bowlers, and not for a vacancy. */
  handicapFor(average: number, isVacancy: boolean = false): number {
    const { rules } = this;
    const { handicap: { basis = 0 } = {}, handicapLimit = Infinity, negativeHandicap } = rules;
    if (basis === 0) return 0;
    if (average > basis) return negativeHandicap ? 0 - shareOf(average - basis, rules) : 0;
    return Math.min(shareOf(basis - average, rules), isVacancy ? Infinity : handicapLimit);
  }

  /** Calls `score` with the averages in force for the night. Its games then join the averages. */
  bowlNight(turns: readonly Turn[], score?: () => void): void {
    const bowled = turns
      .flatMap(({ spots }) => spots)
      .filter(({ result }) => result.kind !== 'not-bowled');
    this.tonight = groupBy(bowled, ({ bowler }) => bowler);
    score?.();
    for (const [bowler, spots] of this.tonight) {
      if (!bowler) continue;
      const record = { ...this.recordOf(bowler) };
      for (const { result } of spots) {
        record.pins += totalOf(result) ?? 0;
        if (++record.games <= FIRST_GAMES) record.firstPins = record.pins;
      }
      this.records.set(bowler, record);
    }
    this.tonight = new Map();
  }
}
