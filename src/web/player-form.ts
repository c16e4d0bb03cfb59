import { nameKey, tidyName } from '../text/names.js';
import { byId, onClick, setText, showModal } from './dom.js';

interface PlayerForm {
  readonly title: string;
  readonly name: string;
  /** The other players' names, which this one must differ from. */
  readonly others: readonly string[];
  readonly onSubmit: (name: string) => void;
  /** Left out where the player cannot be removed. */
  readonly onRemove?: (() => void) | undefined;
}

/** The modal form that names a player. */
export function openPlayerForm({ title, name, others, onSubmit, onRemove }: PlayerForm): void {
  const input = byId('player-name', HTMLInputElement);
  const showError = (message: string): void => {
    setText('player-error', message);
    input.setAttribute('aria-invalid', String(message !== ''));
  };
  setText('player-title', title);
  showError('');
  input.value = name;
  byId('remove', HTMLElement).hidden = !onRemove;
  onClick('remove', () => {
    byId('player-dialog', HTMLDialogElement).close();
    onRemove?.();
  });
  showModal('player-dialog', () => {
    const typed = tidyName(input.value);
    const isTaken = others.some((other) => nameKey(other) === nameKey(typed));
    if (typed !== '' && !isTaken) return () => onSubmit(typed);
    showError(isTaken ? 'Another player has this name. Add an initial.' : 'Enter a name.');
    input.focus();
    return undefined;
  });
  input.select();
}
