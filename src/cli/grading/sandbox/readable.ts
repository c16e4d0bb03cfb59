import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { Suite } from '../setup.js';
import { commandPath, interpreterOf, wordsOfLine } from './commands.js';

const SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'],
  ...['/System', '/Library/Apple', '/Library/Developer', '/Library/Frameworks', '/Library/Java'],
  ...['/private/var/select', '/Library/Preferences/com.apple.dt.Xcode.plist'],
];
/** The rest of /etc may hold passwords and tokens. */
const IN_ETC =
  /^(alternatives|ld\.so.*|java.*|python.*|mono|localtime|timezone|locale.*|passwd|group|nsswitch\.conf|crypto-policies)$/;
/** The parts of an installed language. Its other files, such as etc/npmrc, may hold tokens. */
const IN_RUNTIME =
  /^(s?bin|shims|lib(32|64|exec)?|include|share|conf|jmods|jre|release|src|pkg|versions?|installs|toolchains|plugins|pyenv\.d|rbenv\.d|Cellar|opt|Frameworks|\w+-conda-linux-gnu)$/i;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function realOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

function partsOf(folder: string, wanted: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => wanted.test(name)).map((name) => join(folder, name));
}

/** Python needs these of a virtualenv. The rest of its folder may be a course's own files. */
function virtualenvParts(prefix: string): string[] {
  const folders = ['bin', 'lib', 'lib64'].map((name) => join(prefix, name));
  const pythons = folders.flatMap((folder) => partsOf(folder, /^(python|pypy)[\d.]*t?$/));
  return [join(prefix, 'pyvenv.cfg'), ...pythons];
}

/** A course's folder may have a `bin` and a `lib` too. Only a home folder has languages inside it. */
function isCourseFolder(prefix: string, home: string): boolean {
  const folder = realOf(prefix);
  const current = realOf(process.cwd());
  if (isWithin(current, folder)) return true;
  return isWithin(folder, current) && !isWithin(realOf(home), current);
}

/** A language is installed as a folder of commands beside one of libraries. A home folder is none. */
function runtimeOf(commands: string, home: string): string[] {
  const prefix = dirname(commands);
  if (!/^(s?bin|shims)$/.test(basename(commands))) return [];
  if (existsSync(join(prefix, 'pyvenv.cfg'))) return virtualenvParts(prefix);
  const isInstalled =
    ![sep, home, join(home, '.local')].includes(prefix) &&
    !isCourseFolder(prefix, home) &&
    partsOf(prefix, /^lib(64|exec)?$/).length > 0;
  return isInstalled ? partsOf(prefix, IN_RUNTIME) : [];
}

/** What a student's program may read: the system, the installed languages, and what the command names. */
export function readablePaths(
  { program, words, build = '' }: Suite,
  env: NodeJS.ProcessEnv,
): string[] {
  const home = env.HOME ?? homedir();
  const line = wordsOfLine(build, home);
  const named = [program, ...words, ...line]
    .flatMap((word) => [word, ...word.split(/[\s:=]|^-\w(?=\/)/)])
    .map((word) => word.replace(/\/\*[^/]*$/, ''))
    .filter((word) => isAbsolute(word) && !/^\/(dev|proc|sys)\b/.test(word) && existsSync(word));
  const commands = [program, ...line, ...named]
    .flatMap((word) =>
      isAbsolute(word) || !word.includes('/') ? (commandPath(word, sep, env) ?? []) : [],
    )
    .flatMap((path) => [
      path,
      ...interpreterOf(path).flatMap((word) => commandPath(word, sep, env) ?? []),
    ])
    .flatMap((path) => [path, realOf(path)]);
  // A script that is named by its path is the instructor's own, and its folder is no language.
  const scripts = named.filter((path) => statSync(path).isFile() && interpreterOf(path).length > 0);
  const ownScripts = new Set([...scripts.map((path) => resolve(path)), ...scripts.map(realOf)]);
  const folders = [
    ...(env.PATH ?? '').split(delimiter).filter(isAbsolute),
    ...(env.JAVA_HOME ? [join(env.JAVA_HOME, 'bin')] : []),
    ...commands.filter((path) => statSync(path).mode & 0o111 && !ownScripts.has(path)).map(dirname),
  ].flatMap((folder) => [resolve(folder), realOf(folder)]);
  const paths = [
    ...SYSTEM,
    ...partsOf('/etc', IN_ETC),
    // On a Mac, /usr/bin/g++ and python3 load from there.
    ...partsOf('/Applications', /^Xcode.*\.app$/),
    ...folders.flatMap((folder) => runtimeOf(folder, home)),
    ...[...named, ...commands].map((path) => resolve(path)),
  ];
  return [...new Set(paths)].filter((path) => existsSync(path));
}
