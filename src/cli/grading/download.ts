import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { groupBy } from '../../common/groups.js';
import { isNamedBySystem } from '../../grading/downloads.js';
import { inNaturalOrder } from '../../input/folders.js';
import { failureTo } from '../failure.js';
import { filesInZip, LITTER, type Packed, type Unpacker } from './zips.js';

/** A file or folder at the top of a download, which is a folder or a zip. */
export interface DownloadItem {
  readonly name: string;
  readonly isFile: boolean;
  copyTo(target: string, unpacker: Unpacker): void;
}

/** Plain files and folders, and links that stay inside `root`. */
function copyTree(from: string, to: string, root: string): void {
  const stats = lstatSync(from);
  if (stats.isFile()) {
    copyFileSync(from, to);
    chmodSync(to, (stats.mode & 0o777) | 0o600);
  } else if (stats.isDirectory()) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) copyTree(join(from, name), join(to, name), root);
  } else if (stats.isSymbolicLink() && existsSync(from)) {
    const target = realpathSync.native(from);
    if (target.startsWith(root + sep)) symlinkSync(relative(dirname(from), target), to);
  }
}

function itemsInFolder(folder: string, outputs: readonly string[]): DownloadItem[] {
  const ours = outputs.map((path) => resolve(path));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !ours.includes(resolve(folder, name)))
    .map((entry) => ({
      name: entry.name,
      isFile: entry.isFile(),
      copyTo(target) {
        if (entry.isSymbolicLink()) throw new Error('it is a link, which is not followed');
        const real = realpathSync.native(join(folder, entry.name));
        copyTree(real, target, real);
      },
    }));
}

function itemsInZip(files: readonly Packed[], program: readonly string[]): DownloadItem[] {
  const groups = [...groupBy(files, ({ path }) => path[0] ?? '')].filter(
    ([name]) => name === '..' || !LITTER.test(name),
  );
  const inside = (own: readonly Packed[]): Packed[] =>
    own.map((file) => ({ ...file, path: file.path.slice(1) }));
  const items = groups.map(([name, own]): DownloadItem => ({
    name,
    isFile: own[0].path.length === 1,
    copyTo: (target, unpacker) => unpacker.unpack(inside(own), target),
  }));
  const [only] = items;
  // A folder of submissions that was zipped whole.
  const isWrapper = items.length === 1 && only && !only.isFile && !isNamedBySystem(only.name);
  if (!isWrapper) return items;
  const inner = itemsInZip(inside(groups[0]?.[1] ?? []), program);
  // Files that have the program among them are one student's, and not a student each.
  const isOneProgram =
    inner.every(({ isFile }) => isFile) && inner.some(({ name }) => program.includes(name));
  return isOneProgram ? items : inner;
}

/** What is in the folder or the zip, but for litter and the run's own outputs. `program` is the names that its files may have. */
export async function itemsIn(
  path: string,
  outputs: readonly string[],
  program: readonly string[],
): Promise<DownloadItem[]> {
  try {
    const items = statSync(path).isDirectory()
      ? itemsInFolder(path, outputs)
      : itemsInZip(await filesInZip(readFileSync(path)), program);
    return inNaturalOrder(items).filter(({ name }) => !LITTER.test(name));
  } catch (error) {
    throw failureTo(`open "${path}"`, error);
  }
}
