import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { exampleLeague, type ExampleTable } from '../../league/example.js';
import { csvTable } from '../../render/csv.js';
import { workbookPieces } from '../../render/report.js';
import type { Column } from '../../render/table.js';
import { tabOf } from '../../render/workbook.js';
import { attempt, Failure } from '../failure.js';
import type { Terminal } from '../terminal.js';
import { withOutput } from './output.js';
import { writeAll } from './stdout.js';

type ExampleRow = ExampleTable[number];

function columnsOf(header: ExampleRow = []): Column<ExampleRow>[] {
  return header.map((name, at) => ({ name: String(name), value: (row) => row[at] }));
}

function refuseIfTaken(path: string): void {
  if (attempt(`write "${path}"`, () => lstatSync(path, { throwIfNoEntry: false }))) {
    throw new Failure(`"${path}" already exists, so nothing was written. Give --new another name`);
  }
}

/** Writes the example league as a workbook, or as a folder of CSV files. It replaces nothing. */
export async function writeNewLeague(path: string, terminal: Terminal): Promise<void> {
  const tables = Object.entries(exampleLeague()).map(([name, [header, ...rows]]) => ({
    name,
    columns: columnsOf(header),
    rows,
  }));
  if (/\.xlsx$/i.test(path)) {
    refuseIfTaken(path);
    const tabs = tables.map(({ name, columns, rows }) => tabOf(name, columns, rows));
    await withOutput(
      terminal,
      path,
      undefined,
      (output) => writeAll(output, workbookPieces(tabs)).then(() => 0),
      {
        isQuiet: true,
      },
    );
  } else if (path === '' || /^\.(csv|txt|xls[mb]?|ods|numbers|json|html?)$/i.test(extname(path))) {
    throw new Failure('--new takes a workbook such as tuesday.xlsx, or a folder');
  } else {
    const fileOf = (name: string): string => join(path, `${name}.csv`);
    for (const { name } of tables) refuseIfTaken(fileOf(name));
    attempt(`make the folder "${path}"`, () => mkdirSync(path, { recursive: true }));
    for (const { name, columns, rows } of tables) {
      attempt(`write "${fileOf(name)}"`, () =>
        writeFileSync(fileOf(name), csvTable(columns, rows, { excel: true }), { flag: 'wx' }),
      );
    }
  }
  terminal.say(
    `Wrote ${path}. Type over its rules, roster and scores, then run: bowl-card league ${/\s/.test(path) ? `"${path}"` : path}`,
  );
}
