import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { formatDiagnostic, readGamesAsync, scoreLeague } from '../../src/index.js';
import { KINDS, toDiagnostic } from '../../src/common/diagnostic.js';
import { classRefusal } from '../../src/parse/class/writable.js';
import { declaredBy } from '../../src/parse/settle/declared.js';
import { Season } from '../../src/standings/season.js';
import { Selection } from '../../src/standings/selection.js';
import { fixture, MARKS, read } from '../support/games.js';

const binary = (start) => Buffer.from(start, 'latin1');
const notGames = (kind, hint) =>
  `file.txt: error: this is ${kind}, not a game file. ${hint} [binary-file]`;
const SAVE = 'Open it and save it as CSV, or as plain text.';
const TYPE = 'Type or paste its scores into a text file.';

/** Each is a title, a file, and all that is printed about it. */
const CASES = [
  [
    'the last games of two files with no dates',
    ['Name,Score\nAnn,150', 'Name,Score\nAnn,160'],
    "file.txt: error: which are the last games of Ann? No date or week puts them all in order. Give each night its date, in a Date column or in its file's name. Or run again with --accept unknown-order:85ote6 (they were bowled in the order that they are read). [unknown-order]",
  ],
  // "=== title {options}", the file, "---", the messages. A league has ">>> name" above each file.
  ...String(fixture('messages.txt'))
    .split(/^=== /m)
    .slice(1)
    .map((block) => /^(.*?)\n(.*?\n)---\n(.*?)\n*$/s.exec(block).slice(1)),
  [
    'a workbook that is cut short',
    fixture('layouts/cut-short.xlsx'),
    'file.txt: error: this workbook is damaged, cut short, or older than Excel 97. Get it again, or open it in a spreadsheet and save it as .xlsx. [bad-workbook]',
  ],
  [
    'a workbook that is too large',
    Buffer.alloc(50 * 1024 * 1024 + 1, 'PK\x03\x04'),
    'file.txt: error: this workbook is larger than 50 MiB. Split it, or save its tabs of games as CSV. [workbook-too-big]',
  ],
  [
    'a Polish name from Excel',
    binary('Name,Score\n\xa3ukasz Wo\x9fniak,150\n'),
    `\
file.txt:2:1: error: this file is not UTF-8 text, so its names cannot be read for sure [bad-encoding]
  2 | \ufffdukasz Wo\ufffdniak,150
    | ^
  Save it as "CSV UTF-8" or .xlsx. Or run again with --encoding file.txt=windows-1252 (it reads "£ukasz"), or --encoding file.txt=windows-1250 (it reads "Łukasz").`,
  ],
  ['a zip', binary('PK\x03\x04'), notGames('a workbook, document or zip archive', SAVE)],
  ['Excel 97', binary('\xd0\xcf\x11\xe0'), notGames('an Excel 97 workbook or Word document', SAVE)],
  [
    'RTF',
    binary('{\\rtf1'),
    notGames('a rich-text document', 'Open it and save it as plain text.'),
  ],
  ['a PDF', binary('%PDF-1.7'), notGames('a PDF', TYPE)],
  ...['\x89PNG', '\xff\xd8\xff'].map((start) => [
    'an image',
    binary(start),
    notGames('an image', TYPE),
  ]),
  ['other bytes', binary('\0\0\0\x01\x02abc'), notGames('a binary file', SAVE)],
  [
    'an overlong line',
    'a'.repeat(65537),
    `\
file.txt:1:1: error: this line is longer than 64 KiB, so the rest of the file was not read [line-too-long]
  1 | ${'a'.repeat(70)}...
    | ^
  Check that this is a game file, with its line breaks.`,
  ],
  [
    'large JSON',
    `[[1,2]${' '.repeat(1 << 20)}]`,
    'file.txt: error: this JSON is larger than 1 MiB. Keep a game in each JSON file, or use CSV for many games. [json-too-big]',
  ],
  [
    'a total for a class file',
    'Name,Score\nAnn,150',
    'file.txt: error: game 1 was not written, as the class format cannot hold it: Ann has a total without balls. Mend that, or write the games as CSV. [not-writable]',
  ],
  [
    'two files that disagree',
    ['Name,G1,G2,G3\nAnn,150,140,130', 'Name,G1,G2,G3\nAnn,160,140,130'],
    `copy.txt: error: do both "file.txt" and "copy.txt" count? They share 2 games, though not Ann's 160. If one corrects the other, remove the old one. Or run again with --accept files-disagree:usdtbx (both count), or --not-player file.txt (leave out "file.txt"), or --not-player copy.txt (leave out "copy.txt"). [files-disagree]`,
  ],
  [
    'a table that is too large',
    `Name,Score\n${`${'a'.repeat(1020)},150\n`.repeat(51_200)}`,
    'file.txt: error: this table is larger than 50 MiB. Split it into several files, each with the header. [table-too-big]',
  ],
  [
    'names a typo apart',
    `Ann Lee: ${MARKS}\n\nAnne Lee: ${MARKS}`,
    'file.txt: error: is "Anne Lee" another spelling of "Ann Lee"? If so, correct the name. Or run again with --is-player "Anne Lee" (they are two), or --same "Anne Lee=Ann Lee" (it is "Ann Lee"). [similar-names]',
  ],
  [
    'a workbook with a hidden week',
    fixture('questions/hidden-week.xlsx'),
    'file.txt:Week 1: error: do the games of the hidden tab "Week 1" count? If so, unhide it. If not, move it out of the workbook. Or run again with --accept hidden-tab:jiaagt (they count), or --not-player "Week 1" (leave it out). [hidden-tab]',
  ],
];

