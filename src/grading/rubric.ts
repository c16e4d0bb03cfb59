import { isTypoFor } from '../common/names.js';
import { clip, listOf } from '../common/words.js';
import { cellsOfText } from '../tables/grid/open.js';

/** What a teacher would mark, with its default points. Each name is a column of the gradebook. */
export const PARTS = {
  builds: { points: 10, title: 'It builds' },
  class: { points: 30, title: 'The Player class' },
  asks_again: { points: 10, title: 'Asking again for a file' },
  players: { points: 15, title: 'Reading and showing every player' },
  open_frames: { points: 10, title: 'Open frames' },
  strikes_and_spares: { points: 15, title: 'Strikes and spares' },
  tenth: { points: 10, title: 'The tenth frame' },
} as const;

export type PartName = keyof typeof PARTS;
export type Rubric = ReadonlyMap<PartName, number>;

const NAMES = Object.keys(PARTS) as PartName[];

export const DEFAULT_RUBRIC: Rubric = new Map(NAMES.map((name) => [name, PARTS[name].points]));

function keyOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z]/g, '');
}

/** Rows of `Part,Points`. A part that is left out has no points. For a bad row, returns "LINE: message". */
export function readRubric(text: string): Rubric | string {
  const rows = cellsOfText(text.split(/\r\n?|\n/)).rows.filter(({ cells }) => cells.some(Boolean));
  const header = rows.findIndex(({ cells }) => cells.some((cell) => keyOf(cell) === 'part'));
  const headings = rows[header]?.cells.map(keyOf) ?? ['part', 'points'];
  const rubric = new Map<PartName, number>();
  for (const { cells, number } of rows.slice(header + 1)) {
    const [part = '', points = ''] = ['part', 'points'].map(
      (name) => cells[headings.indexOf(name)],
    );
    if (keyOf(part) === 'total') continue;
    const name = NAMES.find((one) => [one, PARTS[one].title].map(keyOf).includes(keyOf(part)));
    if (!name) {
      const near = NAMES.find((one) => isTypoFor(keyOf(one), keyOf(part)));
      return `${number}: there is no part "${clip(part)}". ${near ? `Write ${near}` : `The parts are ${listOf(NAMES)}`}`;
    }
    if (rubric.has(name)) return `${number}: ${name} has two rows. Remove one`;
    if (!/^\d{1,4}([.,]\d\d?)?$/.test(points)) {
      return `${number}: ${name} cannot have "${clip(points)}" points. Write a number, such as 10 or 2.5`;
    }
    rubric.set(name, Number(points.replace(',', '.')));
  }
  return new Map(NAMES.map((name) => [name, rubric.get(name) ?? 0]));
}
