import { groupBy, sumOf } from '../common/groups.js';
import { totalOf } from '../score/game.js';
import { handicapFor } from '../score/handicap.js';
import type { Bowler } from './roster.js';
import type { Rules } from './settings.js';
import type { Spot } from './sides.js';
import type { Turn } from './turns.js';

/** With no entering average, improvement is measured from the average of this many first games. */
const FIRST_GAMES = 21;

interface Figures {
  games: number;
  pins: number;
  firstPins: number;
}

/** The bowlers' games so far, and what follows from them. */
export class Averages {
  private readonly records: Map<Bowler, Figures> = new Map();
  /** Of the night that is being scored. */
  private tonight: Map<Bowler | undefined, Spot[]> = new Map();

  constructor(private readonly rules: Rules) {}

  recordOf(bowler: Bowler): Readonly<Figures> {
    return this.records.get(bowler) ?? { games: 0, pins: 0, firstPins: 0 };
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

  /** The average that improvement is measured from. */
  startOf(bowler: Bowler): number | undefined {
    const { games, firstPins } = this.recordOf(bowler);
    return (
      bowler.entering ?? (games > FIRST_GAMES ? Math.floor(firstPins / FIRST_GAMES) : undefined)
    );
  }

  handicapFor(average: number): number {
    const {
      handicap: { percent = 0, basis = 0 } = {},
      handicapLimit = Infinity,
      negativeHandicap,
    } = this.rules;
    if (basis === 0) return 0;
    if (average > basis && negativeHandicap) {
      return 0 - handicapFor(basis, { percent, basis: average });
    }
    return Math.min(handicapFor(average, { percent, basis }), handicapLimit);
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
