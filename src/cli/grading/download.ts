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
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { groupBy } from '../../common/groups.js';
import { isNamedBySystem } from '../../grading/downloads.js';
import { inNaturalOrder } from '../../input/folders.js';
import { failureTo } from '../failure.js';
import { filesInZip, LITTER, type Packed, type Unpacker } from './zips.js';

const SOURCES = 'src';

/** A file or folder at the top of a download, which is a folder or a zip. */
export interface DownloadItem {
  readonly name: string;
  readonly isFile: boolean;
  /** The names of the files at any depth inside it. */
  namesInside(): string[];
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
      namesInside: () =>
        entry.isDirectory()
          ? readdirSync(join(folder, entry.name), { recursive: true, withFileTypes: true }).map(
              ({ name }) => name,
            )
          : [],
      copyTo(target) {
        if (entry.isSymbolicLink()) throw new Error('it is a link, which is not followed');
        const real = realpathSync.native(join(folder, entry.name));
        copyTree(real, target, real);
      },
    }));
}

/** A zip of one folder is read as that folder. */
function itemsInZip(files: readonly Packed[]): DownloadItem[] {
  const groups = [...groupBy(files, ({ path }) => path[0] ?? '')].filter(
    ([name]) => name === '..' || !LITTER.test(name),
  );
  const inside = (own: readonly Packed[]): Packed[] =>
    own.map((file) => ({ ...file, path: file.path.slice(1) }));
  const items = groups.map(([name, own]): DownloadItem => ({
    name,
    isFile: own[0].path.length === 1,
    namesInside: () => own.flatMap(({ path }) => path.slice(1)),
    copyTo: (target, unpacker) => unpacker.unpack(inside(own), target),
  }));
  const [only] = items;
  const isWrapper =
    items.length === 1 &&
    only &&
    !only.isFile &&
    !isNamedBySystem(only.name) &&
    only.name !== SOURCES;
  return isWrapper ? itemsInZip(inside(groups[0]?.[1] ?? [])) : items;
}

/** Whether this is one student's work and not a class's: it has a `src`, or the program's files at its top and nowhere below. */
function isProject(items: readonly DownloadItem[], program: readonly string[]): boolean {
  const own = items.filter(({ name, isFile }) => isFile && program.includes(name));
  const isAgain = items.some(
    (item) =>
      own.length > 0 && item.namesInside().some((name) => own.some((one) => one.name === name)),
  );
  return items.some(({ name }) => name === SOURCES) || (own.length > 0 && !isAgain);
}

function asOne(name: string, items: readonly DownloadItem[]): DownloadItem {
  return {
    name,
    isFile: false,
    namesInside: () => [],
    copyTo(target, unpacker) {
      for (const item of items) item.copyTo(join(target, item.name), unpacker);
    },
  };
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
      : itemsInZip(await filesInZip(readFileSync(path)));
    const all = inNaturalOrder(items).filter(({ name }) => !LITTER.test(name));
    const isOne =
      isProject(all, program) && !all.some(({ name }) => isNamedBySystem(name) || name === '..');
    return isOne ? [asOne(basename(resolve(path)).replace(/\.zip$/i, ''), all)] : all;
  } catch (error) {
    throw failureTo(`open "${path}"`, error);
  }
}
