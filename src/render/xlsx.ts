import type { Cell, CellStyle, ColumnDef, WriteSheet } from 'hucre';
import { writeXlsxStream } from '../../node_modules/hucre/dist/xlsx/stream-writer.mjs';
import { writeXlsx } from '../../node_modules/hucre/dist/xlsx/writer.mjs';

export interface TabToWrite {
  readonly name: string;
  readonly columns: readonly {
    readonly heading: string;
    readonly width: number;
    readonly isText: boolean;
  }[];
  readonly rows: readonly (string | number | null)[][];
}

const FROZEN_HEADER = { rows: 1 };
const AS_TEXT = '@';

function headerStyle(isText: boolean): CellStyle {
  return {
    font: { name: 'Calibri', size: 11, bold: true },
    alignment: { horizontal: isText ? 'left' : 'right' },
  };
}

/** A lone tab may be very long, so it is written a piece at a time. */
function streamTab({ name, columns, rows }: TabToWrite): AsyncIterable<Uint8Array> {
  const styled = columns.map(({ heading, width, isText }): ColumnDef => ({
    header: heading,
    width,
    style: headerStyle(isText),
  }));
  // hucre has one style for a whole column, and asks for the first row once the header is written.
  function* body(): Generator<TabToWrite['rows'][number]> {
    styled.forEach((column, at) => {
      delete column.style;
      if (columns[at]?.isText) column.numFmt = AS_TEXT;
    });
    yield* rows;
  }
  return writeXlsxStream(body(), { name, columns: styled, freezePane: FROZEN_HEADER });
}

function sheetOf({ name, columns, rows }: TabToWrite): WriteSheet {
  const cells = new Map<string, Partial<Cell>>();
  columns.forEach(({ heading, isText }, column) => {
    cells.set(`0,${column}`, { value: heading, style: headerStyle(isText) });
    rows.forEach((row, at) => {
      const value = row[column] ?? null;
      if (typeof value !== 'string') return;
      const style: CellStyle = isText
        ? { numFmt: AS_TEXT }
        : { alignment: { horizontal: 'right' } };
      // hucre would make an error cell of the plain text #N/A.
      cells.set(
        `${at + 1},${column}`,
        value.startsWith('#') ? { value, style, richText: [{ text: value }] } : { value, style },
      );
    });
  });
  const header = columns.map(({ heading }) => heading);
  return {
    name,
    cells,
    rows: [header, ...rows],
    columns: columns.map(({ width }) => ({ width })),
    freezePane: FROZEN_HEADER,
  };
}

/** A workbook's bytes, in pieces. Text is written as text, so none of it can be a formula. */
export async function* writeWorkbook(tabs: readonly TabToWrite[]): AsyncGenerator<Uint8Array> {
  if (tabs.length === 1) yield* streamTab(tabs[0] as TabToWrite);
  else yield await writeXlsx({ sheets: tabs.map(sheetOf) });
}
