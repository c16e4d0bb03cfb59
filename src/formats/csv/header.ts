import { ballNumbers, FRAME_NUMBERS, FRAMES } from '../../scoring/rules.js';
import { isWithinTypos } from '../../text/names.js';
import { listOf } from '../../text/words.js';

/**
 * Which cell holds what. Keys are `player`, `total` and the like, or numbered: `ball 4 2`,
 * `split 4 1`, `frame 4`, `score 4`, `game 2`.
 */
export type Columns = ReadonlyMap<string, number>;

export interface Header {
  readonly columns: Columns;
  readonly layout: 'balls' | 'frames' | 'recap' | 'totals';
  /** Why no row under it can be trusted. */
  readonly fault: { readonly message: string; readonly hint: string } | undefined;
}

const FRAME = '(?:f|fr|frm|frame) (\\d+)';
const BALL = `(?:(?:f|fr|frm|frame) )?(\\d+) (?:(?:b|t|r|ball|throw|roll|shot|bowl|try) )?([123abc])`;

/** Each pattern is matched against a name's words, in lower case, with digits set apart. */
const NAMES: readonly (readonly [string, RegExp])[] = Object.entries({
  ball: BALL,
  split: `${BALL} split`,
  score: `(?:${FRAME} (?:score|total)|score (\\d+))`,
  frame: `(?:${FRAME}|(\\d+)(?: (?:st|nd|rd|th)(?: frame)?)?)`,
  game: '(?:(?:g|gm|game|round)(?: number)? (\\d+)|(\\d+) (?:st|nd|rd|th) game)(?: (?:score|scratch))?',
  player: '(?:player|bowler|student|athlete|member)s?(?: s)?(?: ?names?)?',
  name: '(?:full ?)?names?',
  first: 'first(?: ?name)?',
  last: '(?:last(?: ?name)?|surname)',
  team: 'team(?: ?name)?',
  date: '(?:(?:game|bowl) ?)?date(?: ?(?:bowled|played))?',
  number: '(?:game|gm)(?: ?(?:num|number|no|nr|id))?',
  scratch: '(?:scratch(?: ?(?:score|total))?|pins)',
  points: '(?:(?:final|game|total) ?)?score',
  total: '(?:(?:final|game) ?)?total(?: ?pins)?',
  handicap: '(?:handicap|hdcp|hcp|hdc)',
  'frame number': 'frame(?: ?(?:num|number|no))?',
  games: 'games(?: ?(?:played|bowled))?',
  source: 'source',
  status: 'status',
  marks: '(?:marks|frames)',
  series: '(?:scratch )?series',
  notes: 'notes',
}).map(([key, pattern]) => [key, new RegExp(`^${pattern}$`)]);

/** A column that is lost to a typo would lose its games, or their bowlers, without a word. */
function mended(word: string, next: string | undefined): string {
  const candidates =
    /^\d/.test(next ?? '') && word !== 'name' ? ['game', 'frame'] : ['bowler', 'player'];
  const number = ['one', 'two', 'three', 'four', 'five', 'six'].indexOf(word) + 1;
  return number > 0
    ? String(number)
    : (candidates.find((known) => !/(ed|s)$/.test(word) && isWithinTypos(known, word, 1)) ?? word);
}

function keyOf(cell: string): string | undefined {
  const plain = cell
    .toLowerCase()
    .replace(/\.0+\s*$/, '')
    .replace('#', ' number ');
  const words = (plain.match(/\p{L}+|\d+/gu) ?? [])
    .map((word, index, all) => mended(word, all[index + 1]))
    .join(' ');
  for (const [key, pattern] of NAMES) {
    const parts = pattern.exec(words)?.slice(1).filter(Boolean);
    if (parts)
      return [key, ...parts.map((part) => 'abc'.indexOf(part) + 1 || Number(part))].join(' ');
  }
  return undefined;
}

/** A sheet with "Scratch" and "Total" has the handicap in its total. */
export function totalColumn(columns: Columns): number | undefined {
  return columns.get('scratch') ?? columns.get('points') ?? columns.get('total');
}

