import { setImmediate } from 'node:timers/promises';
import { Terminal } from './terminal.js';

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
const cleanUps = new Set<() => void>();

/** The latest first, so that a program is ended before its folder is removed. */
function interrupt(signal: keyof typeof SIGNALS): void {
  new Terminal(process).eraseLine();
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
