import { naturalKey } from '../common/names.js';
import { headsNoGames } from './guesses/labels.js';
import type { ReasonCode } from './guesses/reasons.js';

// Which of a folder's files are read, and in what order.

export const GAME_FILE = /\.(txt|csv|tsv|json|xls[xm]?|ods)$/i;
const WORKBOOK = /\.(xls[xm]?|ods)$/i;

/** Spreadsheets name the CSV of a tab "season.csv", "season-Week 1.csv" or "season.xlsx - Week 1.csv". */
function isSavedFrom(workbook: string, name: string): boolean {
  const [stem, lower] = [workbook.replace(WORKBOOK, '').toLowerCase(), name.toLowerCase()];
  return (
    lower.startsWith(stem) &&
    /^(\.xls[xm]?|\.ods)?(( ?- ?|_).+)?\.[ct]sv$/.test(lower.slice(stem.length))
  );
}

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

/**
 * Whether a file of a folder is read, or why it is named in the closing note instead. Undefined for a
 * kind of file that holds no games. `isOwnReport` is asked of it, or of one of the files `beside` it.
 */
export function fateInFolder(
  name: string,
  beside: readonly { readonly name: string }[],
  isOwnReport: (name: string) => boolean,
): 'read' | ReasonCode | undefined {
  if (/\.(numbers|xlsb)$/i.test(name)) return 'other-workbook';
  if (!GAME_FILE.test(name)) return undefined;
  // A report that was made from a workbook does not stand in for it.
  const standsIn = (other: { readonly name: string }): boolean =>
    isSavedFrom(name, other.name) && !isOwnReport(other.name);
  if (WORKBOOK.test(name) && beside.some(standsIn)) return 'saved-as-csv';
  return headsNoGames(name.replace(GAME_FILE, '')) && !isOwnReport(name) ? 'named-aside' : 'read';
}
