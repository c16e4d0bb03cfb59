import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { ANSWERS_FILE } from '../../input/answers-file.js';
import { fateInFolder, GAME_FILE, inNaturalOrder, isHidden } from '../../input/folders.js';
import type { ReasonCode } from '../../parse/settle/reasons.js';
import { attempt, codeOf, reasonOf } from '../failure.js';
import { STDIN } from './locate.js';

export interface InputFile {
  readonly path: string;
  /** Whether the file itself was named, and not only its folder. */
  readonly isNamed: boolean;
  /** A pipe or a device: it may wait for its writer, and can be read only once. */
  readonly isStream: boolean;
}

/** The search of one named folder: the real paths of the folders and files met. */
interface Walk {
  readonly seen: Set<string>;
  readonly found: string[];
}

function within(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

/** The files that the named paths stand for, in order, each once. */
export class Inputs {
  /** By real path. */
  readonly files: Map<string, InputFile> = new Map();
  /** The real paths of folders that are inputs whole, with every kind of file in them. */
  readonly wholeFolders: string[] = [];
  /** Each folder that was named, with the real paths of the files in it. */
  readonly folders: Map<string, string[]> = new Map();
  /** Files in the folders that are not read, each with the reason. */
  readonly passedOver: Map<string, ReasonCode> = new Map();
  /** Files and folders that cannot be opened, each with the reason. */
  readonly unopened: Map<string, string> = new Map();

  constructor(readonly named: readonly string[]) {
    for (const path of named) attempt(`open "${path}"`, () => this.addNamed(path));
  }

  includes(real: string): boolean {
    return this.files.has(real) || this.wholeFolders.some((one) => real.startsWith(one + sep));
  }

  /** Forgets a file that was found in a folder. */
  leaveOut(real: string): void {
    this.files.delete(real);
    for (const [folder, found] of this.folders) {
      this.folders.set(
        folder,
        found.filter((other) => other !== real),
      );
    }
  }

  private addNamed(path: string): void {
    const stats = path === STDIN ? undefined : statSync(path);
    if (stats?.isDirectory()) {
      const walk: Walk = { seen: new Set(), found: [] };
      this.folders.set(path, walk.found);
      this.search(path, realpathSync.native(path), walk);
    } else if (basename(path) !== ANSWERS_FILE) {
      const isStream = !stats?.isFile();
      this.files.set(isStream ? path : realpathSync.native(path), {
        path,
        isNamed: true,
        isStream,
      });
    }
  }

  private search(path: string, real: string, walk: Walk): void {
    if (walk.seen.has(real)) return;
    walk.seen.add(real);
    const entries = inNaturalOrder(readdirSync(path, { withFileTypes: true }));
    for (const entry of entries) {
      if (isHidden(entry.name) || entry.name === ANSWERS_FILE) continue;
      const child = within(path, entry.name);
      const fate = fateInFolder(entry.name);
      try {
        this.addFound(entry, fate, child, within(real, entry.name), walk);
      } catch (error) {
        const matters =
          entry.isDirectory() || (GAME_FILE.test(entry.name) && codeOf(error) !== 'ELOOP');
        if (matters) this.unopened.set(child, reasonOf(error));
      }
    }
  }

  private addFound(
    entry: Dirent,
    fate: ReturnType<typeof fateInFolder>,
    path: string,
    realIfNoLink: string,
    walk: Walk,
  ): void {
    const real = entry.isSymbolicLink() ? realpathSync.native(path) : realIfNoLink;
    const kind = entry.isSymbolicLink() ? statSync(real) : entry;
    if (kind.isDirectory()) {
      // A link to a folder above leads back here, and to everything beside it.
      if (!realIfNoLink.startsWith(within(real, ''))) this.search(path, real, walk);
    } else if (fate !== 'read') this.passedOver.set(path, fate);
    else if (kind.isFile()) {
      walk.found.push(real);
      if (!this.files.has(real)) this.files.set(real, { path, isNamed: false, isStream: false });
    }
  }
}
