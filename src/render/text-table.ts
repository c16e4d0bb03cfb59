import { padEnd, PAGE_WIDTH, printable, widthOf, wrap } from '../common/terminal-text.js';
import type { Shown } from './table.js';

const GAP = '  ';

function widest(cells: readonly string[]): number {
  return cells.reduce((width, cell) => Math.max(width, widthOf(cell)), 0);
}

/** Within 80 columns: figures keep their width, and the widest text wraps in what is left. */
export function textTable(shown: readonly Shown[]): string {
  const columns = shown.map(({ heading, isText, cells }) => {
    const texts = [heading, ...cells].map(printable);
    return { isText, texts, width: widest(texts) };
  });
  const wrapping = columns.filter(({ isText }) => isText);
  let over = columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length - PAGE_WIDTH);
  for (; over > 0 && wrapping.length > 0; over--) {
    wrapping.reduce((a, b) => (b.width > a.width ? b : a)).width--;
  }
  const laidOut = columns.map(({ isText, texts, width }) => {
    const cells = texts.map((text) => wrap(text, width));
    return { isText, cells, width: widest(cells.flat()) };
  });
  return (laidOut[0]?.cells ?? [])
    .flatMap((_, row) => {
      const height = Math.max(...laidOut.map(({ cells }) => cells[row]?.length ?? 0));
      return Array.from({ length: height }, (__, line) => {
        const parts = laidOut.map(({ isText, cells, width }) => {
          const part = cells[row]?.[line] ?? '';
          return isText ? padEnd(part, width) : part.padStart(width);
        });
        return `${parts.join(GAP).trimEnd()}\n`;
      });
    })
    .join('');
}