function missingColumns(columns: Columns, layout: 'balls' | 'frames'): string[] {
  if (layout === 'frames')
    return FRAME_NUMBERS.filter((frame) => !columns.has(`frame ${frame}`)).map(
      (frame) => `frame ${frame}`,
    );
  return FRAME_NUMBERS.flatMap((frame) =>
    ballNumbers(frame)
      .filter((ball) => !columns.has(`ball ${frame} ${ball}`))
      .map((ball) => `frame ${frame} ball ${ball}`),
  );
}

function faultOf(
  columns: Columns,
  layout: Header['layout'],
  repeated: string | undefined,
): Header['fault'] {
  if (repeated !== undefined)
    return {
      message: `the column "${repeated}" appears twice`,
      hint: 'Rename or remove one, and give each game a row.',
    };
  if (layout === 'totals' && (columns.has('frame number') || columns.has('games'))) {
    return {
      message: `this sheet has a row for each ${columns.has('games') ? 'player' : 'frame'}`,
      hint: 'Give it a row for each game.',
    };
  }
  const missing = layout === 'balls' || layout === 'frames' ? missingColumns(columns, layout) : [];
  if (missing.length === 0) return undefined;
  return {
    message: `there is no column for ${listOf(missing.length > 3 ? [...missing.slice(0, 2), 'others'] : missing)}`,
    hint: 'Add what is missing. If the columns hold whole games, name them "Game 1", "Game 2" and so on.',
  };
}

/** Undefined when the cells are not a header. */
export function parseHeader(cells: readonly string[]): Header | undefined {
  if (!cells.some(Boolean)) return undefined;
  const columns = new Map<string, number>();
  const repeats: [string, string][] = [];
  cells.forEach((cell, index) => {
    const key = keyOf(cell);
    if (key !== undefined && columns.has(key)) repeats.push([key, cell.trim()]);
    else if (key !== undefined) columns.set(key, index);
  });
  const numbered = (kind: string): number =>
    [...columns.keys()].filter((key) => new RegExp(`^${kind} \\d`).test(key)).length;
  const hasPlayer = ['player', 'name', 'first', 'last', 'team'].some((key) => columns.has(key));
  // Bare numbers head frames only when they count up from 1: a row of balls has those too.
  const frames = numbered('frame');
  const countsUp = FRAME_NUMBERS.slice(0, frames).every((frame) => columns.has(`frame ${frame}`));
  const framesAreNames =
    cells.some((cell) => /^\W*f[a-z]*\W*1\W*$/i.test(cell)) ||
    (countsUp && !columns.has('frame 0') && !repeats.some(([key]) => key.startsWith('frame')));

  let layout: Header['layout'];
  if (numbered('ball') >= FRAMES && columns.has('ball 1 1') && columns.has('ball 1 2'))
    layout = 'balls';
  else if (framesAreNames && frames >= (hasPlayer ? 2 : FRAMES)) layout = 'frames';
  else if (numbered('game') >= (hasPlayer ? 1 : 2)) layout = 'recap';
  else if (
    (totalColumn(columns) !== undefined || columns.has('marks')) &&
    (hasPlayer || columns.has('date') || columns.has('number'))
  )
    layout = 'totals';
  else return undefined;

  // A recap's corner cell is often left empty.
  if (!hasPlayer && layout === 'recap' && cells[0]?.trim() === '') columns.set('player', 0);
  const scoredKeys = {
    balls: /^ball/,
    frames: /^frame \d/,
    recap: /^game \d/,
    totals: /^(scratch|points|total)/,
  }[layout];
  return {
    columns,
    layout,
    fault: faultOf(columns, layout, repeats.find(([key]) => scoredKeys.test(key))?.[1]),
  };
}

/** The delimiter that makes a header of this line, if one does. */
export function findDelimiter(text: string): string | undefined {
  return [',', ';', '\t'].find(
    (delimiter) => text.includes(delimiter) && parseHeader(text.split(delimiter)),
  );
}

/** A header that begins with the column "#" is no comment. */
export function startsWithRowNumbers(text: string): boolean {
  return /^#[,;\t]/.test(text);
}
