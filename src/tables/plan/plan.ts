import {
  bestOf,
  nameColumns,
  type Roles,
  rolesOf,
  withRole,
} from '../../parse/notation/columns.js';
import type { Declared } from '../../parse/settle/declared.js';
import { cellsOf, columnsOf, type LabelledColumn } from './columns.js';
import type { Table } from './cut.js';
import { columnsIn, type Group, groupsOf } from './groups.js';

/** A table, or one of several that stand side by side. */
export interface Panel {
  readonly columns: readonly LabelledColumn[];
  /** Those that make up the bowler's name. */
  readonly names: readonly number[];
  readonly at: Roles;
  /** The title over it, where panels side by side have one each. */
  readonly team: string | undefined;
  readonly groups: readonly Group[];
  /** The columns of all its games, with the total that stands in where there are no balls. */
  readonly played: readonly number[];
  /** Whether a `-9` may be a `9-` that a spreadsheet turned round. A `9-` anywhere shows that it did not. */
  readonly mayTurnMisses: boolean;
}

export function hasBalls({ groups }: Panel): boolean {
  return groups.some(({ games }) => games[0]?.kind !== 'total');
}

/** A second column of names, with games on each side of it, starts a new panel. */
function sideBySide(columns: readonly LabelledColumn[]): (readonly LabelledColumn[])[] {
  const [first = 0, ...others] = columns.flatMap(({ role }, at) =>
    role === 'player' || role === 'name' ? [at] : [],
  );
  const leading = columns.slice(0, first).map(({ heading }) => heading);
  for (let start of others) {
    // Headings that lead the first panel, such as Team, lead this one too.
    while (start > first + 1 && leading.includes(columns[start - 1]?.heading ?? '')) start--;
    const left = columns.slice(0, start);
    const right = columns.slice(start);
    if (groupsOf(left).length > 0 && groupsOf(right).length > 0) {
      return [left, ...sideBySide(right)];
    }
  }
  return [columns];
}

function playedIn({ games, sums }: Group): number[] {
  return games.flatMap((game) =>
    game.kind === 'total' ? [game.column] : [...columnsIn(game), ...sums],
  );
}

/** How to read every row of a table, as plain data. Panels share a date or week that only one has. */
export function planOf(table: Table, declared: Declared): Panel[] {
  const all = columnsOf(table, declared);
  const shared = { date: bestOf(all, 'date')[0]?.index, week: bestOf(all, 'week')[0]?.index };
  const panels = sideBySide(all);
  const titles = panels.map((columns) => columns[0]?.label.section);
  return panels.map((columns, at) => {
    const groups = groupsOf(columns);
    const frames = withRole(columns, 'frame');
    const hasMissLast = (column: LabelledColumn): boolean =>
      cellsOf(table, column).some((cell) => /^\d-$/.test(cell));
    return {
      columns,
      names: nameColumns(columns),
      at: { ...shared, ...rolesOf(columns) },
      team: new Set(titles).size > 1 ? titles[at] : undefined,
      groups,
      played: groups.flatMap(playedIn),
      mayTurnMisses: frames.length > 0 && !frames.some(hasMissLast),
    };
  });
}
