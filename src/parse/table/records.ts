import { isAside, meaningOf } from '../notation/headings.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import type { Renames } from '../notation/renames.js';
import type { Row } from '../notation/row.js';
import type { Source } from '../settle/source.js';
import type { FlatRecord } from '../settle/written.js';
import type { Occasion } from '../time/occasion.js';
import { fitPanels } from './panels.js';
import { TableReader } from './reader.js';

/** Reads records as a table whose headings are their keys. Other programs' lists are left alone. */
export function readRecords(
  source: Source,
  renames: Renames,
  records: readonly FlatRecord[],
  occasion: Occasion,
): void {
  const keys = [...new Set(records.flatMap(({ fields }) => [...fields.keys()]))];
  const rowOf = ({ placeOf }: FlatRecord, cells: string[]): Row => ({
    cells,
    text: placeOf(undefined).text,
    number: placeOf(undefined).line,
    placeOf: (column) => placeOf(keys[column]),
  });
  const hasScore = ({ fields }: FlatRecord): boolean =>
    [...fields].some(
      ([key, value]) =>
        couldBeTotal(parseTotal(value)) && !isAside(meaningOf(key).role) && !/id$/i.test(key),
    );
  const tables = new TableReader(source, renames, occasion);
  const [first] = records;
  const isUnderstood = fitPanels(keys, [], renames) !== undefined;
  if (!first || !(isUnderstood || records.every(hasScore))) return;
  tables.add({ kind: isUnderstood ? 'row' : 'unknown header', row: rowOf(first, keys) });
  for (const record of records) {
    const cells = keys.map((key) => record.fields.get(key)?.trim() ?? '');
    tables.add({ kind: 'row', row: rowOf(record, cells) });
  }
  tables.end();
}
