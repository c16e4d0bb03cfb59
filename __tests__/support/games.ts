import { readFileSync } from 'node:fs';
import { readGames } from '../../src/index.js';

/** The rule book's example game, which scores 180. */
export const OFFICIAL = 'X X X 72 (8)/ F9 X 7/ 9- XX8';
/** Scores 168. */
export const MARKS = 'X 9- 8/ 53 X 7/ X 6/ 8/ X18';

/** Ann scores 115 and Bo 142. */
export const FRAME_LINES = [
  '1 8 1 10 0',
  '2 7 2 9 0',
  '3 9 1 8 2',
  '4 6 3 4 5',
  '5 10 0 7 3',
  '6 5 4 10 0',
  '7 7 3 8 1',
  '8 9 0 6 3',
  '9 6 2 9 1',
  '10 7 1 8 2 6',
];

export function classFile(lines = FRAME_LINES, head = '2\nAnn\nBo\n') {
  return `${head}${lines.join('\n')}\n`;
}

/** The class file with the lines of some frames replaced. */
export function classWith(changes) {
  return classFile(FRAME_LINES.map((line, index) => changes[index + 1] ?? line));
}

export const FRAME_HEADER = 'Name,1,2,3,4,5,6,7,8,9,10';
export const BALL_HEADER = `Name,${[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((frame) => `f${frame}b1,f${frame}b2`).join(',')},f10b3`;

export function read(input, options = {}) {
  return readGames(input, { source: 'file.txt', ...options });
}

/** Cards as "Ann=115,Bo=142" with " ; " between, then each diagnostic as "line:code", then the closing note in brackets. */
export function summary(input, options = {}) {
  const { games, diagnostics, notes } = read(input, options);
  const cards = games.map(({ players }) =>
    players.map((entry) => `${entry.getName()}=${entry.getTotal() ?? '-'}`).join(','),
  );
  return [
    cards.join(' ; '),
    ...diagnostics.map(({ code, place }) => `${place?.line ?? ''}:${code}`),
    ...notes.map((note) => `[${note.replace(/^.*?: not counted: /, '')}]`),
  ]
    .filter(Boolean)
    .join(' ');
}

export function fixture(name) {
  return readFileSync(`__tests__/fixtures/${name}`);
}
