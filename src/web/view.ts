import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { resultOf } from '../report/card-content.js';
import { cardTable, type CellMarkup, PLAIN_CELLS } from '../report/html/card.js';
import { escapeHtml } from '../report/html/page.js';
import { entryOf, winnersOf } from '../scoring/game.js';
import type { Player } from '../scoring/player.js';
import { frameInPlay, highestPossibleScore, totalsSoFar } from '../scoring/replay.js';
import { FRAMES } from '../scoring/rules.js';
import { byId, setText } from './dom.js';

export interface Turn {
  readonly row: number;
  readonly frame: number;
}

const MAX_DIAGNOSTICS = 10;

/** The first player of those furthest behind. Undefined when the game is over. */
export function turnOf(players: readonly Player[]): Turn | undefined {
  const frames = players.map((player) => frameInPlay(player.getFrames()));
  const frame = Math.min(...frames);
  return frame > FRAMES ? undefined : { row: frames.indexOf(frame), frame };
}

/** Whose turn it is, or who won. */
export function stateOfPlay(players: readonly Player[]): string {
  const turn = turnOf(players);
  if (turn) return `Up next: ${players[turn.row]?.getName() ?? ''}, frame ${turn.frame}`;
  return (
    resultOf(winnersOf(players.map((player) => entryOf(player)))) ??
    `Final score: ${players[0]?.getTotal() ?? ''}`
  );
}

/** A frame in words, for a screen reader. */
export function describeFrame(player: Player, frame: number): string {
  const words: Record<string, string> = {
    X: 'strike',
    '/': 'spare',
    '-': 'miss',
    F: 'foul',
    '(': 'split',
  };
  const written = player.getMarks()[frame - 1] ?? '';
  const marks = written.replaceAll(')', '').replace(/./g, (mark) => ` ${words[mark] ?? mark}`);
  const score = player.getScore(frame);
  return `${player.getName()}, frame ${frame}${marks ? `:${marks}` : ''}${score === undefined ? '' : `, total ${score}`}`;
}

function sheetCells(players: readonly Player[], turn: Turn | undefined): CellMarkup {
  return {
    name: (html, row) =>
      `<button type="button" class="name" id="name-${row}" data-row="${row}" title="Rename or remove">${html}</button>`,
    frame: (html, row, frame) => {
      const player = players[row];
      if (!player || frame > frameInPlay(player.getFrames())) {
        return PLAIN_CELLS.frame(html, row, frame);
      }
      const kind = frame > player.getFrames().length ? 'frame empty' : 'frame';
      const current = turn?.row === row && turn.frame === frame ? ' aria-current="step"' : '';
      const label = escapeHtml(describeFrame(player, frame));
      return `<button type="button" class="${kind}" id="frame-${row}-${frame}" data-row="${row}" data-frame="${frame}"${current}><span class="unseen">${label}</span><span aria-hidden="true">${html}</span></button>`;
    },
    total: (finalScore, row) => {
      const frames = players[row]?.getFrames() ?? [];
      return (
        finalScore ||
        `<span>${totalsSoFar(frames).at(-1) ?? ''}</span> <small>max ${highestPossibleScore(frames)}</small>`
      );
    },
  };
}

export function render(players: readonly Player[]): void {
  const turn = turnOf(players);
  const entries = players.map((player) => entryOf(player));
  byId('sheet', HTMLElement).innerHTML = cardTable(
    'Scores by frame',
    entries,
    winnersOf(entries),
    sheetCells(players, turn),
  );
  byId('enter', HTMLElement).hidden = !turn;
  setText('turn', stateOfPlay(players));
}

function diagnosticHtml({ severity, message, hint, place }: Diagnostic): string {
  const where = place ? `Line ${place.line}, ${severity}` : 'Error';
  const excerpt = place ? `<code>${escapeHtml(place.text.slice(0, 120))}</code>` : ' ';
  return `<li><strong>${where}:</strong> ${escapeHtml(message)}.${excerpt}${escapeHtml(hint)}</li>`;
}

export function showFileNotice(summary: string, diagnostics: readonly Diagnostic[]): void {
  const items = diagnostics.slice(0, MAX_DIAGNOSTICS).map(diagnosticHtml);
  if (diagnostics.length > items.length) {
    items.push(`<li>And ${diagnostics.length - items.length} more.</li>`);
  }
  byId('file-notice', HTMLElement).innerHTML =
    `<p>${escapeHtml(summary)}</p>${items.length > 0 ? `<ul>${items.join('')}</ul>` : ''}`;
}
