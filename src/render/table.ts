/** Undefined is unknown. It is empty in CSV and text, and null in JSON. */
export type Cell = string | number | undefined;

/** A column is defined once, and each renderer takes what it needs from it. */
export interface Column<Row> {
  /** In CSV and JSON. New columns go at the end. */
  readonly name: string;
  readonly value: (row: Row) => Cell;
  /** Text that a spreadsheet must be kept from running or converting: the user's own, or marks. */
  readonly holds?: 'text' | 'marks';
  /** For people, in the terminal and on a page. A column without one is left out there. */
  readonly heading?: string;
  readonly decimals?: number;
}

/** A column as people see it. */
export interface Shown {
  readonly heading: string;
  readonly isText: boolean;
  readonly cells: readonly string[];
  /** On a page, the column's name, for a script that sorts by it. */
  readonly sortsBy?: string | undefined;
  /** On a page, the id that each cell leads to. */
  readonly links?: readonly (string | undefined)[];
}

export function shownColumns<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Shown[] {
  return columns.flatMap(({ heading, value, holds, decimals }) => {
    if (heading === undefined) return [];
    const cells = rows
      .map(value)
      .map((cell) =>
        typeof cell === 'number' && decimals ? cell.toFixed(decimals) : String(cell ?? ''),
      );
    return { heading, isText: holds !== undefined, cells };
  });
}

/** Gives a renderer the columns and rows of a table, whatever its rows are. */
export type AnyTable = <Result>(
  render: <Row>(columns: readonly Column<Row>[], rows: readonly Row[]) => Result,
) => Result;

export function tableOf<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): AnyTable {
  return (render) => render(columns, rows);
}
