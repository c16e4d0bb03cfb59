/** `percent` of the pins by which an average falls short of `basis`. Both are whole numbers. */
export interface HandicapRule {
  readonly percent: number;
  readonly basis: number;
}

/** Multiplying first keeps it in whole numbers: 0.7 * 90 is just under 63 in floating point. */
export function handicapFor(average: number, { percent, basis }: HandicapRule): number {
  return Math.floor((Math.max(0, basis - average) * percent) / 100);
}
