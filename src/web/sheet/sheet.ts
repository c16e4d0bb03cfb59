import { writeMarksLine } from '../../render/marks.js';
import { byId, setText } from '../dom.js';
import { closeDialog, openDialog } from './dialogs.js';
import { focusOn } from './focus.js';
import { hasScores, hasTypedNames, type Night, scoringOfNight, seatsOf } from './night.js';
import type { Seats } from './seats.js';
import { BLOCKED, encode, Store } from './storage.js';
import { render, renderKept, showNotice, stateOfPlay } from './view.js';

/** What a change, or its undoing, goes back to. */
interface Step {
  readonly night: Night;
  /** The earlier nights, where it changed them. */
  readonly kept?: readonly string[] | undefined;
  readonly news: string;
}

/** The page's night. Every change to it is shown, stored and announced. */
export class Sheet {
  night: Night;
  /** The row that the open form is about, if it is about one. */
  formRow: number | undefined;
  /** The day on which the user last vouched for the night's date. */
  dateCheckedOn: string | undefined;
  readonly store: Store;
  private history: Step[] = [];
  private undone: Step[] = [];

  constructor(startingFile: string) {
    this.store = new Store(startingFile);
    const { night = this.store.start, notice = '' } = this.store.load();
    this.night = night;
    this.show();
    this.showKept();
    setText('storage-notice', notice);
    window.onstorage = ({ key }) => key === this.store.key && this.followOtherTab();
  }

  get seats(): Seats {
    return seatsOf(this.night);
  }

  /** The focus goes to `focusId`, or else to whoever is up. */
  change(night: Night, news: string, focusId?: string): void {
    this.changeInPlace(night, news);
    focusOn(focusId);
  }

  /** Leaves the focus alone, as a field that is being typed in needs. Turning to another game, or saving, is nothing to undo. */
  changeInPlace(night: Night, news: string): void {
    if (night.games !== this.night.games || night.date !== this.night.date) {
      this.history.push({ night: this.night, news });
      this.undone = [];
    }
    this.set(night, news);
  }

  /** Keeps the old night in storage, since the page cannot tell whether its download was saved. `taken` is the place of a kept night that comes back. */
  replace(night: Night, news: string, taken?: number): void {
    const kept = this.store.kept();
    const isWorthKeeping =
      hasScores(this.night) || (taken !== undefined && hasTypedNames(this.night));
    this.history.push({ night: this.night, kept, news });
    this.undone = [];
    this.store.keep([
      ...(isWorthKeeping ? [encode(this.night)] : []),
      ...kept.filter((_, at) => at !== taken),
    ]);
    this.dateCheckedOn = undefined;
    byId('kept', HTMLDetailsElement).open = true;
    this.showKept();
    this.set(night, news);
    focusOn(undefined);
  }

  undo(): void {
    this.step(this.history, this.undone, 'Undone');
  }

  redo(): void {
    this.step(this.undone, this.history, 'Redone');
  }

  private step(from: Step[], to: Step[], word: string): void {
    const step = from.pop();
    if (!step) return;
    to.push({ night: this.night, kept: step.kept && this.store.kept(), news: step.news });
    if (step.kept) this.store.keep(step.kept);
    this.showKept();
    this.set(step.night, `${word}: ${step.news}`);
    setText('undone', `${word}: ${step.news}.`);
    focusOn(undefined);
  }

  private set(night: Night, news: string): void {
    this.night = night;
    this.show();
    setText('storage-notice', this.store.save(night) ? '' : BLOCKED);
    byId('kept', HTMLDetailsElement).open &&= !hasScores(night);
    for (const id of ['notice', 'undone']) setText(id, '');
    setText('announcement', `${news}. ${stateOfPlay(this.seats)}.`);
  }

  private show(): void {
    render(this.night);
    byId('undo', HTMLButtonElement).disabled = this.history.length === 0;
    byId('redo', HTMLButtonElement).hidden = this.undone.length === 0;
  }

  private showKept(): void {
    renderKept(this.store.kept().map((state) => this.store.parse(state)));
    byId('unreadable', HTMLElement).hidden = this.store.unreadable() === undefined;
  }

  /** Without this, the next change here would overwrite the other tab's with older scores. */
  private followOtherTab(): void {
    const { night } = this.store.load();
    if (!night) return;
    const [before, dialog, focusId] = [this.subject(), openDialog(), document.activeElement?.id];
    const isFollowing = !dialog && night.games.length !== this.night.games.length;
    const shown = Math.min(this.night.shown, night.games.length - 1);
    this.night = isFollowing ? night : { ...night, shown };
    // Undoing a change from here would take the other tab's with it.
    [this.history, this.undone] = [[], []];
    this.show();
    this.showKept();
    if (!dialog) {
      // The frame that was up may have been bowled there, and typing must not overwrite it.
      if (focusId?.startsWith('frame-')) focusOn(undefined);
    } else if (this.subject() !== before) {
      const form = byId(dialog.getAttribute('aria-labelledby') ?? '', HTMLElement).textContent;
      const typed = [...dialog.querySelectorAll('input')].map(({ value }) => value);
      const lost = typed.join(' ').trim();
      closeDialog();
      showNotice(
        `Another tab changed these scores, so "${form}" was closed${lost && ` without "${lost}"`}.`,
      );
    }
  }

  /** What the open form relies on. */
  private subject(): string {
    const { shown, games } = this.night;
    const seats =
      this.formRow === undefined ? games.flat() : this.seats.slice(this.formRow).slice(0, 1);
    return [
      shown,
      scoringOfNight(this.night).name,
      ...seats.map(({ player }) => writeMarksLine(player)),
    ].join();
  }
}
