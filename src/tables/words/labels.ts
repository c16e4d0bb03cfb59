import { tidyName } from '../../common/names.js';
import { remembering } from '../../common/remember.js';
import { playerInTitle } from '../../parse/notation/labels.js';
import type { Row } from '../../parse/notation/row.js';
import {
  isScoringLine,
  laterNote,
  type ScoringNote,
  scoringNoteIn,
} from '../../parse/notation/scorings.js';
import { occasionInTitle, withoutOccasion } from '../../parse/time/occasion.js';
import { isComment } from './cells.js';

/** What titles and headings say of the games under them. What is not said is left out. */
export interface Label {
  readonly date?: string | undefined;
  readonly week?: number | undefined;
  readonly bowler?: string | undefined;
  /** Any other words, such as "Varsity". */
  readonly section?: string | undefined;
  readonly scoring?: ScoringNote | undefined;
}

const NOT_THE_GAMES_DAY = /\b(printed|updated|next|due)\b/i;

export const labelIn = remembering((text): Label => {
  const { date, week } = occasionInTitle(text, false);
  const scoring = scoringNoteIn(text);
  const rest = tidyName(withoutOccasion(text)).replace(
    /^(date\b)?[\s,:*_.–-]*|[\s,:*_–-]{1,80}$/gi,
    '',
  );
  const bowler = playerInTitle(rest) ?? /^(.+)['’]s? (?:score|game)s?$/i.exec(rest)?.[1];
  const isSection = /\p{L}/u.test(rest) && !isScoringLine(text) && !NOT_THE_GAMES_DAY.test(text);
  return {
    ...(date !== undefined && { date }),
    ...(week !== undefined && { week }),
    ...(scoring && { scoring }),
    ...(bowler ? { bowler } : isSection && { section: rest }),
  };
});

export function isDated({ date, week }: Label): boolean {
  return date !== undefined || week !== undefined;
}

/** The inner label wins. A new date or week replaces both, so that neither goes stale. */
export function within(outer: Label, inner: Label): Label {
  const { date, week } = isDated(inner) ? inner : outer;
  return {
    date,
    week,
    bowler: inner.bowler ?? outer.bowler,
    section: inner.section ?? outer.section,
    scoring: laterNote(outer.scoring, inner.scoring),
  };
}

/** For labels that stand together, as the lines of one title do. */
export function together(earlier: Label, later: Label): Label {
  return { ...earlier, ...later, scoring: laterNote(earlier.scoring, later.scoring) };
}

/** One for each cell. "Bowler:" and "Ann" in two cells read as one, and a comment gives only a date or a scoring. */
export function labelsIn(row: Row): Label[] {
  if (isComment(row)) {
    const { date, week } = occasionInTitle(row.text, true);
    const scoring = scoringNoteIn(row.text);
    return [{ ...(date !== undefined && { date }), ...(week !== undefined && { week }), scoring }];
  }
  const isField = (cell: string = ''): boolean => /:$|^(scoring|bowler|week)$/i.test(cell);
  return row.cells.map((cell, at) => {
    const before = row.cells[at - 1];
    if (cell === '' || (isField(cell) && row.cells[at + 1])) return {};
    return labelIn(isField(before) ? `${before?.replace(/:?$/, ':') ?? ''} ${cell}` : cell);
  });
}
