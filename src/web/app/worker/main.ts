import { capitalised } from '../../../common/words.js';
import { exampleWorkbook } from '../../../league/example.js';
import type { Pieces } from '../../../render/report.js';
import { type Order, type Reply, VIEWS } from '../protocol.js';
import { answerFor } from './answer.js';
import { Files } from './files.js';
import { make, shortfallOf } from './views.js';

async function fileOf(name: string, pieces: Pieces | Iterable<string>): Promise<Reply> {
  const all: (string | Uint8Array)[] = [];
  for await (const piece of pieces) all.push(piece);
  return { kind: 'file', name, pieces: all };
}

function send(reply: Reply): void {
  postMessage(reply);
}

async function replyTo(order: Order): Promise<Reply> {
  if (order.kind === 'example') return fileOf('league.xlsx', exampleWorkbook());
  const files = await Files.open(order.asked, (text, share) =>
    send({ kind: 'progress', text, share }),
  );
  if (typeof files.saved === 'string') {
    return { kind: 'failed', text: `${capitalised(files.saved)}.` };
  }
  if (order.kind === 'show') return { kind: 'answer', answer: await answerFor(files, order.asked) };
  const { view = 'cards' } = order.asked;
  const made = await make(view, order.format, files, order.asked);
  const { pieces, which } = made;
  if (!pieces) return { kind: 'failed', text: shortfallOf(made) ?? '' };
  const name = [files.name, VIEWS[view].toLowerCase(), which].filter(Boolean).join(' ');
  return fileOf(`${name}.${order.format}`, pieces);
}

onmessage = ({ data }: MessageEvent<Order>) => {
  replyTo(data).then(send, (error: unknown) =>
    send({
      kind: 'failed',
      text: `This could not be finished (${String(error)}). Try fewer files at once.`,
    }),
  );
};
