import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { exampleTables, exampleWorkbook } from '../../league/example.js';
import { csvTable } from '../../render/csv.js';
import { attempt, EXIT, Failure } from '../failure.js';
import type { Terminal } from '../terminal.js';
import { withOutput } from './output.js';
import { type Output, writeAll } from './stdout.js';

function refuseIfTaken(path: string): void {
  if (attempt(`write "${path}"`, () => lstatSync(path, { throwIfNoEntry: false }))) {
    throw new Failure(`"${path}" already exists, so nothing was written. Give --new another name`);
  }
}

/** Writes the example league as a workbook, or as a folder of CSV files. It replaces nothing. */
export async function writeNewLeague(path: string, terminal: Terminal): Promise<void> {
  if (/\.xlsx$/i.test(path)) {
    refuseIfTaken(path);
    const write = (output: Output): Promise<number> =>
      writeAll(output, exampleWorkbook()).then(() => EXIT.ok);
    await withOutput(terminal, { output: path }, undefined, write, { isQuiet: true });
  } else if (path === '' || /^\.(csv|txt|xls[mb]?|ods|numbers|json|html?)$/i.test(extname(path))) {
    throw new Failure('--new takes a workbook such as tuesday.xlsx, or a folder');
  } else {
    const tables = exampleTables();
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
