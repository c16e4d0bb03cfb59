import type { Line } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row, startsLikeFigure } from '../notation/row.js';
import type { Fit } from './layouts/fit.js';

type HashLine = 'comment' | 'row' | 'row made a comment';

/** What a line that starts with # or // is, under this header. */
export function kindOfHashLine(line: Line | Row, fit: Fit | undefined): HashLine {
  if (!fit || !('cells' in line)) return 'comment';
  const { header, layout } = fit;
  // An export's row may start with a file's name.
  if (header.isExport) {
    return parseTotal(cellAt(line, header.find('game number'))) === undefined ? 'comment' : 'row';
  }
  const [first, role = ''] = [cellAt(line, 0), header.columns[0]?.role];
  // `#1` is a row where a name or a row number comes first.
  const isNumber =
    /^#\d+$/.test(first) && /^(player|name|team|other figure|average|lane|id|unknown)/.test(role);
  if (isNumber || line.text.startsWith('"#')) return 'row';
  const isFull = layout.figures.some((column) => startsLikeFigure(cellAt(line, column)));
  if (!isFull || !/^#\S/.test(first)) return 'comment';
  return /^(unknown|other|id)/.test(role) ? 'row' : 'row made a comment';
}
