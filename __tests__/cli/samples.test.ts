// Files as people keep them. Each row of an expected.tsv describes `standings PATH FLAGS`.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { run } from '../support/command.js';
import { fixture } from '../support/games.js';

const SOME = ['0 warning', '1 error', '1 error,warning'];
const SAYS = {
  none: ['0 '],
  warning: ['0 warning'],
  error: ['1 error', '1 error,warning'],
  'one-error': ['1 error'],
  some: SOME,
  asks: ['1 error', '1 error,warning'],
  any: ['0 ', '0 warning'],
};
/** What the run must say instead, when it has not got the right figures. */
const OTHERWISE = { sure: 'asks', 'right-or-one-error': 'one-error' };

function figuresIn(stdout, wanted) {
  return parse(stdout, { columns: true })
    .map((row) => `${row.player}=${row.games}/${row.pins}/${row.high_series || '-'}`)
    .sort()
    .map((text, index) =>
      wanted[index]?.split('/').length === 2 ? text.replace(/\/[^/]*$/, '') : text,
    );
}

describe.each([
  'misreads',
  'layouts',
  'guesses',
  'questions',
  'misread-workbooks',
  'as-written',
  'coach',
])('%s', (folder) => {
  const samples = parse(fixture(`${folder}/expected.tsv`), {
    delimiter: '\t',
    columns: true,
    quote: false,
  });
  test.each(samples)('$path $flags', async ({ path, flags, says, standings, mentions = '' }) => {
    const cwd = `__tests__/fixtures/${folder}`;
    const asked = flags.includes('CODE') && (await run(['standings', path], { cwd })).stderr;
    const given = asked ? flags.replace('CODE', /\[(.*)\]/.exec(asked)[1]) : flags;
    const words = (given.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
    const { status, stdout, stderr } = await run(['standings', path, ...words, '--format', 'csv'], {
      cwd,
    });
    const wanted = standings.split(';').filter(Boolean).sort();
    const isRight = String(figuresIn(stdout, wanted)) === String(wanted);
    const kind = OTHERWISE[says] ? (isRight ? 'any' : OTHERWISE[says]) : says;
    const severities = ['error', 'warning'].filter((word) => stderr.includes(`: ${word}: `));
    expect(SAYS[kind]).toContain(`${status} ${severities}`);
    expect(stderr.replace(/^ +\d* \| .*/gm, '')).toContain(mentions);
    if (kind === 'asks') expect(stdout).toBe('');
    else if (kind === 'one-error') {
      expect(stderr.match(/: error: .*/g)).toEqual([
        expect.not.stringMatching(/pins|frame \d|-ball/),
      ]);
    } else if (standings !== '*' && !OTHERWISE[says])
      expect(figuresIn(stdout, wanted)).toEqual(wanted);
  });
});
