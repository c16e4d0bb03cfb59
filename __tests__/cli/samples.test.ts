// Files as people keep them. Each row of an expected.tsv describes `standings PATH FLAGS`.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { formatDiagnostic, readGamesAsync, standings } from '../../src/index.js';
import { run } from '../support/command.js';
import { fixture } from '../support/games.js';

const SAYS = {
  none: ['0 '],
  warning: ['0 warning'],
  error: ['1 error', '1 error,warning'],
  some: ['0 warning', '1 error', '1 error,warning'],
  any: ['0 ', '0 warning'],
};

/** A folder or a flag takes the command. A lone file is quicker through the library. */
async function standingsOf(cwd, path, flags) {
  if (flags || statSync(join(cwd, path)).isDirectory()) {
    const { status, stdout, stderr } = await run(`standings ${path} ${flags} --format csv`, {
      cwd,
    });
    const rows = parse(stdout, { columns: true }).map((row) => ({
      ...row,
      highSeries: row.high_series,
    }));
    return { status, rows, messages: stderr };
  }
  const { games, diagnostics } = await readGamesAsync(readFileSync(join(cwd, path)), {
    source: path,
  });
  const rows = standings(games, { onDiagnostic: (found) => diagnostics.push(found) });
  const status = Number(diagnostics.some(({ severity }) => severity === 'error'));
  return { status, rows, messages: diagnostics.map(formatDiagnostic).join() };
}

describe.each(['misreads', 'layouts'])('%s', (folder) => {
  const samples = parse(fixture(`${folder}/expected.tsv`), {
    delimiter: '\t',
    from: 2,
    quote: false,
  });
  test.each(samples)('%s %s', async (path, flags, says, expected) => {
    const { status, rows, messages } = await standingsOf(
      `__tests__/fixtures/${folder}`,
      path,
      flags,
    );
    const severities = ['error', 'warning'].filter((word) => messages.includes(`: ${word}: `));
    expect(SAYS[says]).toContain(`${status} ${severities}`);
    if (expected === '*') return;
    const wanted = expected.split(';').filter(Boolean).sort();
    const found = rows
      .map((row) => `${row.player}=${row.games}/${row.pins}/${row.highSeries || '-'}`)
      .sort()
      .map((text, index) =>
        wanted[index]?.split('/').length === 2 ? text.replace(/\/[^/]*$/, '') : text,
      );
    expect(found).toEqual(wanted);
  });
});
