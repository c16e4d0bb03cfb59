import type { Draft } from '../common/diagnostic.js';
import { MAX_PLAYERS } from '../common/limits.js';
import { nameKey } from '../common/names.js';
import {
  countedAsideWarning,
  headsNoGames,
  isLikeTitle,
  isShapedLikeName,
  isWholeLabel,
  labelOf,
  surelyHeadsNoGames,
  takenForNameWarning,
} from './guesses/labels.js';
import { isKnown, occasionInTitle } from './guesses/occasion.js';
import type { HeldTable } from './held.js';
import { parseWeek } from './notation/dates.js';
import { Header } from './notation/header.js';
import type { Renames } from './notation/headings.js';
import { type Named, namedByPath, type Source } from './settle/source.js';
import { fitPanels, namesGames } from './table/panels.js';
import { Names } from './table/who.js';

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
    const inName = { ...inTitle, week: inTitle.week ?? parseWeek(tab.name) };
    const occasion = isKnown(inName) ? inName : inPath.occasion;
    // "Ann 2025" beside "Ann".
    const own = this.tabs.find((other) => other.name === tab.name.replace(/ (\d{4}|\(\d+\))$/, ''));
    const name = ownPartOf((own ?? tab).name);
    const asPerson = { named: { occasion, player: name } };
    if (this.file.isPlayer(name)) return asPerson;
    const asFile = { named: { occasion, player: inPath.player } };
    if (this.tabs.length === 1) return asFile;

    if (headsNoGames(tab.name)) {
      const twins = this.twinsOf(tab).filter((twin) => !headsNoGames(twin.name));
      const mayBeGames =
        namesGames(this.headerOf(tab)) && (twins.length > 0 || !surelyHeadsNoGames(tab.name));
      // A team's tab lists bowlers of its own. A tab of averages or handicaps repeats those of other tabs.
      const elsewhere = new Set(twins.flatMap((twin) => this.bowlersOf(twin)));
      if (!mayBeGames || this.bowlersOf(tab).some((bowler) => elsewhere.has(bowler))) {
        return undefined;
      }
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

  private bowlersOf(tab: HeldTable): string[] {
    const rows = tab.rows(ROWS_TO_SEARCH + MAX_PLAYERS);
    const at = rows.findIndex(({ cells }) => fitPanels(cells, [], this.renames));
    const names = new Names(new Header(rows[at]?.cells ?? [], this.renames));
    return rows
      .slice(at + 1)
      .map((row) => names.playerIn(row))
      .filter((name) => name !== '' && !labelOf(name))
      .map(nameKey);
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
