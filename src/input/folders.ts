import { naturalKey } from '../common/names.js';
import type { ReasonCode } from '../parse/settle/reasons.js';

// Which of a folder's files are read, and in what order.

export const GAME_FILE = /\.(txt|csv|tsv|json|xls[xm]?|ods)$/i;

export function inNaturalOrder<Item extends { readonly name: string }>(
  items: readonly Item[],
): Item[] {
  const keyed = items.map((item) => ({ item, key: naturalKey(item.name) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** "~$week1.xlsx" is Excel's hidden lock file. */
export function isHidden(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~$');
}

/** Whether a file of a folder is read, or why the closing note names it. */
export function fateInFolder(name: string): 'read' | ReasonCode {
  if (/\.(numbers|xlsb)$/i.test(name)) return 'other-workbook';
  return GAME_FILE.test(name) ? 'read' : 'other-file';
}
