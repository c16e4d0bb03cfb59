import { remembering } from './remember.js';

/** A name on one line, with one space between words. */
export const tidyName = remembering((text) => text.replace(/[\s\u200b]+/g, ' ').trim());

/** Names that differ only in letter case, spacing or Unicode form have one key. */
export const nameKey = remembering((name) => {
  const folded = name.normalize('NFKC').toUpperCase().toLowerCase();
  return folded.replace(/[\s\u200b]/g, '').replaceAll('\u2019', "'");
});

/** "Ann Lee (sub)" is Ann Lee. So are "2. Ann Lee", with her place, and "Ann Lee (160)", with her average. */
export function withoutRole(name: string): string {
  return name
    .replace(/^\d{1,3}[.)] (?=\p{Lu}\p{Ll})|(?<=\p{L}) ?\(([5-9]|[12]\d)\d\)$/gu, '')
    .replace(/(?<=\S)(?: ?[([]| [-–] )(?:sub|substitute|spare|capt?|captain)\.?[)\]]?$/i, '');
}

/** One key for each person, whose surname may come first. */
export const personKey = remembering((name) => {
  const surnameFirst = /^([^,]+),(?! ?(?:jr|sr|ii|iii|iv)\.?$)([^,]+)$/i;
  return nameKey(withoutRole(name).replace(surnameFirst, '$2 $1'));
});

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

/** Sorts week2 before week10, in either letter case. */
export function naturalKey(name: string): string {
  return `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
}
