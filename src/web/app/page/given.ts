import { groupBy, sumOf } from '../../../common/groups.js';
import { MAX_PAGE_INPUT } from '../../../common/limits.js';
import { ANSWERS_FILE } from '../../../input/answers-file.js';
import { GAME_FILE, isHidden } from '../../../input/folders.js';
import type { GivenFile } from '../protocol.js';

// Takes the files that were chosen or dropped.

export interface Picked {
  readonly path: string;
  readonly file: File;
}

export function chosenIn({ files }: HTMLInputElement): Picked[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function within(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  // A folder comes a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.filter(({ name }) => !isHidden(name)).map(within))));
  }
}

type Handle =
  FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });

async function underHandle(handle: Handle, folder: string = ''): Promise<Picked[]> {
  const path = folder + handle.name;
  if (handle.kind === 'file') return [{ path, file: await handle.getFile() }];
  const found: Picked[][] = [];
  for await (const inner of handle.values()) {
    if (!isHidden(inner.name)) found.push(await underHandle(inner, `${path}/`));
  }
  return found.flat();
}

/** From a page on disk, Chromium walks a folder only by its handle. Other browsers have only entries. */
async function inFolder(item: DataTransferItem, entry: FileSystemEntry): Promise<Picked[]> {
  const handle = await (
    item as { getAsFileSystemHandle?: () => Promise<Handle | null> }
  ).getAsFileSystemHandle?.();
  return handle ? underHandle(handle) : within(entry);
}

export async function droppedIn({ items }: DataTransfer): Promise<Picked[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory
      ? inFolder(item, entry)
      : Promise.resolve(file ? [{ path: file.name, file }] : []);
  });
  return (await Promise.all(found)).flat();
}

/** A browser will not read a file that has changed since it was given, so each is copied at once. */
export async function copiesOf(picked: readonly Picked[]): Promise<GivenFile[] | string> {
  const visible = picked.filter(({ path }) => !path.split('/').slice(1).some(isHidden));
  // Only a folder's game files count toward the size limit, since others, such as photos, are not read.
  const isRead = ({ path }: Picked): boolean => !path.includes('/') || GAME_FILE.test(path);
  const size = sumOf(visible.filter(isRead).map(({ file }) => file.size));
  if (size > MAX_PAGE_INPUT) {
    const inMegabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
    return `That is ${inMegabytes(size)} MB, and this page takes ${inMegabytes(MAX_PAGE_INPUT)} MB at most. Give it fewer or smaller files.`;
  }
  const [twin] =
    [...groupBy(visible, ({ path }) => path)].find(([, same]) => same.length > 1) ?? [];
  if (twin !== undefined) {
    return `Two of those files are named "${twin}". Rename one, or give a folder that holds both.`;
  }
  if (!visible.some(isRead)) return 'There is no workbook, CSV, text or JSON file there.';
  return Promise.all(
    visible.map(async (one) => ({
      path: one.path,
      content: new Uint8Array(isRead(one) ? await one.file.arrayBuffer() : new ArrayBuffer(0)),
    })),
  );
}

/** Where a given file is a new version of just one that is loaded, it takes that one's place, and the others join it. */
export function mendedBy(
  given: readonly GivenFile[],
  loaded: readonly GivenFile[],
): GivenFile[] | undefined {
  // An answers file joins whatever it is given before or after.
  const isAnswers = ({ path }: GivenFile): boolean => path === ANSWERS_FILE;
  if (given.every(isAnswers) || (loaded.length > 0 && loaded.every(isAnswers))) {
    return [
      ...given,
      ...loaded.filter(({ path }) => !given.every(isAnswers) || !path.endsWith(ANSWERS_FILE)),
    ];
  }
  const places = given.map(({ path }) => {
    const same = loaded.filter((old) => old.path === path || old.path.endsWith(`/${path}`));
    return same.length === 1 ? same[0]?.path : undefined;
  });
  const folder = places.find(Boolean)?.replace(/[^/]*$/, '');
  if (folder === undefined || given.some(({ path }) => path.includes('/'))) return undefined;
  const placed = given.map(({ path, content }, at) => ({
    path: places[at] ?? folder + path,
    content,
  }));
  return [...new Map([...loaded, ...placed].map((file) => [file.path, file])).values()];
}
