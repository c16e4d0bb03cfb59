import type { Player } from '../score/player.js';
import { replay, totalsSoFar } from '../score/replay.js';
import { type Ball, FRAMES, type Frames } from '../score/rules.js';
import { byId, characterOf, setText, showModal } from './dom.js';
import { type EntryState, FrameEntry } from './frame-entry.js';

const inputs = [1, 2, 3].map((ball) => byId(`ball-${ball}`, HTMLInputElement));
const dialog = byId('frame-dialog', HTMLDialogElement);
const keys = [...dialog.querySelectorAll<HTMLButtonElement>('[data-key]')];

/** The modal form for one player's frame. */
export class FrameForm {
  private readonly frames: Frames;
  private readonly entry: FrameEntry;

  constructor(
    private readonly player: Player,
    private readonly frame: number,
  ) {
    this.frames = player.getFrames();
    this.entry = new FrameEntry(player.getScoring(), frame, this.frames[frame - 1] ?? []);
  }

  /** `typed` is the key that opened the form, if one did. */
  open(typed: string | undefined, onSubmit: (player: Player) => void): void {
    const { entry } = this;
    setText('frame-title', `${this.player.getName()}, frame ${this.frame}`);
    for (const input of inputs) input.onfocus = null;
    showModal('frame-dialog', () => {
      const changed = this.submit();
      return changed && (() => onSubmit(changed));
    });
    inputs.forEach((input, index) => {
      input.onclick = () => this.after(() => entry.choose(index));
      input.onfocus = () => index === entry.active || this.after(() => entry.choose(index));
      input.oninput = () => this.after(() => entry.edit(index, input.value));
    });
    for (const key of keys) {
      // The focus stays on the ball.
      key.onmousedown = (event) => event.preventDefault();
      key.onclick = () => this.after(() => entry.press(key.dataset.key ?? ''));
    }
    dialog.onkeydown = (event) => this.onKey(event);
    if (typed !== undefined) entry.type(typed);
    this.show();
  }

  private onKey(event: KeyboardEvent): void {
    const character = characterOf(event);
    const isOnBall = event.target instanceof HTMLInputElement;
    if (character !== undefined && (isOnBall || character !== ' ')) this.entry.type(character);
    else if (event.key !== 'Backspace' || !this.entry.back()) return;
    event.preventDefault();
    this.show();
  }

  private after(action: () => void): void {
    action();
    this.show();
  }

  private framesWith(balls: readonly Ball[]): Frames {
    return this.frames.toSpliced(this.frame - 1, 1, ...(balls.length > 0 ? [balls] : []));
  }

  /** The latest frame may be half thrown, or emptied to take it back. Earlier ones stay whole. */
  private lacksBall({ balls, isWhole }: EntryState): boolean {
    return this.frame < this.frames.length
      ? !isWhole
      : balls.length === 0 && this.frame > this.frames.length;
  }

  private show(onSubmit?: string): void {
    const { entry } = this;
    const reading = entry.read();
    const message = reading.error ?? onSubmit ?? entry.refusal;
    const isWrong = message !== undefined && entry.refusal === undefined;
    inputs.forEach((input, index) => {
      input.value = entry.texts[index] ?? '';
      input.parentElement?.classList.toggle('unused', index >= reading.fields);
      input.setAttribute('aria-invalid', String(isWrong && index === reading.balls.length));
    });
    for (const key of keys) key.classList.toggle('unlikely', !entry.allows(key.dataset.key ?? ''));
    setText('frame-error', message ?? '');
    const isSound = message === undefined && !this.lacksBall(reading);
    setText('preview', isSound ? this.preview(reading) : '');
    const input = inputs[entry.active];
    input?.focus();
    input?.setSelectionRange(entry.isChosen ? 0 : input.value.length, input.value.length);
  }

  private preview({ balls }: EntryState): string {
    const frames = this.framesWith(balls);
    const scoring = this.player.getScoring();
    const total = totalsSoFar(frames, scoring).at(-1) ?? 0;
    const isSettled =
      frames.length === 0 || replay('', frames, scoring).getScore(frames.length) !== undefined;
    return isSettled
      ? `${frames.length === FRAMES ? 'Final score' : 'Total'}: ${total}`
      : `Total: ${total} so far`;
  }

  private submit(): Player | undefined {
    const { entry } = this;
    const [reading, { refusal }] = [entry.read(), entry];
    if (reading.error !== undefined || this.lacksBall(reading)) {
      entry.choose(reading.balls.length);
      this.show('Enter this ball; a miss is 0.');
    } else if (refusal !== undefined) {
      // Someone who does not look up must still learn that a key was not taken.
      entry.refusal = undefined;
      this.show(`${refusal} Submit again to keep what is shown.`);
    } else {
      return replay(
        this.player.getName(),
        this.framesWith(reading.balls),
        this.player.getScoring(),
      );
    }
    return undefined;
  }
}
