import { asLine, leaveOut } from '../guesses/leave-out.js';
import { readComment } from '../guesses/other-lines.js';
import { type Line, placeIn } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row, startsLikeFigure } from '../notation/row.js';
import type { Fit } from './layouts/fit.js';
import type { TableReader } from './reader.js';
import { isExport } from './table.js';

type HashLine = 'comment' | 'row' | 'doubtful row' | 'row made a comment';

/** What a line that starts with # or // is, under this header. */
function kindOf(line: Line | Row, fit: Fit | undefined): HashLine {
  if (!fit || !('cells' in line)) return 'comment';
  const { header, layout } = fit;
  // An export's row may start with a file's name.
  if (isExport(header)) {
    return parseTotal(cellAt(line, header.find('game number'))) === undefined ? 'comment' : 'row';
  }
  const [first, role = ''] = [cellAt(line, 0), header.columns[0]?.role];
  // `#1` is a row where a name or a row number comes first.
  const isNumber =
    /^#\d+$/.test(first) && /^(player|name|team|other figure|average|lane|id|unknown)/.test(role);
  if (isNumber || line.text.startsWith('"#')) return 'row';
  const isFull = layout.figures.some((column) => startsLikeFigure(cellAt(line, column)));
  if (!isFull || !/^#\S/.test(first)) return 'comment';
  return /^(unknown|other|id)/.test(role) ? 'doubtful row' : 'row made a comment';
}

/** Reads a line that starts like a comment, unless it is a row. Returns whether it did. */
export function readsAsComment(tables: TableReader, line: Line | Row): boolean {
  const [kind, { cards }] = [kindOf(line, tables.fit), tables];
  if (kind === 'comment') tables.inTurn(() => readComment(cards, line));
  else if (kind === 'row made a comment') {
    tables.inTurn(() => leaveOut(cards, 'hash-row', asLine(line)));
  } else if (kind === 'doubtful row') {
    const message =
      'a row that starts with # was counted, as it is whole and has no space after the #';
    const hint =
      'To make it a comment, put a space after the #. To say that it is a row, put the cell in quotes.';
    tables.inTurn(() =>
      cards.holdOnce({ code: 'assumed-game', message, hint, place: placeIn(line, 0, 1) }),
    );
  }
  return kind === 'comment' || kind === 'row made a comment';
}
