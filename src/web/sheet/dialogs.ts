import { byId, onClick, setText } from '../dom.js';
import { focusOn } from './focus.js';

/** The focus goes to whoever is up. Left on the cell that opened the form, typing would overwrite that cell. */
export function closeDialog(): void {
  openDialog()?.close();
  focusOn();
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

/** Offers Cancel and one or two answers. `safer` is the one that stands out. */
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

/** People mean to tap Undo, Redo and the keypad twice running, but no other button. */
const SINGLE_TAP = 'button:not(#undo, #redo, [data-key])';

/** The second tap of a double tap would act again, or land on whatever the first one uncovered. */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;
  const guard = (event: MouseEvent): void => {
    // A click made with the keyboard is not a tap.
    if (event.detail === 0) return;
    const isSecond =
      first !== undefined &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP_PIXELS;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      const target = event.target as Element;
      const isBackdrop = target instanceof HTMLDialogElement;
      first = isBackdrop || target.closest(SINGLE_TAP) ? event : undefined;
    }
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
  addEventListener('keydown', () => (first = undefined), true);
}
