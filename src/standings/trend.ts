export const MIN_GAMES_FOR_TREND = 6;

/** The average of the later half of the games, less that of the earlier half. Rounds .5 away from 0. */
export function trendOf<Item>(
  games: readonly Item[],
  totalOf: (game: Item) => number,
): number | undefined {
  if (games.length < MIN_GAMES_FOR_TREND) return undefined;
  const half = Math.floor(games.length / 2);
  let gain = 0;
  for (let at = 0; at < half; at++) {
    gain += totalOf(games.at(-1 - at) as Item) - totalOf(games[at] as Item);
  }
  return Math.sign(gain) * Math.round(Math.abs(gain) / half) || 0;
}
