import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { type Line, placeOfTokens, type Token } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { seriesMismatch } from '../settle/written.js';
import type { ListLine } from './line.js';

/** A last figure that is the sum of the others is their series, and their average may follow it. */
export function gamesAmong(figures: readonly Token[]): readonly Token[] {
  const totals = figures.map(({ text }) => parseTotal(text) ?? 0);
  const series = totals.findIndex((total, games) => {
    const [average, ...others] = totals.slice(games + 1);
    // Two games add up to a third by chance, but not with their average after it.
    const isSure = games > 2 || total > PERFECT_GAME || average !== undefined;
    const fitsAverage = average === undefined || Math.abs(average - total / games) < 1;
    return (
      games > 1 &&
      total === sumOf(totals.slice(0, games)) &&
      isSure &&
      fitsAverage &&
      others.length === 0
    );
  });
  return series > 0 ? figures.slice(0, series) : figures;
}

export function checkSeries({ name, figures, series }: ListLine, line: Line): Draft[] {
  const sum = sumOf(figures.map(({ text }) => parseTotal(text)));
  if (!series || parseTotal(series.text) === sum) return [];
  return [seriesMismatch(name, series.text, sum, placeOfTokens(line, [series]))];
}
