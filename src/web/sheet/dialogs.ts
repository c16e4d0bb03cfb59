import { byId, onClick, setText } from '../dom.js';
import { focusOn } from './focus.js';

/** Typing goes to the focus, so it must not go back to the old frame or the name that opened the form. */
export function closeDialog(): void {
  openDialog()?.close();
  focusOn(undefined);
}

/**
 * Opens a dialog. `submit` returns what to do once it has closed, or undefined to keep it open.
 * Cancel, Escape and a click outside close it with nothing changed.
 */
export function showModal(id: string, submit: () => (() => void) | undefined): void {
  const dialog = byId(id, HTMLDialogElement);
  // The form fills the dialog, so only the backdrop targets the dialog itself. A drag that
  // starts inside and ends outside is not a click outside.
  let startedOutside = false;
  dialog.onpointerdown = ({ target }) => {
    startedOutside = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if ((target === dialog && startedOutside) || (target as Element).matches('[data-close]')) {
      closeDialog();
    }
  };
  dialog.oncancel = (event) => {
    event.preventDefault();
    closeDialog();
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    const action = submit();
    if (!action) return;
    closeDialog();
    action();
  };
  dialog.showModal();
}

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

/** The character that a key types, unless it is a shortcut. AltGr reports itself as Ctrl and Alt. */
export function characterOf({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): string | undefined {
  return /^.$/u.test(key) && !metaKey && ctrlKey === altKey ? key : undefined;
}

type Answer = readonly [label: string, action: () => void];

/** Beside Cancel. Of two answers, `safer` is the one that stands out. */
export function ask(title: string, text: string, [label, action]: Answer, safer?: Answer): void {
  setText('confirm-title', title);
  setText('confirm-text', text);
  setText('confirm', label);
  setText('safer', safer?.[0] ?? '');
  byId('safer', HTMLElement).hidden = !safer;
  onClick('safer', () => {
    closeDialog();
    safer?.[1]();
  });
  showModal('confirm-dialog', () => action);
}

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 32;

/** The second tap of a double tap would land on whatever the first one opened or uncovered. */
export function ignoreDoubleTaps(): void {
  let first: { event: MouseEvent; dialog: HTMLDialogElement | null } | undefined;
  const guard = (event: MouseEvent): void => {
    // A click from the keyboard has no place.
    if (event.detail === 0) return;
    const isSecond =
      first !== undefined &&
      first.dialog !== openDialog() &&
      event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_TAP_PIXELS;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') first = { event, dialog: openDialog() };
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
  addEventListener('keydown', () => (first = undefined), true);
}
