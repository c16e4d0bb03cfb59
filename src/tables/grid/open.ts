import type { Line } from '../../parse/notation/lines.js';
import { Renames } from '../../parse/notation/renames.js';
import type { Declared } from '../../parse/settle/declared.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { isHeader, unknownHeaderIn } from '../plan/header.js';
import { widthOf } from '../words/cells.js';
import { ballListGrid, isBallList } from './ball-list.js';
import { DELIMITERS, delimitedGrid } from './delimited.js';
import type { Grid } from './grid.js';
import { linedUpGrid, spacedHeaderIn } from './lined-up.js';
import { listGrid } from './list.js';

/** How the user says that the text is laid out. */
export type TableFormat = 'csv' | 'aligned' | 'list';

const LINES_SEARCHED = 1000;

/** How many headings the first header has. One that is not known counts for less than any that is. */
function headerWidth({ rows, firstColumn }: Grid, renames: Renames): number {
  const known = rows.find(({ cells }) => isHeader(cells, renames, firstColumn));
  const unknown = known ? undefined : unknownHeaderIn(rows);
  return known ? widthOf(known) : unknown ? 1 - 1 / widthOf(unknown) : 0;
}

/** The separator that shows the widest header. */
function delimiterOf(lines: readonly Line[], renames: Renames): string | undefined {
  const top = lines.slice(0, LINES_SEARCHED);
  const [best] = DELIMITERS.filter(
    (one) => one === ',' || top.some(({ text }) => text.includes(one)),
  )
    .map((delimiter) => ({ delimiter, width: headerWidth(delimitedGrid(top, delimiter), renames) }))
    .sort((a, b) => b.width - a.width);
  return best?.width ? best.delimiter : undefined;
}

/** For text that is cut into cells whatever it holds, as a league's rules are. */
export function cellsOfText(texts: readonly string[], renames: Renames = new Renames()): Grid {
  const lines = texts.map((text, at) => ({ text, number: at + 1 }));
  const uses = (one: string): number => lines.filter(({ text }) => text.includes(one)).length;
  const [commonest = ','] = DELIMITERS.toSorted((a, b) => uses(b) - uses(a));
  return delimitedGrid(lines, delimiterOf(lines, renames) ?? commonest);
}

function withoutSeparators(lines: readonly Line[], declared: Declared, from?: TableFormat): Grid {
  const { renames, scoring = TRADITIONAL, accept } = declared;
  const hasHeader = lines
    .slice(0, LINES_SEARCHED)
    .some(({ text }) => spacedHeaderIn(text, renames));
  if (from === 'aligned' || (hasHeader && from !== 'list')) return linedUpGrid(lines, renames);
  return isBallList(lines, from === 'list')
    ? ballListGrid(lines, scoring)
    : listGrid(lines, accept, from === 'list');
}

/** Text is cut at the separator that shows a header, or else under a header with spaces. Any other is a list. */
export function gridOfText(lines: readonly Line[], declared: Declared, from?: TableFormat): Grid {
  if (from === 'csv') {
    return cellsOfText(
      lines.map(({ text }) => text),
      declared.renames,
    );
  }
  const delimiter = from ? undefined : delimiterOf(lines, declared.renames);
  return delimiter ? delimitedGrid(lines, delimiter) : withoutSeparators(lines, declared, from);
}

/** A tab with no header is read as its text would be. */
export function gridOfTab(cells: Grid, declared: Declared): Grid {
  return headerWidth(cells, declared.renames) > 0 ? cells : withoutSeparators(cells.rows, declared);
}
