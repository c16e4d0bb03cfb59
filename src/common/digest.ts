export function digestOf(figures: readonly number[]): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const figure of figures) {
    low = Math.imul(low ^ figure, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ figure, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
