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
  /** Names in other games, which this one may be corrected to after a question. */
  readonly elsewhere?: readonly string[];
  readonly onSubmit: (name: string) => void;
  /** Each is left out where it cannot be done. */
  readonly actions?: Partial<Record<(typeof ACTIONS)[number], (() => void) | undefined>>;
}

const ACTIONS = ['gone', 'back', 'remove'] as const;

function whyNot(
  name: string,
  { others, elsewhere = [], typed }: PlayerForm,
  hasAction: boolean,
): string | undefined {
  if (name === '') return 'Enter a name.';
  if (others.some((other) => nameKey(other) === nameKey(name))) {
    return 'Another player has this name. Add an initial.';
  }
  if (hasAction && elsewhere.some((other) => nameKey(other) === nameKey(name))) {
    return 'Another game has this name. Submit the new name first.';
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
  const submit = (hasAction: boolean = false): (() => void) | undefined => {
    const name = tidyName(input.value);
    if (hasAction && name === form.name) return () => undefined;
    const error = whyNot(name, form, hasAction);
    if (error === undefined) return () => form.onSubmit(name);
    showError(error);
    input.focus();
    return undefined;
  };
  for (const id of ACTIONS) {
    const action = form.actions?.[id];
    byId(id, HTMLElement).hidden = !action;
    onClick(id, () => {
      // A player who stays on the sheet keeps the name that was typed.
      const rename = id === 'remove' ? () => undefined : submit(true);
      if (!rename) return;
      closeDialog();
      rename();
      action?.();
    });
  }
  showModal('player-dialog', submit);
  input.setSelectionRange(form.typed?.length ?? 0, input.value.length);
}
