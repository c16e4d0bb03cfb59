import type { Draft } from '../../common/diagnostic.js';
import { isBlank, isCommentLine, type Line, placeIn, withoutComment } from '../notation/lines.js';
import type { Cards } from '../settle/cards.js';
import { type Likeness, likenessOf } from './likeness.js';
import { isKnown } from './occasion.js';

// Every line that a reader takes for no game comes here, to be refused or passed over for a reason.

/** How a format words the error for scores that it has no place for. */
export type Stray = Pick<Draft, 'message' | 'hint'>;

/** A name with this many totals is no title. */
const SURE_TOTALS = 3;

/** For a line that is shown to be no score. Only `check --verbose` mentions it. */
export function passOver(
  { source }: Cards,
  { number }: Pick<Line, 'number'>,
  reason: string,
): void {
  source.explain(`passed over: ${reason}`, number);
}

/** A title ends the card above it, and may give the date or week of the games below. */
export function readTitle(cards: Cards, line: Line): void {
  const isComment = isCommentLine(line.text);
  if (!isComment) cards.close();
  if (!isComment && isBlank(line.text)) return;
  const text = isComment ? line.text : withoutComment(line.text);
  const found = cards.source.readTitle(text, isComment, () => cards.close());
  const parts = [found.week === undefined ? '' : `week ${found.week}`, found.date ?? ''];
  const gives = isKnown(found) ? `, which gives ${parts.filter(Boolean).join(' and ')}` : '';
  passOver(cards, line, `${isComment ? 'a comment' : 'a title'}${gives}`);
}

/** A line with `sureTotals` totals is refused, and one with fewer is passed over with a warning. */
export function readOtherLine(
  cards: Cards,
  line: Line,
  stray: Stray,
  likeness: Likeness | undefined = likenessOf(line.text),
  sureTotals: number = SURE_TOTALS,
): void {
  if (!likeness) return readTitle(cards, line);
  const place = placeIn(line);
  if (likeness.kind === 'figures') {
    const { name, figures, totals } = likeness;
    if (sureTotals === SURE_TOTALS && cards.repeatsTotals(name, figures)) {
      return passOver(cards, line, 'totals that the games above make');
    }
    const isPlayers = name !== '' && totals > 0 && cards.totalsOf(name).length > 0;
    if (totals < sureTotals && !isPlayers) {
      return cards.leaveOut({
        code: 'passed-over',
        message: "this may be someone's score, but it is no game, so it was passed over",
        hint: 'Write it as the other games are written, or put # in front of a title.',
        place,
      });
    }
  }
  cards.refuseLine({ code: 'stray-data', ...stray, place });
}
