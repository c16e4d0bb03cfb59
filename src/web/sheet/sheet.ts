import { count } from '../../common/words.js';
import { writeMarksLine } from '../../render/marks.js';
import { byId, setText } from '../dom.js';
import { closeDialog, openDialog } from './dialogs.js';
import { focusOn } from './focus.js';
import { dateOf, hasScores, type Night, scoringOfNight, seatsOf } from './night.js';
import type { Seats } from './seats.js';
import { BLOCKED, Store } from './storage.js';
import { render, showNotice, stateOfPlay } from './view.js';

/** The page's night. Every change to it is shown, stored and announced. */
export class Sheet {
  night: Night;
  /** The row that the open form is about, if it is about one. */
  formRow: number | undefined;
  /** The day on which the user last vouched for the night's date. */
  dateCheckedOn: string | undefined;
  readonly store: Store;
  /** What each change undoes to: the night, and the earlier night that was kept. */
  private history: { night: Night; previous: Night | undefined; news: string }[] = [];
  private previous: Night | undefined;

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
      this.history.push({ night: this.night, previous: this.previous, news });
    }
    this.set(night, news);
  }

  /** Keeps the old night in storage, since the page cannot tell whether its download was saved. */
  replace(night: Night, news: string): void {
    if (hasScores(this.night)) this.store.keep(this.night);
    this.dateCheckedOn = undefined;
    this.change(night, news);
    this.showKept();
  }

  undo(): void {
    const last = this.history.pop();
    if (!last) return;
    this.store.keep(last.previous);
    this.showKept();
    this.set(last.night, `Undone: ${last.news}`);
    setText('undone', `Undone: ${last.news}.`);
    focusOn(undefined);
  }

  private set(night: Night, news: string): void {
    this.night = night;
    this.show();
    setText('storage-notice', this.store.save(night) ? '' : BLOCKED);
    for (const id of ['notice', 'undone']) setText(id, '');
    setText('announcement', `${news}. ${stateOfPlay(this.seats)}.`);
  }

  private show(): void {
    render(this.night);
    byId('undo', HTMLButtonElement).disabled = this.history.length === 0;
  }

  private showKept(): void {
    const [previous, unreadable] = [this.store.previous(), this.store.unreadable()];
    this.previous = previous;
    byId('previous', HTMLElement).hidden = !previous;
    byId('unreadable', HTMLElement).hidden = unreadable === undefined;
    if (previous) {
      setText('previous-night', `${dateOf(previous)}, ${count(previous.games.length, 'game')}`);
    }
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
    this.history = [];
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
