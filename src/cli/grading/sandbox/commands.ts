import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { piecesOf } from '../../inputs/contents.js';

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The file that a command's name leads to, if any does. */
export function commandPath(
  name: string,
  folder: string,
  env: NodeJS.ProcessEnv,
): string | undefined {
  const folders = name.includes('/') ? [''] : (env.PATH ?? '').split(delimiter);
  return folders.map((one) => resolve(folder, one, name)).find(isFile);
}

/** As `commandPath`, but it throws what starting the command would. */
export function requireCommand(name: string, folder: string, env: NodeJS.ProcessEnv): string {
  const path = commandPath(name, folder, env);
  if (path === undefined) throw Object.assign(new Error(name), { code: 'ENOENT' });
  accessSync(path, constants.X_OK);
  return path;
}

/** The words of a script's #! line. A carriage return stays, as it does for the system. */
export function interpreterOf(path: string): string[] {
  const [start] = piecesOf(path);
  const line = /^#! *([^\n]*)/.exec(start?.toString('utf8', 0, 256) ?? '')?.[1];
  return line?.split(/[ \t]+/) ?? [];
}

/** The words of a shell line, without their quotes, and with the home folder written out. */
export function wordsOfLine(line: string, home: string = ''): string[] {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|[^\s"';&|<>()]+/g)].map(([word, double, single]) =>
    (double ?? single ?? word).replace(/^(~|\$HOME|\$\{HOME\})\//, `${home}/`),
  );
}
