import type { Player } from '../../score/player.js';
import { replay, totalsSoFar } from '../../score/replay.js';
import { type Ball, FRAMES, type Frames } from '../../score/rules.js';
import { byId, setText } from '../dom.js';
import { characterOf, showModal } from './dialogs.js';
import { type EntryState, FrameEntry } from './frame-entry.js';

const inputs = [1, 2, 3].map((ball) => byId(`ball-${ball}`, HTMLInputElement));
const dialog = byId('frame-dialog', HTMLDialogElement);
const keys = [...dialog.querySelectorAll<HTMLButtonElement>('[data-key]')];

const TAKE_BACK = ' Clear or Backspace takes it back.';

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
    setText('frame-player', this.player.getName());
    setText('frame-number', `, frame ${this.frame}`);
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
      key.onclick = () =>
        this.after(() => {
          this.noteSelection();
          entry.press(key.dataset.key ?? '');
        });
    }
    dialog.onkeydown = (event) => this.onKey(event);
    if (typed !== undefined) entry.type(typed);
    this.show();
  }

  private onKey(event: KeyboardEvent): void {
    const character = characterOf(event);
    const isOnBall = event.target instanceof HTMLInputElement;
    // The browser edits a part that is selected.
    if (isOnBall && this.noteSelection() === 'part') return;
    if (character !== undefined && (isOnBall || character !== ' ')) this.entry.type(character);
    else if (event.key !== 'Backspace' || !this.entry.back()) return;
    event.preventDefault();
    this.show();
  }

  /** A field that is all selected is replaced by the next key, however it came to be so. */
  private noteSelection(): 'none' | 'part' | 'all' {
    const { selectionStart, selectionEnd, value } = inputs[this.entry.active] as HTMLInputElement;
    const length = (selectionEnd ?? 0) - (selectionStart ?? 0);
    if (length === 0) return 'none';
    if (length < value.length) return 'part';
    if (!this.entry.isChosen) this.entry.choose(this.entry.active);
    return 'all';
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
    const wrong = entry.refusal ?? reading.error;
    const message = wrong === undefined ? onSubmit : wrong + (entry.isHeld() ? TAKE_BACK : '');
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

  private preview({ balls, isWhole }: EntryState): string {
    const { active, isChosen } = this.entry;
    if (!isWhole && isChosen && active < balls.length) {
      return `The next key replaces ball ${active + 1}. To go on, choose ball ${balls.length + 1}.`;
    }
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
    const reading = entry.read();
    const due = reading.balls.length;
    // The wrong ball is left unselected, so that keys typed without looking cannot replace it.
    if (reading.error !== undefined) entry.edit(due, entry.texts[due] ?? '');
    else if (entry.refusal === undefined) {
      if (!this.lacksBall(reading)) {
        const frames = this.framesWith(reading.balls);
        return replay(this.player.getName(), frames, this.player.getScoring());
      }
      entry.choose(due);
    }
    this.show('Enter this ball; a miss is 0.');
    return undefined;
  }
}
