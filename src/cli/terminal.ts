import { setImmediate } from 'node:timers/promises';
import { printable } from '../common/terminal-text.js';

let showsProgress = false;

// Messages are no reason to stop: with `2>&1 | head`, an output file must still be finished.
process.stderr.on('error', () => undefined);

export function clearProgress(): void {
  if (showsProgress) process.stderr.write('\r\x1b[K');
  showsProgress = false;
}

/** A line that the next one overwrites. It shows on a terminal only. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  process.stderr.write(`\r${printable(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  showsProgress = true;
}

/** Writes a message to stderr. It may hold the user's text, and a line for each argument. */
export function say(...lines: string[]): void {
  clearProgress();
  process.stderr.write(`${lines.map(printable).join('\n')}\n`);
}

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
const cleanUps = new Set<() => void>();

/** The latest first, so that a program is ended before its folder is removed. */
function interrupt(signal: keyof typeof SIGNALS): void {
  clearProgress();
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  process.exit(128 + SIGNALS[signal]);
}

/** Calls `cleanUp` if a signal ends the run. Returns a function that stops watching. */
export function onInterrupt(cleanUp: () => void): () => void {
  if (cleanUps.size === 0) for (const signal of Object.keys(SIGNALS)) process.on(signal, interrupt);
  cleanUps.add(cleanUp);
  return () => {
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) {
      for (const signal of Object.keys(SIGNALS)) process.off(signal, interrupt);
    }
  };
}

/** Calls `cleanUp` when the work ends, however it does. */
export async function withCleanUp<Result>(
  cleanUp: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  const stopWatching = onInterrupt(cleanUp);
  try {
    return await work();
  } finally {
    cleanUp();
    stopWatching();
  }
}

/** A signal that came during a long computation waits for the event loop to go all the way round. */
export async function letSignalsIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
