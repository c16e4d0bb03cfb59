import { bowlerOf, entriesOf, type Entry, type Game, totalOf } from '../../score/game.js';
import { FRAME_NUMBERS, FRAMES } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import {
  type Box,
  boxesOf,
  headingOf,
  inPlaceOfFrames,
  knownWinners,
  NO_TAP_STRIKE,
  resultOf,
  scoringNotes,
  totalsAlone,
} from '../card-content.js';
import { escapeHtml } from './page.js';
import { tableContent } from './table.js';

/** Wraps each cell's content; the score sheet makes buttons of them. `row` counts from 0. */
export interface CellMarkup {
  name(html: string, row: number): string;
  frame(html: string, row: number, frame: number): string;
  total(html: string, row: number): string;
}

export const PLAIN_CELLS: CellMarkup = {
  name: (html) => `<span class="name">${html}</span>`,
  frame: (html) => `<span class="frame">${html}</span>`,
  total: (html) => html,
};

function boxHtml({ mark, isSplit }: Box): string {
  const kind = mark === 'X' || mark === NO_TAP_STRIKE ? ' strike' : mark === '/' ? ' spare' : '';
  return `<span class="box${kind}">${isSplit ? `<span class="split" title="split">${mark}</span>` : mark}</span>`;
}

function rowHtml(entry: Entry, row: number, cells: CellMarkup): string {
  const player = bowlerOf(entry.result);
  const frames = player?.getFrames() ?? [];
  const frameCells = FRAME_NUMBERS.map((frame) => {
    const boxes = boxesOf(player?.getScoring() ?? TRADITIONAL, frame, frames[frame - 1])
      .map(boxHtml)
      .join('');
    const html = `<span class="boxes">${boxes}</span> <span class="score">${player?.getScore(frame) ?? ''}</span>`;
    return `<td>${cells.frame(html, row, frame)}</td>`;
  });
  const name = cells.name(escapeHtml(entry.name), row);
  const total = cells.total(String(totalOf(entry.result) ?? ''), row);
  const words = inPlaceOfFrames(entry.result);
  const middle = words
    ? `<td class="no-balls" colspan="${FRAMES}">${words}</td>`
    : frameCells.join('');
  return `<th scope="row">${name}</th>${middle}<td class="total">${total}</td>`;
}

export function cardTable(
  caption: string,
  entries: readonly Entry[],
  winners: readonly Entry[],
  cells: CellMarkup,
): string {
  const headings = ['Player', ...FRAME_NUMBERS, 'Total'].map(
    (heading) => `<th scope="col">${heading}</th>`,
  );
  const rows = entries.map(
    (entry, row) =>
      `<tr${winners.includes(entry) ? ' class="winner"' : ''}>${rowHtml(entry, row, cells)}</tr>\n`,
  );
  return `<table class="card">
<caption>${escapeHtml(caption)}</caption>
<thead><tr>${headings.join('')}</tr></thead>
<tbody>
${rows.join('')}</tbody>
</table>
`;
}

function totalsTable(caption: string, entries: readonly Entry[], totals: string[]): string {
  const content = tableContent([
    { heading: 'Player', isText: true, cells: entries.map(({ name }) => name) },
    { heading: 'Total', isText: false, cells: totals },
  ]);
  return `<table class="standings totals">\n<caption>${escapeHtml(caption)}</caption>\n${content}</table>\n`;
}

export function scoringNotesHtml(entries: readonly Entry[]): string {
  return scoringNotes(entries)
    .map((note) => `<p class="note">${note}.</p>\n`)
    .join('');
}

export function gameHtml(game: Game): string {
  const entries = entriesOf(game);
  const winners = knownWinners(game, entries);
  const result = resultOf(winners);
  const totals = totalsAlone(entries);
  const table = totals
    ? totalsTable(headingOf(game), entries, totals)
    : cardTable(headingOf(game), entries, winners, PLAIN_CELLS);
  return `<section>\n${table}${scoringNotesHtml(entries)}${result ? `<p class="result">${escapeHtml(result)}</p>\n` : ''}</section>\n`;
}
