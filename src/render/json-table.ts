import { JSON_REPORT_END, jsonReportStart, toJson } from './json.js';
import type { Column } from './table.js';

/** A report whose one list has an object for each row. */
export function jsonTable<Row>(
  list: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): string {
  const items = rows.map((row) =>
    toJson(Object.fromEntries(columns.map(({ name, value }) => [name, value(row)]))),
  );
  return jsonReportStart(list) + items.join(',\n') + JSON_REPORT_END;
}
