import { tidyName } from '../../common/names.js';
import { type Meaning, meaningOf, type Role } from './headings.js';
import type { Renames } from './renames.js';
import { type Row, textAt } from './row.js';

export interface Column extends Meaning {
  readonly index: number;
  readonly heading: string;
  /** Whether the user said what it is. */
  readonly isDeclared: boolean;
}

const NAME_ROLE = /^(player|name|(first|last) name)$/;

function keyOf(role: Role, numbers: readonly number[]): string {
  return numbers.length === 0 ? role : `${role} ${numbers.join(' ')}`;
}

/** Which cell of a row holds what. Of two columns that mean the same, the first counts. */
export class Header {
  readonly columns: readonly Column[];
  /** Columns that mean the same as an earlier one. */
  readonly repeats: Column[] = [];
  /** bowl-card's own export, whose rows mean just what they say. */
  readonly isExport: boolean;
  /** The first that names the player, or else the team's, or a first one with no heading. */
  readonly nameColumn: number | undefined;
  private readonly indexes: Map<string, number> = new Map();

  constructor(headings: readonly string[], renames: Renames) {
    const areFrames = headings.includes('-10-');
    const renamed = headings.map((heading) => renames.meaningOf(heading));
    const claimed = new Set(
      renamed.map((meaning) => meaning && keyOf(meaning.role, meaning.numbers)),
    );
    const own = headings.map((heading) =>
      meaningOf(areFrames ? heading.replace(/^-/, '') : heading),
    );
    const games = own.flatMap(({ role, numbers }) => (role === 'game' ? numbers : []));
    // "Timestamp" serves as the date only if there is no date column, and "School" or "Club" as the
    // team only if there is no team column.
    const isStopgap = (at: number): boolean =>
      own[at]?.isMended === true ||
      /^(timestamp$|(school|club)( ?name)?$)/i.test(headings[at] ?? '');
    const familyOf = ({ role, numbers }: Meaning): string =>
      NAME_ROLE.test(role) ? 'name' : keyOf(role, numbers);
    const known = new Set(
      own.flatMap((meaning, at) => (isStopgap(at) ? [] : familyOf(renamed[at] ?? meaning))),
    );
    this.columns = own.map((meaning, index): Column => {
      const [heading = '', declared] = [headings[index], renamed[index]];
      // When columns compete for a role, the user's choice wins, then an exact heading, then one
      // with a typo.
      const isOusted =
        claimed.has(keyOf(meaning.role, meaning.numbers)) ||
        (isStopgap(index) && known.has(familyOf(meaning)));
      // In "Game 1, Game 2, 3rd" the number goes on counting games.
      const isNextGame =
        meaning.role === 'frame' &&
        /^\d/.test(heading) &&
        meaning.numbers[0] === games.length + 1 &&
        games.length > 0;
      if (isNextGame) games.push(games.length + 1);
      const role = isOusted ? 'other' : isNextGame ? 'game' : meaning.role;
      const { numbers } = declared ?? (isOusted ? { numbers: [] } : meaning);
      return {
        index,
        heading,
        role: declared?.role ?? role,
        numbers,
        isDeclared: declared !== undefined,
      };
    });
    for (const column of this.columns) {
      const key = keyOf(column.role, column.numbers);
      if (this.indexes.has(key)) this.repeats.push(column);
      else this.indexes.set(key, column.index);
    }
    this.isExport = (['source', 'status', 'marks', 'notes'] as const).every((role) =>
      this.has(role),
    );
    this.nameColumn =
      (['player', 'name', 'first name', 'last name', 'team'] as const)
        .map((role) => this.find(role))
        .find((column) => column !== undefined) ?? (headings[0] === '' ? 0 : undefined);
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
