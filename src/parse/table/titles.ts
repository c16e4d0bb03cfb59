import { tidyName } from '../../common/names.js';
import {
  countedAsideWarning,
  headsNoGames,
  isLikeTitle,
  isShapedLikeName,
  playerInTitle,
  surelyHeadsNoGames,
} from '../guesses/labels.js';
import { leaveOut } from '../guesses/leave-out.js';
import { isMonth } from '../notation/dates.js';
import type { Header } from '../notation/header.js';
import { placeIn } from '../notation/lines.js';
import type { Row } from '../notation/row.js';
import type { Cards } from '../settle/cards.js';
import { namesGames } from './panels.js';

/** What the title above a table says of it. */
export class Titles {
  private latest: { readonly row: Row; readonly text: string } | undefined;
  /** The title of the first table that named no player, where it may have been a name. */
  private firstName: string | undefined;

  private readonly teams: Set<string> = new Set();

  constructor(private readonly cards: Cards) {}

  read(row: Row): void {
    const text = tidyName(row.cells.join(' '));
    if (text !== '') this.latest = { row, text };
    const player = playerInTitle(text);
    if (player !== undefined) this.cards.source.defaultPlayerName = player;
  }

  /** For a table that follows games. Returns false when it is left out for a title such as "High games". */
  admit(header: Row, firstBowler: string): boolean {
    const { latest, cards } = this;
    if (!latest || !headsNoGames(latest.text) || cards.source.isPlayer(latest.text)) return true;
    const [name, place] = [latest.text, placeIn(latest.row)];
    // A team's table lists new bowlers. A table of averages or handicaps repeats those above it.
    const isTeam = this.teams.has(name) || cards.totalsOf(firstBowler).length === 0;
    if (isTeam && !surelyHeadsNoGames(name) && namesGames(header.cells)) {
      cards.holdOnce({ ...countedAsideWarning(name), place });
      return true;
    }
    this.latest = undefined;
    leaveOut(cards, 'table-aside', { kind: 'table', name, place });
    return false;
  }

  /** Forgets the title. Warns when tables with no column of names stand under what may be different names. */
  startTable(header: Header): void {
    const { latest, cards } = this;
    if (latest && headsNoGames(latest.text)) this.teams.add(latest.text);
    this.latest = undefined;
    if (header.hasPlayer || !latest || !isShapedLikeName(latest.text)) return;
    const [first, { text }] = [(this.firstName ??= latest.text), latest];
    const isTitle = (title: string): boolean => isLikeTitle(title) || isMonth(title);
    if (first === text || (isTitle(first) && isTitle(text))) return;
    const message = `the tables under "${first}" and "${text}" were both given to "${cards.source.defaultPlayerName}"`;
    const hint = `If these are names, write "Bowler: ${text}". If not, put # in front of them.`;
    cards.hold([{ code: 'unknown-player', message, hint, place: placeIn(latest.row) }]);
  }
}
