import { byId } from '../dom.js';

/** Scrolls until the element's whole row is in view, clear of the bar at the foot of the screen. */
export function showRowOf(cell: Element | null): void {
  const { offsetHeight } = byId('bar', HTMLElement);
  document.documentElement.style.scrollPaddingBottom = `${offsetHeight + 8}px`;
  cell?.closest('tr')?.scrollIntoView({ block: 'nearest' });
}

/** Without an id, focuses the frame that is up or, after the game, the result, where a stray key changes nothing. */
export function focusOn(id?: string): void {
  const target =
    document.getElementById(id ?? '') ??
    document.querySelector<HTMLElement>('[aria-current]') ??
    byId('turn', HTMLElement);
  target.focus({ preventScroll: target.closest('tr') !== null });
  showRowOf(target);
}

/** Focuses the row's frame, or the latest that it has. Frame 0 is the name. */
export function focusNear(row: number, frame: number): void {
  const cells = document.querySelectorAll(`[data-row="${row}"]`);
  const cell = cells[Math.min(frame, cells.length - 1)];
  if (cell) focusOn(cell.id);
}
