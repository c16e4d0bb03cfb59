import { sumOf } from './groups.js';
import { NotCounted } from './not-counted.js';
import { count, listOf } from './words.js';

const REASONS = {
  refused: 'Refused for errors',
  unfinished: 'Unfinished',
  undated: 'With no date to choose them by',
  asked: 'Open questions',
  unread: 'Not read, or not to the end',
} as const;

type Reason = keyof typeof REASONS;

const GAME_REASONS: readonly Reason[] = ['refused', 'unfinished', 'undated'];

/** What a report lacks, by reason and file, for a reader who never saw the run's messages. */
export class LeftOut {
  readonly notCounted: NotCounted = new NotCounted();
  private readonly files: Map<Reason, Map<string, number>> = new Map();

  add(reason: Reason, file: string, amount: number = 1): void {
    if (amount === 0) return;
    const files = this.files.get(reason) ?? new Map<string, number>();
    this.files.set(reason, files.set(file, (files.get(file) ?? 0) + amount));
  }

  of(reason: Reason): ReadonlyMap<string, number> {
    return this.files.get(reason) ?? new Map();
  }

  total(...reasons: readonly Reason[]): number {
    return sumOf(reasons.flatMap((reason) => [...this.of(reason).values()]));
  }

  headline(): string {
    const games = this.total(...GAME_REASONS);
    if (games > 0) return `${count(games, 'game')} ${games === 1 ? 'was' : 'were'} left out.`;
    return this.files.size > 0 ? 'Games may have been left out.' : 'No games were left out.';
  }

  /** A sentence for each reason. */
  details(): string[] {
    return [...this.files].map(([reason, files]) => {
      const places = [...files].map(([file, amount]) =>
        reason === 'unread' ? file : `${amount} in ${file}`,
      );
      return `${REASONS[reason]}: ${listOf(places)}.`;
    });
  }
}
