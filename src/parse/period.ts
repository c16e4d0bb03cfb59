import type { Game } from '../score/game.js';
import { parseDate } from './notation/dates.js';

/** The first and last days whose games are wanted, as YYYY-MM-DD. */
export interface Period {
  readonly since?: string | undefined;
  readonly until?: string | undefined;
}

/** Undefined for a game with no date, or with one such as 3/4/2026 that may fall either side. */
export function isInPeriod({ date, day }: Game, { since, until }: Period): boolean | undefined {
  if (since === undefined && until === undefined) return true;
  const written = day === undefined && date !== undefined ? parseDate(date) : undefined;
  const [first, second] = [day ?? written?.monthFirst, day ?? written?.dayFirst].map((reading) =>
    reading === undefined
      ? undefined
      : reading >= (since ?? reading) && reading <= (until ?? reading),
  );
  return first === second ? first : undefined;
}

/** "from 2026-01-01 to 2026-03-31", or `""` for all time. */
export function periodInWords({ since, until }: Period): string {
  if (since && until) return `from ${since} to ${until}`;
  return since ? `${since} or later` : until ? `${until} or earlier` : '';
}
