import { groupBy } from '../../common/groups.js';
import { tidyName } from '../../common/names.js';
import { type Meaning, meaningOf } from './headings.js';
import { columnLetters } from './row.js';

/** Letter case and spacing do not matter in a heading. */
function headingKey(heading: string): string {
  return heading.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
}

/** How the user can name each column: by its heading or, if that is blank or repeated, its letter. */
export function columnNames(headings: readonly string[], firstColumn: number = 0): string[] {
  const alike = groupBy(headings, headingKey);
  return headings.map((heading, at) =>
    heading !== '' && alike.get(headingKey(heading))?.length === 1
      ? tidyName(heading)
      : columnLetters(firstColumn + at),
  );
}

/** Headings and column letters that the user has explained. */
export class Renames {
  private readonly meanings: Map<string, Meaning> = new Map();
  /** Those that no file has had yet. */
  readonly unmet: Map<string, string> = new Map();

  /** Throws a `RangeError` for a heading of ours that does not exist. */
  constructor(names: Readonly<Record<string, string>> = {}) {
    for (const [theirs, ours] of Object.entries(names)) {
      const meaning: Meaning =
        ours.trim() === '' ? { role: 'other', numbers: [] } : meaningOf(ours);
      if (meaning.role === 'unknown') {
        throw new RangeError(
          `"${ours}" is no heading that bowl-card knows. Use one such as player, team, date, week, score or "Game 1"`,
        );
      }
      this.meanings.set(headingKey(theirs), meaning);
      this.unmet.set(headingKey(theirs), theirs);
    }
  }

  meaningOf(name: string): Meaning | undefined {
    return this.meanings.size === 0 ? undefined : this.meanings.get(headingKey(name));
  }

  /** Records that some file has these columns. */
  noteMet(names: readonly string[]): void {
    if (this.unmet.size > 0) for (const name of names) this.unmet.delete(headingKey(name));
  }
}
