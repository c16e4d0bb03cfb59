import { tidyName } from '../../common/names.js';
import { parseAbsence } from './absences.js';
import { type Meaning, meaningOf } from './headings.js';
import { couldBeTotal, parseTotal } from './numbers.js';
import { columnLetters } from './row.js';

/** Letter case and spacing do not matter in a heading. */
function headingKey(heading: string): string {
  return heading.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
}

/** Headings that the user has explained. */
export class Renames {
  private readonly meanings: Map<string, Meaning> = new Map();
  /** Those of their headings that no file has had yet. */
  readonly unmet: Map<string, string> = new Map();

  /** The column that a row's first cell is in. */
  private readonly left: number = 0;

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

  meaningOf(heading: string): Meaning | undefined {
    return this.meanings.size === 0 ? undefined : this.meanings.get(headingKey(heading));
  }

  /** The same, for a tab whose first columns are empty. */
  startingAt(left: number): Renames {
    return Object.assign(new Renames(), this, { left });
  }

  /** How the user can name a column: by its heading or, if that is blank or repeated, its letter. */
  nameOf(headings: readonly string[], index: number): string {
    const key = headingKey(headings[index] ?? '');
    const isOwn = key !== '' && headings.filter((other) => headingKey(other) === key).length === 1;
    return isOwn ? tidyName(headings[index] ?? '') : columnLetters(this.left + index);
  }

  /** Puts its letter in place of each heading that the user named so. A letter never overrules a heading that is known. */
  lettered(cells: readonly string[]): readonly string[] {
    const isData = (cell: string): boolean =>
      couldBeTotal(parseTotal(cell)) || parseAbsence(cell) !== undefined;
    if (this.meanings.size === 0 || cells.some(isData)) return cells;
    return cells.map((cell, index) => {
      const letter = columnLetters(this.left + index);
      if (!this.meaningOf(letter) || this.meaningOf(cell) || cells.includes(letter)) return cell;
      const isOpen = meaningOf(cell).role === 'unknown' || this.nameOf(cells, index) === letter;
      return isOpen ? letter : cell;
    });
  }

  /** For the headings of a table that is read. */
  noteMet(headings: readonly string[]): void {
    if (this.unmet.size > 0) for (const heading of headings) this.unmet.delete(headingKey(heading));
  }
}
