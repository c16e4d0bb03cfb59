import { describe, expect, test } from '@jest/globals';
import { formatDiagnostic } from '../../src/index.js';
import { classFile, MARKS, read, summary } from '../support/games.js';

test.each([
  ['UTF-16BE', Buffer.from(`\ufeffZoë: ${MARKS}`, 'utf16le').swap16(), 'Zoë=168'],
  ['UTF-8 with CR', Buffer.from(`José: ${MARKS}\r`), 'José=168'],
  ['an ArrayBuffer', new TextEncoder().encode(`Zoë: ${MARKS}`).buffer, 'Zoë=168'],
  ['a control character', Buffer.from(`A\0: ${MARKS}`), 'A\0=168'],
])('decodes %s', (_, bytes, expected) => {
  expect(summary(bytes)).toBe(expected);
});

test.each([
  ['PK\x03\x04 and so on', /workbook.*save it as CSV/],
  ['%PDF-1.7', /a PDF/],
  ['\x89PNG\r\n', /an image/],
  ['\0\0\0\x01\x02abc', /a binary file/],
])('names the binary file %j in one line', (start, message) => {
  const shown = read(Buffer.from(start, 'latin1')).diagnostics.map(formatDiagnostic);
  expect(shown).toEqual([expect.stringMatching(message)]);
  expect(shown[0]).not.toContain('\n');
});

test('`from` overrides the content', () => {
  expect(summary(`Ann: ${MARKS}`, { from: 'class' })).toBe('1:stray-data');
  expect(summary('Ann,150', { from: 'csv' })).toBe('1:passed-over');
  expect(summary(`Ann: ${MARKS}`, { from: 'json' })).toBe(':bad-json');
});

describe('at a limit, and one past it', () => {
  const crowd = (players) => `${players}\n${'Ann\n'.repeat(players)}1${' 4 4'.repeat(players)}`;
  const json = (length) => '[[1,2]'.padEnd(length - 1) + ']';
  const nested = (depth) =>
    `{"frames":[[1,2]],"more":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

  test.each([
    ['players', crowd, 1000, 'too-many-players'],
    [
      'a class name',
      (length) => classFile().replace('Ann', '𝒜'.repeat(length)),
      200,
      'name-too-long',
    ],
    ['a marks name', (length) => `${'a'.repeat(length)}: ${MARKS}`, 200, 'name-too-long'],
    [
      'a total-only name',
      (length) => `Name,Score\n${'a'.repeat(length)},150`,
      200,
      'name-too-long',
    ],
    ['a line', (length) => `Ann: ${MARKS}`.padEnd(length), 65536, 'line-too-long'],
    ['a date', (length) => `Name,Date,Score\nAnn,${'d'.repeat(length)},150`, 100, 'date-too-long'],
    [
      'a JSON date',
      (length) => `{"frames":[[1,2]],"date":"${'d'.repeat(length)}"}`,
      100,
      'date-too-long',
    ],
    ['JSON size', json, 1048576, 'json-too-big'],
    ['JSON depth', nested, 10, 'json-too-big'],
  ])('%s', (_, make, limit, code) => {
    expect(read(make(limit)).games).toHaveLength(1);
    const { games, diagnostics } = read(make(limit + 1));
    expect([games, diagnostics.map((found) => found.code)]).toEqual([[], [code]]);
    expect(formatDiagnostic(diagnostics[0]).length).toBeLessThan(500);
  });

  test('the 1,001st line of marks starts a new card', () => {
    const lines = Array.from({ length: 1001 }, (_, index) => `P${index}: ${MARKS}`);
    expect(read(lines.join('\n')).games.map(({ players }) => players.length)).toEqual([1000, 1]);
  });

  test('games above an overlong line are scored, but not one that it cuts', () => {
    const long = '7'.repeat(70_000);
    expect(summary(classFile() + long)).toBe('Ann=115,Bo=142 14:line-too-long');
    expect(summary(classFile().replace('9 6 2 9 1', long))).toBe('12:line-too-long');
  });
});

const latin = (name) => Buffer.from(`${name}: ${MARKS}\r\n`, 'latin1');

test.each([
  ['windows-1250', latin('\xa3ukasz Wo\x9fniak'), 'Łukasz Woźniak'],
  ['Latin1', latin('Se\xe1n O\x92Neil'), 'Seán O’Neil'],
  ['macintosh', latin('Jos\x8e'), 'José'],
  ['utf-16le', Buffer.from(`Zoë: ${MARKS}`, 'utf16le'), 'Zoë'],
])('%s is read only when it is named', (encoding, bytes, name) => {
  expect(summary(bytes)).toMatch(/^(1:bad-encoding|:binary-file)$/);
  expect(summary(bytes, { encoding })).toBe(`${name}=168`);
});

test.each(['utf8', 'utf16le'])('the byte-order mark of %s outranks the option', (written) => {
  const bytes = Buffer.from(`\ufeffZoë: ${MARKS}`, written);
  expect(summary(bytes, { encoding: 'windows-1252' })).toBe('Zoë=168');
});

test('an encoding that does not exist is a RangeError', () => {
  expect(() => summary(latin('Ann'), { encoding: 'ansi' })).toThrow(/"ansi"/);
});
