/** A name on one line, with one space between words. */
export function tidyName(text: string): string {
  return text.replace(/[\s\u200b]+/g, ' ').trim();
}

/** Names that differ only in letter case, spacing or Unicode form have one key. */
export function nameKey(name: string): string {
  const folded = name.normalize('NFKC').toUpperCase().toLowerCase();
  return folded.replace(/[\s\u200b]/g, '').replaceAll('\u2019', "'");
}

/** Whether at most `typos` slips (a letter added, dropped, changed or swapped) turn a into b. */
export function isWithinTypos(a: string, b: string, typos: number): boolean {
  if (a === b) return true;
  if (typos === 0 || Math.abs(a.length - b.length) > typos) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (fromA: number, fromB: number): boolean =>
    isWithinTypos(a.slice(same + fromA), b.slice(same + fromB), typos - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

/** Whether a typed word is near enough a command or flag to suggest it. */
export function isTypoFor(known: string, typed: string): boolean {
  return isWithinTypos(known, typed.toLowerCase(), known.length > 5 ? 2 : 1);
}
