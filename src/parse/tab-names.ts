import type { Draft } from '../common/diagnostic.js';
import { nameKey } from '../common/names.js';
import {
  countedAsideWarning,
  headsNoGames,
  isLikeTitle,
  isShapedLikeName,
  isWholeLabel,
  surelyHeadsNoGames,
  takenForNameWarning,
} from './guesses/labels.js';
import { isKnown, occasionInTitle } from './guesses/occasion.js';
import type { HeldTable } from './held-file.js';
import { parseWeek } from './notation/dates.js';
import { Header } from './notation/header.js';
import type { Renames } from './notation/headings.js';
import { type Named, namedByPath, type Source } from './settle/source.js';
import { fitPanels, namesGames } from './table/panels.js';

/** Titles above a header. */
const ROWS_TO_SEARCH = 12;

/** What a tab's name says of its games. */
interface Judged {
  readonly named: Named;
  readonly warning?: Draft | undefined;
}

/** Numbers names its tabs "Ann - Table 1". */
function ownPartOf(name: string): string {
  return name.replace(/ - \p{L}+ \d+$/u, '');
}

/** Judges the name of each tab beside those of the tabs with the same header. */
export class TabNames {
  private readonly headers: Map<HeldTable, readonly string[]> = new Map();

  constructor(
    private readonly tabs: readonly HeldTable[],
    private readonly file: Source,
    private readonly renames: Renames,
  ) {}

  /** Undefined when the name says that the tab holds no games. */
  judge(tab: HeldTable): Judged | undefined {
    const inPath = namedByPath(this.file.name);
    const inTitle = occasionInTitle(tab.name, false);
    const own = { ...inTitle, week: inTitle.week ?? parseWeek(tab.name) };
    const occasion = isKnown(own) ? own : inPath.occasion;
    const name = ownPartOf(tab.name);
    const asPerson = { named: { occasion, player: name } };
    if (this.file.isPlayer(name)) return asPerson;
    const asFile = { named: { occasion, player: inPath.player } };
    if (this.tabs.length === 1) return asFile;

    if (headsNoGames(tab.name)) {
      const isLikeOthers = this.twinsOf(tab).some((twin) => !headsNoGames(twin.name));
      if (!namesGames(this.headerOf(tab)) || (surelyHeadsNoGames(tab.name) && !isLikeOthers))
        {return undefined;}
      return {
        ...(this.isAmongPeople(tab) ? asPerson : asFile),
        warning: countedAsideWarning(tab.name),
      };
    }
    if (isPlainName(name)) return asPerson;
    if (!isShapedLikeName(name) || !this.isAmongPeople(tab)) return asFile;
    const namesBowler =
      isWholeLabel(name) && !new Header(this.headerOf(tab), this.renames).hasPlayer;
    return { ...asPerson, warning: namesBowler ? takenForNameWarning(name) : undefined };
  }

  private isAmongPeople(tab: HeldTable): boolean {
    return this.twinsOf(tab).some(({ name }) => isPlainName(ownPartOf(name)));
  }

  /** The other tabs that are shown, and have the same header. */
  private twinsOf(tab: HeldTable): HeldTable[] {
    const keyOf = (one: HeldTable): string => nameKey(this.headerOf(one).join('\0'));
    const key = keyOf(tab);
    return this.tabs.filter(
      (other) => other !== tab && !other.isHidden && key !== '' && keyOf(other) === key,
    );
  }

  private headerOf(tab: HeldTable): readonly string[] {
    const header =
      this.headers.get(tab) ??
      tab
        .rows(ROWS_TO_SEARCH)
        .find(({ cells }) => fitPanels(cells, [], this.renames))
        ?.cells.filter(Boolean) ??
      [];
    this.headers.set(tab, header);
    return header;
  }
}

function isPlainName(name: string): boolean {
  return !/\d|^(data|log)$/i.test(name) && !isLikeTitle(name) && !headsNoGames(name);
}
