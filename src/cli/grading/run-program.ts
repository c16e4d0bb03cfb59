import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import type { Run } from '../../grading/flaws.js';
import { codeOf, Failure, reasonOf } from '../failure.js';
import { withCleanUp } from '../signals.js';
import { Keyboard } from './keyboard.js';
import { interpreterOf, requireCommand } from './sandbox/commands.js';
import type { Confinement } from './setup.js';

export interface Launch {
  readonly program: string;
  readonly words: readonly string[];
  readonly folder: string;
  readonly confinement?: Confinement | undefined;
  readonly seconds: number;
  /** For the waits between answers, which are not the program's time. */
  readonly extraSeconds?: number;
  readonly kibibytes: number;
  /** Answers the program. Without one, its input is empty. */
  readonly typist?: (keyboard: Keyboard) => Promise<void>;
  /** Only for the instructor's own build line. */
  readonly shell?: boolean;
}

/** How long a finished program's output is waited for, when a child of its own still holds the pipe. */
const LAST_OUTPUT_MS = 200;

export class CannotStart extends Failure {}

/** A command that the machine lacks. It stops the run, as it is no student's fault. */
export class NotInstalled extends CannotStart {}

/** What a shell or `env` says of a command, and what the stand-ins of macOS and Windows say of Java and Python. */
const NOT_FOUND =
  /([\w.+-]+): (?:command )?not found|^env: \W?([\w.+-]+)\W?: No such|^'([\w.+-]+)' is not recognized|^(Python) was not found|Unable to locate a (Java) Runtime/m;

/** Throws if a run failed for want of a command that the instructor named. */
export function requireTools({ ending, stderr }: Run, named: readonly string[]): void {
  const found = ending === 'crashed' ? NOT_FOUND.exec(stderr) : null;
  const tool = found?.slice(1).find(Boolean);
  const words = named.flatMap((text) => text.split(/[\s;&|()'"]+/));
  if (
    tool &&
    words.some(
      (word) => word === tool || (/^[A-Z]/.test(tool) && word.startsWith(tool.toLowerCase())),
    )
  ) {
    throw new NotInstalled(
      `"${tool}" is not installed, so nothing was graded. Install it, or put it on the PATH`,
    );
  }
}

export function isPath(program: string): boolean {
  return /[/\\]/.test(program);
}

/** A sandbox passes on the signal that ended its program as 128 more than its number. */
function signalIn(status: number | null): string | null {
  return (
    Object.entries(constants.signals).find(([, number]) => number + 128 === status)?.[0] ?? null
  );
}

/** In a sandbox a missing command would look like the student's crash, so it is looked for first. */
function commandLine({ program, words, folder, confinement, shell }: Launch): string[] {
  if (!confinement?.wrapper) return [program, ...words];
  if (shell) return [...confinement.wrapper(folder), '/bin/sh', '-c', program];
  const interpreter = interpreterOf(requireCommand(program, folder, confinement.env));
  if (interpreter[0] !== undefined) requireCommand(interpreter[0], folder, confinement.env);
  return [...confinement.wrapper(folder), program, ...words];
}

function watch(
  child: ChildProcessWithoutNullStreams,
  launch: Launch,
  endGroup: () => void,
): Promise<Run> {
  const { seconds, extraSeconds = 0, kibibytes } = launch;
  const printed = { stdout: '', stderr: '' };
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Run>((resolve, reject) => {
    const end = (ending: Run['ending'], how: string, wasKilled = false): void =>
      resolve({ ending, how, wasKilled, ...printed });
    timer = setTimeout(
      () => end('timed-out', `timed out after ${seconds} s`),
      (seconds + extraSeconds) * 1000,
    );
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        printed[stream] += text;
        if (printed[stream].length > kibibytes * 1024) {
          end('flooded', `printed more than ${kibibytes} KiB on ${stream}`);
        }
      });
    }
    // A program need not read what is typed.
    child.stdin.on('error', () => undefined);
    const stop = (): void => end('finished', 'was waiting for more input');
    if (launch.typist) launch.typist(new Keyboard(child, () => printed.stdout, stop)).catch(reject);
    else child.stdin.end();
    child.on('error', reject);
    child.on('exit', (status, ownSignal) => {
      const signal = ownSignal ?? (launch.confinement?.wrapper ? signalIn(status) : null);
      const how = signal ? `was ended by ${signal}` : `exited with status ${status ?? ''}`;
      const finish = (): void => end(status === 0 ? 'finished' : 'crashed', how, signal !== null);
      endGroup();
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(finish), LAST_OUTPUT_MS).unref();
      child.on('close', finish);
    });
  }).finally(() => clearTimeout(timer));
}

/** Runs the program once. Nothing in its process group outlives it. */
export async function runProgram(launch: Launch): Promise<Run> {
  // Node's own spawn will not start a .cmd or .bat file, which is what npm's commands are on Windows.
  const { default: spawn } = await import('cross-spawn');
  const isGroup = process.platform !== 'win32';
  let child: ChildProcessWithoutNullStreams | undefined;
  const endGroup = (): void => {
    try {
      if (child?.pid === undefined) return;
      if (isGroup) process.kill(-child.pid, 'SIGKILL');
      else if (child.exitCode === null) {
        spawn.sync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        child.kill('SIGKILL');
      }
    } catch {
      // It has ended already.
    }
  };
  try {
    return await withCleanUp(endGroup, () => {
      const { folder: cwd, confinement, shell = false } = launch;
      const [program = '', ...words] = commandLine(launch);
      child = spawn(program, words, {
        cwd,
        // Python on Windows would read and print names in the system's own encoding.
        env: { PYTHONUTF8: '1', ...(confinement?.env ?? process.env) },
        shell: shell && !confinement?.wrapper,
        detached: isGroup,
      }) as ChildProcessWithoutNullStreams;
      return watch(child, launch, endGroup);
    });
  } catch (error) {
    const { program, folder } = launch;
    const Kind = isPath(program) || !existsSync(folder) ? CannotStart : NotInstalled;
    const reason =
      codeOf(error) === 'ENOENT' && !isPath(program) ? 'no such command' : reasonOf(error);
    throw new Kind(`cannot start "${program}": ${reason}`);
  } finally {
    for (const stream of child?.stdio ?? []) stream?.destroy();
  }
}
