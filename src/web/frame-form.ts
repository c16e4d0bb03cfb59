import { parseBall } from '../notation/balls.js';
import { checkBall } from '../scoring/faults.js';
import { markOf } from '../scoring/marks.js';
import type { Player } from '../scoring/player.js';
import { replay, totalsSoFar } from '../scoring/replay.js';
import { type Ball, FRAMES, isSplit, nextRack, PINS, pinsOf } from '../scoring/rules.js';
import { byId, setText, showModal } from './dom.js';
import { type FrameEntry, readEntry } from './frame-entry.js';

/** A key that starts a ball. */
export const BALL_KEY = /^[\dx/f-]$/i;

const inputs = [1, 2, 3].map((ball) => byId(`ball-${ball}`, HTMLInputElement));
const form = byId('frame-form', HTMLFormElement);
const keys = [...form.querySelectorAll<HTMLButtonElement>('[data-key]')];

function textOf(frame: number, balls: readonly Ball[], index: number): string {
  return markOf(frame, balls, index) + (isSplit(balls[index] ?? 0) ? '*' : '');
}

/** The modal form for one player's frame. */
export class FrameForm {
  private readonly frames: readonly (readonly Ball[])[];
  /** The field that the keypad fills. */
  private active: number = 0;

  constructor(
    private readonly player: Player,
    private readonly frame: number,
  ) {
    this.frames = player.getFrames();
  }

  /** `typed` is the key that opened the form, if one did: the start of the next ball. */
  open(typed: string | undefined, onSubmit: (player: Player) => void): void {
    const balls = this.frames[this.frame - 1] ?? [];
    setText('frame-title', `${this.player.getName()}, frame ${this.frame}`);
    inputs.forEach((input, index) => {
      input.value =
        index === balls.length && typed !== undefined ? typed : textOf(this.frame, balls, index);
      input.oninput = () => this.refresh();
      input.onkeydown = (event) => this.typeAhead(event, index);
      input.onfocus = () => {
        this.active = index;
        this.refresh();
      };
    });
    for (const key of keys) key.onclick = () => this.press(key.dataset.key ?? '');
    const entry = this.refresh();
    showModal('frame-dialog', () => {
      const changed = this.submit();
      return changed && (() => onSubmit(changed));
    });
    if (typed === undefined) this.moveTo(entry.isWhole ? 0 : balls.length);
    else {
      inputs[balls.length]?.focus();
      inputs[balls.length]?.setSelectionRange(1, 1);
    }
  }

  private entry(): FrameEntry {
    return readEntry(
      this.frame,
      inputs.map((input) => input.value),
    );
  }

  private framesWith(balls: readonly Ball[]): (readonly Ball[])[] {
    return [
      ...this.frames.slice(0, this.frame - 1),
      ...(balls.length > 0 ? [balls] : []),
      ...this.frames.slice(this.frame),
    ];
  }

  /** The latest frame may be half thrown, or emptied to take it back. Earlier ones stay whole. */
  private lacksBall({ balls, isWhole }: FrameEntry): boolean {
    return this.frame < this.frames.length
      ? !isWhole
      : balls.length === 0 && this.frame > this.frames.length;
  }

  private refresh(isSubmitting: boolean = false): FrameEntry {
    const entry = this.entry();
    const error =
      entry.error ??
      (isSubmitting && this.lacksBall(entry) ? 'Enter this ball; a miss is 0.' : undefined);
    this.active = Math.min(this.active, entry.fields - 1);
    inputs.forEach((input, index) => {
      const message = index === entry.balls.length ? (error ?? '') : '';
      byId(`field-${index + 1}`, HTMLElement).hidden = index >= entry.fields;
      input.setAttribute('aria-invalid', String(message !== ''));
      input.classList.toggle('active', index === this.active);
      setText(`error-${index + 1}`, message);
    });
    for (const key of keys) key.disabled = !this.allows(key.dataset.key ?? '', entry);
    setText(
      'preview',
      entry.error !== undefined || this.lacksBall(entry) ? '' : this.preview(entry),
    );
    return entry;
  }

  private preview({ balls }: FrameEntry): string {
    const frames = this.framesWith(balls);
    const total = totalsSoFar(frames).at(-1) ?? 0;
    const isSettled =
      frames.length === 0 || replay('', frames).getScore(frames.length) !== undefined;
    return isSettled
      ? `${frames.length === FRAMES ? 'Final score' : 'Total'}: ${total}`
      : `Total: ${total} so far`;
  }

  /** The latest ball that could be marked as a split, or unmarked. */
  private splitIndex({ balls }: FrameEntry): number {
    return balls.findLastIndex(
      (ball, index) =>
        !checkBall(nextRack(this.frame, balls, index), { pins: pinsOf(ball), split: true }),
    );
  }

  private allows(key: string, entry: FrameEntry): boolean {
    if (key === 'Clear') return true;
    if (key === 'Split') return this.splitIndex(entry) >= 0;
    return !checkBall(
      nextRack(this.frame, entry.balls, Math.min(this.active, entry.balls.length)),
      parseBall(key),
    );
  }

  private press(key: string): void {
    const entry = this.entry();
    if (key === 'Clear') {
      for (const input of inputs) input.value = '';
      return this.moveTo(0);
    }
    const index =
      key === 'Split' ? this.splitIndex(entry) : Math.min(this.active, entry.balls.length);
    const input = inputs[index];
    if (!input) return;
    const ball = entry.balls[index] ?? 0;
    input.value = key === 'Split' ? `${pinsOf(ball)}${isSplit(ball) ? '' : '*'}` : key;
    this.moveTo(key === 'Split' ? this.active : index + 1);
  }

  /** Typing "7/" fills two fields: a ball after a ball goes on to the next, as does a space. */
  private typeAhead(event: KeyboardEvent, index: number): void {
    const input = inputs[index];
    const { balls, fields } = this.entry();
    if (!input || event.ctrlKey || event.metaKey || index >= balls.length || index + 1 >= fields) {
      return;
    }
    const isAtEnd = input.selectionStart === input.value.length;
    // A digit after a 1 stays with it: that is 10, or a slip for it.
    const mayBeTen =
      input.value === '1' &&
      /\d/.test(event.key) &&
      nextRack(this.frame, balls, index)?.standing === PINS;
    if (event.key === ' ') event.preventDefault();
    if (event.key === ' ' || (BALL_KEY.test(event.key) && isAtEnd && !mayBeTen)) {
      this.moveTo(index + 1);
    }
  }

  private moveTo(index: number): void {
    this.active = index;
    this.refresh();
    inputs[this.active]?.focus();
    inputs[this.active]?.select();
  }

  private submit(): Player | undefined {
    const entry = this.entry();
    if (entry.error === undefined && !this.lacksBall(entry)) {
      return replay(this.player.getName(), this.framesWith(entry.balls));
    }
    this.moveTo(entry.balls.length);
    this.refresh(true);
    return undefined;
  }
}
