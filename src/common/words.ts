/** `count(2, 'game')` is "2 games". */
export function count(amount: number, noun: string): string {
  // Not `toLocaleString`: the first use of `Intl` adds a third to the command's start.
  const figure = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${figure} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". Not `Intl.ListFormat`, as the plain job would wait for it. */
export function listOf(items: readonly string[], conjunction: string = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Enough of the user's text for a message. */
export function clip(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}...` : text;
}

/**
 * Quotes text as one shell word. Double quotes work in every shell, but text with `$` or the like
 * needs single quotes to stay literal.
 */
export function shellWord(text: string): string {
  // A word that ends in = is quoted too, so that the full stop after it is not copied with it.
  if (/^[\p{L}\d_.:=/-]*[\p{L}\d/]$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** `--flag VALUE`, ready to paste. */
export function flagWith(flag: string, value: string): string {
  return `--${flag}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
}

/** With its full stop, unless it is a question. */
export function asSentence(text: string): string {
  return text.endsWith('?') ? text : `${text}.`;
}
