import { tidyName } from '../../common/names.js';
import { isLikeTitle, isShapedLikeName, playerInTitle, withoutLabels } from '../notation/labels.js';
import { hasBalls, type Likeness } from '../notation/likeness.js';
import { findDates } from '../notation/dates.js';
import { isBlank, isCommentLine, type Line, withoutComment } from '../notation/lines.js';
import { isScoringLine } from '../notation/scorings.js';
import { nameOn } from './line.js';

export interface MarksLine extends Line {
  readonly likeness: Likeness | undefined;
  /** Set on a line that names the player of the games below it. */
  heads?: string | undefined;
}

interface Candidate {
  readonly line: MarksLine;
  readonly name: string;
  /** Whether it has none of a title's words. */
  readonly isPlain: boolean;
}

/** How many lines may wait for later ones to show whether they had names. */
const MAX_WAITING = 1000;

/**
 * Finds the names that stand above games with none. One such line may be the file's title, so
 * lines wait here until a second shows that they take turns with the games.
 */
export class NamesAbove {
  private waiting: MarksLine[] = [];
  private candidate: Candidate | undefined;
  /** Possible names that stood above an unnamed game, held until a second one shows that they are names. */
  private unproven: Candidate[] = [];
  private areNames: boolean = false;

  constructor(
    private readonly onLine: (line: MarksLine) => void,
    private readonly isPlayer: (name: string) => boolean,
  ) {}

  add(line: MarksLine): void {
    const { text, likeness } = line;
    if (likeness) {
      const isNameless = hasBalls(likeness) && nameOn(likeness.line) === '';
      if (isNameless && this.candidate) this.weigh(this.candidate);
      this.candidate = undefined;
    } else if (!isCommentLine(text) && !isBlank(text) && !isScoringLine(text)) {
      line.heads = playerInTitle(tidyName(withoutComment(text)));
      this.candidate = line.heads ? undefined : this.likelier(this.candidateIn(line));
    }
    const isSettled = !this.candidate && this.unproven.length === 0;
    if (isSettled && this.waiting.length === 0) return this.onLine(line);
    if (this.waiting.push(line) >= MAX_WAITING || isSettled) this.end();
  }

  end(): void {
    for (const line of this.waiting.splice(0)) this.onLine(line);
  }

  private candidateIn(line: MarksLine): Candidate | undefined {
    const name = tidyName(withoutComment(line.text)).replace(/^\[|[\]:,;\s]{1,80}$/g, '');
    const isPlain = this.isPlayer(name) || !isLikeTitle(name);
    const mayBeName = isPlain
      ? /\p{L}/u.test(name) && findDates(name).dates.length === 0
      : isShapedLikeName(name) && (withoutLabels(name) === name || !name.includes(' '));
    return mayBeName ? { line, name, isPlain } : undefined;
  }

  /** In "Ann", "Practice", a game, the name is Ann. */
  private likelier(next: Candidate | undefined): Candidate | undefined {
    return next && (next.isPlain || !this.candidate?.isPlain) ? next : this.candidate;
  }

  private weigh(candidate: Candidate): void {
    const { unproven } = this;
    unproven.push(candidate);
    const isTelling = ({ name, isPlain }: Candidate): boolean => isPlain && isShapedLikeName(name);
    this.areNames ||=
      this.isPlayer(candidate.name) || (unproven.length > 1 && unproven.slice(-2).some(isTelling));
    if (this.areNames) {
      for (const { line, name } of unproven.splice(0)) line.heads = name;
    } else if (unproven.length > MAX_WAITING) unproven.shift();
  }
}
