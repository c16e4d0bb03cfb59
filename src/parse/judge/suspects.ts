import type { Diagnostic } from '../../common/diagnostic.js';

/** With this many figures that fit, chance is ruled out. */
export const TELLING_FIGURES = 3;
/** Past this many, a run's names are not remembered. */
const MAX_NAMES = 100_000;

interface Suspect {
  figures: number;
  /** Rows that fit, less those that do not. */
  lead: number;
  standsLast: boolean;
  question?: Diagnostic;
}

/**
 * What a run's rows show of each name. One row in fifty is the mean of those above it by chance, so
 * such a name is asked about at the end, unless its other rows have cleared it.
 */
export class Suspects {
  private readonly names: Map<string, Suspect> = new Map();

  /** Whether the name has had a row that sums nothing up. */
  isCleared(name: string): boolean {
    return (this.names.get(name)?.lead ?? 0) < 0;
  }

  clear(name: string): void {
    this.recordOf(name).lead--;
  }

  /** For a row whose `figures` figures all fit. */
  suspect(name: string, figures: number, question: Diagnostic): void {
    const record = this.recordOf(name);
    record.figures += figures;
    record.lead++;
    record.question ??= question;
  }

  /** Its row ended a night, a team or a table, as a summary would. */
  standsLast(name: string): void {
    this.recordOf(name).standsLast = true;
  }

  questions(): Diagnostic[] {
    return [...this.names.values()].flatMap(({ figures, lead, standsLast, question }) =>
      question && lead > 0 && (standsLast || figures >= TELLING_FIGURES) ? question : [],
    );
  }

  private recordOf(name: string): Suspect {
    const record = this.names.get(name) ?? { figures: 0, lead: 0, standsLast: false };
    if (this.names.size < MAX_NAMES) this.names.set(name, record);
    return record;
  }
}
