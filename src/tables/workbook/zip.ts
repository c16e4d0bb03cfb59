import { unzipSync } from 'fflate';
import { crc32 } from './hucre.js';

/** A zip ends with a record for each file: how one starts, where its checksum is, and its least size. */
const [RECORD_START, CHECKSUM_AT, RECORD_BYTES] = [0x02014b50, 16, 46];

/** The size that each file declares, by its name. It throws for bytes that are no zip. */
export function sizesInZip(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, size, originalSize }) {
      sizes.set(name, Math.max(size, originalSize));
      return false;
    },
  });
  return sizes;
}

function listsChecksum(zip: Uint8Array, checksum: number): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  for (let at = zip.length - RECORD_BYTES; at >= 0; at--) {
    const isRecord = view.getUint32(at, true) === RECORD_START;
    if (isRecord && view.getUint32(at + CHECKSUM_AT, true) === checksum) return true;
  }
  return false;
}

/** One file, never past the size that it declares. fflate tests no checksum, and damage may unpack to other figures. */
export function unzipped(zip: Uint8Array, name: string): Uint8Array {
  const bytes = unzipSync(zip, { filter: (file) => file.name === name })[name];
  if (bytes && listsChecksum(zip, crc32(bytes))) return bytes;
  throw new Error(`"${name}" is damaged in its zip`);
}
