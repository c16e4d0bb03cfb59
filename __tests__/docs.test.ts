import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import * as library from '../src/index.js';
import { BOWL_CARD, BOWL_TOTALS, folderWith, runBuilt, shell } from './support/command.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const pageText = (page) => readFileSync(page, 'utf8');
const blocks = (page, language) =>
  [...pageText(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    (match) => match[1],
  );

/** A folder like a clone, with both commands on PATH. */
function userShell() {
  const [cwd, bin] = [folderWith(), folderWith()];
  cpSync('data', join(cwd, 'data'), { recursive: true });
  symlinkSync(BOWL_CARD, join(bin, 'bowl-card'));
  symlinkSync(BOWL_TOTALS, join(bin, 'bowl-totals'));
  return (command) =>
    shell(`exec 2>&1; ${command}`, { cwd, env: { PATH: `${bin}:${process.env.PATH}` } });
}

describe.each(PAGES)('%s', (page) => {
  const type = userShell();
  for (const example of blocks(page, 'console').flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command] = example.split('\n');
    test(command, () => expect(`${command}\n${type(command).stdout}`).toBe(example));
  }

  for (const [index, code] of blocks(page, 'js').entries()) {
    test(`program ${index + 1} prints what its comments say`, () => {
      const expected = [...code.matchAll(/; \/\/ (.*)/g)].map((match) => `${match[1]}\n`).join('');
      expect(shell('node --input-type=module', { input: code })).toEqual({
        status: 0,
        stdout: expected,
        stderr: '',
      });
    });
  }

  test('its links lead to files', () => {
    const links = [...pageText(page).matchAll(/\]\(([^)#]+)/g)].map((match) =>
      join(dirname(page), match[1]),
    );
    expect(links.filter((link) => !existsSync(link))).toEqual([]);
  });
});

test("the commands in the README's tables succeed", () => {
  const type = userShell();
  const commands = [...pageText('README.md').matchAll(/\| `(bowl-card .*?)`/g)].map(
    (match) => match[1],
  );
  expect(commands.length).toBeGreaterThan(5);
  for (const command of commands) expect([command, type(command).status]).toEqual([command, 0]);
});

test('each picture of a table in the manual reads without a diagnostic', () => {
  const [, tables] = /^## Tables$(.*)^### A cell a ball/ms.exec(pageText('docs/input-formats.md'));
  const pictures = [...tables.matchAll(/```text\n(.*?)```/gs)].map((match) => match[1]);
  expect(pictures.length).toBeGreaterThan(5);
  for (const picture of pictures) {
    expect([picture, library.readGames(picture).diagnostics]).toEqual([picture, []]);
  }
});

test('every flag, export and standings column is documented', () => {
  const help = ['', 'check', 'standings', 'league', 'sheet', 'webapp', 'generate', 'grade']
    .map((command) => runBuilt(`${command} --help-all`).stdout)
    .join('');
  const missingFrom = (page, names) => names.filter((name) => !pageText(page).includes(name));
  expect(missingFrom('docs/commands.md', help.match(/--[a-z-]+/g))).toEqual([]);
  expect(missingFrom('docs/library.md', Object.keys(library))).toEqual([]);
  const [header] = runBuilt('standings data1.txt --format csv').stdout.split('\n');
  expect(
    missingFrom(
      'docs/reports.md',
      header.split(',').map((column) => `\`${column}\``),
    ),
  ).toEqual([]);
});

test('the library exports just these', () => {
  expect(Object.keys(library).sort()).toEqual([
    'BowlingError',
    'BowlingLane',
    'Player',
    'drawScoreCard',
    'formatDiagnostic',
    'gameOf',
    'readGames',
    'readGamesAsync',
    'runningTotals',
    'scoreLeague',
    'standings',
    'writeCsv',
    'writeGames',
  ]);
});

test('the programs compile under --strict', () => {
  const programs = PAGES.flatMap((page) => blocks(page, 'js'));
  const cwd = folderWith({
    ...Object.fromEntries(programs.map((code, at) => [`program${at}.ts`, code])),
    'tsconfig.json': JSON.stringify({
      extends: resolve('tsconfig.json'),
      compilerOptions: {
        noEmit: true,
        emitDeclarationOnly: false,
        rootDir: '/',
        typeRoots: [resolve('node_modules/@types')],
        paths: { 'bowl-card': [resolve('src/index.ts')] },
      },
      include: ['*.ts'],
    }),
    'package.json': '{ "type": "module" }',
  });
  expect(shell(`"${resolve('node_modules/.bin/tsc')}"`, { cwd })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
