import { ballNumbers, FRAME_NUMBERS, FRAMES } from '../../scoring/rules.js';
import { listOf } from '../../text/words.js';
import { keyOf } from './column-names.js';

/**
 * Which cell holds what. Keys are `player`, `total` and the like, or numbered: `ball 4 2`,
 * `split 4 1`, `frame 4`, `score 4`, `game 2`.
 */
type Columns = ReadonlyMap<string, number>;

export interface Header {
  readonly columns: Columns;
  readonly layout: 'balls' | 'frames' | 'recap' | 'totals';
  /** Why no row under it can be trusted. */
  readonly fault: { readonly message: string; readonly hint: string } | undefined;
}

/** Beside "Scratch", or "Pins" and a handicap, "Total" includes the handicap. */
export function totalColumn(columns: Columns): number | undefined {
  const last = columns.has('handicap') ? ['pins', 'total'] : ['total', 'pins'];
  return ['scratch', 'final', ...last]
    .map((key) => columns.get(key))
    .find((column) => column !== undefined);
}

function missingColumns(columns: Columns, layout: 'balls' | 'frames'): string[] {
  if (layout === 'frames') {
    return FRAME_NUMBERS.filter((frame) => !columns.has(`frame ${frame}`)).map(
      (frame) => `frame ${frame}`,
    );
  }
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
  if (repeated !== undefined) {
    return {
      message: `the column "${repeated}" appears twice`,
      hint: 'Rename or remove one, and give each game a row.',
    };
  }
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
  if (numbered('ball') >= FRAMES && columns.has('ball 1 1') && columns.has('ball 1 2')) {
    layout = 'balls';
  } else if (framesAreNames && frames >= (hasPlayer ? 2 : FRAMES)) layout = 'frames';
  else if (numbered('game') >= (hasPlayer ? 1 : 2)) layout = 'recap';
  else if (
    (totalColumn(columns) !== undefined || columns.has('marks')) &&
    (hasPlayer || columns.has('date') || columns.has('number'))
  ) {
    layout = 'totals';
  } else return undefined;

  // A recap's corner cell is often left empty.
  if (!hasPlayer && layout === 'recap' && cells[0]?.trim() === '') columns.set('player', 0);
  const scoredKeys = {
    balls: /^ball/,
    frames: /^frame \d/,
    recap: /^game \d/,
    totals: /^(scratch|final|total)/,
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
