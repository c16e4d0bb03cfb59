import { tidyName } from '../../common/names.js';
import type { Scoring } from '../../score/rules.js';
import { isPersonsName } from '../notation/labels.js';
import { hasPossibleScore } from '../notation/likeness.js';
import { isBlank, isCommentLine, type Line, withoutComment } from '../notation/lines.js';
import { laterNote, scoringNoteIn } from '../notation/scorings.js';
import { either, isKnown, NO_OCCASION, type Occasion, occasionInTitle } from '../time/occasion.js';
import type { Heading } from './card.js';
import type { Cards } from './cards.js';
import { scoringUnder } from './settle.js';
import { leaveOut, type Subject } from './sink.js';

/** A line of text, which is named by its words. */
export function asLine({ text, number }: Line): Subject {
  return { kind: 'line', name: tidyName(text).replace(/[,; ]+$/, ''), line: number };
}

/** What the titles so far say of the games below them, in a file that is read a line at a time. */
export class Titles {
  /** From the latest titles, else from the file's name. */
  heading: Heading;
  /** The latest title that could be a bowler's name. */
  possibleBowler: (Line & { readonly name: string }) | undefined;
  private inTitles: Occasion = NO_OCCASION;
  private gamesAbove: number = 0;

  constructor(readonly cards: Cards) {
    this.heading = cards.origin.occasion;
  }

  get scoring(): Scoring {
    return scoringUnder(this.heading.scoring, this.cards.declared);
  }

  /** A title ends the card above it. A comment does only if it gives a date or a week. */
  read(line: Line): void {
    const { cards } = this;
    const isComment = isCommentLine(line.text);
    if (!isComment) cards.close();
    if (isBlank(line.text)) return;
    const text = isComment ? line.text : withoutComment(line.text);
    const scoring = laterNote(this.heading.scoring, scoringNoteIn(text));
    const found = /[\d０-９]/.test(text) ? occasionInTitle(text, isComment) : NO_OCCASION;
    if (isKnown(found)) {
      cards.close();
      // Titles above the same games add up; later ones start afresh.
      this.inTitles = cards.met === this.gamesAbove ? either(found, this.inTitles) : found;
      this.gamesAbove = cards.met;
    }
    this.heading = { ...either(this.inTitles, cards.origin.occasion), scoring };
    const name = tidyName(text).replace(/[:,;\s]{1,80}$/, '');
    if (isPersonsName(name)) this.possibleBowler = { ...line, name };
    if (!isComment && hasPossibleScore(text)) return leaveOut(cards.sink, 'title', asLine(line));
    const parts = [found.week === undefined ? '' : `week ${found.week}`, found.date ?? ''];
    const gives = isKnown(found) ? `, which gives ${parts.filter(Boolean).join(' and ')}` : '';
    cards.sink.explain?.(
      `passed over: ${isComment ? 'a comment' : 'a title'}${gives}`,
      line.number,
    );
  }
}
