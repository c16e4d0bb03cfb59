import { tidyName } from '../../common/names.js';
import type { Column, Header } from '../../parse/notation/header.js';
import { type Row, textAt } from '../../parse/notation/row.js';
import { Names } from '../../parse/table/who.js';
import { parseAverage } from '../roster-rows.js';
import type { RosterRow, SettingRow } from './lines.js';

const LOWEST_AVERAGE = 50;

export function settingRows(
  source: string,
  header: Row,
  rows: readonly Row[],
  column: number,
): SettingRow[] {
  return rows
    .map((row) => ({
      source,
      setting: textAt(row, column),
      value: tidyName(textAt(row, column + 1)),
      beside:
        row.cells.find(
          (cell, at) =>
            at > column + 1 &&
            /^(\d|\w+$)/.test(cell) &&
            !(header.cells[at] && row.cells[column + 1]),
        ) ?? '',
      place: () => row.placeOf(column, column + 1),
    }))
    .filter(({ setting, value }) => setting || value);
}

function holdsAverages(
  { role, index, heading, isDeclared }: Column,
  rows: readonly Row[],
): boolean {
  if (isDeclared || heading === '' || !/^(unknown|other figure)$/.test(role)) return false;
  if (role !== 'unknown' && !/av[eg]|enter/i.test(heading)) return false;
  const cells = rows.map((row) => textAt(row, index)).filter(Boolean);
  return (
    cells.filter((cell) => (parseAverage(cell) ?? 0) >= LOWEST_AVERAGE).length * 2 > cells.length
  );
}

/** With no column known for the entering averages, one that is full of averages is taken for them. */
export function rosterRows(
  source: string,
  header: Header,
  rows: readonly Row[],
  entering: number | undefined,
): RosterRow[] {
  const names = new Names(header);
  const assumed =
    entering === undefined
      ? header.columns.find((column) => holdsAverages(column, rows))
      : undefined;
  const unread =
    (entering ?? assumed) === undefined
      ? header.columns.filter(({ heading, isDeclared }) => heading && !isDeclared)
      : [];
  return rows.map((row, at) => ({
    source,
    name: names.playerIn(row),
    team: names.teamIn(row) ?? '',
    entering: textAt(row, entering ?? assumed?.index),
    strays: row.cells.filter(
      (cell, column) => column > 0 && cell && !header.columns[column]?.heading,
    ),
    unread: unread.map(({ heading, index }) => [heading, textAt(row, index)] as const),
    assumed: at === 0 ? assumed?.heading : undefined,
    place: () => row.placeOf(names.choices[0]?.[0] ?? 0),
  }));
}
