import { setImmediate } from 'node:timers/promises';
import { printable } from '../text/printable.js';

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

/** Calls `cleanUp` if a signal ends the run. Returns a function that stops watching. */
export function onInterrupt(cleanUp: () => void): () => void {
  const signals = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
  const handle = (signal: keyof typeof signals): void => {
    clearProgress();
    cleanUp();
    process.exitCode = 128 + signals[signal];
    // Every watcher of the signal has its turn first.
    process.nextTick(() => process.exit());
  };
  for (const signal of Object.keys(signals)) process.on(signal, handle);
  return () => {
    for (const signal of Object.keys(signals)) process.off(signal, handle);
  };
}

/** A signal that came during a long computation waits for the event loop to go all the way round. */
export async function letSignalsIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
