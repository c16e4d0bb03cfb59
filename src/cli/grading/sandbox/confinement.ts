import { existsSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { attempt, Failure } from '../../failure.js';
import type { Confinement, Suite } from '../setup.js';
import { commandPath } from './commands.js';
import { isWithin, readablePaths, realOf } from './readable.js';
import { sandboxTrouble, toolTrouble } from './trial.js';

/** What a language needs to find itself and to print names, and what Windows needs to start anything. */
const KEPT_VARIABLES =
  /^(PATH|HOME|LANG|LC_\w+|TZ|JAVA_HOME|(PY|RB)ENV_(ROOT|VERSION)|SystemRoot|PATHEXT|ComSpec|TE?MP)$/i;

const HOW_TO_GET_ONE: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'Install bubblewrap, as in "sudo apt install bubblewrap"',
  darwin: 'It needs the sandbox-exec that comes with macOS',
};
const HOW_TO_ALLOW_BUBBLEWRAP =
  'It must be allowed to make user namespaces. On Ubuntu 24.04, run "sudo apt install apparmor-profiles" and "sudo apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict". WSL must be version 2';

const LARGEST_FILE_BYTES = 64 * 1024 * 1024;
/** Runs the words after it with that limit, which `ulimit` counts in blocks of 512 bytes. */
const WITH_FILE_LIMIT = ['/bin/sh', '-c', `ulimit -f ${LARGEST_FILE_BYTES / 512}; exec "$@"`, 'sh'];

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
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...mounts.flat(),
    // These come last, or hiding a home folder of "/" would hide them too.
    ...['--proc', '/proc', '--dev', '/dev'],
    ...['--bind', folder, folder, '--chdir', folder, '--'],
  ];
}

/** In a profile, the later rule wins. */
function seatbeltProfile({ readable, hidden }: View, folder: string): string {
  const under = (path: string): string => `(subpath ${JSON.stringify(realOf(path))})`;
  const rules = [
    ...hidden.map((path) => ({ path, verdict: 'deny' })),
    ...readable.map((path) => ({ path, verdict: 'allow' })),
  ].sort((a, b) => a.path.length - b.path.length);
  return [
    '(version 1) (deny default) (import "system.sb") (deny network*)',
    '(allow process-fork process-exec sysctl-read file-read-metadata) (allow signal (target same-sandbox))',
    // Java asks for this on Apple Silicon, and for the user's name everywhere.
    '(allow sysctl-write (sysctl-name "kern.grade_cputype"))',
    '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
    ...rules.map(
      ({ path, verdict }) => `(${verdict} file-read-data file-map-executable ${under(path)})`,
    ),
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
  const sandbox = isMac
    ? (folder: string) => [
        command,
        '-p',
        seatbeltProfile(view, folder),
        '/usr/bin/env',
        `TMPDIR=${folder}`,
      ]
    : bubblewrap(command, view, env.HOME ?? '/tmp');
  return (folder) => [...sandbox(folder), ...WITH_FILE_LIMIT];
}

async function requireSandbox(confinement: Confinement): Promise<void> {
  const trouble = confinement.wrapper ? await sandboxTrouble(confinement) : 'this machine has none';
  if (trouble === undefined) return;
  const remedy =
    confinement.wrapper && process.platform === 'linux'
      ? HOW_TO_ALLOW_BUBBLEWRAP
      : (HOW_TO_GET_ONE[process.platform] ?? 'Grade in WSL 2, with bubblewrap installed there');
  throw new Failure(
    `students' programs run in a sandbox, and ${trouble}. ${remedy}. Or add --no-sandbox, which lets them read and change your files`,
  );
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
  const view =
    isSandboxed && attempt("find the language's files", () => viewOf(suite, secrets, env));
  const confinement = { env, wrapper: view ? wrapperFor(view, env) : undefined };
  if (isSandboxed) await requireSandbox(confinement);
  const trouble = await toolTrouble(suite, confinement);
  if (trouble === undefined) return confinement;
  const remedy = isSandboxed
    ? 'If it works outside the sandbox, name the folder that it needs in the command, by its full path'
    : 'Mend it, or put one that works first on the PATH';
  throw new Failure(`${trouble}. Nothing was graded. ${remedy}`);
}
