import { type Draft, isAccepted } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { nameKey, tidyName } from '../../common/names.js';
import { totalOf } from '../../score/game.js';
import { isSentence } from '../notation/labels.js';
import { type Figures, type Likeness, likenessOf } from '../notation/likeness.js';
import { type Line, placeIn } from '../notation/lines.js';
import type { Cards } from './cards.js';
import { leaveOut } from './sink.js';
import { asLine, type Titles } from './titles.js';

// Every line that a reader takes for no game comes here, to be refused or passed over for a reason.

const STRAY: Draft = {
  code: 'stray-data',
  message: 'these scores are not written as the games round them are',
  hint: 'Write them the same way, or move them to a file of their own. Put # in front of a title.',
};

const MOST_TOTALS_IN_A_TITLE = 2;

export function askOfStray(cards: Cards, line: Line): void {
  const question: Draft = {
    code: 'passed-over',
    message: "is this someone's score? It is not written as the games round it are",
    hint: 'If it is, write it as they are. If not, put # in front of it.',
    proposes: 'it is no score',
    about: tidyName(line.text),
    cause: tidyName(line.text),
    place: placeIn(line),
  };
  if (isAccepted(question, cards.declared.accept)) leaveOut(cards.sink, 'declared', asLine(line));
  else cards.askOfLine(question);
}

/** Whether each figure is a total on the card above, or the sum of that card. */
function repeatsTotals({ lines, linesBefore }: Cards, { name, figures }: Figures): boolean {
  const totals = (lines.length > 0 ? lines : linesBefore)
    .filter(({ who }) => name === '' || nameKey(who.name) === nameKey(name))
    .map(({ result }) => (result && totalOf(result)) ?? NaN);
  return (
    totals.length > 0 && figures.every((figure) => [...totals, sumOf(totals)].includes(figure))
  );
}

/** A line with a total or two is asked about. One with more, or with balls, is refused. */
export function readOtherLine(
  titles: Titles,
  line: Line,
  likeness: Likeness | undefined = likenessOf(line.text),
): void {
  const { cards } = titles;
  if (!likeness) return titles.read(line);
  if (likeness.kind === 'possible-score') return askOfStray(cards, line);
  if (likeness.kind === 'figures' && repeatsTotals(cards, likeness)) {
    cards.sink.explain?.('passed over: totals that the games above make', line.number);
  } else if (likeness.kind !== 'figures' || likeness.totals > MOST_TOTALS_IN_A_TITLE) {
    cards.refuseLine({ ...STRAY, place: placeIn(line) });
  } else if (isSentence(likeness.name)) leaveOut(cards.sink, 'title', asLine(line));
  else askOfStray(cards, line);
}
