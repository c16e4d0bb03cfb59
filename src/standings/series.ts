import type { Scores } from './scores.js';

/** The best of one player's first `length` games of an occasion, the next so many, and so on. */
export function bestSeries(
  scores: readonly number[],
  read: Scores,
  length: number,
): number | undefined {
  if (scores.length < length) return undefined;
  const fallsAt = (score: number, index: number): boolean =>
    index > 0 && read.numberOf(score) <= read.numberOf(scores[index - 1] as number);
  const startsOver =
    scores.some(fallsAt) &&
    new Set(scores.map((score) => `${read.numberOf(score)} ${read.numberingOf(score)}`)).size <
      scores.length;
  const bestWhere = (isFirst: typeof fallsAt): number | undefined => {
    let best: number | undefined;
    let [games, pins] = [0, 0];
    scores.forEach((score, index) => {
      if (isFirst(score, index)) games = pins = 0;
      pins += read.totalOf(score);
      if (++games < length) return;
      best = Math.max(best ?? 0, pins);
      games = pins = 0;
    });
    return best;
  };
  if (!startsOver) return bestWhere(() => false);
  // If the numbering always restarts before a series is whole, join one file's games to make a series.
  const isNewFile = (score: number, index: number): boolean =>
    read.fileOf(score) !== read.fileOf(scores[index - 1] ?? score);
  return (
    bestWhere(fallsAt) ??
    (scores.every((score) => read.hasOccasion(score)) ? bestWhere(isNewFile) : undefined)
  );
}
