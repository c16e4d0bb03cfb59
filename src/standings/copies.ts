import type { Draft } from '../common/diagnostic.js';
import { digestOf, DIGESTS } from '../common/digest.js';
import type { NotCounted } from '../common/not-counted.js';
import { count } from '../common/words.js';
import { bowlerOf, type Entry, totalOf } from '../score/game.js';
import { FRAME_NUMBERS, PERFECT_GAME } from '../score/rules.js';
import { type Night, occasionOf } from './occasions.js';
import { repeatedGames } from './repeats.js';

/** In a long undated log one bowler will repeat a game by chance, but not within this many cards. */
const NEARBY_CARDS = 20;

/** Finds the games that a run has met before, so that they count once. */
export class Copies {
  private readonly firstCards: FirstCards = new FirstCards();
  private readonly occasions: Map<string, number> = new Map();
  /** For each pair of files, how many games the second repeats. */
  private readonly repeats: Map<
    string,
    { file: string; first: string; games: number; isTelling: boolean }
  > = new Map();

  /** For each night with a copy in it, the night of another file that it was first met in. */
  readonly earlierNights: Map<Night, Night> = new Map();

  /** `nights` has the night of each card. */
  constructor(private readonly nights: readonly Night[]) {}

  /** Which of the latest card's finished entries were met before. `bowlers` has a number for each. */
  findIn(entries: readonly Entry[], bowlers: readonly number[], number: number): boolean[] {
    const card = this.nights.length - 1;
    const night = this.nights[card] as Night;
    const occasion = occasionOf(night);
    if (!this.occasions.has(occasion)) this.occasions.set(occasion, this.occasions.size);
    const digests = entries.map(({ result }, index) => {
      const player = bowlerOf(result);
      const figures = [
        this.occasions.get(occasion) ?? 0,
        bowlers[index] ?? 0,
        totalOf(result) ?? 0,
      ];
      if (!player) return digestOf([...figures, night.isNumbered ? number : 0]);
      for (const frame of FRAME_NUMBERS) {
        figures.push((player.getBall1(frame) ?? 0) * 16 + (player.getBall2(frame) ?? 0));
      }
      return digestOf(figures);
    });
    const whole = digests.reduce((sum, digest) => (sum + digest) % DIGESTS, 1);
    night.digest = digests.reduce((sum, digest) => (sum + digest) % DIGESTS, night.digest);

    // Equal totals are common, and so are two perfect games or two gutter games in one file.
    const isTelling = ({ result }: Entry): boolean =>
      result.kind === 'bowled' && (totalOf(result) ?? 0) % PERFECT_GAME !== 0;
    let first = entries.some(({ result }) => result.kind === 'bowled')
      ? this.firstWith(whole, card)
      : undefined;
    if (first !== undefined && this.nights[first]?.file === night.file) {
      const mayBeChance = occasion === '' && entries.length === 1 && card - first > NEARBY_CARDS;
      if (mayBeChance || !entries.some(isTelling)) first = undefined;
    }
    // On a known occasion, the other players of a card that was corrected and saved again are copies too.
    return entries.map((entry, index) => {
      const earlier =
        first ??
        (occasion !== '' && entries.length > 1 && isTelling(entry)
          ? this.firstWith(digests[index] ?? 0, card)
          : undefined);
      const original = this.nights[earlier ?? -1];
      if (!original) return false;
      this.note(night, original, true);
      if (original.file !== night.file) this.earlierNights.set(night, original);
      return true;
    });
  }

  note(night: Night, { file: first }: Night, hasBalls: boolean = false): void {
    const { file } = night;
    const pair = this.repeats.get(`${file}\0${first}`) ?? {
      file,
      first,
      games: 0,
      isTelling: false,
    };
    this.repeats.set(`${file}\0${first}`, pair);
    pair.games++;
    pair.isTelling ||= hasBalls || night.date !== undefined;
  }

  /** Each file that repeats games of another, with that other. */
  get pairs(): [file: string, first: string][] {
    return [...this.repeats.values()].flatMap(({ file, first }) =>
      file === first ? [] : [[file, first]],
    );
  }

  /** Names the copies in the closing note. One total with no date may equal another by chance, so that is asked. */
  account(notCounted: NotCounted): [file: string, question: Draft][] {
    return [...this.repeats.values()].flatMap(({ file, first, games, isTelling }) => {
      const where = file === first ? 'there twice' : `also in "${first}"`;
      notCounted.add({
        kind: 'file',
        name: file,
        because: `${count(games, 'player-game')} ${where}`,
      });
      const message = `is the game in "${file}" a copy of the one in "${first}"?`;
      return isTelling || games > 1
        ? []
        : [[file, repeatedGames(message, 'one total')] as [string, Draft]];
    });
  }

  private firstWith(digest: number, card: number): number | undefined {
    const first = this.firstCards.firstWith(digest, card);
    return first === card ? undefined : first;
  }
}

/** The first card that had each digest. A `Map` of a million such numbers takes four times the memory. */
class FirstCards {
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
