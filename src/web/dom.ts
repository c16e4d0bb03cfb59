/** An element that the page's own markup has. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}.`);
  return element;
}

export function setText(id: string, text: string): void {
  const element = byId(id, HTMLElement);
  // Setting a live region to the same text would announce it again.
  if (element.textContent !== text) element.textContent = text;
}

export function onClick(id: string, action: () => void): void {
  byId(id, HTMLElement).onclick = action;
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
      dialog.close();
    }
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    const action = submit();
    if (!action) return;
    dialog.close();
    action();
  };
  dialog.showModal();
}

export function confirmThen(title: string, text: string, yes: string, action: () => void): void {
  setText('confirm-title', title);
  setText('confirm-text', text);
  setText('confirm', yes);
  showModal('confirm-dialog', () => action);
}
