import { type Dirent, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { groupBy } from '../../common/groups.js';
import type { Submission } from '../../grading/downloads.js';
import type { DownloadItem } from './download.js';
import { isPath } from './run-program.js';
import type { Suite } from './setup.js';
import { filesInZip, LITTER, Unpacker } from './zips.js';

/** How many times a zip may be inside another. */
const DEEPEST_ZIP = 3;

function entriesIn(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !LITTER.test(name));
}

function extensionOf(name: string): string {
  return /^\.\w+$/.exec(extname(name))?.[0].toLowerCase() ?? '';
}

/** The name that the command or the build gives a file of this kind. */
function expectedName(
  extension: string,
  { program, words, build = '' }: Suite,
): string | undefined {
  const expected = [
    ...build.split(/\s+/),
    ...(isPath(program) ? [program] : []),
    ...(extension ? words : []),
  ].find(
    (word) =>
      /^(\.[/\\])?\w[\w.-]*$/.test(word) &&
      extname(word).toLowerCase() === extension &&
      (extension || isPath(word)),
  );
  return expected && basename(expected.replace('\\', '/'));
}

/** The files that the command or the build may name, as `java Bowling` does Bowling.java. */
export function programFiles({ program, words, build = '' }: Suite): string[] {
  const named = ['Player', program, ...words, ...build.split(/\s+/)];
  return named.flatMap((word) => [basename(word), `${word}.java`]);
}

/** A file that is named for its student takes the name that the command or Java expects. */
function nameForLoneFile(path: string, suite: Suite): string {
  const extension = extensionOf(path);
  const javaClass =
    extension === '.java' &&
    /^\s*public\s+(?:final\s+)?class\s+(\w+)/m.exec(readFileSync(path, 'latin1'))?.[1];
  return expectedName(extension, suite) ?? `${javaClass || 'main'}${extension}`;
}

/** If the command names a missing file, such as `card.py`, renames the only file with that extension to it. */
function giveExpectedNames(folder: string, suite: Suite): void {
  const files = entriesIn(folder).filter((entry) => entry.isFile());
  for (const [extension, [only, other]] of groupBy(files, ({ name }) => extensionOf(name))) {
    const expected = extension === '' || other ? undefined : expectedName(extension, suite);
    if (expected && !existsSync(join(folder, expected))) {
      renameSync(join(folder, only.name), join(folder, expected));
    }
  }
}

/** Unpacks the zips at the top, and goes into a lone folder unless the command names it. */
async function opened(
  folder: string,
  suite: Suite,
  unpacker: Unpacker,
  depth: number,
): Promise<string> {
  const entries = entriesIn(folder);
  const zips = entries.filter((entry) => entry.isFile() && extensionOf(entry.name) === '.zip');
  if (zips.length > 0 && depth < DEEPEST_ZIP) {
    for (const { name } of zips) {
      const files = await filesInZip(readFileSync(join(folder, name)));
      rmSync(join(folder, name));
      unpacker.unpack(files, folder);
    }
    return opened(folder, suite, unpacker, depth + 1);
  }
  const [only, other] = entries;
  const words = [suite.program, ...suite.words, suite.build ?? ''].flatMap((word) =>
    word.split(/[\s/\\:;.]+/),
  );
  const isWrapper =
    only !== undefined && only.isDirectory() && !other && !words.includes(only.name);
  return isWrapper ? opened(join(folder, only.name), suite, unpacker, depth) : folder;
}

/** Puts a student's files in the empty folder, and returns the folder to run the program in. */
export async function makeWorkingCopy(
  { handed, id }: Submission<DownloadItem>,
  folder: string,
  suite: Suite,
): Promise<string> {
  const unpacker = new Unpacker();
  for (const { item, name } of handed) {
    if (name === '..') throw new Error('it has a name that leads out of its folder');
    item.copyTo(join(folder, name), unpacker);
  }
  const lone = id === undefined && handed[0]?.name;
  if (lone && extensionOf(lone) !== '.zip') {
    renameSync(join(folder, lone), join(folder, nameForLoneFile(join(folder, lone), suite)));
  }
  const working = await opened(folder, suite, unpacker, 0);
  giveExpectedNames(working, suite);
  return working;
}
