import { groupBy, sumOf } from '../common/groups.js';
import { count, listOf } from '../common/words.js';
import { LOW_GAME } from '../parse/notation/numbers.js';
import { totalOf } from '../score/game.js';
import { handicapFor } from '../score/handicap.js';
import type { Diagnose, LeagueLine } from './input/lines.js';
import { type Bowler, parseAverage } from './roster.js';
import type { Rules } from './rules.js';
import type { Side, Spot } from './sides.js';

/** What one place in a line-up scores for its team. */
export interface PlaceScore {
  readonly bowler: Bowler | undefined;
  readonly kind: 'bowled' | 'absent' | 'vacant' | 'injured';
  readonly scratch: number;
  readonly handicap: number;
  /** The average in force, or the vacancy score where there is none. */
  readonly average: number;
}

/** The bowlers' games so far, and what follows from them. */
export class Averages {
  private readonly records: Map<Bowler, { games: number; pins: number }> = new Map();
  /** Of the night that is being scored. */
  private tonight: Map<Bowler | undefined, Spot[]> = new Map();

  constructor(
    private readonly rules: Rules,
    private readonly diagnose: Diagnose,
  ) {}

  recordOf(bowler: Bowler): { readonly games: number; readonly pins: number } {
    return this.records.get(bowler) ?? { games: 0, pins: 0 };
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

  handicapFor(average: number): number {
    const { handicap, handicapLimit = Infinity } = this.rules;
    return handicap ? Math.min(handicapFor(average, handicap), handicapLimit) : 0;
  }

  /** Each side's line-ups, filled up with vacancies and scored. The games then join the averages. */
  scoreNight(
    sides: readonly Side[],
    week: number,
    games: number,
    size: number,
  ): Map<Side, PlaceScore[][]> {
    const bowled: Spot[] = [];
    for (const { lineUps } of sides) {
      for (const lineUp of lineUps) {
        bowled.push(...(lineUp ?? []).filter(({ result }) => result.kind !== 'not-bowled'));
      }
    }
    this.tonight = groupBy(bowled, ({ bowler }) => bowler);
    const scored = new Map(sides.map((side) => [side, this.scoreSide(side, week, games, size)]));
    for (const [bowler, spots] of this.tonight) {
      if (!bowler) continue;
      const { games: before, pins } = this.recordOf(bowler);
      this.records.set(bowler, {
        games: before + spots.length,
        pins: pins + sumOf(spots.map(({ result }) => totalOf(result))),
      });
    }
    this.tonight = new Map();
    return scored;
  }

  private scoreSide(
    { team, lines, lineUps, isForfeit }: Side,
    week: number,
    games: number,
    size: number,
  ): PlaceScore[][] {
    const numbers = Array.from({ length: games }, (_, game) => game);
    const places = Array.from({ length: size }, (_, place) => place);
    const short = numbers
      .filter((game) => (lineUps[game]?.length ?? 0) < size)
      .map((game) => String(game + 1));
    if (short.length > 0 && !isForfeit) {
      this.diagnose(lines[0], {
        code: 'short-line-up',
        message: `${team} has fewer than ${count(size, 'bowler')} in game${short.length > 1 ? 's' : ''} ${listOf(short)} of week ${week}, so vacancies fill the line-up`,
        hint: "Add the scores that are missing, write a for an absentee's, or add a row named Vacant.",
      });
    }
    return numbers.map((game) =>
      places.map((place) => {
        const spot = lineUps[game]?.[place];
        return spot ? this.scoreSpot(spot, games) : this.vacancy(this.rules.vacancyScore);
      }),
    );
  }

  private vacancy(score: number): PlaceScore {
    return {
      bowler: undefined,
      kind: 'vacant',
      scratch: score,
      average: score,
      handicap: this.handicapFor(score),
    };
  }

  private scoreSpot({ line, result, bowler }: Spot, games: number): PlaceScore {
    const { absentPenalty, vacancyScore } = this.rules;
    const inForce = bowler && this.inForce(bowler);
    const average = inForce ?? vacancyScore;
    const handicap = this.handicapFor(average);
    if (line.average !== '' || line.handicap !== '') this.checkTyped(line, inForce, games);
    if (result.kind === 'total-only') this.checkLikely(line, result.player.getTotal(), average);
    if (result.kind !== 'not-bowled') {
      return { bowler, kind: 'bowled', scratch: totalOf(result) ?? 0, average, handicap };
    }
    const { absence, standIn } = result;
    if (absence === 'injured') {
      return { bowler, kind: absence, scratch: standIn ?? 0, average, handicap };
    }
    const byRule = inForce === undefined ? vacancyScore : Math.max(0, inForce - absentPenalty);
    if (standIn !== undefined && standIn !== byRule) {
      this.warnOfTyped(
        line,
        `${absence} score`,
        standIn,
        byRule,
        `The typed score was used. Write just ${absence.charAt(0)} to have it worked out.`,
      );
    }
    const scratch = standIn ?? byRule;
    return absence === 'vacant'
      ? this.vacancy(scratch)
      : { bowler, kind: 'absent', scratch, average, handicap };
  }

  /** A total of 0 has been warned of already. */
  private checkLikely(line: LeagueLine, total: number, average: number): void {
    if (total === 0 || total >= LOW_GAME || average < 2 * LOW_GAME) return;
    const message = `${line.name} averages ${average}, so the game of ${total} may have lost a digit`;
    const hint = `It was counted. Correct it or, for a bowler who was hurt, write i${total}.`;
    this.diagnose(line, { code: 'unlikely-score', message, hint });
  }

  /** A typed handicap may be for a game or for the night. */
  private checkTyped(line: LeagueLine, inForce: number | undefined, games: number): void {
    if (inForce === undefined) return;
    const [average, typed, handicap] = [
      parseAverage(line.average),
      parseAverage(line.handicap),
      this.handicapFor(inForce),
    ];
    if (average && average !== inForce) this.warnOfTyped(line, 'average', average, inForce);
    else if (typed !== undefined && typed !== handicap && typed !== handicap * games) {
      this.warnOfTyped(line, 'handicap', typed, handicap);
    }
  }

  private warnOfTyped(
    line: LeagueLine,
    what: string,
    typed: number,
    ours: number,
    hint: string = 'The typed figure was not used. Correct it, or the roster or the rules.',
  ): void {
    const message = `${line.name}'s ${what} is typed as ${typed}, but the rules make it ${ours}`;
    this.diagnose(line, { code: 'typed-figure', message, hint });
  }
}
