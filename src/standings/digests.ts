/** Digests have 52 bits, so that the sum of two is still exact. */
export const DIGESTS = 2 ** 52;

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

/** The first card that had each digest. A `Map` of a million such numbers takes four times the memory. */
export class FirstCards {
  private digests: Float64Array = new Float64Array(1024);
  /** Counted from 1, as 0 marks a free place. */
  private cards: Uint32Array = new Uint32Array(1024);
  private size: number = 0;

  /** The card that had the digest first, which is `card` when it is new. */
  firstWith(digest: number, card: number): number {
    const { digests, cards } = this;
    let place = digest % cards.length;
    for (; cards[place]; place = (place + 1) % cards.length) {
      if (digests[place] === digest) return (cards[place] ?? 0) - 1;
    }
    digests[place] = digest;
    cards[place] = card + 1;
    if (++this.size > cards.length * 0.75) {
      this.digests = new Float64Array(2 * cards.length);
      this.cards = new Uint32Array(2 * cards.length);
      this.size = 0;
      cards.forEach((held, at) => held && this.firstWith(digests[at] ?? 0, held - 1));
    }
    return card;
  }
}
