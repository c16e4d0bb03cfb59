import { writeMarksLine } from '../render/marks.js';
import { byId, openDialog, setText } from './dom.js';
import { type Night, seatsOf } from './night.js';
import type { Seats } from './seats.js';
import { BLOCKED, Store } from './storage.js';
import { focusOn, render, showNotice, stateOfPlay } from './view.js';

/** The page's night. Every change to it is shown, stored and announced. */
export class Sheet {
  night: Night;
  /** The row that the open form is about, if it is about one. */
  formRow: number | undefined;
  private readonly store: Store;

  constructor(startingFile: string) {
    this.store = new Store(startingFile);
    const { night = this.store.start, notice = '' } = this.store.load();
    this.night = night;
    render(night);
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

  /** Leaves the focus alone, as a field that is being typed in needs. */
  changeInPlace(night: Night, news: string): void {
    this.night = night;
    render(night);
    setText('storage-notice', this.store.save(night) ? '' : BLOCKED);
    setText('notice', '');
    setText('announcement', `${news}. ${stateOfPlay(this.seats)}.`);
  }

  /** Without this, the next change here would overwrite the other tab's with older scores. */
  private followOtherTab(): void {
    const { night } = this.store.load();
    if (!night) return;
    const [before, dialog, focusId] = [this.subject(), openDialog(), document.activeElement?.id];
    const isFollowing = !dialog && night.games.length !== this.night.games.length;
    const shown = Math.min(this.night.shown, night.games.length - 1);
    this.night = isFollowing ? night : { ...night, shown };
    render(this.night);
    if (!dialog) {
      // The frame that was up may have been bowled there, and typing must not overwrite it.
      if (focusId?.startsWith('frame-')) focusOn(undefined);
    } else if (this.subject() !== before) {
      const form = byId(dialog.getAttribute('aria-labelledby') ?? '', HTMLElement).textContent;
      const typed = [...dialog.querySelectorAll('input')].map(({ value }) => value);
      const lost = typed.join(' ').trim();
      dialog.close();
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
    return [shown, ...seats.map(({ player }) => writeMarksLine(player))].join();
  }
}
