import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithinTypos } from '../../common/names.js';
import { clip } from '../../common/words.js';
import { reasonOf } from '../failure.js';

export const STDIN = '-';
const DATA_FOLDER = 'data';

export interface BadName {
  readonly message: string;
  readonly suggestion: string | undefined;
}

function isBare(name: string): boolean {
  return basename(name) === name;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort();
  } catch {
    return [];
  }
}

function foldersFor(name: string): string[] {
  return isBare(name) ? ['.', DATA_FOLDER] : [dirname(name)];
}

/** The nearest name that is there, with or without its extension. */
function suggest(name: string): string | undefined {
  const typed = basename(name).toLowerCase();
  const paths = foldersFor(name).flatMap((folder) =>
    namesIn(folder).map((entry) => join(folder, entry)),
  );
  const stemOf = (path: string): string => basename(path, extname(path)).toLowerCase();
  const mostTypos = stemOf(typed).length > 3 ? 2 : 1;
  const mostInStem = typed.length > 3 && extname(typed) === '' ? 1 : 0;
  for (let typos = 0; typos <= mostTypos; typos++) {
    const isNear = (path: string): boolean =>
      isWithinTypos(basename(path).toLowerCase(), typed, typos) ||
      isWithinTypos(stemOf(path), stemOf(typed), Math.min(typos, mostInStem));
    const near = paths.find((path) => isNear(path) && existsSync(path));
    if (near) return near;
  }
  return undefined;
}

/** The path to read for a name, or why there is none. A bare name may be in data/. */
export function locate(name: string): string | BadName {
  if (name === STDIN) return name;
  const inData = join(DATA_FOLDER, name);
  const path =
    name !== '' && isBare(name) && !existsSync(name) && existsSync(inData) ? inData : name;
  try {
    accessSync(path, constants.R_OK);
    return path;
  } catch (error) {
    return {
      message: `cannot open "${clip(path)}": ${reasonOf(error)}`,
      suggestion: existsSync(path) ? undefined : suggest(path),
    };
  }
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

/** A typed answer as a shell would take it: quotes, `~`, and the escapes of a dragged-in path. */
export function pathFromAnswer(answer: string): string {
  const typed = answer.trim();
  if (existsSync(typed)) return typed;
  // PowerShell pastes a dragged path as a call, with each apostrophe doubled.
  const called = /^& +'(.*)'$/.exec(typed)?.[1]?.replaceAll("''", "'");
  const quoted = called ?? /^(?:& +)?(['"])(.*?)\1?$/.exec(typed)?.[2]?.replaceAll("'\\''", "'");
  if (/^file:\/\//i.test(quoted ?? typed)) {
    try {
      return fileURLToPath(quoted ?? typed);
    } catch {
      // Not an address after all, so it is tried as a name.
    }
  }
  return expandHome(
    quoted ?? (process.platform === 'win32' ? typed : typed.replace(/\\(.)/g, '$1')),
  );
}

/** What Tab offers for a part-typed name. */
export function completions(typed: string): string[] {
  const folderPart = /^.*[/\\]/.exec(typed)?.[0] ?? '';
  const folders = folderPart === '' ? foldersFor(typed) : [expandHome(folderPart)];
  const matches = folders.flatMap((folder) =>
    namesIn(folder)
      .filter((name) => (folderPart + name).startsWith(typed) && existsSync(join(folder, name)))
      .map((name) => folderPart + name + (statSync(join(folder, name)).isDirectory() ? '/' : '')),
  );
  return [...new Set(matches)];
}
