import { type Choices, mergeChoices, singly } from '../../../common/answers.js';
import { ANSWERS_FILE } from '../../../input/answers-file.js';
import type { DateOrder } from '../../../parse/time/calendar.js';
import { byId, download, setText } from '../../dom.js';
import {
  type Asked,
  type Format,
  NO_HEADER,
  type Order,
  type Outcome,
  questionKey,
  type Reply,
} from '../protocol.js';
import { copiesOf, mendedBy, type Picked } from './given.js';
import { type Memory, recall, remember } from './memory.js';
import { show } from './show.js';
import { isWorking, stopWork, work } from './work.js';

const NOTHING = {
  files: [],
  view: undefined,
  week: undefined,
  scoring: undefined,
  standings: {},
  inForce: [],
};

/** What the page has been given and told. Each change is worked out afresh. */
export class App {
  private asked: Asked = { ...NOTHING, ...recall() };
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
        ? { files, week: undefined, inForce: [] }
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
      this.asked = { ...asked, inForce: reply.answer.inForce };
      show(asked, reply.answer);
      const kept = document.getElementById(focused);
      (kept?.offsetParent ? kept : byId(`view-${reply.answer.view}`, HTMLElement)).focus();
    });
  }

  chooseGames(changes: Asked['standings']): void {
    this.change({ view: 'standings', standings: { ...this.asked.standings, ...changes } });
  }

  showPlayer(player: string | undefined): void {
    if (this.outcome && player !== this.asked.standings.player) this.chooseGames({ player });
  }

  /** Changes the choices for the tables with these headers. */
  choose(headers: readonly string[], change: (old: Choices) => Choices): void {
    this.changeMemory(({ byHeader, remembered }) => {
      const changed = headers.map((header) => [header, change(byHeader[header] ?? {})] as const);
      return { remembered, byHeader: { ...byHeader, ...Object.fromEntries(changed) } };
    });
  }

  /** Takes an answer to one of the messages that are shown. */
  answer(message: number, index: number): void {
    const found = this.outcome?.messages[message];
    const options = found?.answers?.[index]?.options;
    if (!found || !options) return;
    if (options.scoring) return this.change({ scoring: options.scoring });
    if (options.columns ?? options.dateOrder ?? options.encoding) {
      const header = options.encoding ? NO_HEADER : found.header;
      return this.choose([header], (old) => mergeChoices(old, options));
    }
    const answers = singly(options).map((choice) => ({ question: questionKey(found), choice }));
    this.changeMemory((old) => ({ ...old, remembered: [...old.remembered, ...answers] }));
  }

  setDateOrder(dateOrder: DateOrder | undefined): void {
    const { headers = [], headerInDoubt } = this.outcome ?? {};
    const ordered = headers.filter((header) => this.asked.byHeader[header]?.dateOrder);
    if (headerInDoubt !== undefined) ordered.push(headerInDoubt);
    this.choose(ordered, (old) => ({ ...old, dateOrder }));
  }

  /** `header` is given for a choice that is stored under a table's header. */
  forget(choices: Choices, header: string | undefined): void {
    const gone = new Set(singly(choices).map((one) => JSON.stringify(one)));
    const stays = (choice: Choices): boolean => !gone.has(JSON.stringify(choice));
    this.asked = { ...this.asked, inForce: [] };
    if (header !== undefined) {
      this.choose([header], (old) => singly(old).filter(stays).reduce(mergeChoices, {}));
    } else {
      this.changeMemory((old) => ({
        ...old,
        remembered: old.remembered.filter(({ choice }) => stays(choice)),
      }));
    }
  }

  saveAnswers(): void {
    this.deliver({ kind: 'file', name: ANSWERS_FILE, pieces: [this.outcome?.answersFile ?? ''] });
  }

  save(format: Format): void {
    this.askForFile({ kind: 'save', asked: { ...this.asked, view: this.outcome?.view }, format });
  }

  saveExample(): void {
    this.askForFile({ kind: 'example' });
  }

  /** Saving waits for unfinished work, which it would otherwise cancel, leaving an old report on the page. */
  private askForFile(order: Order): void {
    if (isWorking()) setText('status', 'Still working. Save when it has finished.');
    else work(order, (reply) => this.deliver(reply));
  }

  private changeMemory(change: (old: Memory) => Memory): void {
    const { byHeader, remembered } = this.asked;
    remember(change);
    this.change(change({ byHeader, remembered }));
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
