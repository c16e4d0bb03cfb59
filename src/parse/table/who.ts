import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { byColumns, columnFlags } from '../../common/remedies.js';
import { couldBeName, holdsNames, isAddress } from '../guesses/columns.js';
import type { Column, Header } from '../notation/header.js';
import type { Role } from '../notation/headings.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, cellsUnder, type Row, textAt } from '../notation/row.js';

/** The first of these that a row fills in is its player. */
const NAME_ROLES: readonly (readonly Role[])[] = [
  ['player'],
  ['name'],
  ['first name', 'last name'],
];
const MAX_VALUES_REMEMBERED = 1000;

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
  /** The columns that may tell people apart, until one has been warned of. */
  private suspects: Column[];
  /** A column of names that is empty all the way down earns one warning, not one a row. */
  private blanks: 'all' | 'warned' | 'some' = 'all';
  private readonly valuesMet: Map<string, Set<string>> = new Map();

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
    const unexplained = header.columns.filter(
      ({ role, index }) => /^(unknown|id|player id)$/.test(role) && index !== this.corner,
    );
    this.suspects = this.choices.length > 0 ? [] : unexplained;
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

  /** For a row that names its player. */
  noteNamed(): void {
    this.blanks = 'some';
  }

  /** For a row that names nobody, and so was given to `standIn`. */
  watchStandIn(row: Row, standIn: string): Draft | undefined {
    const column = this.choices[0]?.[0];
    if (column === undefined) return this.watchSuspects(row, standIn);
    if (this.blanks === 'warned') return undefined;
    if (this.blanks === 'all') this.blanks = 'warned';
    return {
      code: 'unknown-player',
      message: `this row has no player, so its game was given to "${standIn}"`,
      hint: 'Fill in the name.',
      place: row.placeOf(column),
    };
  }

  /** Warns, once, when the rows of one stand-in differ in a column that could be the player. */
  private watchSuspects(row: Row, standIn: string): Draft | undefined {
    const culprits = this.suspects.filter((column) =>
      this.tellsApart(column, cellAt(row, column.index), standIn),
    );
    const named = culprits.find(({ index }) => !isAddress(cellAt(row, index)));
    // People have e-mail addresses of their own, but streets and links are where they bowled.
    const culprit = named ?? culprits.find(({ index }) => cellAt(row, index).includes('@'));
    if (!culprit) return undefined;
    this.suspects = [];
    const { heading } = culprit;
    const ifSo = named
      ? `names them, add ${columnFlags([[heading, 'player']])}`
      : 'tells them apart, add a column headed Player';
    return {
      code: 'unknown-player',
      message: `no column is known to be the player, so ${this.team === undefined ? "the file's name" : 'the team'} stands in, but the rows may be different people`,
      ...byColumns(
        [[heading, 'player']],
        `If "${tidyName(heading)}" ${ifSo}; if not, ${columnFlags([[heading, '']])} ignores it.`,
      ),
      place: row.placeOf(culprit.index),
    };
  }

  private tellsApart({ role, index }: Column, value: string, standIn: string): boolean {
    const key = `${index} ${standIn}`;
    const met = this.valuesMet.get(key) ?? new Set();
    const isRepeat = met.has(value);
    if (!isRepeat) {
      if (value === '' || (role === 'unknown' && !couldBeName(value))) return false;
      if (met.size < MAX_VALUES_REMEMBERED) met.add(value);
      if (this.valuesMet.size < MAX_VALUES_REMEMBERED) this.valuesMet.set(key, met);
    }
    // In one person's log, an "ID" that never repeats numbers the rows.
    const mayNumberRows =
      role === 'id' && this.team === undefined && parseTotal(value) !== undefined;
    return met.size > 1 && (isRepeat || !mayNumberRows);
  }
}