const isLeague = ([title]) => title.startsWith('a league');

test.each(CASES.filter(isLeague))('%s', async (_, input, printed) => {
  const files = input
    .split(/^>>> /m)
    .slice(1)
    .map((file) => /^(.*?)\n(.*)$/s.exec(file).slice(1));
  const { diagnostics } = await scoreLeague(Object.fromEntries(files));
  expect(diagnostics.map(formatDiagnostic).join('\n')).toBe(printed);
});

test.each(CASES.filter((one) => !isLeague(one)))('%s', async (title, input, printed) => {
  const [first, second = ''] = Array.isArray(input) ? input : [input];
  const options = { source: 'file.txt', ...JSON.parse(/\{.*/.exec(title)?.[0] ?? '{}') };
  const { games, diagnostics } = await (title.includes('workbook') ? readGamesAsync : read)(
    first,
    options,
  );
  if (title.includes('for a class file'))
    diagnostics.push(toDiagnostic(classRefusal(games[0]), 'file.txt'));
  const season = new Season(declaredBy({}), title.includes('last games') ? { last: 1 } : {});
  [...games, ...read(second, { source: 'copy.txt' }).games].forEach((game) => season.add(game));
  expect(
    [...diagnostics, ...season.diagnostics(), ...new Selection(season).questions]
      .map(formatDiagnostic)
      .join('\n'),
  ).toBe(printed);
});

test.each(Object.entries(KINDS))('%s is a documented %s with a case here', (code, kind) => {
  const [, error, question, warning] = readFileSync('docs/diagnostics.md', 'utf8').split(/^## /m);
  expect({ error, question, warning }[kind]).toContain(`\`${code}\``);
  const severity = kind === 'warning' ? kind : 'error';
  expect(CASES.map(([, , printed]) => printed).join('\n')).toMatch(
    new RegExp(`: ${severity}: .*\\[${code}\\]`),
  );
});

test('the caret stays under its ball after wide letters, tabs and clipping', () => {
  const shown = (text) => formatDiagnostic(read(text).diagnostics[0]).split('\n').slice(1, 3);
  expect(shown('山田:\tX 76')).toEqual(['  1 | 山田: X 76', '    |         ^^']);
  expect(shown(`${'a'.repeat(64)}: X 76`)[0]).toBe(`  1 | ${'a'.repeat(64)}: X 76`);
  expect(shown(`${'a'.repeat(65)}: X 76`)).toEqual([
    `  1 | ...${'a'.repeat(26)}: X 76`,
    `    | ${' '.repeat(33)}^^`,
  ]);
});
