const SERIES_LENGTH = 3;

/** How to read a finished game. */
export interface ScoreReader<Score> {
  totalOf(score: Score): number;
  numberOf(score: Score): number;
  /** Whose numbering it is: games with the same one and the same number are of different nights. */
  numberingOf(score: Score): string;
}

/** The best of one player's first three games of an occasion, the next three, and so on. */
export function bestSeries<Score>(
  scores: readonly Score[],
  read: ScoreReader<Score>,
): number | undefined {
  if (scores.length < SERIES_LENGTH) return undefined;
  const fallsAt = (score: Score, index: number): boolean =>
    index > 0 && read.numberOf(score) <= read.numberOf(scores[index - 1] as Score);
  const startsOver =
    scores.some(fallsAt) &&
    new Set(scores.map((score) => `${read.numberOf(score)} ${read.numberingOf(score)}`)).size <
      scores.length;
  let best: number | undefined;
  let [games, pins] = [0, 0];
  scores.forEach((score, index) => {
    if (startsOver && fallsAt(score, index)) games = pins = 0;
    pins += read.totalOf(score);
    if (++games < SERIES_LENGTH) return;
    best = Math.max(best ?? 0, pins);
    games = pins = 0;
  });
  return best;
}
