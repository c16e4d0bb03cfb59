import { tidyName } from '../../common/names.js';
import { type Meaning, meaningOf, type Renames, type Role } from '../notation/headings.js';
import { type Row, textAt } from '../notation/row.js';

export interface Column extends Meaning {
  readonly index: number;
  readonly heading: string;
}

function keyOf(role: Role, numbers: readonly number[]): string {
  return [role, ...numbers].join(' ');
}

/** Which cell of a row holds what. Of two columns that mean the same, the first counts. */
export class Header {
  readonly columns: readonly Column[];
  /** Columns that mean the same as an earlier one. */
  readonly repeats: Column[] = [];
  private readonly indexes: Map<string, number> = new Map();

  constructor(headings: readonly string[], renames: Renames) {
    const areFrames = headings.includes('-10-');
    const renamed = headings.map((heading) => renames.meaningOf(heading));
    const claimed = new Set(
      renamed.map((meaning) => meaning && keyOf(meaning.role, meaning.numbers)),
    );
    // A form stamps the time that it was filled in, which serves only for want of a date.
    const isTimestamp = (heading: string): boolean => /^timestamp$/i.test(heading);
    const hasDate =
      headings.some(isTimestamp) &&
      headings.some((heading) => !isTimestamp(heading) && meaningOf(heading).role === 'date');
    this.columns = headings.map((heading, index): Column => {
      const own = meaningOf(areFrames ? heading.replace(/^-/, '') : heading);
      // What the user says a column is wins over another column's own heading.
      const isOusted =
        claimed.has(keyOf(own.role, own.numbers)) || (hasDate && isTimestamp(heading));
      return {
        index,
        heading,
        ...(renamed[index] ?? (isOusted ? { role: 'other', numbers: [] } : own)),
      };
    });
    for (const column of this.columns) {
      const key = keyOf(column.role, column.numbers);
      if (this.indexes.has(key)) this.repeats.push(column);
      else this.indexes.set(key, column.index);
    }
  }

  find(role: Role, ...numbers: number[]): number | undefined {
    return this.indexes.get(keyOf(role, numbers));
  }

  has(...roles: Role[]): boolean {
    return roles.some((role) => this.indexes.has(role));
  }

  /** Without repeats. */
  all(role: Role): Column[] {
    return this.columns.filter(
      (column) => column.role === role && this.find(role, ...column.numbers) === column.index,
    );
  }

  get hasPlayer(): boolean {
    return this.has('player', 'name', 'first name', 'last name', 'team');
  }

  /** Beside "Scratch", or "Pins" and a handicap, "Total" includes the handicap. */
  get total(): number | undefined {
    const last: Role[] = this.has('handicap') ? ['pins', 'total'] : ['total', 'pins'];
    return (['scratch', 'score', ...last] as const)
      .map((role) => this.find(role))
      .find((column) => column !== undefined);
  }
}

/** Gives a row's text by the role of its column. */
export function cellReader(header: Header): (row: Row) => (role: Role) => string {
  const columns = new Map(header.columns.map(({ role }) => [role, header.find(role)]));
  return (row) => (role) => tidyName(textAt(row, columns.get(role)));
}
