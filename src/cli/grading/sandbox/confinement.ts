import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt, Failure } from '../../failure.js';
import { CannotStart, runProgram } from '../run-program.js';
import type { Confinement, Suite } from '../setup.js';
import { commandPath } from './commands.js';
import { isWithin, readablePaths, realOf } from './readable.js';

/** What a language needs to find itself and to print names, and what Windows needs to start anything. */
const KEPT_VARIABLES =
  /^(PATH|HOME|LANG|LC_\w+|TZ|JAVA_HOME|(PY|RB)ENV_(ROOT|VERSION)|SystemRoot|PATHEXT|ComSpec|TE?MP)$/i;

const HOW_TO_GET_ONE: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'Install bubblewrap, as in "sudo apt install bubblewrap", and let it make user namespaces',
  darwin: 'It needs the sandbox-exec that comes with macOS',
};

/** What the program sees: the readable paths, less the private ones inside them. */
interface View {
  readonly readable: readonly string[];
  readonly hidden: readonly string[];
}

/** Deeper paths go over shallower ones, so a runtime inside a hidden home folder still shows. */
function bubblewrap(
  bwrap: string,
  { readable, hidden }: View,
  home: string,
): (folder: string) => string[] {
  const mounts = [
    ...['/tmp', home].map((path) => ['--tmpfs', path]),
    ...hidden.map((path) =>
      statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path],
    ),
    ...readable.map((path) => ['--ro-bind', path, path]),
  ].sort((a, b) => (a.at(-1) ?? '').length - (b.at(-1) ?? '').length);
  return (folder) => [
    bwrap,
    ...'--unshare-all --die-with-parent --new-session --cap-drop ALL --proc /proc --dev /dev'.split(
      ' ',
    ),
    ...mounts.flat(),
    ...['--bind', folder, folder, '--chdir', folder, '--'],
  ];
}

/** In a profile, the later rule wins. */
export function seatbeltProfile({ readable, hidden }: View, folder: string): string {
  const under = (path: string): string => `(subpath ${JSON.stringify(realOf(path))})`;
  const rules = [
    ...hidden.map((path) => ({ path, verdict: 'deny' })),
    ...readable.map((path) => ({ path, verdict: 'allow' })),
  ].sort((a, b) => a.path.length - b.path.length);
  return [
    '(version 1) (deny default) (import "system.sb") (deny network*)',
    '(allow process-fork process-exec sysctl-read file-read-metadata) (allow signal (target same-sandbox))',
    ...rules.map(({ path, verdict }) => `(${verdict} file-read-data ${under(path)})`),
    `(allow file-read* file-write* file-map-executable ${under(folder)})`,
  ].join('\n');
}

function viewOf(suite: Suite, secrets: readonly string[], env: NodeJS.ProcessEnv): View {
  const own = [homedir(), process.cwd(), tmpdir(), ...secrets].filter(existsSync).map(realOf);
  const wanted = readablePaths(suite, env).filter(
    (path) => path !== '/' && !own.includes(realOf(path)),
  );
  const holds = (outer: string, inner: string): boolean =>
    outer !== inner && isWithin(inner, outer);
  const hidden = wanted.flatMap((path) =>
    own
      .filter((one) => holds(realOf(path), one))
      .map((one) => path + one.slice(realOf(path).length)),
  );
  // A path that a wider one shows already needs no rule of its own.
  const isShown = (path: string): boolean =>
    wanted.some(
      (outer) => holds(outer, path) && !hidden.some((one) => holds(outer, one) && holds(one, path)),
    );
  return { readable: wanted.filter((path) => !isShown(path)), hidden };
}

function wrapperFor(view: View, env: NodeJS.ProcessEnv): Confinement['wrapper'] {
  const isMac = process.platform === 'darwin';
  const command = commandPath(isMac ? 'sandbox-exec' : 'bwrap', '/', env);
  if (command === undefined) return undefined;
  return isMac
    ? (folder) => [command, '-p', seatbeltProfile(view, folder), '/usr/bin/env', `TMPDIR=${folder}`]
    : bubblewrap(command, view, env.HOME ?? '/tmp');
}

/** Why the sandbox cannot run a program here, if it cannot. */
async function troubleWith(confinement: Confinement): Promise<string | undefined> {
  if (!confinement.wrapper) return 'this machine has none';
  const folder = attempt('make a temporary folder', () =>
    realOf(mkdtempSync(join(tmpdir(), 'bowl-card-'))),
  );
  try {
    const launch = { program: 'exit 0', words: [], shell: true, seconds: 30, kibibytes: 64 };
    const run = await runProgram({ ...launch, folder, confinement });
    return run.ending === 'finished'
      ? undefined
      : `it does not work here (${run.stderr.trim() || run.how})`;
  } catch (error) {
    if (error instanceof CannotStart) return `it does not work here (${error.message})`;
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What a class's programs run in. `secrets` are the answer key, the classmates' work and their grades. */
export async function confinementFor(
  suite: Suite,
  secrets: readonly string[],
  isSandboxed: boolean,
  ownEnv: NodeJS.ProcessEnv,
): Promise<Confinement> {
  const env = Object.fromEntries(
    Object.entries(ownEnv).filter(([name]) => KEPT_VARIABLES.test(name)),
  );
  if (!isSandboxed) return { env, wrapper: undefined };
  const view = attempt("find the language's files", () => viewOf(suite, secrets, env));
  const confinement = { env, wrapper: wrapperFor(view, env) };
  const trouble = await troubleWith(confinement);
  if (trouble === undefined) return confinement;
  const how = HOW_TO_GET_ONE[process.platform] ?? 'Grade in WSL, with bubblewrap installed there';
  throw new Failure(
    `students' programs run in a sandbox, and ${trouble}. ${how}. Or add --no-sandbox, which lets them read and change your files`,
  );
}
