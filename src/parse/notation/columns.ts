import { type Meaning, meaningOf, type Role } from './headings.js';
import { columnNames, type Renames } from './renames.js';
import { columnLetters } from './row.js';

export interface Column extends Meaning {
  readonly index: number;
  readonly heading: string;
  /** What `--column` calls it: its heading or its letter. */
  readonly name: string;
  /** Whether the user said what it is. */
  readonly isDeclared: boolean;
}

/**
 * What each heading means. A letter holds for every file of a run, so it names only a column whose
 * heading is blank, repeated or unknown. `firstColumn` is for a tab whose first columns are empty.
 */
export function columnsUnder(
  headings: readonly string[],
  renames: Renames,
  firstColumn: number = 0,
): Column[] {
  return columnNames(headings, firstColumn).map((own, index) => {
    const heading = headings[index] ?? '';
    const usual = meaningOf(heading);
    const letter = columnLetters(firstColumn + index);
    const mayBeLettered =
      own === letter || (usual.role === 'unknown' && !headings.includes(letter));
    const name = [...(mayBeLettered ? [letter] : []), heading].find((one) =>
      renames.meaningOf(one),
    );
    const declared = name === undefined ? undefined : renames.meaningOf(name);
    return { ...(declared ?? usual), index, heading, name: name ?? own, isDeclared: !!declared };
  });
}

/** In the order of the roles. */
export function withRole<One extends Column>(columns: readonly One[], ...roles: Role[]): One[] {
  return roles.flatMap((role) => columns.filter((column) => column.role === role));
}

/** Of the columns that compete for a role, a declared one wins, and then one that is spelled as usual. */
export function bestOf<One extends Column>(columns: readonly One[], ...roles: Role[]): One[] {
  const rank = ({ isDeclared, isLoose }: Column): number => (isDeclared ? 0 : isLoose ? 2 : 1);
  return withRole(columns, ...roles).sort((a, b) => rank(a) - rank(b));
}

/** The column that serves for each role. */
export type Roles = Readonly<Partial<Record<Role, number>>>;

export function rolesOf(columns: readonly Column[]): Roles {
  const roles = [...new Set(columns.map(({ role }) => role))];
  return Object.fromEntries(roles.map((role) => [role, bestOf(columns, role)[0]?.index]));
}

/** The columns that make up the bowler's name. */
export function nameColumns(columns: readonly Column[]): number[] {
  const [whole] = bestOf(columns, 'player', 'name');
  const first = bestOf(columns, 'first name').slice(0, 1);
  const last = bestOf(columns, 'last name').slice(0, 1);
  const isWhole = whole && (whole.isDeclared || whole.role === 'player' || first.length === 0);
  const surname = whole?.role === 'name' && first.length === 0 ? last : [];
  return (isWhole ? [whole, ...surname] : [...first, ...last]).map(({ index }) => index);
}

/** The columns that could hold a row's total, the likeliest first. Beside a handicap, "Total" includes it. */
export function totalColumns<One extends Column>(columns: readonly One[]): One[] {
  const hasHandicap = withRole(columns, 'handicap').length > 0;
  const last: Role[] = hasHandicap ? ['pins', 'total'] : ['total', 'pins'];
  return bestOf(columns, 'scratch', 'score', ...last);
}
