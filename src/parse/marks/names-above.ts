import { tidyName } from '../../common/names.js';
import { isLabel, playerInTitle } from '../guesses/labels.js';
import { hasBalls, type Likeness } from '../guesses/likeness.js';
import { findDates } from '../notation/dates.js';
import { isBlank, isCommentLine, type Line, withoutComment } from '../notation/lines.js';
import { nameOn } from './line.js';

export interface MarksLine extends Line {
  readonly likeness: Likeness | undefined;
  /** Set on a line that names the player of the games below it. */
  heads?: string | undefined;
}

/** How many lines may wait for a second name to show that the first was one. */
const MAX_WAITING = 1000;

const LIKE_A_NAME = /^\p{L}[\p{L}\p{M}.,'’-]*( [\p{L}\p{M}.'’()-]+){0,3}$|^(player|bowler) \d+$/iu;

/** What the line would name, unless it is plainly a title. */
function nameIn(text: string): string | undefined {
  const name = tidyName(withoutComment(text)).replace(/^\[|[\]:,;\s]{1,80}$/g, '');
  return /\p{L}/u.test(name) && !isLabel(name) && findDates(name).dates.length === 0
    ? name
    : undefined;
}

/**
 * Finds the names that stand above games with none. One such line may be the file's title, so
 * lines wait here until a second shows that they take turns with the games.
 */
export class NamesAbove {
  private waiting: MarksLine[] = [];
  private candidate: { line: MarksLine; name: string } | undefined;
  /** Those that had an unnamed game below them, until they are believed. */
  private unproven: { line: MarksLine; name: string }[] = [];
  private areNames: boolean = false;

  constructor(private readonly onLine: (line: MarksLine) => void) {}

  add(line: MarksLine): void {
    const { text, likeness } = line;
    if (likeness) {
      if (this.candidate && hasBalls(likeness) && nameOn(likeness.line) === '') {
        this.weigh(this.candidate);
      }
      this.candidate = undefined;
    } else if (!isCommentLine(text) && !isBlank(text)) {
      line.heads = playerInTitle(tidyName(withoutComment(text)));
      const name = line.heads ? undefined : nameIn(text);
      if (name !== undefined || line.heads) {
        this.candidate = name === undefined ? undefined : { line, name };
      }
    }
    if (!this.candidate && this.unproven.length === 0 && this.waiting.length === 0) {
      return this.onLine(line);
    }
    this.waiting.push(line);
    if ((!this.candidate && this.unproven.length === 0) || this.waiting.length >= MAX_WAITING) {
      this.end();
    }
  }

  end(): void {
    for (const line of this.waiting.splice(0)) this.onLine(line);
  }

  private weigh(candidate: { line: MarksLine; name: string }): void {
    const { unproven } = this;
    unproven.push(candidate);
    this.areNames ||=
      unproven.length > 1 && unproven.slice(-2).some(({ name }) => LIKE_A_NAME.test(name));
    if (this.areNames) for (const { line, name } of unproven.splice(0)) line.heads = name;
    else if (unproven.length > MAX_WAITING) unproven.shift();
  }
}
