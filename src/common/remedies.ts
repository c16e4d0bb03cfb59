import type { ColumnChoices, Draft } from './diagnostic.js';
import { tidyName } from './names.js';
import { flagWith } from './words.js';

// A remedy that the command takes as flags, and a page as choices.

export type Remedy = Required<Pick<Draft, 'hint' | 'offer'>>;

export function columnFlags(columns: ColumnChoices): string {
  return columns
    .map(([theirs, ours]) => flagWith('column', `${tidyName(theirs)}=${ours}`))
    .join(' ');
}

/** `hint` is for the command, and `lead` is what a page says before it points to the menus. */
export function byColumns(columns: ColumnChoices, hint: string, lead: string = ''): Remedy {
  return { hint, offer: { hint: `${lead} Choose below what each column holds.`.trim(), columns } };
}

/** `sentence` is given the way to say that the name is a person's. */
export function byPlayer(name: string, sentence: (how: string) => string): Remedy {
  return {
    hint: sentence(`add ${flagWith('is-player', name)}`),
    offer: { hint: sentence('say so below'), players: [name] },
  };
}
