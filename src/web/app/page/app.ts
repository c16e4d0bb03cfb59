import { type Choices, mergeChoices } from '../../../common/answers.js';
import type { DateOrder } from '../../../parse/time/calendar.js';
import { byId, download, setText } from '../../dom.js';
import {
  type Asked,
  type Format,
  NO_HEADER,
  type Order,
  type Outcome,
  type Reply,
} from '../protocol.js';
import { copiesOf, mendedBy, type Picked } from './given.js';
import { recall, remember } from './memory.js';
import { show } from './show.js';
import { isWorking, stopWork, work } from './work.js';

const NOTHING = { files: [], view: undefined, week: undefined, scoring: undefined, standings: {} };

/** What the page has been given and told. Each change is worked out afresh. */
export class App {
  private asked: Asked = { ...NOTHING, byHeader: recall() };
  private outcome: Outcome | undefined;
  /** A sample's files are never mixed with the user's. */
  private hasSample: boolean = false;

  constructor() {
    show(this.asked, undefined);
  }

  /** A file that is given again keeps the view, the choices and the files beside it. It may have a new week. */
  async load(picked: Promise<readonly Picked[]>, isSample: boolean): Promise<void> {
    const given = await picked
      .then(copiesOf)
      .catch(
        () => 'That could not be read. If it is open in another program, save it and try again.',
      );
    if (typeof given === 'string') {
      setText('status', given);
      return;
    }
    const files = isSample || this.hasSample ? undefined : mendedBy(given, this.asked.files);
    this.hasSample = isSample;
    this.change(
      files
        ? { files, week: undefined }
        : { ...NOTHING, files: given, byHeader: { ...this.asked.byHeader, [NO_HEADER]: {} } },
    );
  }

  close(): void {
    stopWork();
    [this.asked, this.outcome] = [{ ...this.asked, ...NOTHING }, undefined];
    show(this.asked, undefined);
    byId('start', HTMLElement).querySelector('button')?.focus();
  }

  change(changes: Partial<Asked>): void {
    const asked = (this.asked = { ...this.asked, ...changes });
    work({ kind: 'show', asked }, (reply) => {
      if (reply.kind !== 'answer') return this.deliver(reply);
      const focused = document.activeElement?.id ?? '';
      this.outcome = reply.answer;
      show(asked, reply.answer);
      const kept = document.getElementById(focused);
      (kept?.offsetParent ? kept : byId(`view-${reply.answer.view}`, HTMLElement)).focus();
    });
  }

  chooseGames(changes: Asked['standings']): void {
    this.change({ view: 'standings', standings: { ...this.asked.standings, ...changes } });
  }

  choose(header: string, change: (old: Choices) => Choices): void {
    this.setChoices([header], change);
  }

  /** A reading that is accepted is not remembered, as it would pass next week's slips unseen. */
  answer(header: string, options: Choices): void {
    if (options.scoring) return this.change({ scoring: options.scoring });
    this.choose(options.accept ? NO_HEADER : header, (old) => mergeChoices(old, options));
  }

  setDateOrder(dateOrder: DateOrder | undefined): void {
    const { headers = [], headerInDoubt } = this.outcome ?? {};
    const ordered = headers.filter((header) => this.asked.byHeader[header]?.dateOrder);
    this.setChoices(headerInDoubt === undefined ? ordered : [...ordered, headerInDoubt], (old) => ({
      ...old,
      dateOrder,
    }));
  }

  forgetChoices(): void {
    this.setChoices(this.outcome?.headers ?? [], () => ({}));
  }

  save(format: Format): void {
    this.askForFile({ kind: 'save', asked: { ...this.asked, view: this.outcome?.view }, format });
  }

  saveExample(): void {
    this.askForFile({ kind: 'example' });
  }

  /** It would take the place of unfinished work, and leave the page showing what was there before. */
  private askForFile(order: Order): void {
    if (isWorking()) setText('status', 'Still working. Save when it has finished.');
    else work(order, (reply) => this.deliver(reply));
  }

  private setChoices(headers: readonly string[], change: (old: Choices) => Choices): void {
    const { byHeader: old } = this.asked;
    const changed = Object.fromEntries(
      headers.map((header) => [header, change(old[header] ?? {})]),
    );
    remember(changed);
    this.change({ byHeader: { ...old, ...changed } });
  }

  private deliver(reply: Reply): void {
    if (reply.kind === 'file') {
      download(
        new Blob(reply.pieces as BlobPart[], { type: 'application/octet-stream' }),
        reply.name,
      );
      setText('status', `Look for "${reply.name}" in your downloads.`);
    } else if (reply.kind === 'failed') setText('status', reply.text);
  }
}
