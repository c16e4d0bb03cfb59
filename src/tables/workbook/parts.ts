import { sumOf } from '../../common/groups.js';
import { MAX_UNPACKED_SIZE } from '../../common/limits.js';
import { DAMAGED, tooBig, Unopenable } from './tab.js';
import { sizesInZip, unzipped } from './zip.js';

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
  private readonly names: ReadonlyMap<string, string>;
  private readonly size: number;

  constructor(private readonly zip: Uint8Array) {
    const sizes = sizesInZip(zip);
    this.names = new Map([...sizes.keys()].map((name) => [keyOf(name), name]));
    this.size = sumOf([...sizes.values()]);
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

  private bytes(path: string): Uint8Array {
    const bytes = unzipped(this.zip, this.names.get(keyOf(path)) ?? '');
    if (path !== 'mimetype' && !isWhole(bytes)) throw new Unopenable(DAMAGED);
    return bytes;
  }
}
