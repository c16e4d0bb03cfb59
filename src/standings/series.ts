import { groupBy, highest } from '../common/groups.js';
import type { Played } from './played.js';

/** A number that comes twice in one numbering starts a new series. Numbers by position are each file's own. */
function numberingOf({ card: { night, number } }: Played): string {
  return `${number} ${night.isNumbered ? '' : night.part.source}`;
}

/** The best of one player's first `length` games of an occasion, the next so many, and so on. */
function bestSeries(games: readonly Played[], length: number): number | undefined {
  if (games.length < length) return undefined;
  const fallsAt = ({ card }: Played, at: number): boolean =>
    card.number <= (games[at - 1]?.card.number ?? -1);
  const startsOver = games.some(fallsAt) && new Set(games.map(numberingOf)).size < games.length;
  const bestWhere = (isFirst: typeof fallsAt): number | undefined => {
    let best: number | undefined;
    let count = 0;
    let pins = 0;
    games.forEach((game, at) => {
      if (isFirst(game, at)) count = pins = 0;
      pins += game.total;
      if (++count < length) return;
      best = Math.max(best ?? 0, pins);
      count = pins = 0;
    });
    return best;
  };
  if (!startsOver) return bestWhere(() => false);
  // If the numbering always restarts before a series is whole, join one file's games to make a series.
  const isNewFile = ({ card }: Played, at: number): boolean =>
    card.night.part.file !== (games[at - 1]?.card ?? card).night.part.file;
  return bestWhere(fallsAt) ?? (games[0]?.card.night.occasion ? bestWhere(isNewFile) : undefined);
}

/** Of one player's games. Undefined when no occasion has a whole series. */
export function highSeriesOf(games: readonly Played[], length: number = 3): number | undefined {
  const occasions = [...groupBy(games, ({ card }) => card.night.series).values()];
  return highest(occasions.map((own) => bestSeries(own, length)));
}
