import { parseBall } from '../../parse/notation/balls.js';
import { addBall, ballError, checkBall, type WrittenBall } from '../../score/errors.js';
import { markOf } from '../../score/marks.js';
import { type Ball, isSplit, nextRack, PINS, pinsOf, type Scoring } from '../../score/rules.js';

/** What the fields amount to so far. */
export interface EntryState {
  /** The legal balls, up to the first empty or wrong field. */
  readonly balls: readonly Ball[];
  /** How many fields to offer. */
  readonly fields: number;
  /** What is wrong with the field after the legal balls. */
  readonly error: string | undefined;
  readonly isWhole: boolean;
}

/** The three fields of a frame's form, and what each key does to them. */
export class FrameEntry {
  readonly texts: string[];
  active: number = 0;
  /** Whether the next key replaces the active field. If not, it follows what is there. */
  isChosen: boolean = true;
  /** Why the last key was refused. The form takes no more until Clear or Backspace. */
  refusal: string | undefined;

  constructor(
    private readonly scoring: Scoring,
    private readonly frame: number,
    balls: readonly Ball[],
  ) {
    this.texts = [0, 1, 2].map(
      (index) =>
        markOf(this.scoring, frame, balls, index) + (isSplit(balls[index] ?? 0) ? '*' : ''),
    );
    if (nextRack(this.scoring, frame, balls)) this.active = balls.length;
  }

  read(): EntryState {
    const balls: Ball[] = [];
    const texts = this.texts.map((text) => text.trim());
    let error: string | undefined;
    for (const text of texts) {
      if (text === '' || error !== undefined || !nextRack(this.scoring, this.frame, balls)) break;
      error = this.whyNot(balls, parseBall(text));
      if (error === undefined) addBall(this.scoring, this.frame, balls, parseBall(text));
      else if (/^1[1-9]$/.test(text)) error += ' For a 1, press Space after it.';
    }
    const isWhole = !nextRack(this.scoring, this.frame, balls);
    const fields = isWhole ? balls.length : Math.max(2, balls.length + 1);
    const hasGap = texts.slice(balls.length + 1, fields).some((text) => text !== '');
    error ??= hasGap ? 'Enter this ball first.' : undefined;
    return { balls, fields, isWhole, error };
  }

  choose(index: number): void {
    [this.active, this.isChosen, this.refusal] = [index, true, undefined];
  }

  /** Text that was pasted or deleted. */
  edit(index: number, text: string): void {
    this.texts[index] = text;
    [this.active, this.isChosen, this.refusal] = [index, text === '', undefined];
  }

  /** Whether a key of the keypad could be right now. */
  allows(key: string): boolean {
    if (key === 'Clear') return true;
    if (this.isHeld()) return false;
    if (key === 'Split') return this.whyNoSplit() === undefined;
    return this.whyNot(this.read().balls.slice(0, this.nextIndex()), parseBall(key)) === undefined;
  }

  /** Whether a refused ball or split must be taken back before the form takes another key. */
  isHeld(): boolean {
    const { balls, error } = this.read();
    const isBeingMended = this.isChosen && this.active <= balls.length;
    return this.refusal !== undefined || (error !== undefined && !isBeingMended);
  }

  /** A key of the keypad. Clear takes back what was refused, or else every ball. */
  press(key: string): void {
    if (key === 'Clear') return this.clear();
    if (this.isHeld()) return;
    if (key === 'Split') this.toggleSplit();
    else this.put(this.nextIndex(), key);
  }

  /** A character from a keyboard, where "10" is one ball and a wrong one stays until it is deleted. */
  type(key: string): void {
    if (this.refusal !== undefined) return;
    const { balls, fields } = this.read();
    const text = this.isChosen ? '' : (this.texts[this.active] ?? '');
    const isLegal = this.active < balls.length;
    if (key === ' ' || key === ',') {
      if (isLegal && !this.isChosen && this.active + 1 < fields) this.choose(this.active + 1);
    } else if (key === '*' && !this.isHeld()) this.toggleSplit();
    else if (text !== '' && (!isLegal || (this.mayBeTen(this.active) && /\d/.test(key)))) {
      this.put(this.active, text + key);
    } else {
      const index = this.nextIndex();
      this.put(index, key);
      if (this.mayBeTen(index)) this.edit(index, '1');
    }
  }

  /** Backspace takes back a refused key or, in an empty field, the ball before. False where it has nothing to do. */
  back(): boolean {
    if (this.refusal !== undefined) {
      this.refusal = undefined;
      return true;
    }
    if (this.active === 0 || this.texts[this.active] !== '') return false;
    this.edit(this.active - 1, '');
    return true;
  }

  private clear(): void {
    if (this.refusal !== undefined) this.refusal = undefined;
    else {
      const from = this.isHeld() ? this.read().balls.length : 0;
      this.texts.fill('', from);
      this.choose(from);
    }
  }

  /** The field that the next ball goes in, which is past the last when the frame is over. */
  private nextIndex(): number {
    return Math.min(this.active + (this.isChosen ? 0 : 1), this.read().balls.length);
  }

  private mayBeTen(index: number): boolean {
    const rack = nextRack(this.scoring, this.frame, this.read().balls, index);
    return this.texts[index] === '1' && rack?.standing === PINS;
  }

  private put(index: number, text: string): void {
    const before = this.read().balls.slice(0, index);
    if (!nextRack(this.scoring, this.frame, before)) {
      this.refusal = this.whyNot(before, 0);
      return;
    }
    this.edit(index, text);
    const { balls, fields } = this.read();
    if (index < balls.length && index + 1 < fields) this.choose(index + 1);
  }

  private whyNot(before: readonly Ball[], ball: WrittenBall): string | undefined {
    const code = checkBall(nextRack(this.scoring, this.frame, before), ball);
    return code && ballError(this.scoring, code, '', this.frame, before, ball).hint;
  }

  /** A split is left by a rack's first ball, so that is the one marked for the active field. */
  private splitIndex(): number {
    const { balls } = this.read();
    const index = Math.max(0, Math.min(this.active, balls.length - 1));
    return nextRack(this.scoring, this.frame, balls, index)?.fresh ? index : index - 1;
  }

  private whyNoSplit(): string | undefined {
    const [{ balls }, index] = [this.read(), this.splitIndex()];
    const ball = balls[index];
    if (ball === undefined) return 'Enter the ball first, then mark it as a split.';
    return this.whyNot(balls.slice(0, index), { pins: pinsOf(ball), split: true });
  }

  private toggleSplit(): void {
    this.refusal = this.whyNoSplit();
    if (this.refusal !== undefined) return;
    const index = this.splitIndex();
    const ball = this.read().balls[index] ?? 0;
    this.texts[index] = `${pinsOf(ball)}${isSplit(ball) ? '' : '*'}`;
  }
}
