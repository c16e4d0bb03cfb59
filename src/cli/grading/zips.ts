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
  readonly read: () => Promise<Uint8Array>;
}

export async function filesInZip(bytes: Uint8Array): Promise<Packed[]> {
  const { sizesIn, zipOf } = await import('../../parse/workbook/parts.js');
  let zip: ReturnType<typeof zipOf>;
  try {
    zip = zipOf(bytes);
  } catch {
    throw new Error('it is no zip, or a damaged one');
  }
  return [...sizesIn(zip)].flatMap(([name, size]) => {
    const path = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
    const isFile = path.length > 0 && !/[/\\]$/.test(name) && !path.includes('__MACOSX');
    return isFile ? { path, size, read: () => zip.extract(name) } : [];
  });
}

/** Unpacks one student's files, up to a limit for them all. It writes only plain files, and only where it is told. */
export class Unpacker {
  private bytes: number = 0;
  private files: number = 0;

  async unpack(files: readonly Packed[], target: string): Promise<void> {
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
      writeFileSync(file, await read(), { mode: 0o700 });
    }
  }
}
