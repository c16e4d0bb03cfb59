import { isUtf8 } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sumOf } from '../../common/groups.js';
import { count } from '../../common/words.js';

const [MOST_MEBIBYTES, MOST_FILES] = [50, 5000];

/** What zip tools and file managers leave behind. */
export const LITTER = /^(\.|~\$|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i;

/** A file in a zip. */
export interface Packed {
  readonly path: readonly string[];
  readonly size: number;
  readonly read: () => Uint8Array;
}

/** A zip need not say that its names are UTF-8. In any other encoding, each odd byte stays apart from the others. */
function nameOf(written: string): string {
  const bytes = Buffer.from(written, 'latin1');
  if (bytes.toString('latin1') === written && isUtf8(bytes)) return bytes.toString();
  return written.replace(/[\x80-\x9f]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

export async function filesInZip(bytes: Uint8Array): Promise<Packed[]> {
  const { sizesInZip, unzipped } = await import('../../tables/workbook/zip.js');
  let sizes: Map<string, number>;
  try {
    sizes = sizesInZip(bytes);
  } catch {
    throw new Error('it is no zip, or a damaged one');
  }
  return [...sizes].flatMap(([name, size]) => {
    const path = nameOf(name)
      .split(/[/\\]/)
      .filter((part) => part !== '' && part !== '.');
    const isFile = path.length > 0 && !/[/\\]$/.test(name) && !path.includes('__MACOSX');
    return isFile ? { path, size, read: () => unzipped(bytes, name) } : [];
  });
}

/** Unpacks one student's files, up to a limit for them all. It writes only plain files, and only where it is told. */
export class Unpacker {
  private bytes: number = 0;
  private files: number = 0;

  unpack(files: readonly Packed[], target: string): void {
    this.bytes += sumOf(files.map(({ size }) => size));
    this.files += files.length;
    if (this.bytes > MOST_MEBIBYTES * 1024 * 1024 || this.files > MOST_FILES) {
      throw new Error(
        `it unpacks to more than ${MOST_MEBIBYTES} MiB or ${count(MOST_FILES, 'file')}`,
      );
    }
    if (files.some(({ path }) => path.includes('..'))) {
      throw new Error('its zip has a path that leads out of it');
    }
    for (const { path, read } of files) {
      const file = join(target, ...path);
      mkdirSync(dirname(file), { recursive: true });
      // A zip from Windows does not say which files are scripts.
      writeFileSync(file, read(), { mode: 0o700 });
    }
  }
}
