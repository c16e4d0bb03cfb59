import { groupBy } from '../common/groups.js';
import type { Player } from '../score/player.js';
import { highestPossibleScore, totalsSoFar } from '../score/replay.js';
import type { Played } from './played.js';

/** A game that stops early. */
export interface Begun extends Pick<Played, 'who' | 'card'> {
  readonly player: Player;
}

function placeOf({ who, card }: Pick<Played, 'who' | 'card'>): string {
  return `${who.key} ${card.night.series} ${card.number}`;
}

/** Those that no other save of their night has finished. */
export function unfinishedIn(begun: readonly Begun[], games: readonly Played[]): Begun[] {
  const finished = groupBy(begun.length > 0 ? games : [], placeOf);
  return begun.filter((one) => {
    const { player, card } = one;
    const least = totalsSoFar(player.getFrames(), player.getScoring()).at(-1) ?? 0;
    const finishesIt = ({ total, card: other }: Played): boolean =>
      other.night.part !== card.night.part &&
      total >= least &&
      total <= highestPossibleScore(player);
    return !finished.get(placeOf(one))?.some(finishesIt);
  });
}
