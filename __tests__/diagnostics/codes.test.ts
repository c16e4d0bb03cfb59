import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SEVERITIES } from '../../src/diagnostics/diagnostic.js';
import { formatDiagnostic } from '../../src/index.js';
import { Season } from '../../src/stats/season.js';
import { classFile, classWith, FRAME_LINES, MARKS, read } from '../support/games.js';

const REPRODUCERS = {
  'bad-ball': 'Ann: X 9o X',
  'too-many-pins': 'Ann: X 76',
  'misplaced-mark': 'Ann: X /7',
  'missing-ball': 'Ann: X 7 X',
  'extra-ball': 'Ann: X 721',
  'missing-fill-ball': classWith({ 10: '10 7 3 8 1' }),
  'unearned-fill-ball': 'X X X X X X X X X 721',
  'bad-frame': classWith({ 2: 'two 7 2 9 0' }),
  'frame-skipped': '1\nAnn\n1 4 4\n3 4 4',
  'frame-repeated': '1\nAnn\n1 4 4\n1 4 4',
  'player-count': '2\nAnn\n1 4 4',
  'no-frames': '1\nAnn',
  'stray-data': '1 4 4\n2 4 4',
  'bad-total': 'Name,Score\nAnn,301',
  'bad-header': 'Name,1,2\nAnn,X,X',
  'bad-row': 'Name,Score\n"Ann,150',
  'bad-json': '[[1,2]',
  'empty-file': ' \n',
  'no-games': 'Bring shoes.',
  'binary-file': Buffer.from('%PDF-1.7'),
  'own-report': 'rank,player,games,pins,average,high_game,high_series\n',
  'too-many-players': '999999999\nAnn\n1 4 4',
  'name-too-long': `${'a'.repeat(201)}: ${MARKS}`,
  'line-too-long': 'a'.repeat(65537),
  'json-too-big': '['.repeat(100_000),
  'strike-without-zero': classWith({ 1: '1 8 1 10' }),
  'no-frame-numbers': `1\nAnn\n${'4 4\n'.repeat(10)}`,
  'padded-tenth': classWith({ 10: '10 7 1 0 8 2 6' }),
  'tenth-number-missing': classWith({ 1: '1 8 1 10', 5: '5 10 0 7 3', 10: '10 9 1 8 1' }),
  'unfinished-game': classFile(FRAME_LINES.slice(0, 2)),
  'ambiguous-ten': MARKS.replace('53', '10'),
  'impossible-split': MARKS.replace('9-', '(9)-'),
  'total-mismatch': `${MARKS} = 170`,
  'ambiguous-name': 'Ann X, 7/, 9-, X, -8, 8/, -6, X, X, X 8 1',
  'nameless-row': 'Name,Date,Score\nAnn,3/5,150\n,3/12,160',
  'zero-total': 'Name,Score\nAnn,0',
  'similar-names': `Ann Lee: ${MARKS}\nAnne Lee: ${MARKS}`,
};

const [, documentedErrors, documentedWarnings] = readFileSync('docs/diagnostics.md', 'utf8').split(
  /^## /m,
);

test.each(Object.entries(SEVERITIES))(
  '%s is a documented %s with a reproducer',
  (code, severity) => {
    const { games, diagnostics } = read(REPRODUCERS[code]);
    const season = new Season();
    games.forEach((game) => season.add(game));
    expect([...diagnostics, ...season.similarNames(false)].at(-1)).toMatchObject({
      code,
      severity,
      hint: expect.stringMatching(/\.$/),
    });
    expect(games).toHaveLength(severity === 'error' ? 0 : 1);
    expect(severity === 'error' ? documentedErrors : documentedWarnings).toContain(`| \`${code}\``);
  },
);

test('shows the place, the line, a caret and the remedy', () => {
  expect(formatDiagnostic(read(classWith({ 4: '4 6 7 4 5' })).diagnostics[0])).toBe(`\
file.txt:7:3: error: Ann knocks down 13 pins in frame 4 [too-many-pins]
  7 | 4 6 7 4 5
    |   ^^^
  After a 6, at most 4 pins are standing.`);
});

test('the caret stays under its ball after wide letters, tabs and clipping', () => {
  const shown = (text) => formatDiagnostic(read(text).diagnostics[0]).split('\n').slice(1, 3);
  expect(shown('山田\tX 76')).toEqual(['  1 | 山田 X 76', '    |        ^^']);
  expect(shown(`${'a'.repeat(150)}: X 76`)).toEqual([
    `  1 | ...${'a'.repeat(26)}: X 76`,
    `    | ${' '.repeat(33)}^^`,
  ]);
});
