import { unzipSync } from 'fflate';
import { MAX_UNPACKED_SIZE } from '../../common/limits.js';
import { NO_BYTES } from '../../parse/bytes/decode.js';
import { DAMAGED, tooBig, Unopenable } from './tab.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

const PIECE_BYTES = 64 * 1024;
const ROW_END = 'row>';

/** Letter case does not matter in a part's path, and some programs on Windows write backslashes. */
function keyOf(path: string): string {
  return path.replaceAll('\\', '/').toLowerCase();
}

/** Whether the XML closes the element that it opens with, or is one empty element. */
function isWhole(xml: Uint8Array): boolean {
  const start = new TextDecoder().decode(xml.subarray(0, PIECE_BYTES));
  const end = new TextDecoder().decode(xml.subarray(-PIECE_BYTES));
  const [tag, root] = /<(\w[^\s/>]*)[^<>]*>/.exec(start) ?? [];
  return tag !== undefined && (tag.endsWith('/>') || end.includes(`</${root ?? ''}>`));
}

/** The parts of a zipped workbook. None is unpacked past the size that it declares. */
export class Parts {
  /** Each part's name in the zip, by `keyOf` its path. */
  private readonly names: Map<string, string> = new Map();
  private size: number = 0;

  constructor(private readonly zip: Uint8Array) {
    unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        this.names.set(keyOf(name), name);
        this.size += Math.max(size, originalSize);
        return false;
      },
    });
  }

  has(path: string): boolean {
    return this.names.has(keyOf(path));
  }

  checkSize(): void {
    if (this.size > MAX_UNPACKED_SIZE) throw new Unopenable(tooBig('unpacks to more than 200 MiB'));
  }

  /** Empty for a part that is not there. */
  text(path: string): string {
    return this.has(path) ? new TextDecoder().decode(this.bytes(path)) : '';
  }

  /** A part's XML in pieces that end between rows, so that it is never one long string. */
  *pieces(path: string): Generator<string> {
    const xml = this.bytes(path);
    const decoder = new TextDecoder();
    let held = '';
    for (let at = 0; at < xml.length; at += PIECE_BYTES) {
      const piece = decoder.decode(xml.subarray(at, at + PIECE_BYTES), { stream: true });
      const cut = piece.lastIndexOf(ROW_END) + ROW_END.length;
      if (cut < ROW_END.length) held += piece;
      else {
        yield held + piece.slice(0, cut);
        held = piece.slice(cut);
      }
    }
    yield held;
  }

  /** A part that declares too small a size comes out cut short, with no error from fflate. */
  private bytes(path: string): Uint8Array {
    const name = this.names.get(keyOf(path)) ?? '';
    const bytes = unzipSync(this.zip, { filter: (file) => file.name === name })[name] ?? NO_BYTES;
    if (path !== 'mimetype' && !isWhole(bytes)) throw new Unopenable(DAMAGED);
    return bytes;
  }
}
