import { byId, setText } from '../../dom.js';
import type { Order, Reply } from '../protocol.js';

type Finished = Exclude<Reply, { kind: 'progress' }>;

const script = new Blob([JSON.parse(byId('worker', HTMLElement).textContent) as string], {
  type: 'text/javascript',
});
const address = URL.createObjectURL(script);
const progress = byId('progress', HTMLProgressElement);
let worker: Worker | undefined;

function setBusy(value: boolean): void {
  progress.hidden = !value;
  progress.removeAttribute('value');
  byId('report', HTMLElement).setAttribute('aria-busy', String(value));
}

export function isWorking(): boolean {
  return !progress.hidden;
}

export function stopWork(): void {
  if (!isWorking()) return;
  worker?.terminate();
  worker = undefined;
  setBusy(false);
}

/** A new order takes the place of one that is not finished. */
export function work(order: Order, onReply: (reply: Finished) => void): void {
  stopWork();
  setBusy(true);
  setText('status', 'Working...');
  const finish = (reply: Finished): void => {
    setBusy(false);
    onReply(reply);
  };
  worker ??= new Worker(address);
  worker.onerror = () => {
    stopWork();
    finish({
      kind: 'failed',
      text: 'This browser stopped the work. Try fewer files, or a newer browser.',
    });
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (data.kind !== 'progress') {
      finish(data);
      return;
    }
    setText('status', data.text);
    if (data.share !== undefined) progress.value = data.share;
  };
  worker.postMessage(order);
}
