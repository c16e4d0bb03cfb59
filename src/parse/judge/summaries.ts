import { playerOrNot } from '../../common/answers.js';
import { type Draft, toDiagnostic } from '../../common/diagnostic.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { type Line, placeIn } from '../notation/lines.js';
import { LOW_GAME } from '../notation/numbers.js';
import type { Cards } from '../settle/cards.js';
import type { Source } from '../settle/source.js';
import { asideOrGames, type Label, labelOf, type Statistic } from './labels.js';
import { asRow, leaveOut } from './leave-out.js';
import type { ReasonCode } from './reasons.js';
import { given, type RowFigures, RowsAbove } from './rows-above.js';
import { TELLING_FIGURES } from './suspects.js';

/** What a row or line of totals is. */
export type RowKind =
  | { readonly kind: 'scores' }
  | { readonly kind: 'left-out'; readonly reason: ReasonCode }
  /** `why` it may be no bowler's. A weak sign waits for the name's other rows. */
  | { readonly kind: 'asked'; readonly why: string; readonly isWeak?: boolean }
  | { readonly kind: 'nameless' };

export const SCORES: RowKind = { kind: 'scores' };
const LIKE_A_LABEL: RowKind = { kind: 'asked', why: 'It is named like a summary' };

export function leftOutAs(reason: ReasonCode): RowKind {
  return { kind: 'left-out', reason };
}

/** No game has more strikes than this. */
const HIGHEST_COUNT = 12;
const ANY_STATISTIC: readonly Statistic[] = ['sum', 'mean', 'max', 'min'];
const IN_WORDS: Record<Statistic, string> = {
  sum: 'sum',
  mean: 'mean',
  max: 'highest',
  min: 'lowest',
};

export function cannotBeGame(figure: number | undefined): boolean {
  return figure !== undefined && (figure > PERFECT_GAME || !Number.isInteger(figure));
}

function kindOfTally(isName: boolean, figures: readonly number[], isTeam: boolean): RowKind {
  if (figures.some((figure) => figure >= LOW_GAME)) return isName || isTeam ? SCORES : LIKE_A_LABEL;
  if (!isName || figures.every((figure) => figure <= HIGHEST_COUNT)) return leftOutAs('counts');
  return figures.length > 1 && new Set(figures).size === 1 ? LIKE_A_LABEL : SCORES;
}

function workedOut(statistic: Statistic): RowKind {
  return leftOutAs(statistic === 'sum' ? 'sum' : 'figure-of-rows');
}

/** Tells the summaries of one table or list from its scores. Words act, and arithmetic only asks. */
export class Summaries {
  readonly above: RowsAbove = new RowsAbove();
  /** The name on the last row, if that may be a summary by a weak sign. */
  private suspect: string | undefined;

  constructor(private readonly cards: Cards) {}

  /** A team may be called anything, so `isTeam` gives it the benefit of the doubt. */
  kindOfNamed(name: string, figures: RowFigures, isTeam: boolean, isTheirTeam: boolean): RowKind {
    const { above } = this;
    const { source } = this.cards;
    if (source.isPlayer(name)) return SCORES;
    if (source.isNotPlayer(name)) return leftOutAs('declared');
    const label = labelOf(name);
    if (label && label.kind === 'summary') return leftOutAs('label');
    if (label && label.kind === 'tally') return kindOfTally(label.isName, given(figures), isTeam);
    if (label && label.kind !== 'statistic') return this.kindOfLabelled(label, figures, isTeam);
    if (source.suspects.isCleared(name)) return SCORES;

    const games = given(figures).length;
    const among = label
      ? [label.of]
      : ANY_STATISTIC.slice(0, games > 1 && !above.endsIn(figures) ? undefined : 2);
    const statistic = above.statisticOf(figures, among, 2);
    if (!statistic) {
      const why = 'It has one figure, below the total of the table';
      if (above.isLoneBelowSummary(figures)) return { kind: 'asked', why, isWeak: true };
      source.suspects.clear(name);
      return SCORES;
    }
    if (isTheirTeam || figures.some(cannotBeGame)) return workedOut(statistic);
    return {
      kind: 'asked',
      why: `${games > 1 ? 'In each game it has' : 'It has'} the ${IN_WORDS[statistic]} of the rows above`,
      isWeak: games < (statistic === 'sum' ? 2 : TELLING_FIGURES),
    };
  }

