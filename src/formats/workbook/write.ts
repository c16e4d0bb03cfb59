import type { ColumnDef } from 'hucre';
import { writeXlsxStream } from './hucre.js';

export interface TabToWrite {
  readonly name: string;
  readonly columns: readonly {
    readonly heading: string;
    readonly width: number;
    readonly isText: boolean;
  }[];
  readonly rows: readonly (string | number | null)[][];
}

/** A workbook of one tab, in pieces. Text is written as text, so none of it can be a formula. */
export function writeWorkbook({ name, columns, rows }: TabToWrite): AsyncIterable<Uint8Array> {
  const styled = columns.map(({ heading, width, isText }): ColumnDef => ({
    header: heading,
    width,
    style: {
      font: { name: 'Calibri', size: 11, bold: true },
      alignment: { horizontal: isText ? 'left' : 'right' },
    },
  }));
  // hucre has one style for a whole column, and asks for the first row once the header is written.
  function* body(): Generator<TabToWrite['rows'][number]> {
    styled.forEach((column, at) => {
      delete column.style;
      if (columns[at]?.isText) column.numFmt = '@';
    });
    yield* rows;
  }
  return writeXlsxStream(body(), { name, columns: styled, freezePane: { rows: 1 } });
}
