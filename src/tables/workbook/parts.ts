import { sumOf } from '../../common/groups.js';
import { MAX_UNPACKED_SIZE } from '../../common/limits.js';
import { ZipReader } from './hucre.js';
import { DAMAGED, tooBig, Unopenable } from './tab.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Some programs on Windows part a zip's folders with backslashes. */
export function zipOf(bytes: Uint8Array): ZipReader {
  const zip = new ZipReader(bytes);
  const { entryMap } = zip as unknown as { entryMap: Map<string, { fileName: string }> };
  for (const entry of [...entryMap.values()]) {
    entry.fileName = entry.fileName.replaceAll('\\', '/');
    entryMap.set(entry.fileName, entry);
  }
  return zip;
}

/** What each part of a zip unpacks to. One that declares no size would be unpacked without limit. */
function sizesIn(zip: ZipReader): Map<string, number> {
  const { centralDir } = zip as unknown as {
    centralDir: {
      compressedSize: number;
      uncompressedSize: number;
      hasDataDescriptor: boolean;
      fileName: string;
    }[];
  };
  return new Map(
    centralDir.map(({ compressedSize, uncompressedSize, hasDataDescriptor, fileName }) => {
      const hidesSize = compressedSize > 20 || (compressedSize === 0 && hasDataDescriptor);
      return [
        fileName,
        uncompressedSize === 0 && hidesSize && !fileName.endsWith('/')
          ? Infinity
          : uncompressedSize,
      ];
    }),
  );
}

export function checkedSize(zip: ZipReader): number {
  const total = sumOf([...sizesIn(zip).values()]);
  if (total === Infinity) throw new Unopenable(DAMAGED);
  if (total > MAX_UNPACKED_SIZE) throw new Unopenable(tooBig('unpacks to more than 200 MiB'));
  return total;
}

export async function partOf(zip: ZipReader, path: string): Promise<string> {
  return zip.has(path) ? new TextDecoder().decode(await zip.extract(path)) : '';
}

const ROW_END = 'row>';

/** A part's XML in pieces that end between rows, so that it is never held whole. */
export async function* piecesOfPart(zip: ZipReader, path: string): AsyncGenerator<string> {
  const [reader, decoder] = [zip.extractStream(path).getReader(), new TextDecoder()];
  let held = '';
  for (let read; !(read = await reader.read()).done;) {
    const piece = decoder.decode(read.value, { stream: true });
    const cut = piece.lastIndexOf(ROW_END) + ROW_END.length;
    if (cut < ROW_END.length) held += piece;
    else {
      yield held + piece.slice(0, cut);
      held = piece.slice(cut);
    }
  }
  yield held;
}
