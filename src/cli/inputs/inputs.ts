import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { naturalKey } from '../../common/names.js';
import { decodeWhole } from '../../parse/bytes/decode.js';
import { headsNoGames } from '../../parse/guesses/labels.js';
import type { ReasonCode } from '../../parse/guesses/reasons.js';
import { ownReportKind } from '../../parse/own-report.js';
import { attempt, codeOf, reasonOf } from '../failure.js';
import { piecesOf } from './contents.js';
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

const GAME_FILE = /\.(txt|csv|tsv|json|xls[xm]?|ods)$/i;
const WORKBOOK = /\.(xls[xm]?|ods)$/i;

/** Spreadsheets name the CSV of a tab "season.csv", "season-Week 1.csv" or "season.xlsx - Week 1.csv". */
function isSavedFrom(workbook: string, name: string): boolean {
  const [stem, lower] = [workbook.replace(WORKBOOK, '').toLowerCase(), name.toLowerCase()];
  return (
    lower.startsWith(stem) &&
    /^(\.xls[xm]?|\.ods)?(( ?- ?|_).+)?\.[ct]sv$/.test(lower.slice(stem.length))
  );
}

/** A report that was made from a workbook does not stand in for it. */
function isOwnReport(path: string): boolean {
  try {
    const [start] = statSync(path).isFile() ? piecesOf(path) : [];
    return start !== undefined && ownReportKind(decodeWhole(start)) !== undefined;
  } catch {
    return false;
  }
}

export function inNaturalOrder<Item extends { readonly name: string }>(
  items: readonly Item[],
): Item[] {
  const keyed = items.map((item) => ({ item, key: naturalKey(item.name) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** "~$week1.xlsx" is Excel's hidden lock file. */
export function isHidden(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~$');
}

function within(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

/** The files that the named paths stand for, in order, each once. */
export class Inputs {
  /** By real path. */
  readonly files: Map<string, InputFile> = new Map();
  /** The real path of every folder searched. */
  readonly searched: Set<string> = new Set();
  /** Each folder that was named, with the real paths of the files in it. */
  readonly folders: Map<string, string[]> = new Map();
  /** Files in the folders that are not read, each with the reason. */
  readonly passedOver: Map<string, ReasonCode> = new Map();
  /** Files and folders that cannot be opened, each with the reason. */
  readonly unopened: Map<string, string> = new Map();

  constructor(paths: readonly string[]) {
    for (const path of paths) attempt(`open "${path}"`, () => this.addNamed(path));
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
    } else {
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
    this.searched.add(real);
    const entries = inNaturalOrder(readdirSync(path, { withFileTypes: true }));
    for (const entry of entries) {
      if (isHidden(entry.name)) continue;
      const child = within(path, entry.name);
      const saved =
        WORKBOOK.test(entry.name) &&
        entries.some(
          ({ name }) => isSavedFrom(entry.name, name) && !isOwnReport(within(path, name)),
        );
      try {
        if (saved) this.passedOver.set(child, 'saved-as-csv');
        else this.addFound(entry, child, within(real, entry.name), walk);
      } catch (error) {
        const matters =
          entry.isDirectory() || (GAME_FILE.test(entry.name) && codeOf(error) !== 'ELOOP');
        if (matters) this.unopened.set(child, reasonOf(error));
      }
    }
  }

  private addFound(entry: Dirent, path: string, realIfNoLink: string, walk: Walk): void {
    const real = entry.isSymbolicLink() ? realpathSync.native(path) : realIfNoLink;
    const kind = entry.isSymbolicLink() ? statSync(real) : entry;
    if (kind.isDirectory()) {
      // A link to a folder above leads back here, and to everything beside it.
      if (!realIfNoLink.startsWith(within(real, ''))) this.search(path, real, walk);
    } else if (/\.(numbers|xlsb)$/i.test(entry.name)) {
      this.passedOver.set(path, 'other-workbook');
    } else if (
      GAME_FILE.test(entry.name) &&
      headsNoGames(entry.name.replace(GAME_FILE, '')) &&
      !isOwnReport(path)
    ) {
      this.passedOver.set(path, 'named-aside');
    } else if (kind.isFile() && GAME_FILE.test(entry.name)) {
      walk.found.push(real);
      if (!this.files.has(real)) this.files.set(real, { path, isNamed: false, isStream: false });
    }
  }
}
