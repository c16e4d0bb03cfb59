// Files as people keep them. Each row of an expected.tsv describes `standings PATH FLAGS`.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { run } from '../support/command.js';
import { fixture } from '../support/games.js';

const SAYS = {
  none: ['0 '],
  warning: ['0 warning'],
  error: ['1 error', '1 error,warning'],
  some: ['0 warning', '1 error', '1 error,warning'],
  any: ['0 ', '0 warning'],
};

describe.each(['misreads', 'layouts'])('%s', (folder) => {
  const rows = parse(fixture(`${folder}/expected.tsv`), { delimiter: '\t', from: 2, quote: false });
  test.each(rows)('%s %s', (path, flags, says, expected) => {
    const { status, stdout, stderr } = run(`standings ${path} ${flags} --format csv`, {
      cwd: `__tests__/fixtures/${folder}`,
    });
    const severities = ['error', 'warning'].filter((word) => stderr.includes(`: ${word}: `));
    expect(SAYS[says]).toContain(`${status} ${severities}`);
    if (expected === '*') return;
    const wanted = expected.split(';').filter(Boolean).sort();
    const found = parse(stdout, { columns: true })
      .map((row) => `${row.player}=${row.games}/${row.pins}/${row.high_series || '-'}`)
      .sort()
      .map((text, index) =>
        wanted[index]?.split('/').length === 2 ? text.replace(/\/[^/]*$/, '') : text,
      );
    expect(found).toEqual(wanted);
  });
});
