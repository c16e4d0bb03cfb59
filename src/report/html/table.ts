import type { Shown } from '../table.js';
import { escapeHtml } from './page.js';

/** The first column of text heads each row. A table too wide for the screen scrolls. */
export function htmlTable(label: string, columns: readonly Shown[]): string {
  const rowHeads = columns.find(({ isText }) => isText);
  const rows = (columns[0]?.cells ?? []).map((_, row) => {
    const cells = columns.map((column) => {
      const html = escapeHtml(column.cells[row] ?? '');
      return column === rowHeads ? `<th scope="row">${html}</th>` : `<td>${html}</td>`;
    });
    return `<tr>${cells.join('')}</tr>\n`;
  });
  return `<div class="scroll" role="region" aria-label="${label}" tabindex="0">
<table class="standings">
<thead><tr>${columns.map(({ heading }) => `<th scope="col">${heading}</th>`).join('')}</tr></thead>
<tbody>
${rows.join('')}</tbody>
</table>
</div>
`;
}
