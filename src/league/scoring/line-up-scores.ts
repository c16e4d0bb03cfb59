import { clip } from '../../common/words.js';
import { totalOf } from '../../score/game.js';
import { atCell, type Diagnose, type LeagueLine } from '../typed/lines.js';
import { parseAverage } from '../typed/roster-rows.js';
import type { Bowler } from '../typed/roster.js';
import type { Rules } from '../typed/settings.js';
import { atGame, type Side, type Spot } from '../typed/team-night.js';
import type { Averages } from './averages.js';

/** What one place in a line-up scores for its team. */
export interface PlaceScore {
  readonly bowler: Bowler | undefined;
  /** For a game that was bowled. */
  readonly line?: LeagueLine;
  readonly kind: 'bowled' | 'absent' | 'vacant' | 'injured';
  readonly scratch: number;
  readonly handicap: number;
  /** The average in force, or the vacancy score where there is none. */
  readonly average: number;
  /** Whether a typed figure was used in place of the rules' own. */
  readonly isTyped: boolean;
}

type Figures = Pick<PlaceScore, 'average' | 'handicap' | 'isTyped'>;

function parseHandicap(text: string): number | undefined {
  const pins = parseAverage(text.replace(/^[-−+]/, ''));
  return pins && /^[-−]/.test(text) ? -pins : pins;
}

/** Scores line-ups with the averages that are in force. */
export class PlaceScorer {
  private readonly averagesOnDay: Map<Spot, number | undefined> = new Map();

  constructor(
    private readonly averages: Averages,
    private readonly rules: Rules,
    private readonly diagnose: Diagnose,
  ) {}

  /** Fixes the averages for games on the day that they are bowled, which may not be their team's. */
  fixAverages(spots: readonly Spot[]): void {
    for (const spot of spots) {
      this.averagesOnDay.set(spot, spot.bowler && this.averages.inForce(spot.bowler));
    }
  }

  /** Filled up with vacancies. */
  lineUpsOf({ lineUps }: Side, games: number, size: number): PlaceScore[][] {
    const numbers = Array.from({ length: games }, (_, game) => game);
    const places = Array.from({ length: size }, (_, place) => place);
    return numbers.map((game) =>
      places.map((place) => {
        const spot = lineUps[game]?.[place];
        return spot ? this.scoreSpot(spot, games) : this.atAverage(undefined);
      }),
    );
  }

  /** A vacancy, with the bowler's average if there is one. */
  atAverage(bowler: Bowler | undefined): PlaceScore {
    const average = (bowler && this.averages.inForce(bowler)) ?? this.rules.vacancyScore;
    const handicap = this.averages.handicapFor(average, !bowler);
    return {
      bowler: undefined,
      kind: 'vacant',
      scratch: average,
      average,
      handicap,
      isTyped: false,
    };
  }

  private scoreSpot(spot: Spot, games: number): PlaceScore {
    const { line, result, bowler } = spot;
    const { absentPenalty, vacancyScore, typedFigures } = this.rules;
    const inForce = this.averagesOnDay.get(spot);
    const figures = this.figuresFor(line, inForce ?? vacancyScore);
    const { average } = figures;
    if (typedFigures === 'checked' && inForce !== undefined) this.checkTyped(line, figures, games);
    if (result.kind !== 'not-bowled') {
      return { bowler, line, kind: 'bowled', scratch: totalOf(result) ?? 0, ...figures };
    }
    const { absence, standIn } = result;
    if (absence === 'injured') return { bowler, kind: absence, scratch: standIn ?? 0, ...figures };
    const penalty =
      typeof absentPenalty === 'number'
        ? absentPenalty
        : Math.ceil((average * parseInt(absentPenalty)) / 100);
    const hasAverage = inForce !== undefined || (bowler && average !== vacancyScore);
    const byRule = hasAverage ? Math.max(0, average - penalty) : average;
    const scratch = standIn ?? byRule;
    if (scratch !== byRule && typedFigures === 'checked') {
      const hint = `The typed score was used. Write just ${absence.charAt(0)} to have it worked out.`;
      this.warnOfTyped(line, `${absence} score`, scratch, byRule, hint);
    }
    const own = absence === 'vacant' ? this.figuresFor(line, scratch, true) : figures;
    return {
      bowler,
      kind: absence === 'vacant' ? absence : 'absent',
      scratch,
      ...own,
      isTyped: own.isTyped || (scratch !== byRule && typedFigures === 'used'),
    };
  }

  private figuresFor(line: LeagueLine, byRule: number, isVacancy: boolean = false): Figures {
    if (this.rules.typedFigures === 'checked') {
      return {
        average: byRule,
        handicap: this.averages.handicapFor(byRule, isVacancy),
        isTyped: false,
      };
    }
    const typed = (what: 'average' | 'handicap', read: typeof parseAverage): number | undefined => {
      if (/^(-|new|none|n\/?a)?$/i.test(line[what])) return undefined;
      const figure = read(line[what]);
      if (figure === undefined) {
        const message = `${line.name}'s ${what} is typed as "${clip(line[what])}"`;
        const hint = 'Write a number, or leave it empty to have it worked out.';
        this.diagnose(atCell(line, what), { code: 'bad-line-up', message, hint });
      }
      return figure;
    };
    const average = typed('average', parseAverage) || byRule;
    const ours = this.averages.handicapFor(average, isVacancy);
    const handicap = typed('handicap', parseHandicap) ?? ours;
    return { average, handicap, isTyped: average !== byRule || handicap !== ours };
  }

  /** A typed handicap may be for a game or for the night. */
  private checkTyped(line: LeagueLine, { average, handicap }: Figures, games: number): void {
    if (line.average === '' && line.handicap === '') return;
    const [theirs, typed] = [parseAverage(line.average), parseHandicap(line.handicap)];
    if (theirs && theirs !== average) this.warnOfTyped(line, 'average', theirs, average);
    else if (typed !== undefined && typed !== handicap && typed !== handicap * games) {
      this.warnOfTyped(line, 'handicap', typed, handicap);
    }
  }

  private warnOfTyped(
    line: LeagueLine,
    what: string,
    typed: number,
    ours: number,
    hint: string = 'The typed figure was not used. Correct it, or the roster or the rules, or set "typed figures" to "used".',
  ): void {
    const message = `${line.name}'s ${what} is typed as ${typed}, but the rules make it ${ours}`;
    const at = what === 'average' || what === 'handicap' ? atCell(line, what) : atGame(line);
    this.diagnose(at, { code: 'typed-figure', message, hint });
  }
}
