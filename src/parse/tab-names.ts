import { nameKey } from '../common/names.js';
import type { HeldTable } from './held.js';
import { isPlainName } from './judge/labels.js';
import { parseWeek } from './notation/dates.js';
import type { Renames } from './notation/renames.js';
import type { Named, Source } from './settle/source.js';
import { fitPanels } from './table/panels.js';
import { isKnown, occasionInTitle } from './time/occasion.js';

/** Titles above a header. */
const ROWS_TO_SEARCH = 12;

/** Numbers names its tabs "Ann - Table 1". */
function ownPartOf(name: string): string {
  return name.replace(/ - \p{L}+ \d+$/u, '');
}

/** What each tab's name says of its games. A name that is not plainly a person's is one among people's tabs with its header. */
export function namesOfTabs(
  tabs: readonly HeldTable[],
  file: Source,
  renames: Renames,
): (tab: HeldTable) => Named {
  const headers = new Map<HeldTable, string>();
  const headerOf = (tab: HeldTable): string => {
    const cells = (): readonly string[] =>
      tab.rows(ROWS_TO_SEARCH).find((row) => fitPanels(row.cells, [], renames))?.cells ?? [];
    const header = headers.get(tab) ?? nameKey(cells().filter(Boolean).join('\0'));
    headers.set(tab, header);
    return header;
  };
  const isAmongPeople = (tab: HeldTable): boolean =>
    headerOf(tab) !== '' &&
    tabs.some((other) => isPlainName(ownPartOf(other.name)) && headerOf(other) === headerOf(tab));

  return (tab) => {
    const inTitle = occasionInTitle(tab.name, false);
    const inName = { ...inTitle, week: inTitle.week ?? parseWeek(tab.name) };
    const occasion = isKnown(inName) ? inName : file.named.occasion;
    // "Ann 2025" beside "Ann".
    const own = tabs.find(({ name }) => name === tab.name.replace(/ (\d{4}|\(\d+\))$/, ''));
    const name = ownPartOf((own ?? tab).name);
    const mayBeName = /\p{L}/u.test(name) && !isKnown(inName) && !/^\p{L}+\d+$/u.test(name);
    const isPerson =
      file.isPlayer(name) ||
      (tabs.length > 1 && (isPlainName(name) || (mayBeName && isAmongPeople(tab))));
    const title = tabs.length > 1 ? tab.name : file.named.title;
    return { occasion, player: isPerson ? name : file.named.player, title };
  };
}
