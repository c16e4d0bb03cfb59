import { csvTable, type ExcelOption } from './csv.js';
import type { AnyTable } from './table.js';
import { tabOf } from './workbook.js';
import type { TabToWrite } from './xlsx.js';

export const OUTPUT_FORMATS = ['text', 'csv', 'json', 'html', 'xlsx'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** A report in each of its formats. A workbook has a tab for each of its tables, and CSV the first. */
export type Report<Format extends string = OutputFormat> = {
  readonly tables: () => Readonly<Record<string, AnyTable>>;
} & Readonly<Record<Exclude<Format, 'csv' | 'xlsx'>, () => string>>;

export type Pieces = AsyncIterable<string | Uint8Array>;

export async function* workbookPieces(tabs: readonly TabToWrite[]): Pieces {
  // The workbook library takes longer to load than a card takes to print.
  const { writeWorkbook } = await import('./xlsx.js');
  yield* writeWorkbook(tabs);
}

export async function* rendered<Format extends string>(
  report: Report<Format>,
  format: Format | 'csv' | 'xlsx',
  options: ExcelOption,
): Pieces {
  if (format !== 'csv' && format !== 'xlsx') {
    yield report[format as Exclude<Format, 'csv' | 'xlsx'>]();
    return;
  }
  const tables = Object.entries(report.tables());
  if (format === 'csv') {
    yield tables[0]?.[1]((columns, rows) => csvTable(columns, rows, options)) ?? '';
  } else {
    yield* workbookPieces(
      tables.map(([name, table]) => table((columns, rows) => tabOf(name, columns, rows))),
    );
  }
}
