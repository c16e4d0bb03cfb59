import { nameKey, tidyName } from '../../common/names.js';
import { byId, onClick, setText } from '../dom.js';
import { closeDialog, showModal } from './dialogs.js';

interface PlayerForm {
  readonly title: string;
  readonly name: string;
  /** The key that opened the form, if one did: the start of a new name. */
  readonly typed?: string | undefined;
  readonly note?: string;
  /** The other players' names, which this one must differ from. */
  readonly others: readonly string[];
  readonly onSubmit: (name: string) => void;
  readonly isGone?: boolean;
  /** Each has a button, unless it is left out. */
  readonly toggleGone?: () => void;
  readonly remove?: (() => void) | undefined;
}

function whyNot(name: string, { others, typed }: PlayerForm): string | undefined {
  if (name === '') return 'Enter a name.';
  if (others.some((other) => nameKey(other) === nameKey(name))) {
    return 'Another player has this name. Add an initial.';
  }
  return typed !== undefined && /^[\dx/f* -]{1,5}$/i.test(name)
    ? 'This box is for a name. To enter balls, cancel and choose a frame.'
    : undefined;
}

/** The modal form that names a player. */
export function openPlayerForm(form: PlayerForm): void {
  const input = byId('player-name', HTMLInputElement);
  const showError = (message: string): void => {
    setText('player-error', message);
    input.setAttribute('aria-invalid', String(message !== ''));
  };
  setText('player-title', form.title);
  setText('player-note', form.note ?? '');
  showError('');
  input.value = form.typed ?? form.name;
  setText('gone', form.isGone ? 'Mark as back' : 'Mark as gone');
  byId('gone', HTMLElement).hidden = !form.toggleGone;
  onClick('gone', () => {
    if (tidyName(input.value) !== form.name) return showError('Submit the new name first.');
    closeDialog();
    form.toggleGone?.();
  });
  byId('remove', HTMLElement).hidden = !form.remove;
  onClick('remove', () => {
    closeDialog();
    form.remove?.();
  });
  showModal('player-dialog', () => {
    const name = tidyName(input.value);
    const error = whyNot(name, form);
    if (error === undefined) return () => form.onSubmit(name);
    showError(error);
    input.focus();
    return undefined;
  });
  input.setSelectionRange(form.typed?.length ?? 0, input.value.length);
}
