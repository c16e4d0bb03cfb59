import { type Night, occasionOf } from './occasions.js';

/** A score is held as one number, as a season may have millions: its card times `A_CARD`, its place on it times `A_PLACE`, and its total. */
const A_PLACE = 1024;
const A_CARD = A_PLACE * 1024;
/** Added to a score that was met before, ball for ball. */
const A_COPY = 512;

/** The cards of a season, and the finished games on them. */
export class Scores {
  /** The night and the game number of each card. */
  readonly nights: Night[] = [];
  private readonly numbers: number[] = [];

  addCard(night: Night, number: number): void {
    this.nights.push(night);
    this.numbers.push(number);
  }

  /** For a game on the latest card. */
  scoreOf(place: number, total: number, isCopy: boolean): number {
    return (this.nights.length - 1) * A_CARD + place * A_PLACE + total + (isCopy ? A_COPY : 0);
  }

  totalOf(score: number): number {
    return score % A_COPY;
  }

  isCopy(score: number): boolean {
    return score % A_PLACE >= A_COPY;
  }

  cardOf(score: number): number {
    return Math.floor(score / A_CARD);
  }

  nightOf(score: number): Night {
    return this.nights[this.cardOf(score)] as Night;
  }

  numberOf(score: number): number {
    return this.numbers[this.cardOf(score)] ?? 0;
  }

  /** The file that gave the game its number by position, or `""`. A number that comes twice in one numbering starts a new series. */
  numberingOf(score: number): string {
    const { isNumbered, source } = this.nightOf(score);
    return isNumbered ? '' : source;
  }

  fileOf(score: number): string {
    return this.nightOf(score).file;
  }

  hasOccasion(score: number): boolean {
    return occasionOf(this.nightOf(score)) !== '';
  }
}
