import { clip } from '../../common/words.js';
import { totalOf } from '../../score/game.js';
import { atCell, type LeagueLine } from '../typed/lines.js';
import { parseAverage } from '../typed/roster-rows.js';
import type { Bowler, Setup } from '../typed/roster.js';
import { handicapFor } from '../typed/rules.js';
import type { Rules } from '../typed/settings.js';
import { atGame, type Spot } from '../typed/team-night.js';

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

/** A place that nobody bowled in, scored at this average. */
export function emptyPlace(average: number, rules: Rules, isVacancy: boolean): PlaceScore {
  const handicap = handicapFor(average, rules, isVacancy);
  return { bowler: undefined, kind: 'vacant', scratch: average, average, handicap, isTyped: false };
}

/** The rules' own figures, or those typed on the row in a league that uses them. */
function figuresFor(line: LeagueLine, byRule: number, isVacancy: boolean, setup: Setup): Figures {
  const { rules, diagnose } = setup;
  const typed = (what: 'average' | 'handicap', read: typeof parseAverage): number | undefined => {
    if (rules.typedFigures === 'checked' || /^(-|new|none|n\/?a)?$/i.test(line[what])) {
      return undefined;
    }
    const figure = read(line[what]);
    if (figure === undefined) {
      const message = `${line.name}'s ${what} is typed as "${clip(line[what])}"`;
      const hint = 'Write a number, or leave it empty to have it worked out.';
      diagnose(atCell(line, what), { code: 'bad-line-up', message, hint });
    }
    return figure;
  };
  const average = typed('average', parseAverage) || byRule;
  const ours = handicapFor(average, rules, isVacancy);
  const handicap = typed('handicap', parseHandicap) ?? ours;
  return { average, handicap, isTyped: average !== byRule || handicap !== ours };
}

/** A typed handicap may be for a game or for the night. */
function checkTyped(line: LeagueLine, ours: Figures, games: number, { diagnose }: Setup): void {
  if (line.average === '' && line.handicap === '') return;
  const warn = (what: 'average' | 'handicap', typed: number): void =>
    diagnose(atCell(line, what), {
      code: 'typed-figure',
      message: `${line.name}'s ${what} is typed as ${typed}, but the rules make it ${ours[what]}`,
      hint: 'The typed figure was not used. Correct it, or the roster or the rules, or set "typed figures" to "used".',
    });
  const average = parseAverage(line.average) || ours.average;
  const handicap = parseHandicap(line.handicap) ?? ours.handicap;
  if (average !== ours.average) warn('average', average);
  else if (handicap !== ours.handicap && handicap !== ours.handicap * games) {
    warn('handicap', handicap);
  }
}

/** `inForce` is the bowler's average on the day, and `games` the length of the night. */
export function scoreSpot(
  { line, result, bowler }: Spot,
  inForce: number | undefined,
  games: number,
  setup: Setup,
): PlaceScore {
  const { absentPenalty, vacancyScore, typedFigures } = setup.rules;
  const figures = figuresFor(line, inForce ?? vacancyScore, false, setup);
  const { average, handicap, isTyped } = figures;
  if (typedFigures === 'checked' && inForce !== undefined) checkTyped(line, figures, games, setup);
  if (result.kind !== 'not-bowled') {
    return {
      bowler,
      line,
      kind: 'bowled',
      scratch: totalOf(result) ?? 0,
      average,
      handicap,
      isTyped,
    };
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
    setup.diagnose(atGame(line), {
      code: 'typed-figure',
      message: `${line.name}'s ${absence} score is typed as ${scratch}, but the rules make it ${byRule}`,
      hint: `The typed score was used. Write just ${absence.charAt(0)} to have it worked out.`,
    });
  }
  const own = absence === 'vacant' ? figuresFor(line, scratch, true, setup) : figures;
  return {
    bowler,
    kind: absence === 'vacant' ? absence : 'absent',
    scratch,
    ...own,
    isTyped: own.isTyped || (scratch !== byRule && typedFigures === 'used'),
  };
}
