import type { Draft } from '../../common/diagnostic.js';
import type { Records } from '../../parse/json/records.js';
import type { JsonPlaces } from '../../parse/json/text.js';
import { fieldOf, textOf } from '../../parse/json/values.js';
import { meaningOf } from '../../parse/notation/headings.js';
import type { Row } from '../../parse/notation/row.js';
import { isGameSized } from '../words/cells.js';
import type { Grid } from './grid.js';

const NESTED: Draft = {
  code: 'other-format',
  message: 'this JSON has its scores nested below its records, where bowl-card does not look',
  hint: 'Give it one flat list of records, such as [{"player": "Ann", "score": 150}].',
};

function holdsGames(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some((inner) => isGameSized(textOf(inner)) || holdsGames(inner))
    : false;
}

/** Flat records, with their keys as the header. A name beside their list is each one's, unless it has its own. */
export function recordsGrid({ items, path, outer }: Records, places: JsonPlaces): Grid | Draft {
  const nested = items.findIndex((item) => Object.values(item).some(holdsGames));
  if (nested >= 0) return { ...NESTED, place: places.of([...path, nested]) };
  const own = [...new Set(items.flatMap((item) => Object.keys(item)))];
  const hasNames = own.some((key) => /name|player/.test(meaningOf(key).role));
  const shared = ['name', 'player', 'bowler', 'team'].filter(
    (key) => !hasNames && textOf(outer, key),
  );
  const keys = [...new Set([...shared, ...own])];
  const rowOf = (at: number, cells: string[]): Row => ({
    cells,
    number: at + 1,
    text: cells.join(', '),
    placeOf: (column) => places.of([...path, at, keys[column] ?? '']),
  });
  const cellOf = (item: object, key: string): string => {
    const value = fieldOf(item, key) ?? (shared.includes(key) ? fieldOf(outer, key) : '');
    return typeof value === 'boolean' ? String(value) : textOf(value).trim();
  };
  return {
    header: rowOf(0, keys),
    rows: items.map((item, at) =>
      rowOf(
        at,
        keys.map((key) => cellOf(item, key)),
      ),
    ),
  };
}
