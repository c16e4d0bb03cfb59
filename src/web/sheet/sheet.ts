import { byId, setText } from '../dom.js';
import { closeDialog, openDialog } from './dialogs.js';
import { focusOn, showRowOf } from './focus.js';
import { hasScores, type Night, seatsOf, withSeats } from './night.js';
import type { Seats } from './seats.js';
import { BLOCKED, encode, Store } from './storage.js';
import { render, renderKept, renderSaved, showNotice, stateOfPlay } from './view.js';

/** What Undo or Redo goes back to. */
interface Step {
  readonly night: Night;
  /** The earlier nights, if the change touched them. */
  readonly kept?: readonly Night[] | undefined;
  readonly news: string;
}

/** The page's night. Every change to it is shown, stored and announced. */
export class Sheet {
  night: Night;
  /** The day on which the user last confirmed the night's date. */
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
    window.onstorage = ({ key }) => {
      if (key === this.store.key || key === this.store.keptKey) this.followOtherTab(key);
    };
  }

  get seats(): Seats {
    return seatsOf(this.night);
  }

  /** The focus goes to `focusId`, or else to whoever is up. */
  change(night: Night, news: string, focusId?: string): void {
    this.changeInPlace(night, news);
    focusOn(focusId);
  }

  /** Changes the game on show. */
  reseat(seats: Seats, news: string, focusId?: string): void {
    this.change(withSeats(this.night, seats), news, focusId);
  }

  /** Leaves the focus alone, as a field that is being typed in needs. Turning to another game, or saving, is nothing to undo. */
  changeInPlace(night: Night, news: string): void {
    if (night.games !== this.night.games || night.date !== this.night.date) {
      this.history.push({ night: this.night, news });
      this.undone = [];
    }
    this.set(night, news);
  }

  /** Puts another night on the sheet, with `kept` as the earlier nights. */
  replace(night: Night, kept: readonly Night[], news: string): void {
    this.history.push({ night: this.night, kept: this.store.kept(), news });
    this.undone = [];
    this.store.keep(kept);
    this.dateCheckedOn = undefined;
    byId('kept', HTMLDetailsElement).open = true;
    this.showKept();
    this.set(night, news);
    focusOn();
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
    const before = this.seats;
    to.push({ night: this.night, kept: step.kept && this.store.kept(), news: step.news });
    if (step.kept) this.store.keep(step.kept);
    this.showKept();
    this.set(step.night, `${word}: ${step.news}`);
    setText('undone', `${word}: ${step.news}.`);
    focusOn();
    const changedRow = this.seats.findIndex((seat, row) => seat !== before[row]);
    showRowOf(document.getElementById(`name-${changedRow}`));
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
    byId('redo', HTMLButtonElement).disabled = this.undone.length === 0;
  }

  private showKept(): void {
    renderKept(this.store.kept());
    byId('unreadable', HTMLElement).hidden = this.store.unreadable() === undefined;
  }

  /** Without this, the next change here would overwrite the other tab's with older scores. */
  private followOtherTab(key: string): void {
    const { night } = this.store.load();
    if (!night) return;
    const focusId = document.activeElement?.id;
    const { shown, saved } = this.night;
    if (key === this.store.key && encode({ ...night, shown, saved }) === encode(this.night)) {
      // The other tab only saved, or turned to another game.
      this.night = { ...this.night, saved: night.saved };
      return renderSaved(this.night);
    }
    this.night = night.games.length === this.night.games.length ? { ...night, shown } : night;
    // Undoing a change from here would take the other tab's with it.
    this.history = [];
    this.undone = [];
    this.show();
    this.showKept();
    if (openDialog()) {
      closeDialog();
      showNotice('Another tab changed this night, so the form was closed with nothing entered.');
    } else if (focusId?.startsWith('frame-')) {
      // The frame that was up may have been bowled there, and typing must not overwrite it.
      focusOn();
    }
  }
}
