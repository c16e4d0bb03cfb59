import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { isBlank, isCommentLine, type Line, placeIn, withoutComment } from '../notation/lines.js';
import type { Cards } from '../settle/cards.js';
import { isKnown } from '../time/occasion.js';
import { isSentence } from './labels.js';
import { asLine, leaveOut } from './leave-out.js';
import { type Figures, hasPossibleScore, type Likeness, likenessOf } from './likeness.js';
import { noteNameInTitle } from './name-in-title.js';

// Every line that a reader takes for no game comes here, to be refused or passed over for a reason.

/** How a format words the error for scores that it has no place for. */
export type Stray = Pick<Draft, 'message' | 'hint'>;

const MOST_TOTALS_IN_A_TITLE = 2;

function readOccasion(cards: Cards, line: Line, text: string, isComment: boolean): void {
  const found = cards.source.readTitle(text, isComment, () => cards.close());
  const parts = [found.week === undefined ? '' : `week ${found.week}`, found.date ?? ''];
  if (!isComment && hasPossibleScore(text)) return leaveOut(cards, 'title', asLine(line));
  const gives = isKnown(found) ? `, which gives ${parts.filter(Boolean).join(' and ')}` : '';
  cards.explain(`passed over: ${isComment ? 'a comment' : 'a title'}${gives}`, line.number);
}

/** A comment that says nothing else may give the date or week of the games below. */
export function readComment(cards: Cards, line: Line): void {
  readOccasion(cards, line, line.text, true);
}

/** A title ends the card above it, and may give the date or week of the games below. */
export function readTitle(cards: Cards, line: Line): void {
  if (isCommentLine(line.text)) return readComment(cards, line);
  cards.close();
  if (isBlank(line.text)) return;
  readOccasion(cards, line, withoutComment(line.text), false);
  noteNameInTitle(cards.source, line);
}

/** Where no other line has marks, "Triple X" is a title and not a game that is one ball old. */
export function isNameWithX(likeness: Likeness): boolean {
  if (likeness.kind !== 'part' || likeness.line.nameEnd) return false;
  const [{ name, tokens }] = likeness.line.namings;
  return name !== '' && tokens.length === 1 && tokens[0]?.text === 'X';
}

export function askOfStray(cards: Cards, line: Line): void {
  cards.askOf(line, {
    code: 'passed-over',
    message: "is this someone's score? It is not written as the games round it are",
    hint: 'If it is, write it as they are. If not, put # in front of it.',
    proposes: 'such lines hold no games',
    cause: tidyName(line.text),
    place: placeIn(line),
  });
}

/** A line that has `mostTotals` totals or fewer is asked about. One with more, or with balls, is refused. */
export function readStrayLine(
  cards: Cards,
  line: Line,
  stray: Stray,
  likeness: Likeness | undefined,
  mostTotals: number,
): void {
  if (!likeness || isNameWithX(likeness)) return readTitle(cards, line);
  const place = placeIn(line);
  const isDoubtful = ({ name, totals }: Figures): boolean => {
    const namesBowlerAbove = name !== '' && totals > 0 && cards.totalsOf(name).length > 0;
    return totals <= mostTotals && !namesBowlerAbove;
  };
  if (likeness.kind === 'possible-score' || (likeness.kind === 'figures' && isDoubtful(likeness))) {
    const isRemark = likeness.kind === 'figures' && isSentence(likeness.name);
    return isRemark ? leaveOut(cards, 'title', asLine(line)) : askOfStray(cards, line);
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
    leaveOut(cards, 'repeats-totals', asLine(line));
  } else readStrayLine(cards, line, stray, likeness, MOST_TOTALS_IN_A_TITLE);
}
