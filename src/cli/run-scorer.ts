import type { ChildProcessByStdio } from 'node:child_process';
import type { Readable } from 'node:stream';
import type { Answer } from '../classroom/verdict.js';
import { clip } from '../text/words.js';
import { Failure, reasonOf } from './failure.js';
import { onInterrupt } from './terminal.js';

const MAX_OUTPUT = 64 * 1024;

/** The line of a crash report that says most: the one that names the error, or else the last. */
function gistOf(stderr: string): string {
  const lines = stderr
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const gist =
    lines.find((line) => /^(exception in|[\w.]*(error|exception)\b)/i.test(line)) ?? lines.at(-1);
  return gist === undefined ? '' : `: ${clip(gist)}`;
}

/** Runs the command once, without a shell. Nothing that it starts outlives it. */
export async function runScorer(
  program: string,
  words: readonly string[],
  seconds: number,
): Promise<Answer> {
  // Node's own spawn will not start a .cmd or .bat file, which is what npm's commands are on Windows.
  const { default: spawn } = await import('cross-spawn');
  // In a process group of its own, its children can be ended with it.
  const isGroup = process.platform !== 'win32';
  const child = spawn(program, words, {
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: isGroup,
  }) as ChildProcessByStdio<null, Readable, Readable>;
  const kill = (): void => {
    try {
      if (child.pid === undefined) return;
      if (isGroup) process.kill(-child.pid, 'SIGKILL');
      else if (child.exitCode === null) {
        spawn.sync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        child.kill('SIGKILL');
      }
    } catch {
      // It has ended already.
    }
  };
  const stopWatching = onInterrupt(kill);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Answer>((resolve, reject) => {
      const printed = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr'] as const) {
        child[stream].setEncoding('utf8').on('data', (text: string) => {
          printed[stream] += text;
          if (printed[stream].length > MAX_OUTPUT) {
            resolve({ failure: `printed more than 64 KiB on ${stream}` });
          }
        });
      }
      timer = setTimeout(
        () => resolve({ failure: `timed out after ${seconds} s` }),
        seconds * 1000,
      );
      child.on('error', (error) =>
        reject(
          new Failure(
            `cannot start "${program}": ${reasonOf(error)}${program.includes(' ') ? '. Write the command without quotes round it' : ''}`,
          ),
        ),
      );
      // A child left in the background would hold the pipes open.
      child.on('exit', kill);
      child.on('close', (status, signal) => {
        const ending = signal ? `was ended by ${signal}` : `exited with status ${status ?? ''}`;
        resolve(
          status === 0 ? { output: printed.stdout } : { failure: ending + gistOf(printed.stderr) },
        );
      });
    });
  } finally {
    clearTimeout(timer);
    kill();
    stopWatching();
    child.stdout.destroy();
    child.stderr.destroy();
  }
}