  /** For words that may say that a row's figures are no games. Returns whether it is to be scored. */
  askOfWords(words: string, row: Line, where: string = 'beside'): boolean {
    const { cards } = this;
    if (cards.source.isPlayer(words)) return true;
    if (cards.source.isNotPlayer(words)) leaveOut(cards, 'declared', asRow(row, words));
    else cards.askOf(row, asideOrGames(words, placeIn(row), where));
    return false;
  }

  /** For a row with no name, among rows that have one. */
  kindOfNameless(figures: RowFigures, hasTheirTeam: boolean): RowKind {
    const statistic = this.above.statisticOf(figures, ANY_STATISTIC, 1);
    if (statistic && (hasTheirTeam || figures.some(cannotBeGame))) return workedOut(statistic);
    return given(figures).every(cannotBeGame) || figures.some((figure = 0) => figure % 1 > 0)
      ? leftOutAs('label')
      : { kind: 'nameless' };
  }

  /** Acts on the verdict. Returns whether the row is to be scored. */
  admit(kind: RowKind, figures: RowFigures, name: string, row: Line): boolean {
    const { cards, above } = this;
    if (kind.kind === 'scores' || (kind.kind === 'asked' && kind.isWeak)) {
      // The mean of two is too often a third's one game.
      const isTelling =
        given(figures).length > 1 ||
        above.group > 2 ||
        above.addUpTo(figures) ||
        above.isLoneBelowSummary(figures);
      this.suspect = kind.kind === 'asked' && isTelling ? name : undefined;
      above.add(figures);
      if (kind.kind === 'scores') return true;
      const question = toDiagnostic(sumOrPlayer(name, kind.why, row), cards.source.name, false);
      cards.source.suspects.suspect(name, given(figures).length, question);
      above.endGroup();
      return true;
    }
    this.endGroup(figures);
    if (kind.kind === 'left-out') leaveOut(cards, kind.reason, asRow(row, name));
    else {
      cards.askOf(row, kind.kind === 'asked' ? sumOrPlayer(name, kind.why, row) : namelessRow(row));
    }
    return false;
  }

  /** At a summary, a title, or the end of a night, a team or the table. */
  endGroup(summary?: RowFigures): void {
    if (this.suspect !== undefined) this.cards.source.suspects.standsLast(this.suspect);
    this.suspect = undefined;
    this.above.endGroup(summary);
  }

  private kindOfLabelled(label: Label, figures: RowFigures, isTeam: boolean): RowKind {
    if (this.above.addUpTo(figures)) return leftOutAs('sum');
    if (given(figures).every(cannotBeGame)) return leftOutAs('label');
    if (isTeam && label.kind === 'possible') return SCORES;
    const among = 'of' in label && label.of ? [label.of] : ANY_STATISTIC;
    const statistic = this.above.statisticOf(figures, among, 1);
    return statistic ? workedOut(statistic) : LIKE_A_LABEL;
  }
}

function sumOrPlayer(name: string, why: string, row: Line): Draft {
  return {
    code: 'sum-or-player',
    message: `is "${name}" a bowler? ${why}`,
    hint: 'If it is a summary, name the row Total or Average.',
    answers: playerOrNot(name),
    cause: name,
    place: placeIn(row),
  };
}

function namelessRow(row: Line): Draft {
  return {
    code: 'nameless-row',
    message: 'whose row is this? It has figures, and no name',
    hint: 'Fill in the name, or write Total there.',
    proposes: 'rows with no name are summaries',
    cause: '',
    place: placeIn(row),
  };
}

/** Whether rising figures after this name may be the running totals of the game above. */
export function headsRunningTotals(name: string, source: Source): boolean {
  const label = labelOf(name);
  const isLabel = label && (label.kind === 'summary' || ('of' in label && label.of === 'sum'));
  return isLabel && !source.isPlayer(name);
}
