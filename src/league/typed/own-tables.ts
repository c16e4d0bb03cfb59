import { tidyName } from '../../common/names.js';
import { CHECKED } from '../../parse/notation/absences.js';
import { type Column, nameColumns, rolesOf, withRole } from '../../parse/notation/columns.js';
import { cellAt, nameAt, type Row, textAt } from '../../parse/notation/row.js';
import type { CarriedRow, RosterRow, SettingRow, TypedCell } from './lines.js';

export function settingRows(
  source: string,
  header: Row,
  rows: readonly Row[],
  column: number,
): SettingRow[] {
  return rows
    .map((row) => {
      const beside = row.cells.findIndex(
        (cell, at) =>
          at > column + 1 &&
          /^(\d|\w+$)/.test(cell) &&
          !(header.cells[at] && row.cells[column + 1]),
      );
      return {
        source,
        setting: cellOf(row, column, 'Setting'),
        value: tidyName(textAt(row, column + 1)),
        beside: beside < 0 ? undefined : cellOf(row, beside, ''),
        place: () => row.placeOf(column + 1),
      };
    })
    .filter(({ setting, value }) => setting.text || value);
}

/** Headings, with only their letters, for the columns that only a league's own tables have. */
const HIGHS = {
  highGame: /^hi(gh)?(scratch)?game$|^hsg$/,
  highSeries: /^hi(gh)?(scratch)?series$|^hss$/,
};
const IN_ROSTER = {
  games: /^games(played|bowled)?$|^gms$/,
  pins: /^(total|scratch)?(pins|pinfall)$/,
  points: /^(points|pts)$/,
  ...HIGHS,
};
const IN_CARRIED = {
  won: /^(points|pts)?won$|^wins$/,
  lost: /^(points|pts)?lost$|^losses$/,
  unearned: /^unearned(points)?$/,
  scratchPins: /^scratch(pins|total)?$/,
  totalPins: /^total(pins)?$|^pins(with)?(handicap|hdcp)$/,
  half: /^(half|part)$/,
  ...HIGHS,
};

type NamedColumns = Readonly<Record<string, Column | undefined>>;

function columnsNamed(header: readonly Column[], names: Record<string, RegExp>): NamedColumns {
  const lettersOf = ({ heading, role, isDeclared }: Column): string =>
    (isDeclared ? role : heading).toLowerCase().replace(/[^a-z]/g, '');
  return Object.fromEntries(
    Object.entries(names).map(([name, pattern]) => [
      name,
      header.find((one) => pattern.test(lettersOf(one))),
    ]),
  );
}

function cellOf(row: Row, index: number, heading: string): TypedCell {
  return { heading: tidyName(heading), text: textAt(row, index), place: () => row.placeOf(index) };
}

function cellsOf(row: Row, columns: NamedColumns): Record<string, TypedCell> {
  const cells: Record<string, TypedCell> = {};
  for (const [name, column] of Object.entries(columns)) {
    if (column) cells[name] = cellOf(row, column.index, column.heading);
  }
  return cells;
}

/** Beside games and pins, a plain "Average" is this season's. */
export function enteringColumn(header: readonly Column[]): Column | undefined {
  const averages = withRole(header, 'average');
  return (
    averages.find(({ heading, isDeclared }) => isDeclared || /^(ent|book)/i.test(heading)) ??
    (withRole(header, 'games').length > 0 ? undefined : averages[0])
  );
}

export function rosterRows(
  source: string,
  header: readonly Column[],
  rows: readonly Row[],
): RosterRow[] {
  const names = nameColumns(header);
  const at = rolesOf(header);
  const group =
    at.group ??
    header.find(({ heading, isDeclared }) => !isDeclared && /^(gender|sex)$/i.test(heading))?.index;
  const figures = { ...columnsNamed(header, IN_ROSTER), entering: enteringColumn(header) };
  const read = new Set([...Object.values(figures).map((one) => one?.index), ...names, at.team]);
  return rows.map((row) => ({
    source,
    name: nameAt(row, names),
    team: nameAt(row, [at.team]),
    group: nameAt(row, [group]),
    figures: cellsOf(row, figures),
    unread: row.cells.flatMap((cell, index) => {
      const { heading = '', role = 'unknown', isDeclared = false } = header[index] ?? {};
      // A first column with no heading numbers the rows.
      const isAside = cell === '' || read.has(index) || isDeclared || (index === 0 && !heading);
      return isAside ? [] : { ...cellOf(row, index, heading), isKnown: role !== 'unknown' };
    }),
    isChecked: CHECKED.test(cellAt(row, at.status)),
    place: () => row.placeOf(names[0] ?? 0),
    placeOf: (role) => row.placeOf(at[role] ?? 0),
  }));
}

/** Undefined unless it has a team's points and pins. */
export function carriedRows(
  source: string,
  header: readonly Column[],
  rows: () => readonly Row[],
): CarriedRow[] | undefined {
  const figures = columnsNamed(header, IN_CARRIED);
  const { team, status } = rolesOf(header);
  const hasFigures = figures.won && figures.lost && (figures.scratchPins ?? figures.totalPins);
  if (team === undefined || !hasFigures) return undefined;
  return rows().map((row) => ({
    source,
    team: tidyName(textAt(row, team)),
    figures: cellsOf(row, figures),
    isChecked: CHECKED.test(cellAt(row, status)),
    place: () => row.placeOf(team),
  }));
}
