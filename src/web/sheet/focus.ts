import { byId } from '../dom.js';

/**
 * Without an id, the frame that is up or, after the game, the result, where a stray key changes nothing.
 * The player's whole row is shown, clear of the turn's bar.
 */
export function focusOn(id: string | undefined): void {
  const target =
    document.getElementById(id ?? '') ??
    document.querySelector<HTMLElement>('[aria-current]') ??
    byId('turn', HTMLElement);
  const row = target.closest('tr');
  target.focus({ preventScroll: row !== null });
  if (!row) return;
  row.style.scrollMarginTop = `${byId('bar', HTMLElement).offsetHeight + 8}px`;
  row.scrollIntoView({ block: 'nearest' });
}

/** The row's frame, or the latest that it has. Frame 0 is the name. */
export function focusNear(row: number, frame: number): void {
  const cells = document.querySelectorAll(`[data-row="${row}"]`);
  const cell = cells[Math.min(frame, cells.length - 1)];
  if (cell) focusOn(cell.id);
}
