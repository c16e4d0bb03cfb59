import type { Draft } from '../../common/diagnostic.js';
import { isBlank, isCommentLine, type Line, placeIn, withoutComment } from '../notation/lines.js';
import type { Cards } from '../settle/cards.js';
import { type Figures, type Likeness, likenessOf } from './likeness.js';
import { isKnown } from './occasion.js';

// Every line that a reader takes for no game comes here, to be refused or passed over for a reason.

/** How a format words the error for scores that it has no place for. */
export type Stray = Pick<Draft, 'message' | 'hint'>;

const MOST_TOTALS_IN_A_TITLE = 2;

/** For a line that is shown to be no score. Only `check --verbose` mentions it. */
export function passOver(
  { source }: Cards,
  { number }: Pick<Line, 'number'>,
  reason: string,
): void {
  source.explain(`passed over: ${reason}`, number);
}

function readOccasion(cards: Cards, line: Line, text: string, isComment: boolean): void {
  const found = cards.source.readTitle(text, isComment, () => cards.close());
  const parts = [found.week === undefined ? '' : `week ${found.week}`, found.date ?? ''];
  const gives = isKnown(found) ? `, which gives ${parts.filter(Boolean).join(' and ')}` : '';
  passOver(cards, line, `${isComment ? 'a comment' : 'a title'}${gives}`);
}

/** A comment that says nothing else may give the date or week of the games below. */
export function readComment(cards: Cards, line: Line): void {
  readOccasion(cards, line, line.text, true);
}

/** A title ends the card above it, and may give the date or week of the games below. */
export function readTitle(cards: Cards, line: Line): void {
  if (isCommentLine(line.text)) return readComment(cards, line);
  cards.close();
  if (!isBlank(line.text)) readOccasion(cards, line, withoutComment(line.text), false);
}

/** A line that has `mostTotals` totals or fewer is passed over with a warning. One with more, or with balls, is refused. */
export function readStrayLine(
  cards: Cards,
  line: Line,
  stray: Stray,
  likeness: Likeness | undefined,
  mostTotals: number,
): void {
  if (!likeness) return readTitle(cards, line);
  const place = placeIn(line);
  const isDoubtful = ({ name, totals }: Figures): boolean => {
    const namesBowlerAbove = name !== '' && totals > 0 && cards.totalsOf(name).length > 0;
    return totals <= mostTotals && !namesBowlerAbove;
  };
  if (likeness.kind === 'possible-score' || (likeness.kind === 'figures' && isDoubtful(likeness))) {
    return cards.leaveOut({
      code: 'passed-over',
      message: "this may be someone's score, but it is no game, so it was passed over",
      hint: 'Write it as the other games are written, or put # in front of a title.',
      place,
    });
  }
  cards.refuseLine({ code: 'stray-data', ...stray, place });
}

/** For a line outside any table, where figures may only repeat the totals above. */
export function readOtherLine(
  cards: Cards,
  line: Line,
  stray: Stray,
  likeness: Likeness | undefined = likenessOf(line.text),
): void {
  if (likeness?.kind === 'figures' && cards.repeatsTotals(likeness.name, likeness.figures)) {
    passOver(cards, line, 'totals that the games above make');
  } else readStrayLine(cards, line, stray, likeness, MOST_TOTALS_IN_A_TITLE);
}
