import type { Shown } from '../table.js';
import { escapeHtml } from './page.js';

/** The first column of text heads each row. `starts` are the rows that begin a group. */
export function tableContent(columns: readonly Shown[], starts: readonly number[] = [0]): string {
  const rowHeads = columns.find(({ isText }) => isText);
  const classOf = (column: Shown): string =>
    column.isText ? ` class="text${column === rowHeads ? ' row-head' : ''}"` : '';
  const rows = (columns[0]?.cells ?? []).map((_, row) => {
    const cells = columns.map((column) => {
      const [text, id] = [escapeHtml(column.cells[row] ?? ''), column.links?.[row]];
      const html = id === undefined ? text : `<a href="#${id}">${text}</a>`;
      return column === rowHeads && html
        ? `<th scope="row"${classOf(column)}>${html}</th>`
        : `<td${classOf(column)}>${html}</td>`;
    });
    return `<tr>${cells.join('')}</tr>\n`;
  });
  const headings = columns.map(
    (column) =>
      `<th scope="col"${classOf(column)}${column.sortsBy ? ` data-column="${column.sortsBy}"` : ''}>${escapeHtml(column.heading)}</th>`,
  );
  const bodies = starts.map(
    (start, at) => `<tbody>\n${rows.slice(start, starts[at + 1]).join('')}</tbody>\n`,
  );
  return `<thead><tr>${headings.join('')}</tr></thead>\n${bodies.join('')}`;
}

/** A table too wide for the screen scrolls. */
export function htmlTable(
  label: string,
  columns: readonly Shown[],
  starts?: readonly number[],
  kind: string = 'standings',
): string {
  const hasLongWord = columns.some(({ cells }) => cells.some((cell) => /\p{L}{13}/u.test(cell)));
  return `<div class="scroll${hasLongWord ? ' long-names' : ''}" role="group" aria-label="${escapeHtml(label)}" tabindex="0"><table class="${kind}">
${tableContent(columns, starts)}</table></div>
`;
}
