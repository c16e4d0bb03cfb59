import { tidyName } from '../../common/names.js';
import { couldBeName, holdsNames } from '../judge/columns.js';
import type { Header } from '../notation/header.js';
import type { Role } from '../notation/headings.js';
import { cellsUnder, type Row, textAt } from '../notation/row.js';

/** The first of these that a row fills in is its player. */
const NAME_ROLES: readonly (readonly Role[])[] = [
  ['player'],
  ['name'],
  ['first name', 'last name'],
];

function nameAt(row: Row, column: number | undefined): string {
  return column === undefined ? '' : tidyName(textAt(row, column));
}

/** Whose row each is. Without a column for the player, the team or the file's name stands in. */
export class Names {
  /** Each is the columns that make up a name. */
  readonly choices: readonly (readonly number[])[];
  readonly team: number | undefined;
  /** A first column with no heading, which holds names unless it holds row numbers. */
  readonly corner: number | undefined;
  /** Whether most of the corner's cells are names, so that one such as "Marks" is too. */
  private readonly isCornerNamed: boolean;

  constructor(header: Header, sample: readonly Row[] = []) {
    const surname: Role[] = header.has('name') && !header.has('first name') ? ['last name'] : [];
    this.choices = NAME_ROLES.map((roles) =>
      [...roles, ...(roles[0] === 'name' ? surname : [])].flatMap(
        (role) => header.find(role) ?? [],
      ),
    ).filter((columns) => columns.length > 0);
    this.team = header.find('team');
    this.corner = !header.hasPlayer && header.columns[0]?.heading === '' ? 0 : undefined;
    this.isCornerNamed = holdsNames(cellsUnder(sample, this.corner));
  }

  /** `""` where the row names nobody. */
  playerIn(row: Row): string {
    for (const columns of this.choices) {
      const name =
        columns.length === 1
          ? nameAt(row, columns[0])
          : tidyName(columns.map((column) => nameAt(row, column)).join(' '));
      if (name !== '') return name;
    }
    const corner = nameAt(row, this.corner);
    const isName = this.isCornerNamed ? /^\p{L}\D*$/u.test(corner) : false;
    return isName || (corner !== '' && couldBeName(corner)) ? corner : '';
  }

  teamIn(row: Row): string | undefined {
    return nameAt(row, this.team) || undefined;
  }

  /** Whether a column is for the player's name. */
  get hasColumn(): boolean {
    return this.choices.length > 0;
  }
}
